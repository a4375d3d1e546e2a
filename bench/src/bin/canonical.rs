//! Times canonical forms beside other programs, and hunts for the slowest grid.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;
use ninefold_bench::{Grid, Random, Set, median, puzzle, shuffled, three_figures};
use rand::prelude::*;
use sudoku::Sudoku;

const PUZZLES: usize = 20_000;
/// The `sudoku` crate gets fewer, since it is far slower.
const PUZZLES_FOR_THE_CRATE: usize = 1000;
const ROUNDS: usize = 9;

/// Times `Puzzle::canonical` on one thread. See docs/performance.md.
#[derive(Parser)]
struct Arguments {
    /// Files with one 9x9 on each line [default: generated puzzles]
    files: Vec<PathBuf>,

    /// Another program. It gets a file of puzzles as its last argument, and prints the seconds that
    /// their forms took
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,

    /// Instead, mutate grids toward the longest time, for this long
    #[arg(long, value_name = "SECONDS")]
    hunt: Option<f64>,
}

fn main() -> Result<()> {
    let (arguments, mut random) = (Arguments::parse(), Random::seed_from_u64(9));
    if let Some(seconds) = arguments.hunt {
        let (slowest, took) = hunt(seconds, &mut random);
        println!("{:.1} ms for {}", 1e3 * took, puzzle(&slowest));
        return Ok(());
    }
    println!("Microseconds a puzzle, and in brackets how many times faster Ninefold is.\n");
    println!("| Set | Ninefold | sudoku crate | Peer |\n|---|--:|--:|--:|");
    for set in Set::read_or_generate(&arguments.files, &mut random)? {
        let grids = set.grids.iter().cycle().take(PUZZLES).map(|it| shuffled(it, &mut random));
        let (grids, file) = (Vec::from_iter(grids), tempfile::NamedTempFile::new()?);
        std::fs::write(
            &file,
            String::from_iter(grids.iter().map(|it| format!("{}\n", puzzle(it)))),
        )?;
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            let peer = arguments.peer.as_ref().map(|it| time_peer(it, &file)).transpose()?;
            let of_crate = time(&grids[..PUZZLES_FOR_THE_CRATE], |grid| {
                black_box(Sudoku::from_bytes(*grid).map(|it| it.canonicalized())).ok();
            });
            rounds.push([time(&grids, canonicalise), of_crate, peer.unwrap_or(f64::NAN)]);
        }
        let of = |figure: &dyn Fn(&[f64; 3]) -> f64| median(rounds.iter().map(figure).collect());
        let cell = |nth: usize| match of(&|it| it[nth]) {
            seconds if seconds.is_nan() => String::new(),
            seconds => {
                format!("{} ({:.1})", three_figures(1e6 * seconds), of(&|it| it[nth] / it[0]))
            }
        };
        let ours = three_figures(1e6 * of(&|it| it[0]));
        println!("| {} | {ours} | {} | {} |", set.name, cell(1), cell(2));
    }
    Ok(())
}

fn canonicalise(grid: &Grid) {
    black_box(puzzle(grid).canonical()).ok();
}

/// Seconds for each grid.
fn time(grids: &[Grid], work: impl FnMut(&Grid)) -> f64 {
    let started = Instant::now();
    grids.iter().for_each(work);
    started.elapsed().as_secs_f64() / grids.len() as f64
}

fn time_peer(command: &str, file: &tempfile::NamedTempFile) -> Result<f64> {
    let words = shlex::split(command).filter(|it| !it.is_empty()).context("a bad command")?;
    let output = Command::new(&words[0]).args(&words[1..]).arg(file.path()).output()?;
    Ok(String::from_utf8(output.stdout)?.trim().parse::<f64>()? / PUZZLES as f64)
}

/// Slow grids are very regular, and may have clashes. So each climb starts from a pattern, and a
/// mutation fills a cell, a row or a column.
fn hunt(seconds: f64, random: &mut Random) -> (Grid, f64) {
    let best_of_three =
        |grid: &Grid| (0..3).map(|_| time(&[*grid], canonicalise)).fold(1.0, f64::min);
    let (started, mut slowest) = (Instant::now(), ([0; 81], 0.0));
    while started.elapsed().as_secs_f64() < seconds {
        let factors: [usize; 4] = std::array::from_fn(|_| random.random_range(0..4));
        let digit = |cell: usize| {
            let place = [cell / 27, cell / 9 % 3, cell % 9 / 3, cell % 3];
            (place.iter().zip(factors).map(|(at, factor)| at * factor).sum::<usize>() % 10) as u8
        };
        let mut climb = (std::array::from_fn(digit), 0.0);
        for _ in 0..200 {
            let (mut grid, at, value) =
                (climb.0, random.random_range(0..81), random.random_range(0..10));
            match random.random_range(0..3) {
                0 => grid[at] = value,
                1 => grid[at - at % 9..][..9].fill(value),
                _ => grid[at % 9..].iter_mut().step_by(9).for_each(|it| *it = value),
            }
            climb =
                std::cmp::max_by(climb, (grid, best_of_three(&grid)), |a, b| a.1.total_cmp(&b.1));
        }
        slowest = std::cmp::max_by(slowest, climb, |a, b| a.1.total_cmp(&b.1));
    }
    slowest
}

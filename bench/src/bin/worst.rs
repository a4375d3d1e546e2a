//! Hunts for the 9x9 that takes `solve` longest, by mutating sparse grids toward longer run times.

use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use ninefold::Solver;
use ninefold_bench::{Grid, Random, parse, puzzle, shuffled};
use rand::prelude::*;

/// Peter Norvig's impossible grid and his `hard1`.
const KNOWN: [&str; 2] = [
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ".....6....59.....82....8....45........3........6..3.54...325..6..................",
];
/// A climb ends after this many mutations without a gain.
const PATIENCE: usize = 1500;

/// Hunts for the 9x9 that takes `solve` longest. Prints each new record.
#[derive(Parser)]
struct Arguments {
    /// Grids to start from, beside two of Peter Norvig's and random sparse ones
    starts: Vec<String>,
    /// How long to hunt
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    #[arg(long, default_value_t = 9)]
    seed: u64,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let starts = arguments.starts.iter().map(String::as_str).chain(KNOWN);
    let mut starts: Vec<Grid> = starts.map(parse).collect::<Result<_>>()?;
    let mut random = Random::seed_from_u64(arguments.seed);
    let deadline = Instant::now() + Duration::from_secs(arguments.seconds);
    let mut record = Duration::ZERO;
    while Instant::now() < deadline {
        let start = match starts.choose(&mut random) {
            Some(known) if random.random_bool(0.6) => shuffled(known, &mut random),
            _ => (0..random.random_range(10..30))
                .fold([0; 81], |grid, _| mutated(&grid, &mut random)),
        };
        let (grid, time) = climb(start, deadline, &mut random);
        if time > record / 3 {
            starts.push(grid);
        }
        if time > record {
            record = time;
            let puzzle = puzzle(&grid);
            println!(
                "{:8.2} ms  {puzzle}  {:?}",
                time.as_secs_f64() * 1e3,
                puzzle.solve().status()
            );
        }
    }
    Ok(())
}

fn climb(mut grid: Grid, deadline: Instant, random: &mut Random) -> (Grid, Duration) {
    let (mut slowest, mut failures) = (time(&grid).min(time(&grid)), 0);
    while failures < PATIENCE && Instant::now() < deadline {
        let next = (0..random.random_range(1..=3)).fold(grid, |grid, _| mutated(&grid, random));
        failures += 1;
        // The least of three, so that a hiccup of the machine is not taken for a hard grid.
        let times = (0..3).map(|_| time(&next)).take_while(|&time| time > slowest);
        if let [a, b, c] = times.collect::<Vec<_>>()[..] {
            (grid, slowest, failures) = (next, a.min(b).min(c), 0);
        }
    }
    (grid, slowest)
}

/// The grid with a given added, changed, moved or removed, and still no clash.
fn mutated(grid: &Grid, random: &mut Random) -> Grid {
    loop {
        let mut next = *grid;
        let givens: Vec<usize> = (0..81).filter(|&cell| grid[cell] != 0).collect();
        let (given, cell) = (*givens.choose(random).unwrap_or(&0), random.random_range(0..81));
        match random.random_range(0..6) {
            0 => next[given] = 0,
            1 => next[given] = random.random_range(1..=9),
            2 => next.swap(given, cell),
            _ => next[cell] = random.random_range(1..=9),
        }
        if puzzle(&next).clashes().is_empty() {
            return next;
        }
    }
}

fn time(grid: &Grid) -> Duration {
    let (puzzle, started) = (puzzle(grid), Instant::now());
    // A grid that takes seconds has made its point.
    Solver::new().stop_when(|_| started.elapsed().as_secs() >= 2).solve(&puzzle);
    started.elapsed()
}

//! Times `ninefold generate` beside the `sudoku` crate and qqwing, checks what it makes, and
//! times printing it.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::{Level, Solver};
use ninefold_bench::{build_ninefold, median, three_figures};
use ninefold_formats::from_text;

/// Each level, how many to make, and qqwing's nearest level. Its `expert` needs a guess.
const LEVELS: [(Level, usize, &str); 5] = [
    (Level::Easy, 20_000, "simple"),
    (Level::Medium, 10_000, "easy"),
    (Level::Hard, 2000, "intermediate"),
    (Level::Expert, 500, "expert"),
    (Level::Extreme, 100, "expert"),
];
const MINIMAL: usize = 10_000;
const FROM_QQWING: usize = 40;

/// Times the generator on one thread. See docs/performance.md.
#[derive(Parser)]
struct Arguments {
    /// Also time this build of qqwing
    #[arg(long, value_name = "PROGRAM")]
    qqwing: Option<String>,

    /// How often to time each; the table gives medians
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
}

/// Makes puzzles, and gives how many a second.
type Maker<'a> = &'a dyn Fn(u16) -> Result<f64>;

fn main() -> Result<()> {
    let Arguments { qqwing, rounds } = Arguments::parse();
    let ninefold = build_ninefold()?;
    let ours = |options: &str, count: usize, level: Option<Level>, seed: u16| {
        let options = format!("generate --threads 1 --seed {seed} -n {count} {options}");
        let (rate, lines) = run(Command::new(&ninefold).args(options.split(' ')), count)?;
        for line in lines.lines().step_by(count / 100 + 1) {
            let found = Solver::new().level(&from_text(line)?)?;
            ensure!(level.is_none_or(|level| level == found), "{line} is {found}");
        }
        Ok(rate)
    };

    println!("Puzzles a second.\n\n| Wish | Ninefold | Peer | Times faster |\n|---|--:|--:|--:|");
    let minimal = |seed| ours("--minimal --symmetry none", MINIMAL, None, seed);
    print_row("minimal", &minimal, Some(&|_| Ok(sudoku_crate())), rounds)?;
    for (level, count, nearest) in LEVELS {
        let theirs = |_| {
            let options = format!("--generate {FROM_QQWING} --one-line --symmetry rotate180");
            let mut command = Command::new(qqwing.as_deref().unwrap_or_default());
            command.args(options.split(' ')).args(["--difficulty", nearest]);
            Ok(run(&mut command, FROM_QQWING)?.0)
        };
        let graded = |seed| ours(&format!("--level {level}"), count, Some(level), seed);
        print_row(level.id(), &graded, qqwing.as_ref().map(|_| &theirs as Maker), rounds)?;
    }
    for level in Level::all() {
        let large = |seed| ours(&format!("--size 16 --level {level}"), 5, Some(level), seed);
        print_row(&format!("16x16 {level}"), &large, None, rounds)?;
    }
    for level in Level::all() {
        let count = if level == Level::Extreme { 4 } else { 20 };
        let killers =
            |seed| ours(&format!("--variant killer --level {level}"), count, Some(level), seed);
        print_row(&format!("killer {level}"), &killers, None, rounds)?;
    }
    time_printing(&ninefold, rounds)
}

fn time_printing(ninefold: &Path, rounds: u16) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let seconds = |command: &str| {
        let started = Instant::now();
        let status =
            Command::new(ninefold).args(command.split(' ')).current_dir(&folder).status()?;
        ensure!(status.success(), "{command} failed");
        Ok(started.elapsed().as_secs_f64())
    };
    seconds("generate -n 1000 --level easy,medium,hard,expert,extreme --seed 9 -o in.txt")?;
    let times = (0..rounds).map(|_| seconds("print in.txt --answers --threads 1 -o out.pdf"));
    let time = median(times.collect::<Result<_>>()?);
    let size = folder.path().join("out.pdf").metadata()?.len() as f64 / 1e6;
    println!("\nPrinting 1,000 puzzles of all levels, with answers: {time:.2} s, {size:.2} MB");
    Ok(())
}

fn print_row(name: &str, ours: Maker, theirs: Option<Maker>, rounds: u16) -> Result<()> {
    let both = |round| Ok((ours(round)?, theirs.map(|theirs| theirs(round)).transpose()?));
    let rates: Vec<(f64, Option<f64>)> = (0..rounds).map(both).collect::<Result<_>>()?;
    let cell = |value: fn(&(f64, Option<f64>)) -> Option<f64>| {
        Option::from_iter(rates.iter().map(value)).map(median).map_or("-".into(), three_figures)
    };
    let cells = [cell(|it| Some(it.0)), cell(|it| it.1), cell(|it| Some(it.0 / it.1?))];
    println!("| {name} | {} |", cells.join(" | "));
    Ok(())
}

fn run(command: &mut Command, count: usize) -> Result<(f64, String)> {
    let started = Instant::now();
    let output = command.output().with_context(|| format!("{command:?}"))?;
    let (seconds, lines) = (started.elapsed().as_secs_f64(), String::from_utf8(output.stdout)?);
    ensure!(output.status.success() && lines.lines().count() == count, "{command:?} failed");
    Ok((count as f64 / seconds, lines))
}

fn sudoku_crate() -> f64 {
    let started = Instant::now();
    for _ in 0..MINIMAL / 2 {
        std::hint::black_box(sudoku::Sudoku::generate_with_symmetry(sudoku::Symmetry::None));
    }
    (MINIMAL / 2) as f64 / started.elapsed().as_secs_f64()
}

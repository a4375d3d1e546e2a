//! Times Ninefold beside other solvers: interleaved, on shuffled puzzles, checking every answer.

mod contestant;
mod trial;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use ninefold_bench::{Random, Set, build_ninefold, median, three_figures};
use rand::SeedableRng;

use contestant::Contestant;
use trial::Trial;

/// Times Ninefold beside other solvers, on one thread. See docs/performance.md.
#[derive(Parser)]
struct Arguments {
    /// Files with one 9x9 on each line [default: generated puzzles]
    files: Vec<PathBuf>,

    /// What to time
    #[arg(long, value_enum, default_value = "unique")]
    work: Work,

    /// Another solver. In its command, {in} is a file of puzzles, {out} the file for one answer a
    /// line, and {limit} the number of solutions to stop at. An answer holds a solution, a count,
    /// `none` or `multiple`. If it ends its standard error with `seconds S`, that is its time.
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<String>,

    /// How often to time each solver; the table gives medians
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,

    /// Roughly how long one pass of the `sudoku` crate takes [default: 0.3; for `file`, 2.5]
    #[arg(long)]
    seconds: Option<f64>,

    /// Act as the `sudoku` crate's command line: read the first file and write the second
    #[arg(long, hide = true, num_args = 2)]
    as_sudoku_crate: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Work {
    /// Prove uniqueness, in batches
    Unique,
    /// Find one solution, in batches
    First,
    /// Prove uniqueness, one puzzle a call
    Single,
    /// Count every solution, one puzzle a call
    Count,
    /// Prove uniqueness from file to file, timing the whole process
    File,
}

impl Work {
    fn limit(self) -> u64 {
        match self {
            Work::First => 1,
            Work::Count => u32::MAX.into(),
            Work::Unique | Work::Single | Work::File => 2,
        }
    }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if let [input, output] = &arguments.as_sudoku_crate[..] {
        return contestant::sudoku_crate_command(input, output);
    }
    let mut random = Random::seed_from_u64(9);
    let sets = Set::read_or_generate(&arguments.files, &mut random)?;
    let contestants = contestants(&arguments)?;
    let seconds = arguments.seconds.unwrap_or(if arguments.work == Work::File { 2.5 } else { 0.3 });

    let names: Vec<&str> = contestants.iter().map(Contestant::name).collect();
    println!("Microseconds a puzzle, and in brackets how many times faster Ninefold is.\n");
    println!("| Set | Puzzles | {} | Against the fastest |", names.join(" | "));
    println!("|---|{}", "--:|".repeat(names.len() + 2));
    for set in &sets {
        let trial = Trial::new(set, arguments.work, seconds, &mut random)?;
        let mut times: Vec<Vec<_>> = contestants.iter().map(|_| Vec::new()).collect();
        for round in 0..usize::from(arguments.rounds) {
            for turn in 0..contestants.len() {
                let index = (round + turn) % contestants.len();
                times[index].push(contestants[index].time(&trial));
            }
        }
        print_row(&set.name, trial.grids.len(), &contestants, times)?;
    }
    Ok(())
}

/// Ninefold first.
fn contestants(arguments: &Arguments) -> Result<Vec<Contestant>> {
    let mut contestants = vec![Contestant::Ninefold, Contestant::SudokuCrate];
    if arguments.work == Work::File {
        let words = |program: PathBuf, rest: &str| {
            [program.display().to_string()]
                .into_iter()
                .chain(rest.split(' ').map(String::from))
                .collect()
        };
        contestants = vec![
            Contestant::External(
                "Ninefold".into(),
                words(build_ninefold()?, "solve --threads 1 {in} -o {out}"),
            ),
            Contestant::External(
                "sudoku crate".into(),
                words(std::env::current_exe()?, "--as-sudoku-crate {in} {out}"),
            ),
            Contestant::Copy,
        ];
    }
    for peer in &arguments.peer {
        let (name, command) = peer.split_once('=').context("--peer takes NAME=COMMAND")?;
        let words = shlex::split(command).filter(|words| !words.is_empty());
        contestants
            .push(Contestant::External(name.into(), words.context("--peer needs a command")?));
    }
    Ok(contestants)
}

/// A peer that crashes or answers wrongly gets no figure. For Ninefold, that ends the run.
fn print_row(
    set: &str,
    puzzles: usize,
    contestants: &[Contestant],
    times: Vec<Vec<Result<f64>>>,
) -> Result<()> {
    let mut times = times.into_iter().map(Result::<Vec<f64>>::from_iter);
    let ours = times.next().context("no contestant")??;
    let each = |times: &[f64]| three_figures(median(times.to_vec()) * 1e6 / puzzles as f64);
    let (mut cells, mut least) = (vec![each(&ours)], f64::INFINITY);
    for (contestant, theirs) in contestants[1..].iter().zip(times) {
        cells.push(match theirs {
            Ok(theirs) => {
                // Ratios within a round, because the machine's speed drifts between rounds.
                let ratio =
                    median(theirs.iter().zip(&ours).map(|(theirs, ours)| theirs / ours).collect());
                if !matches!(contestant, Contestant::Copy) {
                    least = least.min(ratio);
                }
                format!("{} ({ratio:.2})", each(&theirs))
            }
            Err(error) => {
                eprintln!("{} on {set}: {error:#}", contestant.name());
                "failed".to_owned()
            }
        });
    }
    println!("| {set} | {puzzles} | {} | {least:.2} |", cells.join(" | "));
    Ok(())
}

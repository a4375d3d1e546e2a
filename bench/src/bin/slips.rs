//! Makes seeded slips in sound puzzles, and measures how often the true repair comes first.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;
use ninefold::{Solver, Status};
use ninefold_bench::{Grid, Random, Set, puzzle};
use rand::prelude::*;

const KINDS: [&str; 4] = ["changed", "left out", "added", "moved"];

/// Makes seeded slips in sound puzzles, and measures how often the true repair comes first.
#[derive(Parser)]
struct Arguments {
    /// Files with one sound 9x9 at the start of each line [default: generated puzzles]
    files: Vec<PathBuf>,
    /// How many slips of each kind to try on each set
    #[arg(long, default_value_t = 500)]
    slips: usize,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut random = Random::seed_from_u64(9);
    let mut sets = Set::read_or_generate(&arguments.files, &mut random)?;
    println!(
        "| Set | First: {} | First: all | In the first five | Median ms | Slowest ms |",
        KINDS.join(" | ")
    );
    println!("|---|{}", "--:|".repeat(KINDS.len() + 4));
    for set in &mut sets {
        set.grids.retain(|grid| puzzle(grid).solve().status() == Status::Unique);
        let (mut ranks, mut times) = (Vec::new(), Vec::new());
        for kind in KINDS.into_iter().flat_map(|kind| std::iter::repeat_n(kind, arguments.slips)) {
            let (sound, slipped) = spoil(&set.grids, kind, &mut random)
                .with_context(|| format!("no slip spoils {}", set.name))?;
            let started = Instant::now();
            let repairs = Solver::new().repairs(&puzzle(&slipped))?;
            times.push(started.elapsed());
            let rank = repairs.iter().position(|repair| repair.repaired().values() == sound);
            ranks.push(
                rank.with_context(|| {
                    format!("the true repair of {} is missing", puzzle(&slipped))
                })?,
            );
        }
        let share = |ranks: &[usize], top: usize| {
            format!("{}%", 100 * ranks.iter().filter(|&&rank| rank < top).count() / ranks.len())
        };
        let by_kind: Vec<String> =
            ranks.chunks(arguments.slips).map(|ranks| share(ranks, 1)).collect();
        times.sort();
        let [median, slowest] = [times.len() / 2, times.len() - 1]
            .map(|index| Duration::as_secs_f64(&times[index]) * 1e3);
        println!(
            "| {} | {} | {} | {} | {median:.2} | {slowest:.1} |",
            set.name,
            by_kind.join(" | "),
            share(&ranks, 1),
            share(&ranks, 5)
        );
    }
    Ok(())
}

/// A sound grid, and the same with a slip that leaves it unsound.
fn spoil(grids: &[Grid], kind: &str, random: &mut Random) -> Option<(Grid, Grid)> {
    let attempt = |_| {
        let sound = *grids.choose(random)?;
        let (mut slipped, cell) = (sound, random.random_range(0..81_usize));
        let beside =
            *[cell.wrapping_sub(9), cell.wrapping_sub(1), cell + 1, cell + 9].choose(random)?;
        let is_free =
            beside < 81 && (beside / 9 == cell / 9 || beside % 9 == cell % 9) && sound[beside] == 0;
        match (kind, sound[cell]) {
            ("changed", 1..) | ("added", 0) => slipped[cell] = random.random_range(1..=9),
            ("left out", 1..) => slipped[cell] = 0,
            ("moved", 1..) if is_free => slipped.swap(cell, beside),
            _ => {}
        }
        (puzzle(&slipped).solve().status() != Status::Unique).then_some((sound, slipped))
    };
    (0..10_000).find_map(attempt)
}

//! The puzzles of one row of the table, and the check of a solver's answers to them.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use ninefold_bench::{Grid, Random, Set, puzzle, shuffled};
use rand::prelude::*;
use sudoku::Sudoku;
use tempfile::TempDir;

use crate::Work;

/// What a solver says about one puzzle. It may leave out either part, but not both.
#[derive(Clone, Copy, Default)]
pub struct Claim {
    pub count: Option<u64>,
    pub solution: Option<Grid>,
}

pub struct Trial {
    pub work: Work,
    pub grids: Vec<Grid>,
    /// The right count for each grid, up to the limit, by the `sudoku` crate.
    counts: Vec<u64>,
    folder: TempDir,
}

impl Trial {
    /// Shuffled copies of the set's puzzles, enough to take the `sudoku` crate this long.
    /// A count takes each puzzle once.
    pub fn new(set: &Set, work: Work, seconds: f64, random: &mut Random) -> Result<Trial> {
        let mut pool = set.grids.clone();
        pool.shuffle(random);
        let (started, mut known) = (Instant::now(), Vec::new());
        for grid in &pool {
            known.push(
                Sudoku::from_bytes(*grid)?.solutions_count_up_to(work.limit() as usize) as u64
            );
            if work != Work::Count && started.elapsed().as_secs_f64() > seconds {
                break;
            }
        }
        let copies =
            if work == Work::Count { 1.0 } else { seconds / started.elapsed().as_secs_f64() };
        let picks = (0..known.len()).cycle().take((known.len() as f64 * copies).ceil() as usize);
        let (grids, counts) =
            picks.map(|pick| (shuffled(&pool[pick], random), known[pick])).unzip();
        let trial = Trial { work, grids, counts, folder: tempfile::tempdir()? };
        let symbol = |&value: &u8| b".123456789"[usize::from(value)];
        let lines = trial.grids.iter().flat_map(|grid| grid.iter().map(symbol).chain([b'\n']));
        std::fs::write(trial.path("puzzles.txt"), lines.collect::<Vec<u8>>())?;
        Ok(trial)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn check(&self, claims: &[Claim]) -> Result<()> {
        ensure!(
            claims.len() == self.grids.len(),
            "{} answers to {} puzzles",
            claims.len(),
            self.grids.len()
        );
        for ((grid, &count), claim) in self.grids.iter().zip(&self.counts).zip(claims) {
            let is_right = (claim.count.is_some() || claim.solution.is_some())
                && claim.count.is_none_or(|claimed| claimed.min(self.work.limit()) == count)
                && claim.solution.is_none_or(|solution| solves(&solution, grid));
            ensure!(is_right, "wrong answer to {}", puzzle(grid));
        }
        Ok(())
    }
}

/// The rules once more, quick enough for millions of answers.
fn solves(solution: &Grid, grid: &Grid) -> bool {
    let mut seen = [0_u16; 27];
    for (cell, &digit) in solution.iter().enumerate() {
        for house in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
            seen[house] |= 1 << digit;
        }
    }
    seen == [0b11_1111_1110; 27]
        && grid.iter().zip(solution).all(|(&given, &digit)| given == 0 || given == digit)
}

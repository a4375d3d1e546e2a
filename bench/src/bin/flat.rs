//! Times the library on puzzles that lie in one slice, for `bench/python/compare.py`.
//!
//! For each line of its input it solves the file's puzzles once, and prints the seconds. So the script can
//! run it in turn with the Python package.

use std::time::Instant;
use std::{env, fs, io};

use anyhow::{Context, ensure};
use ninefold::{Shape, Solver, Status};

fn main() -> anyhow::Result<()> {
    let puzzles = fs::read(env::args().nth(1).context("name a file with 81 bytes for each puzzle")?)?;
    for request in io::stdin().lines() {
        request?;
        // It solves in place, so its time holds no allocation of the output, as Python's does.
        let mut grids = puzzles.clone();
        let started = Instant::now();
        let statuses = Solver::new().solve_flat(Shape::CLASSIC, &mut grids)?;
        let seconds = started.elapsed().as_secs_f64();
        ensure!(statuses.iter().all(|&it| it == Status::Unique), "a puzzle is not sound");
        println!("{seconds}");
    }
    Ok(())
}

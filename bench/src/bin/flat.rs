//! Times the library on puzzles that lie in one slice, for `bench/python/compare.py`.
//!
//! For each line of its input it copies the file's puzzles, solves the copy in place, and prints the
//! seconds without the copying and with it. So the script can run it in turn with the Python package.

use std::time::Instant;
use std::{env, fs, io};

use anyhow::{Context, ensure};
use ninefold::{Shape, Solver, Status};

fn main() -> anyhow::Result<()> {
    let puzzles =
        fs::read(env::args().nth(1).context("name a file with 81 bytes for each puzzle")?)?;
    for request in io::stdin().lines() {
        request?;
        let started = Instant::now();
        let mut grids = puzzles.clone();
        let to_copy = started.elapsed().as_secs_f64();
        let statuses = Solver::new().solve_flat(Shape::CLASSIC, &mut grids)?;
        let in_all = started.elapsed().as_secs_f64();
        ensure!(statuses.iter().all(|&it| it == Status::Unique), "a puzzle is not sound");
        println!("{} {in_all}", in_all - to_copy);
    }
    Ok(())
}

//! Counts the sound puzzles in a file of any usual kind, in constant memory:
//! `cargo run --release --example batch < puzzles.txt`.

use std::io;

use ninefold::{Solver, Status};
use ninefold_formats::{ReadOptions, Reader};

fn main() -> io::Result<()> {
    let mut reader = Reader::new(io::stdin(), ReadOptions::new());
    let (mut sound, mut total) = (0, 0);
    loop {
        // A few hundred at a time fill the processor's vector lanes.
        let records = reader.by_ref().take(1000).collect::<io::Result<Vec<_>>>()?;
        if records.is_empty() {
            println!("{sound} of {total} records have exactly one solution");
            return Ok(());
        }
        let mut puzzles = Vec::new();
        for record in &records {
            match record.puzzle() {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(cause) => eprintln!("line {}: {cause}", record.line()),
            }
        }
        let answers = Solver::new().solve_batch(puzzles);
        sound += answers.iter().filter(|answer| answer.status() == Status::Unique).count();
        total += records.len();
    }
}

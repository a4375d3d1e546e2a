//! Solves one puzzle: `cargo run --example solve`.

use ninefold::{Puzzle, Status};

fn main() -> Result<(), ninefold::Error> {
    let text = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let answer = text.parse::<Puzzle>()?.solve();
    match (answer.status(), answer.solution()) {
        (Status::Unique, Some(solution)) => println!("The only solution: {solution}"),
        (_, Some(solution)) => println!("One of several solutions: {solution}"),
        (_, None) => println!("No solution"),
    }
    Ok(())
}

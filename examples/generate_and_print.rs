//! Writes `worksheet.pdf`, with six puzzles and their answers:
//! `cargo run --example generate_and_print`.

use ninefold::{Level, Shape, Solver, Wish};
use ninefold_print::{Item, Layout};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (solver, seed) = (Solver::new(), 7);
    let puzzles = solver.generate(&Wish::new(Shape::CLASSIC).level(Level::Medium), seed)?;
    let items: Vec<Item> = puzzles.take(6).map(|puzzle| Item::new(puzzle, &solver)).collect();
    let pdf = Layout::new().title("Six of the best").answers(true).pdf(&items)?;
    std::fs::write("worksheet.pdf", pdf)?;
    println!("Wrote worksheet.pdf");
    Ok(())
}

//! How far is an answer from a solution?

use ninefold::{Cell, Digit, Puzzle, Solver, Status, Stopped};

/// The cells in which an answer differs from a solution near it, in reading order. The answer has a
/// value for each cell, and a blank or a value that is no digit always differs.
///
/// It is for a puzzle with several solutions. The answer's digits are kept one by one while a solution
/// remains, and those that clash are tried last. So one slip in a solution gives one cell.
///
/// ```
/// use ninefold::{Cell, Puzzle, Shape, Solver};
///
/// let answer: Puzzle = "2234 3412 2143 4321".parse()?;
/// let blank = Puzzle::blank(Shape::new(4)?);
/// let cells = ninefold_answers::cells_off_a_solution(answer.values(), &blank, &Solver::new())?;
/// assert_eq!(cells, [Cell::new(0, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn cells_off_a_solution(
    answer: &[u8],
    puzzle: &Puzzle,
    solver: &Solver,
) -> Result<Vec<Cell>, Stopped> {
    if puzzle.is_solved_by(answer) {
        return Ok(Vec::new());
    }
    let shape = puzzle.shape();
    let digit = |cell| {
        let value = answer.get(shape.index_of(cell))?;
        Digit::new(*value).filter(|&digit| puzzle.allowed(cell).contains(digit))
    };
    let with = |mut grid: Puzzle, cell| {
        grid.set_given(cell, digit(cell)).expect("the cell allows the digit");
        grid
    };
    let (mut written, mut off): (Vec<Cell>, Vec<Cell>) =
        shape.cells().partition(|&cell| digit(cell).is_some());
    let clashes = written.iter().copied().fold(puzzle.clone(), with).clashes();
    written.sort_by_key(|cell| clashes.iter().filter(|it| it.cells.contains(cell)).count());
    let mut kept = puzzle.clone();
    for cell in written {
        let tried = with(kept.clone(), cell);
        match solver.clone().limit(1).solve(&tried).status() {
            Status::Stopped => return Err(Stopped),
            Status::NoSolution => off.push(cell),
            _ => kept = tried,
        }
    }
    off.sort_unstable();
    Ok(off)
}

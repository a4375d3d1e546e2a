//! The size and the regions of a SudokuMaker puzzle.

use ninefold::Puzzle;
use serde_json::Value;

use super::constraints::{Constraint, REGIONS, ROWS_AND_COLUMNS};
use crate::forms::values::fault::{refuse, require_cell_count, unexplained, usual_shape, within};
use crate::forms::values::json::{self, is_unset, list, number};
use crate::{Cause, Unreadable, regions};

/// The blank grid. It has boxes only if a constraint lists them as its regions.
pub fn blank(members: &Value, constraints: &[Constraint]) -> Result<Puzzle, Unreadable> {
    let of_type = |number| constraints.iter().filter(move |it| it.number == number);
    let is_custom = match members["type"].as_str().unwrap_or("sudoku") {
        "sudoku" => false,
        "custom" => true,
        other => return unexplained("the puzzle's type", other),
    };
    let stated = |key: &str| number::<usize>(&members[key]).map_err(within(format!("'{key}'")));
    let count = list(&members["cells"])?.len();
    let side = stated("size")?.or(stated("width")?).unwrap_or(count.isqrt());
    // A custom puzzle has the digits 1 to 9, whatever its size, unless it says otherwise.
    let usual = if is_custom { 9 } else { side };
    let digits = (stated("minDigit")?.unwrap_or(1), stated("maxDigit")?.unwrap_or(usual));
    let height = stated("height")?.unwrap_or(usual);
    if height != side || digits != (1, side) {
        let (lowest, highest) = digits;
        let words = format!(
            "a grid of {height} rows by {side} columns with the digits {lowest} to {highest} is \
             not supported"
        );
        return refuse(Cause::Unsupported, words);
    }
    let has_lines = !is_custom || of_type(ROWS_AND_COLUMNS).next().is_some();
    if !has_lines || of_type(ROWS_AND_COLUMNS).any(|it| !is_unset(it.clues)) {
        let words = "digits may repeat in this puzzle's rows and columns, which is not supported";
        return refuse(Cause::Unsupported, words);
    }
    let shape = usual_shape(side)?;
    require_cell_count(shape, count)?;
    let regions = match Vec::from_iter(of_type(REGIONS))[..] {
        [] => Vec::new(),
        [only] => json::regions(shape, only.clues)?,
        _ => return refuse(Cause::Unsupported, "a second set of regions is not supported"),
    };
    Ok(regions::blank_with(side, regions)?)
}

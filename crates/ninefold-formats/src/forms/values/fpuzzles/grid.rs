//! The `grid` member: regions, givens, restrictions, and what a player has written.

use ninefold::{Cell, DigitSet, Markings, Puzzle, Rule, Shape};
use serde_json::Value;

use crate::Unreadable;
use crate::forms::values::fault::{fail, within};
use crate::forms::values::json::{
    self, digit, digits, expected, flag, is_unset, list, number, require_members,
};
use crate::regions;

const MEMBERS: [&str; 12] = [
    "value",
    "given",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "region",
    "parity",
    "extreme",
    "c",
    "cArray",
    "highlight",
];

/// `usual` is the usual shape for the side, whose boxes hold the cells that name no region.
pub fn read(usual: Shape, grid: Option<&Value>) -> Result<(Puzzle, Markings), Unreadable> {
    let values = flatten(usual.side(), grid.unwrap_or(&Value::Null)).map_err(within("'grid'"))?;
    let region = |(cell, value): (Cell, &&Value)| match value.get("region") {
        Some(region) => json::region(region).map_err(within(format_args!("the region of {cell}"))),
        None => Ok(Some(usual.box_of(cell))),
    };
    let labels: Vec<_> = usual.cells().zip(&values).map(region).collect::<Result<_, _>>()?;
    let mut puzzle = regions::blank_with(usual.side(), regions::gather(usual, labels.into_iter()))?;
    let mut markings = Markings::new(puzzle.shape());
    for (cell, value) in usual.cells().zip(values) {
        read_cell(cell, value, &mut puzzle, &mut markings).map_err(within(cell))?;
    }
    Ok((puzzle, markings))
}

fn flatten(side: usize, grid: &Value) -> Result<Vec<&Value>, Unreadable> {
    let rows: Vec<&[Value]> = list(grid)?.iter().map(list).collect::<Result<_, _>>()?;
    match rows.iter().zip(1..).find(|(row, _)| row.len() != side) {
        _ if rows.len() != side => fail(format!("expected {side} rows, found {}", rows.len())),
        Some((row, nth)) => {
            fail(format!("expected {side} cells in row {nth}, found {}", row.len()))
        }
        None => Ok(rows.into_iter().flatten().collect()),
    }
}

fn read_cell(
    cell: Cell,
    members: &Value,
    puzzle: &mut Puzzle,
    markings: &mut Markings,
) -> Result<(), Unreadable> {
    require_members(members, &MEMBERS)?;
    let shape = puzzle.shape();
    let written = match number::<u8>(&members["value"]) {
        Ok(None | Some(0)) => None,
        _ => Some(digit(&members["value"], shape)?),
    };
    if flag(&members["given"])? && written.is_some() {
        puzzle.set_given(cell, written)?;
    } else {
        markings.set_entry(cell, written)?;
        let notes = DigitSet::from_iter(digits(&members["centerPencilMarks"], shape)?);
        if !notes.is_empty() {
            markings.set_notes(cell, notes)?;
        }
    }
    let allowed = DigitSet::from_iter(digits(&members["givenPencilMarks"], shape)?);
    if !allowed.is_empty() {
        puzzle.restrict(cell, allowed)?;
    }
    for key in ["parity", "extreme"] {
        let value = &members[key];
        match (key, value.as_str().map(str::to_ascii_lowercase).as_deref()) {
            ("parity", Some("odd")) => puzzle.add_rule(Rule::Odd(cell))?,
            ("parity", Some("even")) => puzzle.add_rule(Rule::Even(cell))?,
            ("extreme", Some("minimum")) => puzzle.add_rule(Rule::Minimum(cell))?,
            ("extreme", Some("maximum")) => puzzle.add_rule(Rule::Maximum(cell))?,
            _ if is_unset(value) => {}
            ("parity", _) => return expected("the parity Odd or Even", value),
            _ => return expected("the extreme Minimum or Maximum", value),
        }
    }
    Ok(())
}

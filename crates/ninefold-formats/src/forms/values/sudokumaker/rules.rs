//! Turns SudokuMaker's constraints into rules, where one means exactly the same.

use ninefold::{Cell, Diagonal, Direction, House, Puzzle, Rule, Shape};
use serde_json::Value;

use super::constraints::{Constraint, GIVENS, REGIONS, ROWS_AND_COLUMNS};
use super::negatives;
use super::places::{cells, corner, edge, outer_cell};
use crate::forms::values::fault::{fail, refuse, require_room, unsupported, within};
use crate::forms::values::json::{
    self, digits, expected, flag, list, number, require_members, required,
};
use crate::forms::values::region_sums;
use crate::{Cause, Unreadable, regions};

type Rules = Result<Vec<Rule>, Unreadable>;

/// `frame` is the blank grid with its regions.
pub fn add(
    frame: &Puzzle,
    constraints: &[Constraint],
    solution: Option<&Puzzle>,
) -> Result<Puzzle, Unreadable> {
    let mut puzzle = frame.clone();
    for constraint in constraints.iter().filter(|it| !it.imposes_nothing()) {
        let place = || within(format!("the {}", constraint.name));
        let Some(rules) = of(constraint, frame, solution).map_err(place())? else {
            return unsupported(&name(constraint), None);
        };
        let add = |rule| puzzle.add_rule(rule);
        rules.into_iter().try_for_each(add).map_err(|error| place()(error.into()))?;
    }
    for constraint in constraints {
        if let Some(rule) = negatives::rule(constraint, constraints, puzzle.rules())? {
            puzzle.add_rule(rule)?;
        }
    }
    Ok(puzzle)
}

fn name(constraint: &Constraint) -> String {
    let members = constraint.members;
    let usual = if members["slow"] == true { "slow thermometers" } else { constraint.name };
    let own = json::text(&members["name"]).or(json::text(&members["definition"]["name"]));
    own.unwrap_or(usual.to_owned())
}

/// `None` for a constraint that is none of our rules.
fn of(
    constraint: &Constraint,
    frame: &Puzzle,
    solution: Option<&Puzzle>,
) -> Result<Option<Vec<Rule>>, Unreadable> {
    let (members, clues, shape) = (constraint.members, constraint.clues, frame.shape());
    let each_cell = |rule: fn(Cell) -> Rule| -> Rules {
        Ok(cells(clues, shape)?.into_iter().map(rule).collect())
    };
    let each_clue = |read: &dyn Fn(&Value, Shape) -> Rules| -> Rules {
        require_room(list(clues)?.len())?;
        let rules = list(clues)?.iter().map(|clue| read(clue, shape));
        Ok(rules.collect::<Result<Vec<_>, _>>()?.concat())
    };
    let each_line = |rule: &dyn Fn(Vec<Cell>) -> Rule| {
        each_clue(&|line, _| Ok(vec![rule(cells(line, shape)?)]))
    };
    let has_regions = shape.boxes().is_some() || regions::jigsaw(frame).is_some();
    Ok(Some(match constraint.number {
        GIVENS | REGIONS | ROWS_AND_COLUMNS => Vec::new(),
        10 => vec![Rule::Diagonal(Diagonal::Falling)],
        11 => vec![Rule::Diagonal(Diagonal::Rising)],
        12 => vec![Rule::AntiKing],
        13 => vec![Rule::AntiKnight],
        14 if shape.boxes().is_some() => vec![Rule::DisjointGroups],
        15 => vec![Rule::NonConsecutive],
        100 => each_cell(Rule::Even)?,
        101 => each_cell(Rule::Odd)?,
        102 => each_cell(Rule::Maximum)?,
        103 => each_cell(Rule::Minimum)?,
        200..=202 => each_clue(&|clue, shape| mark(constraint.number, clue, shape))?,
        300 if !flag(&members["slow"])? => each_line(&Rule::Thermometer)?,
        301 => each_clue(&cage)?,
        303 => each_clue(&quadruple)?,
        305 => vec![Rule::ExtraRegion(cells(clues, shape)?)],
        400 => each_line(&Rule::Renban)?,
        401 => {
            let gap = required(&members["minDifference"])?;
            each_line(&|line| Rule::Whisper { line, gap })?
        }
        402 => each_line(&Rule::Palindrome)?,
        403 => each_line(&Rule::Between)?,
        404 if has_regions && !flag(&members["singleRegionTotals"])? => {
            each_clue(&|line, shape| region_sums::of(cells(line, shape)?, frame, solution))?
        }
        408 => each_clue(&arrows)?,
        500 => each_clue(&little_killer)?,
        501 => each_clue(&sandwich)?,
        _ => return Ok(None),
    }))
}

/// A white dot, a black dot, an X or a V.
fn mark(constraint: u16, clue: &Value, shape: Shape) -> Rules {
    require_members(clue, &["edge", "value"])?;
    let cells = edge(&clue["edge"], shape)?;
    Ok(vec![match (constraint, number(&clue["value"])?) {
        (200, value) => Rule::Difference { cells, difference: value.unwrap_or(1) },
        (201, value) => Rule::Ratio { cells, ratio: value.unwrap_or(2) },
        (_, Some(10)) => Rule::X(cells),
        (_, Some(5)) => Rule::V(cells),
        _ => return expected("the total 5 or 10", &clue["value"]),
    }])
}

fn cage(clue: &Value, shape: Shape) -> Rules {
    require_members(clue, &["cells", "value"])?;
    let sum = number(&clue["value"])?.filter(|&sum| sum != 0);
    Ok(vec![Rule::Cage { cells: cells(&clue["cells"], shape)?, sum }])
}

fn quadruple(clue: &Value, shape: Shape) -> Rules {
    require_members(clue, &["corner", "digits"])?;
    let (top_left, digits) = (corner(&clue["corner"], shape)?, digits(&clue["digits"], shape)?);
    Ok(vec![Rule::Quadruple { top_left, digits }])
}

/// Each line begins in the bulb, and is an arrow by itself.
fn arrows(clue: &Value, shape: Shape) -> Rules {
    require_members(clue, &["bulbCells", "arrows"])?;
    let bulb = cells(&clue["bulbCells"], shape)?;
    if bulb.len() > 3 {
        return refuse(Cause::Unsupported, "a bulb has more than three cells");
    } else if !bulb.is_sorted() {
        return refuse(
            Cause::Ambiguous,
            "a bulb runs against reading order, so its number may too",
        );
    }
    let arrow = |line: &Value| match &cells(line, shape)?[..] {
        [first, shaft @ ..] if bulb.contains(first) => {
            Ok(Rule::Arrow { bulb: bulb.clone(), shaft: shaft.to_vec() })
        }
        _ => fail("a line does not begin in its bulb"),
    };
    list(&clue["arrows"])?.iter().map(arrow).collect()
}

/// The clue says only which way its diagonal slopes. One way along that leads into the grid.
fn little_killer(clue: &Value, shape: Shape) -> Rules {
    require_members(clue, &["outerCell", "diagonal", "value"])?;
    let Some(sum) = number(&clue["value"])? else { return Ok(Vec::new()) };
    let directions = match &clue["diagonal"] {
        slope if json::is_minus_one(slope) => [Direction::DownRight, Direction::UpLeft],
        slope if number(slope) == Ok(Some(1_u8)) => [Direction::UpRight, Direction::DownLeft],
        slope => return expected("the diagonal 1 or -1", slope),
    };
    let (row, column) = outer_cell(&clue["outerCell"], shape)?;
    let inside =
        |at: usize, by: isize| at.checked_add_signed(by - 1).filter(|&at| at < shape.side());
    let rule = directions.into_iter().find_map(|direction| {
        let (down, right) = direction.step();
        let start = Cell::new(inside(row, down)?, inside(column, right)?);
        Some(Rule::LittleKiller { start, direction, sum })
    });
    rule.map_or_else(|| fail("an arrow points past the grid"), |rule| Ok(vec![rule]))
}

fn sandwich(clue: &Value, shape: Shape) -> Rules {
    require_members(clue, &["outerCell", "value"])?;
    let Some(sum) = number(&clue["value"])? else { return Ok(Vec::new()) };
    let is_inside = |at: usize| (1..=shape.side()).contains(&at);
    let line = match outer_cell(&clue["outerCell"], shape)? {
        (row, _) if is_inside(row) => House::Row(row - 1),
        (_, column) if is_inside(column) => House::Column(column - 1),
        _ => return expected("a cell beside a row or a column", &clue["outerCell"]),
    };
    Ok(vec![Rule::Sandwich { line, sum }])
}

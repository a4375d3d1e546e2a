//! The items of ISS text that hold rules.

use std::collections::BTreeSet;

use ninefold::{Cell, Diagonal, Direction, Outside, Rule, RuleKind, Shape};

use super::item::{self, Item, number};
use super::{names, own_rules};
use crate::Unreadable;
use crate::forms::values::fault::{fail, unsupported};
use crate::record::quoted;
use crate::regions;
use crate::rule_table::{Form, RuleRow};

/// A grid `is_regular` if its regions are the usual boxes.
pub fn of(item: &Item, shape: Shape, is_regular: bool) -> Result<Vec<Rule>, Unreadable> {
    if names::flag(item.name).is_some() {
        item.require_at_most(0)?;
    }
    let usual = Shape::new(shape.side())?;
    let row = RuleRow::in_iss(item.name);
    let kind = row.map(|row| row.kind);
    if (item.name == "Windoku" || kind == Some(RuleKind::DisjointGroups)) && usual.boxes().is_none()
    {
        return fail("this size has no boxes");
    }
    if let Some(&Form::Clue(rule)) = row.map(|row| &row.form) {
        return outside_clues(item, rule);
    }
    let as_regions = |sets: Vec<Vec<Cell>>| sets.into_iter().map(Rule::ExtraRegion).collect();
    Ok(match (item.name, kind) {
        ("Windoku", _) => as_regions(usual.windows()),
        ("PillArrow", _) => vec![arrow(item.cells(1)?, number(item.argument(0))?)],
        ("Binary" | "BinaryX", _) | (_, Some(RuleKind::Pairs | RuleKind::AllPairs)) => {
            own_rules::pairs(item, shape)?
        }
        (_, Some(RuleKind::Cage)) => cage(item)?,
        (_, Some(RuleKind::RowIndex)) => indexing(item)?,
        (_, Some(RuleKind::Difference)) => {
            between_neighbours(item, |cells| Rule::Difference { cells, difference: 1 })?
        }
        (_, Some(RuleKind::Ratio)) => {
            between_neighbours(item, |cells| Rule::Ratio { cells, ratio: 2 })?
        }
        (_, Some(RuleKind::X)) => between_neighbours(item, Rule::X)?,
        (_, Some(RuleKind::V)) => between_neighbours(item, Rule::V)?,
        (_, Some(RuleKind::GreaterThan)) => between_neighbours(item, Rule::GreaterThan)?,
        (_, Some(RuleKind::NegativeRatio)) => vec![Rule::NegativeDifference, Rule::NegativeRatio],
        // ISS takes the groups from the usual boxes, even in a grid that has other regions.
        (_, Some(RuleKind::DisjointGroups)) if !is_regular => {
            as_regions(regions::disjoint_groups(regions::boxes(usual)))
        }
        _ => {
            vec![row.map_or_else(|| unsupported(item.name, None), |row| single(row, item, shape))?]
        }
    })
}

/// An item that is one rule.
fn single(row: &RuleRow, item: &Item, shape: Shape) -> Result<Rule, Unreadable> {
    let first = item.argument(0);
    Ok(match (row.kind, &row.form) {
        (RuleKind::Sum, _) => Rule::Sum { sum: number(first)?, cells: item.cells(1)? },
        (RuleKind::Renban, _) => Rule::Renban(each_once(item)?),
        (RuleKind::RegionSum, _) => Rule::RegionSum(without_loop(item)?),
        (RuleKind::Whisper, _) if item::is_cell(first) => {
            Rule::Whisper { gap: 5, line: item.cells(0)? }
        }
        (RuleKind::Whisper, _) => Rule::Whisper { gap: number(first)?, line: item.cells(1)? },
        (RuleKind::Arrow, _) => arrow(item.cells(0)?, 1),
        (RuleKind::Quadruple, _) => {
            let digits = item.arguments.iter().skip(1).map(|text| item::digit(text, shape));
            Rule::Quadruple {
                top_left: item::cell(first)?,
                digits: digits.collect::<Result<_, _>>()?,
            }
        }
        (RuleKind::Modular, _) => Rule::Modular { modulus: number(first)?, line: item.cells(1)? },
        // In ISS the ends differ even with a gap of 0.
        (RuleKind::Lockout, _) => {
            Rule::Lockout { gap: number::<u8>(first)?.max(1), line: item.cells(1)? }
        }
        (RuleKind::Lunchbox, _) => Rule::Lunchbox { sum: number(first)?, line: item.cells(1)? },
        (RuleKind::SumLine, _) => sum_line(item)?,
        (RuleKind::SameDigits, _) => same_digits(item)?,
        (RuleKind::Diagonal, _) => diagonal(item)?,
        (RuleKind::LittleKiller, _) => little_killer(item, shape)?,
        (RuleKind::Sandwich, _) => sandwich(item)?,
        (_, &Form::WholeGrid(rule)) => rule.clone(),
        (_, Form::OneCell(rule)) => item.require_at_most(1).and(item::cell(first)).map(rule)?,
        (_, Form::Line(rule) | Form::Area(rule)) => rule(item.cells(0)?),
        _ => return unsupported(item.name, None),
    })
}

/// A cell that is named twice counts twice toward the total, as it does in ISS.
fn cage(item: &Item) -> Result<Vec<Rule>, Unreadable> {
    let (sum, listed) = (Some(number(item.argument(0))?).filter(|&it| it != 0), item.cells(1)?);
    let cells = regions::each_once(&listed);
    Ok(match sum {
        Some(sum) if cells != listed => {
            vec![Rule::Cage { cells, sum: None }, Rule::Sum { cells: listed, sum }]
        }
        _ => vec![Rule::Cage { cells, sum }],
    })
}

/// The mark is between every two neighbours in the list, the earlier one first.
fn between_neighbours(item: &Item, rule: fn([Cell; 2]) -> Rule) -> Result<Vec<Rule>, Unreadable> {
    let cells = each_once(item)?;
    let later = |nth: usize| cells[nth + 1..].iter().map(move |&other| (nth, other));
    let pairs = (0..cells.len()).flat_map(later).map(|(nth, other)| [cells[nth], other]);
    let pairs = Vec::from_iter(pairs.filter(|[one, other]| one.is_neighbour_of(*other)));
    match cells.iter().find(|cell| !pairs.as_flattened().contains(cell)) {
        Some(alone) => fail(format!("{alone} shares no edge with another of the cells")),
        None if cells.is_empty() => fail("there are no cells"),
        None => Ok(pairs.into_iter().map(rule).collect()),
    }
}

fn each_once(item: &Item) -> Result<Vec<Cell>, Unreadable> {
    let (cells, mut seen) = (item.cells(0)?, BTreeSet::new());
    match cells.iter().find(|&&cell| !seen.insert(cell)) {
        Some(cell) => fail(format!("{cell} is named twice")),
        None => Ok(cells),
    }
}

/// Refuses a line that ends where it began: Ninefold would read a loop, and ISS would not.
fn without_loop(item: &Item) -> Result<Vec<Cell>, Unreadable> {
    match item.cells(0)? {
        line if line.len() > 1 && line.first() == line.last() => {
            fail("the line ends where it began")
        }
        line => Ok(line),
    }
}

/// The first `bulb_length` cells are the bulb. Its number is in reading order, however its cells
/// are listed.
fn arrow(mut bulb: Vec<Cell>, bulb_length: usize) -> Rule {
    let shaft = bulb.split_off(bulb_length.min(bulb.len()));
    bulb.sort_unstable();
    Rule::Arrow { bulb, shaft }
}

fn diagonal(item: &Item) -> Result<Rule, Unreadable> {
    item.require_at_most(1)?;
    match item.argument(0) {
        "1" => Ok(Rule::Diagonal(Diagonal::Rising)),
        "-1" => Ok(Rule::Diagonal(Diagonal::Falling)),
        other => fail(format!("expected 1 or -1, found {}", quoted(other))),
    }
}

/// The edge that the first cell is on gives the direction.
fn little_killer(item: &Item, shape: Shape) -> Result<Rule, Unreadable> {
    item.require_at_most(2)?;
    let (sum, start) = (number(item.argument(0))?, item::cell(item.argument(1))?);
    let last = shape.side() - 1;
    let direction = match (start.row(), start.column()) {
        (row, column) if row == last && (column == 0 || column == last) => {
            return fail("no little killer starts in a bottom corner; for one cell, use .Sum");
        }
        (_, 0) => Direction::DownRight,
        (0, _) => Direction::DownLeft,
        (_, column) if column == last => Direction::UpLeft,
        (row, _) if row == last => Direction::UpRight,
        _ => return fail(format!("{start} is not on the edge of the grid")),
    };
    Ok(Rule::LittleKiller { start, direction, sum })
}

fn sandwich(item: &Item) -> Result<Rule, Unreadable> {
    item.require_at_most(2)?;
    let (sum, [start, _]) = (number(item.argument(0))?, item::line_ends(item.argument(1))?);
    Ok(Rule::Sandwich { line: start.line(), sum })
}

/// A row or a column, and a number for each of its ends. Either may be empty.
fn outside_clues(
    item: &Item,
    rule: fn(Outside, u16) -> Option<Rule>,
) -> Result<Vec<Rule>, Unreadable> {
    item.require_at_most(3)?;
    if item.argument(1).is_empty() && item.argument(2).is_empty() {
        return fail("there is no number for either end");
    }
    let ends =
        item::line_ends(item.argument(0))?.into_iter().zip([1, 2].map(|nth| item.argument(nth)));
    let clue = |(from, text)| {
        rule(from, number(text)?).map_or_else(|| fail("its number is too large"), Ok)
    };
    ends.filter(|(_, text)| !text.is_empty()).map(clue).collect()
}

fn indexing(item: &Item) -> Result<Vec<Rule>, Unreadable> {
    let rule = match item.argument(0) {
        "R" => Rule::RowIndex,
        "C" => Rule::ColumnIndex,
        other => return fail(format!("expected R or C, found {}", quoted(other))),
    };
    Ok(item.cells(1)?.into_iter().map(rule).collect())
}

fn sum_line(item: &Item) -> Result<Rule, Unreadable> {
    let names = item.arguments.get(1..).unwrap_or_default();
    let open = names.strip_suffix(&["LOOP"]);
    let line =
        open.unwrap_or(names).iter().map(|name| item::cell(name)).collect::<Result<_, _>>()?;
    Ok(Rule::SumLine { sum: number(item.argument(0))?, line, is_loop: open.is_some() })
}

/// The number of sets, and then their cells, one set after another.
fn same_digits(item: &Item) -> Result<Rule, Unreadable> {
    let (count, cells): (usize, _) = (number(item.argument(0))?, item.cells(1)?);
    if cells.is_empty() || !cells.len().is_multiple_of(count) {
        return fail(format!("{} cells do not make {count} sets of one size", cells.len()));
    }
    Ok(Rule::SameDigits(cells.chunks(cells.len() / count).map(<[_]>::to_vec).collect()))
}

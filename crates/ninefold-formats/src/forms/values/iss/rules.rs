//! The items of ISS text that hold rules.

use std::collections::BTreeSet;

use ninefold::{Cell, Diagonal, Direction, House, Rule, Shape};

use super::item::{self, Item, number};
use super::names;
use crate::Unreadable;
use crate::forms::values::fault::fail;
use crate::record::quoted;
use crate::regions;

/// `None` for a name that is not known. A grid `is_regular` if its regions are the usual boxes.
pub fn of(item: &Item, shape: Shape, is_regular: bool) -> Result<Option<Vec<Rule>>, Unreadable> {
    if names::flag(item.name).is_some() {
        item.require_at_most(0)?;
    }
    let usual = Shape::new(shape.side())?;
    Ok(Some(match item.name {
        "WhiteDot" => between_neighbours(item, |cells| Rule::Difference { cells, difference: 1 })?,
        "BlackDot" => between_neighbours(item, |cells| Rule::Ratio { cells, ratio: 2 })?,
        "X" => between_neighbours(item, Rule::X)?,
        "V" => between_neighbours(item, Rule::V)?,
        "GreaterThan" => between_neighbours(item, Rule::GreaterThan)?,
        "StrictKropki" => vec![Rule::NegativeDifference, Rule::NegativeRatio],
        "Windoku" | "DisjointSets" if usual.boxes().is_none() => {
            return fail("this size has no boxes");
        }
        "Windoku" => regions::windows(usual).into_iter().map(Rule::ExtraRegion).collect(),
        // They go by the usual boxes, even where there are none.
        "DisjointSets" if !is_regular => {
            let groups = regions::disjoint_groups(regions::boxes(usual));
            groups.into_iter().map(Rule::ExtraRegion).collect()
        }
        _ => return Ok(single(item, shape)?.map(|rule| vec![rule])),
    }))
}

fn single(item: &Item, shape: Shape) -> Result<Option<Rule>, Unreadable> {
    let first = item.argument(0);
    Ok(Some(match item.name {
        "AntiKnight" => Rule::AntiKnight,
        "AntiKing" => Rule::AntiKing,
        "AntiConsecutive" => Rule::NonConsecutive,
        "StrictXV" => Rule::NegativeXv,
        "DisjointSets" => Rule::DisjointGroups,
        "Cage" => {
            Rule::Cage { sum: Some(number(first)?).filter(|&it| it != 0), cells: item.cells(1)? }
        }
        "Sum" => Rule::Sum { sum: number(first)?, cells: item.cells(1)? },
        "AllDifferent" => Rule::ExtraRegion(item.cells(0)?),
        "Thermo" => Rule::Thermometer(item.cells(0)?),
        "Palindrome" => Rule::Palindrome(item.cells(0)?),
        "Between" => Rule::Between(item.cells(0)?),
        "Renban" => Rule::Renban(each_once(item)?),
        "RegionSumLine" => Rule::RegionSum(without_loop(item)?),
        "Whisper" if item::is_cell(first) => Rule::Whisper { gap: 5, line: item.cells(0)? },
        "Whisper" => Rule::Whisper { gap: number(first)?, line: item.cells(1)? },
        "Arrow" => arrow(item.cells(0)?, 1),
        "PillArrow" => arrow(item.cells(1)?, number(first)?),
        "Quad" => {
            let digits = item.arguments.iter().skip(1).map(|text| item::digit(text, shape));
            Rule::Quadruple {
                top_left: item::cell(first)?,
                digits: digits.collect::<Result<_, _>>()?,
            }
        }
        "Diagonal" => diagonal(item)?,
        "LittleKiller" => little_killer(item, shape)?,
        "Sandwich" => sandwich(item)?,
        _ => return Ok(None),
    }))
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

/// To us such a line is a loop, and to ISS it is not.
fn without_loop(item: &Item) -> Result<Vec<Cell>, Unreadable> {
    match item.cells(0)? {
        line if line.len() > 1 && line.first() == line.last() => {
            fail("the line ends where it began")
        }
        line => Ok(line),
    }
}

/// A pill reads in reading order, however it is listed.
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
    let (sum, name) = (number(item.argument(0))?, item.argument(1));
    let index = match *name.as_bytes() {
        [_, symbol] => item::index(symbol),
        [_, b'1', ones @ b'0'..=b'6'] => Some(9 + usize::from(ones - b'0')),
        _ => None,
    };
    match (name.bytes().next(), index) {
        (Some(b'R' | b'r'), Some(row)) => Ok(Rule::Sandwich { line: House::Row(row), sum }),
        (Some(b'C' | b'c'), Some(column)) => {
            Ok(Rule::Sandwich { line: House::Column(column), sum })
        }
        _ => fail(format!("expected a row or a column such as R3, found {}", quoted(name))),
    }
}

//! Writes a puzzle's rules as the members of f-puzzles JSON.

use ninefold::{Cell, Diagonal, Direction, House, Puzzle, Rule, Shape};
use serde_json::{Map, Value, json};

use crate::forms::values::fpuzzles::twins::gap_text;
use crate::regions;
use crate::write::Unwritable;

pub fn add(object: &mut Map<String, Value>, puzzle: &Puzzle) -> Result<(), Unwritable> {
    let mut members = Members { object, puzzle };
    puzzle.rules().iter().try_for_each(|rule| {
        members.add(rule).ok_or_else(|| Unwritable::rule("f-puzzles JSON", rule.name()))
    })
}

struct Members<'a> {
    object: &'a mut Map<String, Value>,
    puzzle: &'a Puzzle,
}

impl Members<'_> {
    /// `None` if the format has nothing that means the same.
    fn add(&mut self, rule: &Rule) -> Option<()> {
        let shape = self.puzzle.shape();
        let cells = rule.cells(shape);
        let (area, line) = (json!({"cells": names(&cells)}), json!({"lines": [names(&cells)]}));
        let spot = |cell| json!({"cell": name(cell)});
        match *rule {
            // There, a sum of 0 is none.
            Rule::Cage { sum: Some(0), .. } | Rule::Sum { sum: 0, .. } => return None,
            Rule::Cage { sum: None, .. } => self.push("killercage", area),
            Rule::Cage { sum: Some(sum), .. } => self.push("killercage", valued(area, sum)),
            Rule::Sum { sum, .. } => return self.add(&like_a_sum(self.puzzle, cells, sum)?),
            Rule::Thermometer(_) => self.push("thermometer", line),
            Rule::GreaterThan([high, low]) => return self.add(&Rule::Thermometer(vec![low, high])),
            Rule::Arrow { ref bulb, ref shaft } => self.arrow(bulb, shaft)?,
            Rule::Difference { difference: 1, .. } => self.push("difference", area),
            Rule::Difference { difference, .. } => {
                self.push("difference", valued(area, difference))
            }
            Rule::Ratio { ratio: 2, .. } => self.push("ratio", area),
            Rule::Ratio { ratio, .. } => self.push("ratio", valued(area, ratio)),
            Rule::NonConsecutive if self.puzzle.rules().iter().any(spares_consecutives) => {
                return None;
            }
            Rule::NonConsecutive | Rule::NegativeDifference => self.set("nonconsecutive"),
            Rule::NegativeRatio => self.push("negative", "ratio".into()),
            Rule::NegativeXv => self.push("negative", "xv".into()),
            Rule::X(_) | Rule::V(_) => self.push("xv", valued(area, rule.name())),
            Rule::AntiKnight => self.set("antiknight"),
            Rule::AntiKing => self.set("antiking"),
            Rule::Diagonal(Diagonal::Rising) => self.set("diagonal+"),
            Rule::Diagonal(Diagonal::Falling) => self.set("diagonal-"),
            Rule::Whisper { gap, .. } => {
                match shape.side().div_ceil(2).checked_sub(gap.into()) {
                    Some(0) => self.draw(&line, "German Whispers", "#67F067"),
                    Some(1) => self.draw(&line, "Dutch Whispers", "#FF9A00"),
                    _ => self.draw_with_gap(&cells, gap),
                }
                self.push("whispers", valued(line, gap));
            }
            Rule::Renban(_) => {
                self.draw(&line, "Renban", "#F067F0");
                self.push("renban", line);
            }
            Rule::RegionSum(_) | Rule::DisjointGroups if self.has_two_sets_of_regions() => {
                return None;
            }
            Rule::RegionSum(_) => {
                self.draw(&line, "Region Sum Line", "#2ECBFF");
                let open = regions::without_loop(self.puzzle, cells);
                self.push("regionsumline", json!({"lines": [names(&open)]}));
            }
            Rule::DisjointGroups => self.set("disjointgroups"),
            Rule::Jigsaw(ref regions) if self.has_two_sets_of_regions() => {
                regions.iter().for_each(|it| self.push("extraregion", json!({"cells": names(it)})));
            }
            // The grid holds it.
            Rule::Jigsaw(_) => {}
            // SudokuPad would give it the total 1 + … + n.
            Rule::ExtraRegion(_) if cells.len() < shape.side() => self.push("killercage", area),
            Rule::ExtraRegion(_) => self.push("extraregion", area),
            Rule::Odd(cell) => self.push("odd", spot(cell)),
            Rule::Even(cell) => self.push("even", spot(cell)),
            Rule::Minimum(cell) => self.push("minimum", spot(cell)),
            Rule::Maximum(cell) => self.push("maximum", spot(cell)),
            Rule::Palindrome(_) => self.push("palindrome", line),
            // It imposes nothing, and SudokuPad cannot draw it.
            Rule::Between(_) if cells.len() < 2 => {}
            Rule::Between(_) => self.push("betweenline", line),
            Rule::Quadruple { ref digits, .. } => {
                let values = Vec::from_iter(digits.iter().map(|digit| digit.get()));
                self.push("quadruple", json!({"cells": names(&cells), "values": values}));
            }
            Rule::LittleKiller { direction, sum, .. } => {
                self.push("littlekillersum", valued(little_killer(&cells, direction), sum));
            }
            Rule::Sandwich { line, sum } => {
                let outside = match line {
                    House::Row(row) => format!("R{}C0", row + 1),
                    House::Column(column) => format!("R0C{}", column + 1),
                    _ => return None,
                };
                self.push("sandwichsum", valued(json!({"cell": outside}), sum));
            }
            _ => return None,
        }
        Some(())
    }

    fn has_two_sets_of_regions(&self) -> bool {
        self.puzzle.shape().boxes().is_some() && regions::jigsaw(self.puzzle).is_some()
    }

    /// The line begins in the bulb, beside the shaft. Arrows in a row that share a bulb are one entry.
    fn arrow(&mut self, bulb: &[Cell], shaft: &[Cell]) -> Option<()> {
        let first = shaft.first()?;
        let distance =
            |it: &&Cell| it.row().abs_diff(first.row()) + it.column().abs_diff(first.column());
        let line = names(&[&[*bulb.iter().min_by_key(distance)?], shaft].concat());
        let last = self.object.get_mut("arrow").and_then(|all| all.as_array_mut()?.last_mut());
        match last.filter(|last| last["cells"] == names(bulb)) {
            Some(last) => last["lines"].as_array_mut()?.push(line),
            None => self.push("arrow", json!({"lines": [line], "cells": names(bulb)})),
        }
        Some(())
    }

    /// f-puzzles and SudokuPad show these rules only through a twin drawing.
    fn draw(&mut self, line: &Value, rule: &str, colour: &str) {
        let lines = &line["lines"];
        let twin =
            json!({"lines": lines, "outlineC": colour, "width": 0.2, "fromConstraint": rule});
        self.push("line", twin);
    }

    /// Under the name of a German whisper, players and editors would take the gap for the usual one.
    fn draw_with_gap(&mut self, line: &[Cell], gap: u8) {
        self.push("line", json!({"lines": [names(line)], "outlineC": "#B0B0B0", "width": 0.2}));
        if let Some(start) = line.get(..2) {
            self.push("text", json!({"cells": names(start), "value": gap_text(gap), "fontC": "#000000", "size": 0.3}));
        }
    }

    fn set(&mut self, key: &str) {
        self.object.insert(key.into(), true.into());
    }

    fn push(&mut self, key: &str, entry: Value) {
        push(self.object, key, entry);
    }
}

pub fn push(object: &mut Map<String, Value>, key: &str, entry: Value) {
    if let Value::Array(entries) = object.entry(key).or_insert_with(|| json!([])) {
        entries.push(entry);
    }
}

/// Whether it is a dot that may lie between consecutive neighbours.
fn spares_consecutives(rule: &Rule) -> bool {
    match *rule {
        Rule::Difference { cells, difference: 1 } | Rule::Ratio { cells, ratio: 2 } => {
            cells[0].is_neighbour_of(cells[1])
        }
        _ => false,
    }
}

/// A little killer if the cells are a whole diagonal, or a cage if no digit can repeat in them.
fn like_a_sum(puzzle: &Puzzle, mut cells: Vec<Cell>, sum: u16) -> Option<Rule> {
    let shape = puzzle.shape();
    cells.sort_unstable();
    let is_outside = |cell: Cell, (down, right): (isize, isize)| {
        let stays =
            |at: usize, by: isize| at.checked_add_signed(-by).is_some_and(|at| at < shape.side());
        !stays(cell.row(), down) || !stays(cell.column(), right)
    };
    let start = *cells.first()?;
    let diagonal = [Direction::DownRight, Direction::DownLeft]
        .into_iter()
        .filter(|direction| is_outside(start, direction.step()))
        .map(|direction| Rule::LittleKiller { start, direction, sum })
        .find(|rule| rule.cells(shape) == cells);
    let all_differ = cells.iter().enumerate().all(|(nth, &one)| {
        cells[..nth].iter().all(|&other| one != other && are_peers(shape, one, other))
    });
    diagonal.or(all_differ.then_some(Rule::Cage { cells, sum: Some(sum) }))
}

fn are_peers(shape: Shape, one: Cell, other: Cell) -> bool {
    one.row() == other.row()
        || one.column() == other.column()
        || shape.box_of(one) == shape.box_of(other)
}

fn little_killer(cells: &[Cell], direction: Direction) -> Value {
    let (down, right) = direction.step();
    let outside = |at: usize, by: isize| at as isize + 1 - by;
    let cell = format!("R{}C{}", outside(cells[0].row(), down), outside(cells[0].column(), right));
    let letters = [if down < 0 { "U" } else { "D" }, if right < 0 { "L" } else { "R" }].concat();
    json!({"cell": cell, "cells": names(cells), "direction": letters})
}

fn valued(mut entry: Value, value: impl ToString) -> Value {
    entry["value"] = value.to_string().into();
    entry
}

pub fn name(cell: Cell) -> String {
    cell.to_string().to_ascii_uppercase()
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|&cell| name(cell)).collect()
}

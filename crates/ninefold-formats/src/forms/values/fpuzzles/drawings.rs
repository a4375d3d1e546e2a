//! Drawings impose nothing. But one that no rule accounts for often stands for a rule in the prose.

use std::collections::BTreeSet;

use ninefold::{Cell, Puzzle, Rule};
use serde_json::Value;

use super::metadata;
use super::places::{cells, lines};
use super::twins::{gap_text, restriction_text};
use crate::forms::values::json::{Object, is_unset, list};
use crate::forms::values::prose::drawings_warning;
use crate::rule_table::RuleRow;

pub const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

pub fn warning(object: &Object, puzzle: &Puzzle) -> Option<String> {
    let twins = Twins::of(puzzle);
    let strays = |key| entries(object, key).iter().filter(|it| !twins.include(key, it)).count();
    let is_bare = |arrow: &&Value| lines(arrow).is_ok_and(|all| all.iter().all(|it| it.len() < 2));
    let others = [
        ("empty bulb", entries(object, "arrow").iter().filter(is_bare).count()),
        ("coloured cell", stray_colours(object, puzzle)),
    ];
    drawings_warning(DRAWINGS.map(|key| (key, strays(key))).into_iter().chain(others))
}

fn entries<'a>(object: &'a Object, key: &str) -> &'a [Value] {
    object.get(key).and_then(|value| list(value).ok()).unwrap_or_default()
}

/// The rules that f-puzzles itself does not draw, or that setters draw over.
struct Twins<'a> {
    puzzle: &'a Puzzle,
    on_lines: BTreeSet<Cell>,
    lines: BTreeSet<BTreeSet<Cell>>,
    areas: BTreeSet<BTreeSet<Cell>>,
}

impl Twins<'_> {
    fn of(puzzle: &Puzzle) -> Twins<'_> {
        let sets = |is_kind: fn(&Rule) -> bool| -> BTreeSet<BTreeSet<Cell>> {
            let rules = puzzle.rules().iter().filter(|rule| is_kind(rule));
            BTreeSet::from_iter(rules.map(|rule| BTreeSet::from_iter(rule.cells(puzzle.shape()))))
        };
        let lines = sets(|rule| RuleRow::of(rule).is_some_and(|row| row.drawing.is_some()));
        let areas = sets(|it| matches!(it, Rule::ExtraRegion(_)));
        Twins {
            puzzle,
            on_lines: BTreeSet::from_iter(lines.iter().flatten().copied()),
            lines,
            areas,
        }
    }

    fn has_text(&self, cells: &[Cell], text: &Value) -> bool {
        let is_gap = |rule: &Rule| matches!(rule, Rule::Whisper { line, gap } if line.starts_with(cells) && *text == gap_text(*gap));
        let side = self.puzzle.shape().side();
        match *cells {
            [cell] if cell.row().max(cell.column()) < side => {
                restriction_text(self.puzzle, cell).is_some_and(|it| *text == it)
            }
            [_, _] => self.puzzle.rules().iter().any(is_gap),
            _ => false,
        }
    }

    /// A tag alone is not enough: an editor that does not know the rule keeps only its drawing.
    fn include(&self, key: &str, drawing: &Value) -> bool {
        let is_tagged =
            !is_unset(&drawing["fromConstraint"]) || !is_unset(&drawing["isNewConstraint"]);
        let is_twin = |line: &Vec<Cell>| {
            is_tagged && line.iter().all(|cell| self.on_lines.contains(cell))
                || self.lines.contains(&BTreeSet::from_iter(line.iter().copied()))
        };
        match key {
            "line" => lines(drawing).is_ok_and(|lines| lines.iter().all(is_twin)),
            "text" => {
                cells(&drawing["cells"]).is_ok_and(|cells| self.has_text(&cells, &drawing["value"]))
            }
            "cage" if metadata::in_cage(drawing).is_some() => true,
            // These mark where SudokuPad's fog is lifted at the start.
            "cage" if drawing["value"] == "FOW" || drawing["value"] == "FOGLIGHT" => true,
            "cage" if is_unset(&drawing["value"]) => cells(&drawing["cells"])
                .is_ok_and(|cells| self.areas.contains(&BTreeSet::from_iter(cells))),
            _ => false,
        }
    }
}

fn stray_colours(object: &Object, puzzle: &Puzzle) -> usize {
    let ruled = BTreeSet::from_iter(puzzle.rules().iter().flat_map(|it| it.cells(puzzle.shape())));
    let is_colour = |value: &Value| {
        !is_unset(value)
            && *value != 0
            && !value.as_str().is_some_and(|it| it == "0" || it.eq_ignore_ascii_case("#ffffff"))
    };
    let values = entries(object, "grid").iter().filter_map(Value::as_array).flatten();
    let cells = puzzle.shape().cells().zip(values);
    cells.filter(|(cell, value)| is_colour(&value["c"]) && !ruled.contains(cell)).count()
}

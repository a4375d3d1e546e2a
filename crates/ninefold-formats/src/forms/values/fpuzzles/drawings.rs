//! Warns of drawings that no rule accounts for. A drawing imposes nothing by itself, but often
//! stands for a rule that only the prose states.

use std::collections::BTreeSet;

use ninefold::{Cell, Puzzle, Rule};
use serde_json::Value;

use super::metadata;
use super::places::{cells, lines};
use super::visual_aids::{gap_text, restriction_text};
use crate::forms::values::json::{Object, is_unset, list};
use crate::forms::values::prose::drawings_warning;
use crate::rule_table::RuleRow;

pub const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

pub fn warning(object: &Object, puzzle: &Puzzle) -> Option<String> {
    let drawn = DrawnRules::of(puzzle);
    let strays =
        |key| entries(object, key).iter().filter(|it| !drawn.accounts_for(key, it)).count();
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

/// The puzzle's rules that a drawing may merely show: lines that f-puzzles does not draw itself,
/// and extra regions.
struct DrawnRules<'a> {
    puzzle: &'a Puzzle,
    on_lines: BTreeSet<Cell>,
    lines: BTreeSet<BTreeSet<Cell>>,
    areas: BTreeSet<BTreeSet<Cell>>,
}

impl DrawnRules<'_> {
    fn of(puzzle: &Puzzle) -> DrawnRules<'_> {
        let sets = |is_kind: fn(&Rule) -> bool| -> BTreeSet<BTreeSet<Cell>> {
            let rules = puzzle.rules().iter().filter(|rule| is_kind(rule));
            BTreeSet::from_iter(rules.map(|rule| BTreeSet::from_iter(rule.cells(puzzle.shape()))))
        };
        let lines = sets(|rule| RuleRow::of(rule).is_some_and(|row| row.drawing.is_some()));
        let areas = sets(|it| matches!(it, Rule::ExtraRegion(_)));
        DrawnRules {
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

    /// Whether the drawing only shows a rule or a restriction that the puzzle has, or is metadata.
    /// A tag such as `fromConstraint` is not enough: an editor that does not know a rule keeps only
    /// its drawing.
    fn accounts_for(&self, key: &str, drawing: &Value) -> bool {
        let is_tagged =
            !is_unset(&drawing["fromConstraint"]) || !is_unset(&drawing["isNewConstraint"]);
        let shows_a_rule = |line: &Vec<Cell>| {
            is_tagged && line.iter().all(|cell| self.on_lines.contains(cell))
                || self.lines.contains(&BTreeSet::from_iter(line.iter().copied()))
        };
        match key {
            "line" => lines(drawing).is_ok_and(|lines| lines.iter().all(shows_a_rule)),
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

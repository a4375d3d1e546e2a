//! Warns of drawings that no rule accounts for. A drawing imposes nothing by itself, but often
//! stands for a rule that only the prose states.

use std::collections::BTreeSet;

use ninefold::{Cell, Outside, Puzzle, Rule};
use serde_json::Value;

use super::metadata;
use super::places::{cells, lines, place};
use super::visual_aids::{end_shapes, gap_text, outside_texts, restriction_text};
use crate::forms::values::json::{self, Object, is_unset, list};
use crate::forms::values::prose::drawings_warning;
use crate::regions;
use crate::rule_table::{Form, RuleRow};

pub const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The members by which an editor marks the drawings that it adds for a rule.
pub const TAGS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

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

/// The puzzle's rules that a drawing may merely show: those that f-puzzles does not draw itself, and
/// extra regions.
#[derive(Default)]
struct Drawn {
    on_lines: BTreeSet<Cell>,
    lines: BTreeSet<BTreeSet<Cell>>,
    /// The cells at the ends of lines that have a shape there, with the key of that shape.
    ends: BTreeSet<(&'static str, Cell)>,
    areas: BTreeSet<BTreeSet<Cell>>,
    indexing: BTreeSet<Cell>,
    /// The texts of the clues outside the grid.
    outside: BTreeSet<(Outside, String)>,
}

struct DrawnRules<'a> {
    puzzle: &'a Puzzle,
    drawn: Drawn,
}

impl DrawnRules<'_> {
    fn of(puzzle: &Puzzle) -> DrawnRules<'_> {
        let mut drawn = Drawn::default();
        for rule in puzzle.rules() {
            let (row, cells) = (RuleRow::of(rule), rule.cells(puzzle.shape()));
            if let Some((from, _)) = rule.outside_clue() {
                drawn.outside.extend(outside_texts(rule).into_iter().map(|(text, _)| (from, text)));
            } else if matches!(rule, Rule::ExtraRegion(_)) {
                drawn.areas.insert(BTreeSet::from_iter(cells));
            } else if row.is_some_and(|row| matches!(row.form, Form::EachCell(_))) {
                drawn.indexing.extend(cells);
            } else if row.is_some_and(|row| row.drawing.is_some()) {
                drawn.ends.extend(end_shapes(rule));
                drawn.on_lines.extend(&cells);
                drawn.lines.insert(BTreeSet::from_iter(cells));
            }
        }
        DrawnRules { puzzle, drawn }
    }

    fn has_outside_text(&self, drawing: &Value) -> bool {
        let from = match list(&drawing["cells"]) {
            Ok([only]) => place(only).ok().and_then(|it| regions::outside(self.puzzle.shape(), it)),
            _ => None,
        };
        from.zip(json::text(&drawing["value"])).is_some_and(|it| self.drawn.outside.contains(&it))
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
        let Drawn { on_lines, lines: whole_lines, ends, areas, indexing, .. } = &self.drawn;
        let is_tagged = TAGS.iter().any(|&tag| !is_unset(&drawing[tag]));
        let shows_a_rule = |line: &Vec<Cell>| {
            is_tagged && line.iter().all(|cell| on_lines.contains(cell))
                || whole_lines.contains(&BTreeSet::from_iter(line.iter().copied()))
        };
        match key {
            "line" => lines(drawing).is_ok_and(|lines| lines.iter().all(shows_a_rule)),
            "circle" | "rectangle" if is_unset(&drawing["value"]) => cells(&drawing["cells"])
                .is_ok_and(|cells| matches!(cells[..], [cell] if ends.contains(&(key, cell)))),
            "text" if self.has_outside_text(drawing) => true,
            "text" => {
                cells(&drawing["cells"]).is_ok_and(|cells| self.has_text(&cells, &drawing["value"]))
            }
            "cage" if metadata::in_cage(drawing).is_some() => true,
            // These mark where SudokuPad's fog is lifted at the start.
            "cage" if drawing["value"] == "FOW" || drawing["value"] == "FOGLIGHT" => true,
            "cage" if is_unset(&drawing["value"]) => cells(&drawing["cells"]).is_ok_and(|cells| {
                is_tagged && cells.iter().all(|cell| indexing.contains(cell))
                    || areas.contains(&BTreeSet::from_iter(cells))
            }),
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

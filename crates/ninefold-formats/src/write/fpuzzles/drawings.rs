//! f-puzzles and SudokuPad show some rules only through drawings that lie over their cells.

use ninefold::{Cell, Rule, Shape};
use serde_json::{Map, Value, json};

use super::members::{name, names, outside_name, push};
use crate::forms::values::fpuzzles::visual_aids::{end_shapes, gap_text, outside_texts};
use crate::rule_table::{Form, RuleRow};

/// Adds the drawings of the rule, if it needs any.
pub fn add(object: &mut Map<String, Value>, rule: &Rule, row: &RuleRow, shape: Shape) {
    let (Some(usual), cells) = (row.drawing, rule.cells(shape)) else { return };
    let (tag, colour) = match *rule {
        Rule::Whisper { gap, .. } => match shape.side().div_ceil(2).checked_sub(gap.into()) {
            Some(0) => usual,
            Some(1) => ("Dutch Whispers", "#FF9A00"),
            _ => return add_line_with_gap(object, &cells, gap),
        },
        _ => usual,
    };
    let mut draw = |key, mut drawing: Value| {
        drawing["fromConstraint"] = tag.into();
        push(object, key, drawing);
    };
    if let Some((from, _)) = rule.outside_clue() {
        for (text, size) in outside_texts(rule) {
            let cells = [outside_name(from, shape)];
            draw("text", json!({"cells": cells, "value": text, "fontC": colour, "size": size}));
        }
    } else if matches!(row.form, Form::EachCell(_)) {
        draw("cage", json!({"cells": names(&cells), "outlineC": colour, "fontC": "#000000"}));
    } else {
        draw("line", json!({"lines": [names(&cells)], "outlineC": colour, "width": 0.2}));
    }
    for (key, cell) in end_shapes(rule) {
        let (width, angle) = if key == "circle" { (0.8, 0) } else { (0.55, 45) };
        let fill = if matches!(rule, Rule::SlowThermometer(_)) { colour } else { "#EAEAEA" };
        draw(
            key,
            json!({"cells": [name(cell)], "baseC": fill, "outlineC": colour, "width": width, "height": width, "angle": angle}),
        );
    }
}

/// Draws a plain line with its gap as text. Named a German whisper, it would imply the usual gap.
fn add_line_with_gap(object: &mut Map<String, Value>, line: &[Cell], gap: u8) {
    push(object, "line", json!({"lines": [names(line)], "outlineC": "#B0B0B0", "width": 0.2}));
    if let Some(start) = line.get(..2) {
        let text =
            json!({"cells": names(start), "value": gap_text(gap), "fontC": "#000000", "size": 0.3});
        push(object, "text", text);
    }
}

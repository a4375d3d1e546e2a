//! Thermometers, between lines and diagonals, and the path that any line takes through its cells.

use ninefold::{Cell, Diagonal, Rule};

use super::{Canvas, middle, touch};
use crate::drawing::Point;
use crate::drawing::figure::{Figure, Pen};
use crate::drawing::ink::Ink;

const STEM: Pen = Pen::round(Ink::Grey, 0.3);
const BULB: f32 = 0.37;
const BETWEEN: Pen = Pen::sharp(Ink::Steel, 0.08);
const END_CIRCLE: f32 = 0.36;
const DIAGONAL: Pen = Pen::sharp(Ink::Sky, 0.03);
/// How far short of its cell's middle a line stops, so as not to run into another.
pub const STOP_SHORT: f32 = 0.3;

pub fn draw_thermometers(canvas: &mut Canvas) {
    let all = Vec::from_iter(canvas.rules.iter().filter_map(|&rule| match rule {
        Rule::Thermometer(line) => Some((rule, &line[..])),
        _ => None,
    }));
    for &(rule, line) in &all {
        let Some((&bulb, &tip)) = line.first().zip(line.last()) else { continue };
        // If another thermometer enters this tip from a different cell, stop short so that the two
        // do not look like one. Thermometers that fork from a shared start stay joined.
        let enters_tip_from_elsewhere =
            |other: &[Cell]| other.windows(2).any(|link| link[1] == tip && !line.ends_with(link));
        let meets = all.iter().any(|(_, other)| enters_tip_from_elsewhere(other));
        let stem = line_through(canvas, rule, line, [0.0, if meets { STOP_SHORT } else { 0.0 }]);
        canvas.art.under.push(stem.stroked(STEM));
        canvas.art.under.push(Figure::circle(middle(bulb), BULB).filled(Ink::Grey));
    }
}

pub fn draw_thin(canvas: &mut Canvas) {
    let side = canvas.shape.side() as f32;
    for &rule in canvas.rules {
        match rule {
            Rule::Diagonal(diagonal) => {
                let y = if *diagonal == Diagonal::Falling { 0.0 } else { side };
                let line = Figure::line(&[Point { x: 0.0, y }, Point { x: side, y: side - y }]);
                canvas.art.under.push(line.stroked(DIAGONAL));
            }
            Rule::Between(line) => {
                let figure = line_through(canvas, rule, line, [END_CIRCLE; 2]);
                canvas.art.under.push(figure.stroked(BETWEEN));
                for &end in line.first().into_iter().chain(line.last()) {
                    let circle = Figure::circle(middle(end), END_CIRCLE);
                    canvas.art.under.push(circle.stroked(Pen { width: 0.06, ..BETWEEN }));
                }
            }
            _ => {}
        }
    }
}

/// The line through the cells' middles, shortened by `start` and `end` at its two ends.
///
/// Where consecutive cells do not touch, the line breaks off and the rule is spelled out in the
/// key. An unbroken line would seem to include the cells in between.
pub fn line_through(
    canvas: &mut Canvas,
    rule: &Rule,
    line: &[Cell],
    [start, end]: [f32; 2],
) -> Figure {
    let stretches = Vec::from_iter(line.chunk_by(|&one, &next| touch(one, next)));
    if stretches.len() > 1 {
        canvas.spell_out(rule);
    }
    let mut figure = Figure::default();
    for (nth, stretch) in stretches.iter().enumerate() {
        let mut points = Vec::from_iter(stretch.iter().map(|&cell| middle(cell)));
        if let (0, [first, second, ..]) = (nth, &mut points[..]) {
            *first = *first + first.toward(*second) * start;
        }
        if let (true, [.., before, last]) = (nth + 1 == stretches.len(), &mut points[..]) {
            *last = *last + last.toward(*before) * end;
        }
        figure = figure.and_line(&points);
    }
    figure
}

//! Thermometers and diagonals, and the path that any line takes through its cells.

use ninefold::{Cell, Diagonal, Rule};

use super::{Canvas, key, middle, sample_line, touch};
use crate::drawing::Point;
use crate::drawing::figure::{Figure, Pen};
use crate::drawing::ink::Ink;

const STEM_WIDTH: f32 = 0.3;
const BULB: f32 = 0.37;
const DIAGONAL: Pen = Pen::sharp(Ink::Sky, 0.03);
/// How far short of its cell's middle a line stops, so as not to run into another.
pub const STOP_SHORT: f32 = 0.3;

pub fn draw_thermometers(canvas: &mut Canvas) {
    let all = Vec::from_iter(canvas.rules.iter().filter_map(|&rule| match rule {
        Rule::Thermometer(line) | Rule::SlowThermometer(line) => Some((rule, &line[..])),
        _ => None,
    }));
    let has_slow = canvas.has(|rule| matches!(rule, Rule::SlowThermometer(_)));
    // The hollows come last, so that slow thermometers that fork stay joined.
    let mut hollows = Vec::new();
    for &(rule, line) in &all {
        let Some((&bulb, &tip)) = line.first().zip(line.last()) else { continue };
        // If another thermometer enters this tip from a different cell, stop short so that the two
        // do not look like one. Thermometers that fork from a shared start stay joined.
        let enters_tip_from_elsewhere =
            |other: &[Cell]| other.windows(2).any(|link| link[1] == tip && !line.ends_with(link));
        let meets = all.iter().any(|(_, other)| enters_tip_from_elsewhere(other));
        let stem = line_through(canvas, rule, line, [0.0, if meets { STOP_SHORT } else { 0.0 }]);
        let is_slow = matches!(rule, Rule::SlowThermometer(_));
        let mut figures = thermometer(stem, middle(bulb), BULB, is_slow);
        hollows.extend(figures.split_off(2));
        canvas.art.under.extend(figures);
        if has_slow {
            let ends = sample_line(0.22);
            key::illustrate(canvas, rule, thermometer(Figure::line(&ends), ends[0], 0.22, is_slow));
        }
    }
    canvas.art.under.extend(hollows);
}

/// The figures of a stem and its bulb. A slow thermometer is hollow.
fn thermometer(stem: Figure, bulb: Point, radius: f32, is_slow: bool) -> Vec<Figure> {
    let part = |ink, rim: f32| {
        let pen = Pen::round(ink, STEM_WIDTH * radius / BULB - 2.0 * rim);
        [stem.clone().stroked(pen), Figure::circle(bulb, radius - rim).filled(ink)]
    };
    match is_slow {
        true => [part(Ink::Steel, 0.0), part(Ink::Paper, 0.045)].concat(),
        false => part(Ink::Grey, 0.0).into(),
    }
}

pub fn draw_diagonals(canvas: &mut Canvas) {
    let side = canvas.shape.side() as f32;
    for &rule in canvas.rules {
        if let Rule::Diagonal(diagonal) = rule {
            let y = if *diagonal == Diagonal::Falling { 0.0 } else { side };
            let line = Figure::line(&[Point { x: 0.0, y }, Point { x: side, y: side - y }]);
            canvas.art.under.push(line.stroked(DIAGONAL));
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

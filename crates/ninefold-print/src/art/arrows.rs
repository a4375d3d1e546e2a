//! Arrows, with their circles and pills.

use ninefold::{Cell, Rule};

use super::lines::{STOP_SHORT, line_through};
use super::{Canvas, middle, touch};
use crate::drawing::figure::{Figure, Pen};
use crate::drawing::ink::Ink;

const PEN: Pen = Pen::round(Ink::Slate, 0.04);
const RADIUS: f32 = 0.41;
/// An arrow reaches past the middle of its last cell, so that a digit does not hide its head.
const OVERSHOOT: f32 = 0.3;

pub fn draw(canvas: &mut Canvas) {
    let all = Vec::from_iter(canvas.rules.iter().filter_map(|&rule| match rule {
        Rule::Arrow { bulb, shaft } => Some((rule, &bulb[..], &shaft[..])),
        _ => None,
    }));
    let uses = canvas.count_per_cell(&Vec::from_iter(all.iter().flat_map(|it| [it.1, it.2])));
    for (rule, bulb, shaft) in all {
        let Some((&first, &tip)) = shaft.first().zip(shaft.last()) else { continue };
        let nearness = |&&cell: &&Cell| (cell.is_neighbour_of(first), touch(cell, first));
        let Some(&root) = bulb.iter().max_by_key(nearness) else { continue };
        draw_bulb(canvas, rule, bulb);

        let line = [&[root], shaft].concat();
        let end_trim = if uses[canvas.index(tip)] > 1 { STOP_SHORT } else { -OVERSHOOT };
        let figure = line_through(canvas, rule, &line, [RADIUS, end_trim]);
        let heading = middle(line[line.len() - 2]).toward(middle(tip));
        let head = Figure::chevron(middle(tip) - heading * end_trim, heading, 0.15, 0.13);
        canvas.art.under.extend([figure.stroked(PEN), head.stroked(PEN)]);
    }
}

/// Draws a circle, or a pill if the bulb's cells run straight rightward or downward, the way a pill
/// is read. Any other bulb gets a circle on each cell, and is spelled out in the key.
fn draw_bulb(canvas: &mut Canvas, rule: &Rule, bulb: &[Cell]) {
    let Some((&first, &last)) = bulb.first().zip(bulb.last()) else { return };
    let is_pill = bulb.windows(2).all(|it| it[0] < it[1] && it[0].is_neighbour_of(it[1]))
        && (first.row() == last.row() || first.column() == last.column());
    if is_pill {
        return canvas
            .art
            .under
            .push(Figure::pill(middle(first), middle(last), RADIUS).stroked(PEN));
    }
    canvas.spell_out(rule);
    let circles = bulb.iter().map(|&cell| Figure::circle(middle(cell), RADIUS).stroked(PEN));
    canvas.art.under.extend(circles);
}

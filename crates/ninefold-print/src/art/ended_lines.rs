//! Thin lines with a shape at each end: between lines, double arrows and lockout lines.

use ninefold::Rule;

use super::lines::line_through;
use super::{Canvas, key, middle, sample_line};
use crate::drawing::Point;
use crate::drawing::figure::{Figure, Pen};
use crate::drawing::ink::Ink;

/// From the middle of an end's cell to the rim of its circle. A diamond's corners reach further.
const RADIUS: f32 = 0.36;
const DIAMOND_REACH: f32 = 1.3;

pub fn draw(canvas: &mut Canvas) {
    for &rule in canvas.rules {
        let (line, ink) = match rule {
            Rule::Between(line) => (line, Ink::Steel),
            Rule::DoubleArrow(line) => (line, Ink::Pink),
            Rule::Lockout { line, .. } => (line, Ink::Sky),
            _ => continue,
        };
        let pen = Pen::sharp(ink, 0.07);
        let other_gap = |it: &&Rule| matches!((rule, it), (Rule::Lockout { gap, .. }, Rule::Lockout { gap: other, .. }) if gap != other);
        if canvas.rules.iter().any(other_gap) {
            canvas.spell_out(rule);
        }
        // Each end, with the point that the line leaves it for.
        let last = line.len() - 1;
        let ends = [[0, 1.min(last)], [last, last.saturating_sub(1)]]
            .map(|it| it.map(|nth| middle(line[nth])));
        let trims = ends.map(|[end, next]| reach(rule, end, next) * RADIUS);
        let figure = line_through(canvas, rule, line, trims);
        canvas.art.under.push(figure.stroked(pen));
        canvas.art.under.extend(ends.map(|[end, next]| end_shape(rule, end, next, RADIUS, pen)));

        let ([left, right], radius, pen) = (sample_line(0.2), 0.15, Pen::sharp(ink, 0.045));
        let inset = Point { x: reach(rule, left, right) * radius, y: 0.0 };
        let mut sample = vec![Figure::line(&[left + inset, right - inset]).stroked(pen)];
        sample.extend(
            [(left, right), (right, left)]
                .map(|(end, next)| end_shape(rule, end, next, radius, pen)),
        );
        key::illustrate(canvas, rule, sample);
    }
}

/// How far the rim of an end's shape is, toward the next point, if a circle's is 1.
fn reach(rule: &Rule, end: Point, next: Point) -> f32 {
    let is_straight = end.x == next.x || end.y == next.y;
    match rule {
        Rule::Lockout { .. } if is_straight => DIAMOND_REACH,
        Rule::Lockout { .. } => DIAMOND_REACH * std::f32::consts::FRAC_1_SQRT_2,
        _ => 1.0,
    }
}

fn end_shape(rule: &Rule, end: Point, next: Point, radius: f32, pen: Pen) -> Figure {
    let mut figure = Figure::circle(end, radius);
    match rule {
        Rule::Lockout { .. } => figure = Figure::diamond(end, DIAMOND_REACH * radius),
        // Arrowheads that point at the circles tell it from a between line.
        Rule::DoubleArrow(_) if end != next => {
            let tip = end + end.toward(next) * (radius + pen.width);
            figure.path.extend(Figure::chevron(tip, next.toward(end), 0.14, 0.14).path);
        }
        _ => {}
    }
    figure.stroked(Pen { width: 0.8 * pen.width, ..pen })
}

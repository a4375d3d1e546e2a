//! Signs on the edge between two cells: Kropki dots, X and V, and greater-than.

use ninefold::{Cell, Rule};

use super::{Canvas, SMALL_TEXT, Sentence, key, middle, text_width};
use crate::drawing::Point;
use crate::drawing::figure::{Figure, Pen};
use crate::drawing::ink::Ink;

const DOT: f32 = 0.115;
const RIM: Pen = Pen::round(Ink::Text, 0.025);
const LETTER: f32 = 0.34;
/// Signs on one edge stand this far apart, and no more than two fit.
const SPACING: f32 = 0.38;
const MOST_ON_AN_EDGE: usize = 2;

pub fn draw(canvas: &mut Canvas) {
    // The signs on each edge: at `2 * index` a cell's right edge, and after it the bottom edge.
    let mut edges = vec![Vec::new(); 2 * canvas.shape.cell_count()];
    for &rule in canvas.rules {
        let Some([one, other]) = cells_of(rule) else { continue };
        let edge = 2 * canvas.index(one.min(other)) + usize::from(one.column() == other.column());
        if one.is_neighbour_of(other) && edges[edge].len() < MOST_ON_AN_EDGE {
            edges[edge].push((rule, middle(one), middle(other)));
        } else {
            canvas.spell_out(rule);
        }
    }
    for (edge, signs) in edges.iter().enumerate() {
        let along = Point { x: (edge % 2) as f32, y: (1 - edge % 2) as f32 };
        for (nth, &(rule, one, other)) in signs.iter().enumerate() {
            let offset = (nth as f32 - (signs.len() - 1) as f32 / 2.0) * SPACING;
            draw_sign(canvas, rule, (one + other) * 0.5 + along * offset, other - one);
            canvas.reserve_from_pencil_marks(0.0, 0.13);
        }
    }
}

fn cells_of(rule: &Rule) -> Option<[Cell; 2]> {
    match *rule {
        Rule::Difference { cells, .. } | Rule::Ratio { cells, .. } => Some(cells),
        Rule::X(cells) | Rule::V(cells) | Rule::GreaterThan(cells) => Some(cells),
        _ => None,
    }
}

/// `heading` points from the rule's first cell to its second.
fn draw_sign(canvas: &mut Canvas, rule: &Rule, at: Point, heading: Point) {
    match *rule {
        Rule::Difference { difference, .. } => {
            draw_dot(
                canvas,
                rule,
                at,
                Some(difference).filter(|&it| it != 1),
                [Ink::White, Ink::Black],
            );
        }
        Rule::Ratio { ratio, .. } => {
            draw_dot(canvas, rule, at, Some(ratio).filter(|&it| it != 2), [Ink::Black, Ink::White]);
        }
        Rule::GreaterThan(_) => {
            let sign = Figure::chevron(at + heading * 0.08, heading, 0.16, 0.14);
            canvas.art.over.push(Figure::circle(at, 0.13).filled(Ink::Paper));
            canvas.art.over.push(sign.stroked(Pen { width: 0.045, ..RIM }));
        }
        _ => {
            canvas.art.over.push(Figure::circle(at, 0.16).filled(Ink::Paper));
            canvas.label(rule.name().to_owned(), at, LETTER, Ink::Text);
        }
    }
}

fn draw_dot(canvas: &mut Canvas, rule: &Rule, at: Point, value: Option<u8>, [fill, ink]: [Ink; 2]) {
    // The key shows a sample, because on a dark screen the black dot is the one that looks hollow.
    let sample = Figure::circle(Sentence::SAMPLE * 0.5, 0.17).filled(fill).stroked(RIM);
    key::illustrate(canvas, rule, vec![sample]);
    let text = value.map(|it| it.to_string());
    let radius = text.as_ref().map_or(DOT, |text| 0.11 + text_width(text, SMALL_TEXT) * 0.33);
    canvas.art.over.push(Figure::circle(at, radius).filled(fill).stroked(RIM));
    if let Some(text) = text {
        canvas.label(text, at, SMALL_TEXT, ink);
    }
}

//! Rules that mark cells wherever they lie: clones, sets with the same digits, indexing cells and
//! counting circles.

use ninefold::{Cell, Rule};

use super::regions::GAP;
use super::{Canvas, Sentence, key, letters, middle, outline};
use crate::drawing::Point;
use crate::drawing::figure::{Figure, Pen};
use crate::drawing::ink::Ink;

const RIM: Pen = Pen::round(Ink::Slate, 0.025);
const CIRCLE: f32 = 0.42;

pub fn draw(canvas: &mut Canvas) {
    // The areas that have a letter so far, each with the number of that letter. The letters of extra
    // regions start at A, so these go on after them.
    let mut lettered = Vec::new();
    let is_region = |rule: &&&Rule| matches!(rule, Rule::ExtraRegion(_) | Rule::Jigsaw(_));
    let regions = canvas.rules.iter().filter(is_region).map(|it| match it {
        Rule::Jigsaw(regions) => regions.len(),
        _ => 1,
    });
    let mut next = if canvas.tags.iter().all(String::is_empty) { 0 } else { regions.sum() };
    for &rule in canvas.rules {
        let areas = match rule {
            Rule::Clones(areas) => &areas[..],
            Rule::SameDigits(sets) => sets,
            Rule::RowIndex(_) | Rule::ColumnIndex(_) | Rule::BoxIndex(_) => {
                draw_index(canvas, rule);
                continue;
            }
            _ => continue,
        };
        let is_ordered = matches!(rule, Rule::Clones(_)) || areas[0].len() == 1;
        // A clone of a clone keeps the letter.
        let known =
            lettered.iter().find(|(area, _)| is_ordered && areas.contains(area)).map(|it| it.1);
        let letter = known.unwrap_or(next);
        next += usize::from(known.is_none());
        if is_ordered && !are_plain_copies(areas, canvas) {
            canvas.spell_out(rule);
        }
        for (area, nth) in areas.iter().zip(1..) {
            if is_ordered && lettered.contains(&(area.clone(), letter)) {
                continue;
            }
            lettered.extend(is_ordered.then(|| (area.clone(), letter)));
            let figure = outline::figure(&outline::loops(area, canvas.shape, GAP / 2.0));
            canvas.art.under.push(figure.filled(Ink::Shade).stroked(RIM));
            let tag = letters(letter) + &if is_ordered { String::new() } else { nth.to_string() };
            for piece in outline::pieces(area, canvas.shape) {
                canvas.tag(top_right(&piece), &tag, rule);
            }
        }
    }
}

/// Whether each area is in one piece, and is the first area moved aside without a turn or an overlap.
fn are_plain_copies(areas: &[Vec<Cell>], canvas: &Canvas) -> bool {
    let offsets =
        |area: &[Cell]| Vec::from_iter(area.iter().map(|&it| middle(it) - middle(area[0])));
    let uses = canvas.count_per_cell(&Vec::from_iter(areas.iter().map(Vec::as_slice)));
    outline::pieces(&areas[0], canvas.shape).len() == 1
        && areas.iter().all(|area| offsets(area) == offsets(&areas[0]))
        && uses.iter().all(|&count| count <= 1)
}

fn top_right(piece: &[Cell]) -> Cell {
    piece
        .iter()
        .copied()
        .min_by_key(|it| (it.row(), std::cmp::Reverse(it.column())))
        .unwrap_or(piece[0])
}

/// A tint, with bars that tell the kinds apart in grey: at the top and bottom for a row index, at the
/// sides for a column index, and in the corners for a box index.
fn draw_index(canvas: &mut Canvas, rule: &Rule) {
    let (ink, bars): (_, &[[(f32, f32); 2]]) = match rule {
        Rule::RowIndex(_) => (Ink::PaleGreen, &[[(-0.4, 0.8), (0.4, 0.8)]]),
        Rule::ColumnIndex(_) => (Ink::PaleRed, &[[(0.8, -0.4), (0.8, 0.4)]]),
        _ => (Ink::PaleBlue, &[[(0.85, 0.6), (0.6, 0.85)], [(-0.85, 0.6), (-0.6, 0.85)]]),
    };
    let figures = |at: Point, half: f32| {
        let mut marks = Figure::default();
        for (bar, side) in bars.iter().flat_map(|bar| [(bar, half), (bar, -half)]) {
            marks = marks.and_line(&bar.map(|(x, y)| at + Point { x, y } * side));
        }
        [Figure::square(at, half).filled(ink), marks.stroked(Pen::round(Ink::Slate, 0.04))]
    };
    for cell in rule.cells(canvas.shape) {
        let [tint, marks] = figures(middle(cell), 0.5);
        canvas.art.under.insert(0, tint);
        canvas.art.under.push(marks);
    }
    canvas.reserve_from_pencil_marks(0.0, 0.13);
    key::illustrate(canvas, rule, figures(Sentence::SAMPLE * 0.5, 0.25).into());
}

pub fn draw_counting_circles(canvas: &mut Canvas) {
    let has_other_circles = canvas.has(|it| {
        matches!(it, Rule::Arrow { .. } | Rule::Between(_) | Rule::DoubleArrow(_) | Rule::Odd(_))
    });
    let pen = Pen::round(Ink::Slate, 0.04);
    let pen = if has_other_circles { pen.dashed(0.07, 0.095) } else { pen };
    let sets =
        Vec::from_iter(canvas.rules.iter().filter(|it| matches!(it, Rule::CountingCircles(_))));
    for (&&rule, nth) in sets.iter().zip(1..) {
        for cell in rule.cells(canvas.shape) {
            canvas.art.under.push(Figure::circle(middle(cell), CIRCLE).stroked(pen));
            if sets.len() > 1 {
                canvas.tag(cell, &format!("#{nth}"), rule);
            }
        }
        key::illustrate(
            canvas,
            rule,
            vec![Figure::circle(Sentence::SAMPLE * 0.5, 0.22).stroked(pen)],
        );
    }
}

//! One puzzle as a drawing.

use std::rc::Rc;

use ninefold::{Cell, Digit, DigitSet, Shape, Solution};

use crate::drawing::{Drawing, Field, Point, Stroke, Text};
use crate::text::{Run, Typesetter, Weight};
use crate::{Error, Item, Layout};

const PENCIL_GREY: f32 = 0.35;
/// Book printers may drop or roughen a finer line.
const FINEST_IN_A_BOOK: f32 = 0.75;

/// The lengths in one grid. The cells are all the same size inside, whatever lines bound them.
pub struct Measures {
    shape: Shape,
    width: f32,
    pub cell: f32,
    thin: f32,
    thick: f32,
    pub digit_size: f32,
    pub mark_size: f32,
    longest_symbol: usize,
}

impl Measures {
    pub fn new(item: &Item, width: f32, layout: &Layout) -> Measures {
        let shape = item.puzzle.shape();
        let (side, pitch) = (shape.side() as f32, width / shape.side() as f32);
        let thin = (pitch * 0.017).clamp(0.3, 0.9).max(if layout.is_book {
            FINEST_IN_A_BOOK
        } else {
            0.0
        });
        // The boxes must stand out in a small grid, and in one with many cells.
        let thick =
            (pitch * 0.062).max(width * 0.0052).clamp((pitch * 0.1).min(1.5), 3.2).max(2.8 * thin);
        // Boxes that are not square have more thick lines one way. The other way has room to spare.
        let thick_lines = shape.boxes().map_or(1, |(rows, columns)| rows.max(columns)) as f32 + 1.0;
        let cell = (width - thick_lines * thick - (side + 1.0 - thick_lines) * thin) / side;
        let longest_symbol = item.symbols().iter().map(|it| it.chars().count()).max().unwrap_or(1);
        let (share, mark_share) = if longest_symbol > 1 { (0.52, 0.66) } else { (0.64, 0.8) };
        let digit_size = cell * share * if layout.is_large_print { 1.18 } else { 1.0 };
        let mark_size = cell * mark_share / (marks_across(shape) as f32 + 0.3);
        Measures { shape, width, cell, thin, thick, digit_size, mark_size, longest_symbol }
    }

    /// Each line's middle and whether it is thick, where a thick one comes every `every` cells.
    fn lines(&self, every: usize) -> Vec<(f32, bool)> {
        let side = self.shape.side();
        let width_of = |nth: usize| if nth.is_multiple_of(every) { self.thick } else { self.thin };
        let space = (self.width - (0..=side).map(width_of).sum::<f32>()) / side as f32;
        let line = |edge: &mut f32, nth: usize| {
            let middle = *edge + width_of(nth) / 2.0;
            *edge += width_of(nth) + space;
            Some((middle, nth.is_multiple_of(every)))
        };
        (0..=side).scan(0.0, line).collect()
    }

    fn middles(&self, lines: &[(f32, bool)]) -> Vec<f32> {
        let half = |is_thick| if is_thick { self.thick } else { self.thin } / 2.0;
        lines
            .windows(2)
            .map(|it| (it[0].0 + half(it[0].1) + it[1].0 - half(it[1].1)) / 2.0)
            .collect()
    }
}

fn marks_across(shape: Shape) -> usize {
    (shape.side() - 1).isqrt() + 1
}

/// What goes in the cells that have no given.
#[derive(Clone, Copy)]
pub enum Filling<'a> {
    /// Room to write, and perhaps fields whose names start with this number.
    Open {
        has_pencil_marks: bool,
        fields: Option<usize>,
    },
    Answer(&'a Solution),
    /// In place of an answer that there is not.
    Nothing,
}

/// Its top left corner is the origin.
pub fn draw(
    item: &Item,
    filling: Filling,
    measures: &Measures,
    setter: &Typesetter,
) -> Result<Drawing, Error> {
    let (puzzle, shape) = (&item.puzzle, item.puzzle.shape());
    let (box_rows, box_columns) = shape.boxes().unwrap_or((shape.side(), shape.side()));
    let (across, down) = (measures.lines(box_columns), measures.lines(box_rows));
    let (xs, ys) = (measures.middles(&across), measures.middles(&down));
    let mut drawing = Drawing { strokes: strokes(measures, &across, &down), ..Drawing::default() };

    let symbols = item.symbols();
    let set =
        |weight| symbols.iter().map(|it| setter.set(it, weight)).collect::<Result<Vec<_>, _>>();
    let (regular, bold) = (set(Weight::Regular)?, set(Weight::Bold)?);
    let centred = |runs: &[Rc<Run>], digit: Digit, middle: Point, size: f32, grey| {
        let run = Rc::clone(&runs[usize::from(digit.get()) - 1]);
        let at =
            Point { x: middle.x - run.middle * size, y: middle.y + setter.cap_height * size / 2.0 };
        Text { run, at, size, grey }
    };
    for cell in shape.cells() {
        let middle = Point { x: xs[cell.column()], y: ys[cell.row()] };
        let large = |runs, digit| centred(runs, digit, middle, measures.digit_size, 0.0);
        match (puzzle.given(cell), filling) {
            (Some(digit), _) => drawing.texts.push(large(&bold, digit)),
            (None, Filling::Nothing) => {}
            (None, Filling::Answer(solution)) => {
                drawing.texts.extend(solution.digit(cell).map(|digit| large(&regular, digit)))
            }
            (None, Filling::Open { has_pencil_marks, fields }) => {
                for digit in marks(item, cell, has_pencil_marks).iter() {
                    let middle = mark_middle(measures, middle, digit);
                    drawing.texts.push(centred(
                        &regular,
                        digit,
                        middle,
                        measures.mark_size,
                        PENCIL_GREY,
                    ));
                }
                drawing.fields.extend(fields.map(|grid| Field {
                    name: format!("grid {grid} {cell}"),
                    corner: Point {
                        x: middle.x - measures.cell / 2.0,
                        y: middle.y - measures.cell / 2.0,
                    },
                    side: measures.cell,
                    text_size: measures.digit_size,
                    most_characters: measures.longest_symbol,
                }));
            }
        }
    }
    Ok(drawing)
}

/// The lines end under the frame, which is one outline so that its corners are clean.
fn strokes(measures: &Measures, across: &[(f32, bool)], down: &[(f32, bool)]) -> Vec<Stroke> {
    let (near, far) = (measures.thick / 2.0, measures.width - measures.thick / 2.0);
    let inner = |lines: &[(f32, bool)], is_thick| {
        Vec::from_iter(
            lines[1..lines.len() - 1].iter().filter(|it| it.1 == is_thick).map(|it| it.0),
        )
    };
    let lines = |is_thick| {
        let upright = |x| [Point { x, y: near }, Point { x, y: far }];
        let level = |y| [Point { x: near, y }, Point { x: far, y }];
        let uprights = inner(across, is_thick).into_iter().map(upright);
        uprights.chain(inner(down, is_thick).into_iter().map(level)).collect()
    };
    let frame = [Point { x: near, y: near }, Point { x: far, y: far }];
    vec![
        Stroke { width: measures.thin, lines: lines(false), frames: Vec::new() },
        Stroke { width: measures.thick, lines: lines(true), frames: vec![frame] },
    ]
}

fn marks(item: &Item, cell: Cell, has_pencil_marks: bool) -> DigitSet {
    let (puzzle, allowed) = (&item.puzzle, item.puzzle.allowed(cell));
    match has_pencil_marks {
        true => puzzle.candidates(cell),
        false if allowed != puzzle.shape().digits() => allowed,
        false => DigitSet::EMPTY,
    }
}

/// Each digit has its own place in the cell, in reading order.
fn mark_middle(measures: &Measures, cell_middle: Point, digit: Digit) -> Point {
    let (columns, nth) = (marks_across(measures.shape), usize::from(digit.get()) - 1);
    let rows = measures.shape.side().div_ceil(columns);
    let step = measures.cell / (columns as f32 + 0.3);
    let offset = |nth: usize, count: usize| (nth as f32 - (count - 1) as f32 / 2.0) * step;
    Point {
        x: cell_middle.x + offset(nth % columns, columns),
        y: cell_middle.y + offset(nth / columns, rows),
    }
}

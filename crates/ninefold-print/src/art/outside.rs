//! Clues outside the grid: little killers and sandwich sums.

use ninefold::{House, Rule};

use super::{Canvas, middle, text_width};
use crate::drawing::Point;
use crate::drawing::figure::{Figure, Pen};
use crate::drawing::ink::Ink;

const TEXT: f32 = 0.42;
/// The font size where two little killers share one place outside the grid.
const CROWDED_TEXT: f32 = 0.3;
const ARROW: Pen = Pen::round(Ink::Text, 0.03);

#[derive(Clone, Copy)]
struct Clue {
    /// The middle of the cell-sized square outside the grid where the clue stands.
    place: Point,
    /// The offset from `place` to the first cell of the clue's row, column or diagonal.
    step: Point,
    sum: u16,
}

impl Clue {
    fn of(rule: &Rule) -> Option<Clue> {
        let (place, (down, right), sum) = match *rule {
            Rule::LittleKiller { start, direction, sum } => (middle(start), direction.step(), sum),
            Rule::Sandwich { line: House::Row(row), sum } => {
                (Point { x: 0.5, y: row as f32 + 0.5 }, (0, 1), sum)
            }
            Rule::Sandwich { line: House::Column(column), sum } => {
                (Point { x: column as f32 + 0.5, y: 0.5 }, (1, 0), sum)
            }
            _ => return None,
        };
        let step = Point { x: right as f32, y: down as f32 };
        Some(Clue { place: place - step, step, sum })
    }

    fn is_diagonal(&self) -> bool {
        self.step.x * self.step.y != 0.0
    }
}

pub fn draw(canvas: &mut Canvas) {
    let mut clues: Vec<Clue> = Vec::new();
    for &rule in canvas.rules {
        let Some(clue) = Clue::of(rule) else { continue };
        match clues.iter().any(|it| (it.place, it.step) == (clue.place, clue.step)) {
            true => canvas.spell_out(rule),
            false => clues.push(clue),
        }
    }
    for clue in &clues {
        let little_killers_here =
            clues.iter().filter(|it| it.place == clue.place && it.is_diagonal());
        let (arrows, text) = (little_killers_here.count(), clue.sum.to_string());
        if clue.is_diagonal() {
            draw_little_killer(canvas, clue, text, arrows > 1);
        } else {
            // A sandwich sum moves outward to clear a little killer in the same place, and a long
            // sum beside the grid moves out to clear the frame.
            let overhang = (text_width(&text, TEXT) / 2.0 - 0.27).max(0.0) * clue.step.x;
            let back = overhang + if arrows > 0 { 0.58 } else { -0.08 };
            write(canvas, text, clue.place - clue.step * back, TEXT);
        }
    }
}

fn draw_little_killer(canvas: &mut Canvas, clue: &Clue, text: String, is_crowded: bool) {
    let Clue { place, step, .. } = *clue;
    let (tail, tip) = (place + step * 0.23, place + step * 0.42);
    let head = Figure::chevron(tip, tail.toward(tip), 0.1, 0.085);
    canvas.art.over.push(head.and_line(&[tail, tip]).stroked(ARROW));
    if !is_crowded {
        return write(canvas, text, place - step * 0.04, TEXT);
    }
    // Each of the two sums goes in the half of the square that holds its arrow.
    let is_beside = place.x < 0.0 || place.x > canvas.shape.side() as f32;
    let (aside, size) = match is_beside {
        true => (Point { x: -0.08 * step.x, y: 0.19 * step.y }, CROWDED_TEXT),
        false => {
            let size = CROWDED_TEXT.min(0.42 / text_width(&text, 1.0));
            (Point { x: 0.24 * step.x, y: 0.0 }, size)
        }
    };
    write(canvas, text, place + aside, size);
}

/// Writes a clue, and widens the margins to hold it.
fn write(canvas: &mut Canvas, text: String, at: Point, size: f32) {
    let (side, across, down) = (canvas.shape.side() as f32, text_width(&text, size), size);
    let reaches = [
        down / 2.0 - at.y,
        at.x + across / 2.0 - side,
        at.y + down / 2.0 - side,
        across / 2.0 - at.x,
    ];
    for (margin, reach) in canvas.art.room.margins.iter_mut().zip(reaches) {
        *margin = margin.max(reach);
    }
    canvas.label(text, at, size, Ink::Text);
}

//! A jigsaw's borders, and the shading of extra regions. Where neither shows which cells belong
//! together, letters do.

use ninefold::{Cell, Rule};

use super::{Canvas, SMALL_TEXT, letters, middle, outline, text_width};
use crate::drawing::Point;
use crate::drawing::figure::Pen;
use crate::drawing::ink::Ink;

/// For a jigsaw that has boxes too, whose lines its own must not be taken for.
const OUTLINE: Pen = Pen::round(Ink::Sky, 0.05);
/// Keeps the shades of two regions apart.
const GAP: f32 = 0.1;
const MOST_LETTERS_IN_A_CELL: usize = 3;

pub fn draw(canvas: &mut Canvas) {
    let mut lettered = shade_extra_regions(canvas);
    for &rule in canvas.rules {
        let Rule::Jigsaw(regions) = rule else { continue };
        let is_doubtful = draw_jigsaw(canvas, regions);
        lettered.extend(regions.iter().filter(|_| is_doubtful).map(|cells| (rule, &cells[..])));
    }
    write_letters(canvas, &lettered);
}

/// Gives the regions if they need letters.
fn shade_extra_regions<'a>(canvas: &mut Canvas<'a>) -> Vec<(&'a Rule, &'a [Cell])> {
    let regions = Vec::from_iter(canvas.rules.iter().filter_map(|&rule| match rule {
        Rule::ExtraRegion(cells) => Some((rule, &cells[..])),
        _ => None,
    }));
    let (shape, lists) = (canvas.shape, Vec::from_iter(regions.iter().map(|it| it.1)));
    let overlap = canvas.tally(&lists).iter().any(|&count| count > 1);
    let piece_count: usize = lists.iter().map(|cells| outline::pieces(cells, shape).len()).sum();
    let touch = outline::pieces(&lists.concat(), shape).len() < piece_count;
    for cells in &lists {
        let loops = outline::loops(cells, shape, if touch && !overlap { GAP } else { 0.0 });
        canvas.art.under.push(outline::figure(&loops).filled(Ink::Shade));
    }
    let is_doubtful = lists.len() > 1 && (overlap || piece_count > lists.len());
    if is_doubtful { regions } else { Vec::new() }
}

/// Whether the regions need letters: some is in pieces, or some cell is in none.
fn draw_jigsaw(canvas: &mut Canvas, regions: &[Vec<Cell>]) -> bool {
    let shape = canvas.shape;
    for cells in regions {
        if shape.boxes().is_some() {
            let figure = outline::figure(&outline::loops(cells, shape, GAP));
            canvas.art.under.push(figure.stroked(OUTLINE));
        } else {
            canvas
                .art
                .borders
                .path
                .extend(outline::figure(&outline::loops(cells, shape, 0.0)).path);
        }
    }
    regions.iter().map(Vec::len).sum::<usize>() < shape.cell_count()
        || regions.iter().any(|cells| outline::pieces(cells, shape).len() > 1)
}

/// In the top right corner of each cell.
fn write_letters(canvas: &mut Canvas, regions: &[(&Rule, &[Cell])]) {
    let mut texts = vec![String::new(); canvas.shape.cell_count()];
    for (nth, &(rule, cells)) in regions.iter().enumerate() {
        let name = letters(nth);
        // After Z, a name could be read as two.
        let room = if regions.len() > 26 { name.len() } else { MOST_LETTERS_IN_A_CELL };
        if cells.iter().any(|&cell| texts[canvas.index(cell)].len() + name.len() > room) {
            canvas.spell_out(rule);
            continue;
        }
        cells.iter().for_each(|&cell| texts[canvas.index(cell)] += &name);
        canvas.say("Cells with the same capital letter are one region.", true);
        canvas.keep_clear(0.28, 0.0);
    }
    for (cell, text) in canvas.shape.cells().zip(texts).filter(|(_, text)| !text.is_empty()) {
        let offset = Point { x: 0.42 - text_width(&text, SMALL_TEXT) / 2.0, y: -0.32 };
        canvas.label(text, middle(cell) + offset, SMALL_TEXT, Ink::Slate);
    }
}

//! The items that give the grid its size, regions and givens.

use ninefold::{Cell, Digit, DigitSet, Puzzle, Rule, Shape};

use crate::regions;

/// The size, and the regions that stand in for the usual boxes.
pub fn frame(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    let mut text = if shape.side() == 9 { String::new() } else { format!(".Shape~{shape}") };
    if !has_usual_boxes(shape) {
        text += ".NoBoxes";
        let is_cut_by_rows = has_region_sums(puzzle) && regions::jigsaw(puzzle).is_none();
        if shape.boxes().is_some() || is_cut_by_rows {
            text += &layout(shape, &regions::boxes(shape));
        }
    }
    text
}

/// Odd and even cells are lists of digits here.
pub fn givens(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    let odd = DigitSet::from_iter(shape.digits().iter().step_by(2));
    let of_cell = |cell: Cell| {
        let allowed =
            puzzle.rules().iter().fold(puzzle.allowed(cell), |digits, rule| match *rule {
                Rule::Odd(at) if at == cell => digits & odd,
                Rule::Even(at) if at == cell => digits - odd,
                _ => digits,
            });
        let digits = String::from_iter(allowed.iter().map(|digit| format!("_{digit}")));
        match allowed.len() {
            0 => {
                let given = puzzle.given(cell).map_or(1, Digit::get);
                format!("{0}_{given}{0}_{1}", names(&[cell]), given % 2 + 1)
            }
            count if count == shape.side() => String::new(),
            _ => names(&[cell]) + &digits,
        }
    };
    let all = String::from_iter(shape.cells().map(of_cell));
    if all.is_empty() { all } else { format!(".{all}") }
}

pub fn has_usual_boxes(shape: Shape) -> bool {
    shape.boxes().is_some() && Shape::new(shape.side()) == Ok(shape)
}

fn has_region_sums(puzzle: &Puzzle) -> bool {
    puzzle.rules().iter().any(|rule| matches!(rule, Rule::RegionSum(_)))
}

/// Whether the regions can be the `.Jigsaw` item: they cover the grid, and no unusual boxes need
/// that item.
pub fn is_layout(shape: Shape, regions: &[Vec<Cell>]) -> bool {
    regions.len() == shape.side()
        && regions.iter().all(|region| region.len() == shape.side())
        && (shape.boxes().is_none() || has_usual_boxes(shape))
}

pub fn layout(shape: Shape, regions: &[Vec<Cell>]) -> String {
    let labels = regions::labels(shape, regions).into_iter().flatten();
    format!(".Jigsaw~{}", String::from_iter(labels.map(|label| format!("{label:x}"))))
}

/// Each cell after a `~`.
pub fn names(cells: &[Cell]) -> String {
    let symbol = |index: usize| char::from(b"123456789abcdefg"[index]);
    cells.iter().map(|cell| format!("~R{}C{}", symbol(cell.row()), symbol(cell.column()))).collect()
}

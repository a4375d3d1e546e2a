//! The lines around a grid's boxes, or a jigsaw's regions.

use ninefold::{Cell, Puzzle, Rule};

use super::style::{FRAME, paint};

pub struct Frame<'a> {
    pub puzzle: &'a Puzzle,
    /// What stands between a box's last column and its line.
    pub margin: &'static str,
    pub has_colour: bool,
}

impl Frame<'_> {
    /// Draws the frame around the cells. `cell` gives a cell's text, which must be as wide as
    /// `width` says for its column.
    pub fn around(&self, width: impl Fn(usize) -> usize, cell: impl Fn(Cell) -> String) -> String {
        match self.puzzle.rules().iter().find_map(|rule| drawn_regions(self.puzzle, rule)) {
            Some(regions) => self.around_regions(regions, width, cell),
            None => self.around_boxes(width, cell),
        }
    }

    fn around_boxes(
        &self,
        width: impl Fn(usize) -> usize,
        cell: impl Fn(Cell) -> String,
    ) -> String {
        let side = self.puzzle.shape().side();
        let (box_rows, box_columns) = self.puzzle.shape().boxes().unwrap_or((side, side));
        let stacks = || (0..side).step_by(box_columns).map(|first| first..first + box_columns);
        let border = |left: &str, joint: &str, right: &str| {
            let spans =
                stacks().map(|it| "─".repeat(it.map(&width).sum::<usize>() + self.margin.len()));
            let spans = Vec::from_iter(spans).join(joint);
            paint(FRAME, &format!("{left}{spans}{right}"), self.has_colour) + "\n"
        };
        let bar = paint(FRAME, "│", self.has_colour);

        let mut drawing = border("┌", "┬", "┐");
        for row in 0..side {
            if row > 0 && row % box_rows == 0 {
                drawing += &border("├", "┼", "┤");
            }
            for columns in stacks() {
                drawing += &bar;
                drawing.extend(columns.map(|column| cell(Cell::new(row, column))));
                drawing += self.margin;
            }
            drawing = drawing + &bar + "\n";
        }
        drawing + &border("└", "┴", "┘")
    }

    /// A jigsaw's border may run between any two cells, so every pair of cells has a gap for one.
    fn around_regions(
        &self,
        regions: &[Vec<Cell>],
        width: impl Fn(usize) -> usize,
        cell: impl Fn(Cell) -> String,
    ) -> String {
        let side = self.puzzle.shape().side();
        // A border is drawn wherever two neighbours' labels differ. A ring of `None` around the
        // grid makes the grid's edge a border too.
        let mut labels = vec![vec![None; side + 2]; side + 2];
        let unlabelled = self.puzzle.shape().cells().map(|cell| (cell, 0));
        let labelled =
            regions.iter().zip(1..).flat_map(|(it, n)| it.iter().map(move |&at| (at, n)));
        for (cell, label) in unlabelled.chain(labelled) {
            labels[cell.row() + 1][cell.column() + 1] = Some(label);
        }
        let mut drawing = String::new();
        for (row, pair) in labels.windows(2).enumerate() {
            let (above, below, mut border, mut cells) =
                (&pair[0], &pair[1], String::new(), String::new());
            for column in 0..=side {
                let [up, down] = [above, below].map(|line| line[column] != line[column + 1]);
                let [left, right] = [column, column + 1].map(|at| above[at] != below[at]);
                border.push(joint([up, down, left, right]));
                cells += &if down { paint(FRAME, "│", self.has_colour) } else { " ".into() };
                if column < side {
                    border +=
                        &if right { "─" } else { " " }.repeat(width(column) + self.margin.len());
                    if row < side {
                        cells += &(cell(Cell::new(row, column)) + self.margin);
                    }
                }
            }
            drawing += &(paint(FRAME, &border, self.has_colour) + "\n");
            if row < side {
                drawing += &(cells + "\n");
            }
        }
        drawing
    }
}

/// A line that names the rules which the frame does not show, if there are any.
pub fn undrawn_rules(puzzle: &Puzzle) -> Option<String> {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for rule in puzzle.rules().iter().filter(|rule| drawn_regions(puzzle, rule).is_none()) {
        match counts.iter_mut().find(|(name, _)| *name == rule.name()) {
            Some((_, count)) => *count += 1,
            None => counts.push((rule.name(), 1)),
        }
    }
    let names = Vec::from_iter(counts.iter().map(|&(name, count)| match count {
        1 => name.to_owned(),
        _ => format!("{name} ({count})"),
    }));
    (!names.is_empty()).then(|| format!("Not drawn: {}.", names.join(", ")))
}

/// The regions to draw, if the rule is a jigsaw. A grid that has boxes shows its boxes instead.
fn drawn_regions<'a>(puzzle: &Puzzle, rule: &'a Rule) -> Option<&'a [Vec<Cell>]> {
    match rule {
        Rule::Jigsaw(regions) if puzzle.shape().boxes().is_none() => Some(regions),
        _ => None,
    }
}

/// The box-drawing character with these arms: up, down, left and right.
fn joint(arms: [bool; 4]) -> char {
    const JOINTS: [char; 16] =
        [' ', '╶', '╴', '─', '╷', '┌', '┐', '┬', '╵', '└', '┘', '┴', '│', '├', '┤', '┼'];
    JOINTS[arms.iter().fold(0, |index, &arm| 2 * index + usize::from(arm))]
}

//! A *block* is a run of lines that may hold grids. It is buffered, in bounded memory, until its
//! grids are certain.

use super::found::{Found, Kind, Layout, Task};
use super::soundness::is_free_of_clashes;
use super::{sheet, stack};
use crate::cause::{Cause, Unreadable};
use crate::cells::{GridReader, Line};

/// Beyond this, the first lines are laid out without waiting for the rest.
const MOST_LINES: usize = 300;
/// How many empty lines and borders are kept before the first row. They may be blank rows.
const MOST_LINES_ABOVE: usize = 40;

#[derive(Default)]
pub struct Block {
    lines: Vec<(Kind, Line)>,
    rows: usize,
    last_side: Option<usize>,
}

impl Block {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn has_rows(&self) -> bool {
        self.rows > 0
    }

    /// Adds a line, and returns what it completes. A grid that is followed by an empty line, a
    /// border or words is given at once if it can be, since someone may be waiting for its answer.
    pub fn push(&mut self, kind: Kind, line: Line, grids: &mut GridReader) -> Vec<Found> {
        let before = self.lines.last().map(|(kind, _)| *kind);
        let is_delimited = line.fields().is_some_and(|fields| fields.len() >= 4);
        self.lines.push((kind, line));
        self.rows += usize::from(kind == Kind::Row);
        let layout = match kind {
            _ if self.rows == 0 => {
                self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES_ABOVE));
                None
            }
            _ if self.lines.len() >= MOST_LINES => Some(self.lay_out(grids, true)),
            Kind::Row => None,
            // A sheet may have notes beside a blank row.
            Kind::Words if is_delimited => None,
            // One line of words may be a garbled row, but two end the block.
            Kind::Words if before == Some(Kind::Words) => Some(self.lay_out(grids, false)),
            _ if self.is_amid_grid() => None,
            _ if self.lines.len() >= 4
                && self.rows <= 100
                && (self.rows >= 4 || kind != Kind::Border) =>
            {
                Some(self.lay_out(grids, false)).filter(|layout| layout.is_settled)
            }
            _ => None,
        };
        layout.map_or_else(Vec::new, |layout| self.accept(layout, grids))
    }

    /// Lays out all remaining lines, because the block has ended.
    pub fn end(&mut self, grids: &mut GridReader) -> Vec<Found> {
        if self.rows == 0 && self.lines.len() < 4 {
            self.lines.clear();
            return Vec::new();
        }
        let layout = self.lay_out(grids, false);
        self.accept(layout, grids)
    }

    /// Whether a grid of plain rows is still short of rows, so that a border within it need not
    /// start a layout. One row less than the width is enough, as one column may be labels.
    fn is_amid_grid(&self) -> bool {
        let first = self.lines.iter().find(|(kind, _)| *kind == Kind::Row);
        first.and_then(|(_, row)| row.plain_row()).is_some_and(|cells| {
            self.rows + 1 < cells.len()
                && cells.contains(&".") | cells[1..].contains(&"0")
                && self.lines.len() < 2 * cells.len()
        })
    }

    fn lay_out(&self, grids: &GridReader, is_partial: bool) -> Layout {
        let is_first = self.lines.first().is_some_and(|(_, line)| line.number == 1);
        let task =
            Task { lines: &self.lines, grids, last_side: self.last_side, is_first, is_partial };
        let lay_out = if sheet::is_sheet(&self.lines) { sheet::lay_out } else { stack::lay_out };
        let layout = lay_out(task);
        // A few rows among very many empty lines must not be held for ever.
        if layout.lines == 0 && is_partial {
            lay_out(Task { is_partial: false, ..task })
        } else {
            layout
        }
    }

    /// Drops the lines that `layout` covers. Refuses a grid with clashes whose side differs from
    /// that of the grid before.
    fn accept(&mut self, mut layout: Layout, grids: &mut GridReader) -> Vec<Found> {
        self.lines.drain(..layout.lines);
        self.rows = self.lines.iter().filter(|(kind, _)| *kind == Kind::Row).count();
        for found in &mut layout.found {
            let Found::Grid(record) = found else { continue };
            let Ok(side) = record.puzzle.as_ref().map(|puzzle| puzzle.shape().side()) else {
                continue;
            };
            match self.last_side {
                Some(last) if last != side && !is_free_of_clashes(record) => {
                    let words = format!(
                        "these rows are no {last}x{last} like the grid before them, and no sound {side}x{side}"
                    );
                    record.puzzle = Err(Unreadable::of(Cause::Unexplained, words));
                }
                _ => self.last_side = Some(side),
            }
            grids.remember(record);
        }
        layout.found
    }
}

//! Turns pieces into records: learns the input's size, gathers rows into grids, and matches titles
//! to puzzles.

pub mod beside;
pub mod cells;
pub mod piece;

use ninefold::Shape;

use crate::assemble::cells::CellReader;
use crate::assemble::piece::{Field, Piece};
use crate::forms::link;
use crate::forms::other_fields;
use crate::forms::values::{self, iss};
use crate::text::line::{Line, as_fragment, classify, comment};
use crate::text::prose::Titles;
use crate::text::rows::{Cutter, Rows};
use crate::text::size::Votes;
use crate::text::{quick, whole};
use crate::{Boxes, InputFormat, ReadOptions, Record};

/// How many pieces, and bytes of them, are held back at most to learn the size.
const LOOK_AHEAD: (usize, usize) = (200, 4 << 20);

pub struct Assembler {
    cells: CellReader,
    side: Option<usize>,
    /// The pieces that wait until the side is known.
    held: Vec<Piece>,
    held_bytes: usize,
    votes: Votes,
    rows: Rows,
    titles: Titles,
    iss_lines: iss::Neighbours,
}

impl Assembler {
    pub fn new(options: ReadOptions) -> Assembler {
        Assembler {
            // A side out of range is refused for each record, by the shape.
            side: options.known_side().map(|side| side.clamp(Shape::MIN_SIDE, Shape::MAX_SIDE)),
            cells: CellReader::new(options),
            held: Vec::new(),
            held_bytes: 0,
            votes: Votes::default(),
            rows: Rows::default(),
            titles: Titles::default(),
            iss_lines: iss::Neighbours::default(),
        }
    }

    /// The usual line of a large file. False if the line needs the long way.
    #[inline]
    pub fn take_plain_line(&mut self, number: u64, line: &[u8], records: &mut Vec<Record>) -> bool {
        if !self.titles.is_between_lines() || !self.rows.is_empty() {
            return false;
        }
        let Some(options) = self.options_if_classic() else { return false };
        match quick::puzzle(line, options) {
            Some(puzzle) => records.push(Record::new(number, Ok(puzzle))),
            None => match str::from_utf8(line)
                .ok()
                .and_then(|text| quick::labelled(number, text, options))
            {
                Some(record) => records.push(record),
                None => return false,
            },
        }
        true
    }

    /// The options, once the input is known to hold 9x9s.
    #[inline]
    pub fn options_if_classic(&self) -> Option<&ReadOptions> {
        (self.side == Some(9)).then_some(&self.cells.options)
    }

    pub fn options(&self) -> &ReadOptions {
        &self.cells.options
    }

    /// A line that belongs to no other form.
    pub fn push_text(&mut self, number: u64, text: &str, records: &mut Vec<Record>) {
        let variant = comment(text).is_none().then(|| values::read(number, text, self.options()));
        match variant.flatten() {
            Some(mut record) => {
                self.iss_lines.see(text, &mut record);
                self.push(Piece::RecordOnItsLine(record), records);
            }
            None => self.push(Piece::Text(number, text.to_owned()), records),
        }
    }

    pub fn push(&mut self, piece: Piece, records: &mut Vec<Record>) {
        if let Some(side) = self.side {
            return self.take(piece, side, records);
        }
        let format = self.cells.options.format;
        let text = match &piece {
            Piece::Text(_, text) => Some((text, format)),
            Piece::Field(field)
                if field.side.is_none() && values::find(&field.puzzle).is_none() =>
            {
                Some((&field.puzzle, InputFormat::Line))
            }
            _ => None,
        };
        let is_settled = match text {
            Some((text, format)) => self.votes.add(text, format),
            // It needs no size, and so need not wait behind titles.
            None if self.votes.is_empty() => {
                for piece in std::mem::take(&mut self.held).into_iter().chain([piece]) {
                    self.take(piece, self.votes.winner(), records);
                }
                return;
            }
            None => false,
        };
        self.held_bytes += text.map_or(0, |(text, _)| text.len());
        self.held.push(piece);
        if is_settled || self.held.len() >= LOOK_AHEAD.0 || self.held_bytes >= LOOK_AHEAD.1 {
            self.release(records);
        }
    }

    /// Drops the lines so far, which were the titles and header of a table. False if they stay,
    /// because some were parts of puzzles.
    pub fn forget_text(&mut self) -> bool {
        self.titles = Titles::default();
        let is_broken_row =
            |piece: &Piece| matches!(piece, Piece::Text(_, text) if has_stump(text));
        let is_forgotten =
            self.votes.is_empty() && !self.held.is_empty() && !self.held.iter().any(is_broken_row);
        if is_forgotten {
            self.held.clear();
        }
        is_forgotten
    }

    pub fn finish(&mut self, records: &mut Vec<Record>) {
        // A link that is the whole input is the title of nothing.
        if let [Piece::Text(1, text)] = &self.held[..]
            && link::is_bare(text)
        {
            let (text, side) = (text.clone(), self.votes.winner());
            self.held.clear();
            records.push(whole::read(1, &text, side, Boxes::Usual, &mut self.cells));
        }
        let side = self.release(records);
        self.end_grid(side, records);
    }

    /// Reads the held pieces. The side is fixed only if some of them had a say.
    fn release(&mut self, records: &mut Vec<Record>) -> usize {
        let side = self.side.unwrap_or(self.votes.winner());
        if !self.votes.is_empty() {
            self.side = Some(side);
        }
        self.held_bytes = 0;
        for piece in std::mem::take(&mut self.held) {
            self.take(piece, side, records);
        }
        side
    }

    fn take(&mut self, piece: Piece, side: usize, records: &mut Vec<Record>) {
        match piece {
            Piece::Text(number, text) => self.take_text(number, &text, side, records),
            Piece::Field(field) => {
                self.end_grid(side, records);
                let is_grid = field.side.is_some();
                let record = self.read_field(*field, side).or_label(self.titles.take());
                if !(is_grid && self.cells.is_last_ones_solution(&record)) {
                    records.push(record);
                }
            }
            Piece::Record(record) => {
                self.end_grid(side, records);
                records.push(record);
            }
            Piece::RecordOnItsLine(record) => {
                self.titles.see_puzzle_line();
                self.take(Piece::Record(record), side, records);
            }
        }
    }

    fn end_grid(&mut self, side: usize, records: &mut Vec<Record>) {
        self.rows.end(&mut Cutter { side, cells: &mut self.cells, records });
    }

    fn take_text(&mut self, number: u64, text: &str, side: usize, records: &mut Vec<Record>) {
        let line = match classify(text, side, self.cells.options.format) {
            line @ Line::Prose if !self.rows.is_amid_grid(side) => line,
            line @ Line::Puzzle if self.rows.is_empty() && !self.votes.are_for_grids() => line,
            line @ (Line::Prose | Line::Puzzle) => as_fragment(text, side).map_or(line, Line::Row),
            line => line,
        };
        let cutter = &mut Cutter { side, cells: &mut self.cells, records };
        let record = match line {
            Line::Empty => {
                self.titles.see_empty_line();
                return self.rows.gap(cutter);
            }
            Line::Border => return self.rows.gap(cutter),
            Line::Row(row) => return self.rows.push(number, row, self.titles.take(), cutter),
            Line::Comment(comment) => {
                self.titles.see_comment(comment);
                None
            }
            Line::Prose if self.titles.accepts(text) => None,
            Line::Prose | Line::Puzzle => {
                self.titles.see_puzzle_line();
                Some(whole::read(number, text, side, Boxes::Usual, cutter.cells))
            }
        };
        self.end_grid(side, records);
        records.extend(record);
    }

    fn read_field(&mut self, mut field: Field, side: usize) -> Record {
        other_fields::prefer_variant(&mut field, self.options());
        let side = field.side.unwrap_or(side);
        let mut record = whole::read(field.line, &field.puzzle, side, field.boxes, &mut self.cells);
        if let Ok(puzzle) = &record.puzzle
            && let Some(fault) = field
                .fault
                .take()
                .or_else(|| other_fields::require_agreement(puzzle, &field, self.options()).err())
        {
            record.puzzle = Err(fault);
        }
        if let Ok(puzzle) = &record.puzzle {
            let (shape, alphabet) = (puzzle.shape(), record.alphabet);
            if field.entries.is_some() || field.notes.is_some() {
                match beside::read_markings(
                    puzzle,
                    alphabet,
                    field.entries.as_deref(),
                    field.notes.as_deref(),
                ) {
                    Ok(markings) => {
                        record.extras().markings =
                            Some(Box::new(markings)).filter(|markings| !markings.is_empty())
                    }
                    Err(fault) => record.puzzle = Err(fault),
                }
            }
            if let Some(solution) = field.solution {
                let solution = solution.and_then(|it| beside::read_beside(&it, shape, alphabet));
                record.extras().solution = Some(solution);
            }
        }
        if field.row.is_some() {
            record.extras().row = field.row;
        }
        record.or_label(field.label)
    }
}

/// Whether the line holds what is left of a puzzle, and not just a date, an id or a row of dots.
fn has_stump(text: &str) -> bool {
    let fewest = |run: &str| if run == text.trim() { 14 } else { 40 };
    let mut runs = text.split(|it: char| !it.is_ascii_digit() && it != '.');
    runs.any(|run| run.len() >= fewest(run) && run.contains(|it| matches!(it, '1'..='9')))
}

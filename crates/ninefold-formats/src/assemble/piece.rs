//! What the forms hand to the assembler.

use crate::{Boxes, Record, Row, Unreadable};

/// A part of the input, in the order in which it came.
pub enum Piece {
    /// A line of plain text, and its number. What it is depends on the input's size.
    Text(u64, String),
    Field(Box<Field>),
    /// A puzzle that stated its own size, or a fault.
    Record(Record),
    /// The same, as a line of plain text, so that words right after it are no title.
    RecordOnItsLine(Record),
}

/// Text that is known to be meant as one puzzle: a field of a table, or a string in JSON.
#[derive(Default)]
pub struct Field {
    pub line: u64,
    pub puzzle: String,
    /// The side, if the input stated it. Otherwise the input's one size applies.
    pub side: Option<usize>,
    pub boxes: Boxes,
    pub label: Option<String>,
    pub solution: Option<Result<String, Unreadable>>,
    pub entries: Option<String>,
    /// A player's notes, as a word for each cell.
    pub notes: Option<String>,
    /// Where a variant is among the fields, the others that may hold a part of the puzzle.
    pub others: Vec<String>,
    /// Why it is unreadable, whatever `puzzle` holds.
    pub fault: Option<Unreadable>,
    pub row: Option<Row>,
}

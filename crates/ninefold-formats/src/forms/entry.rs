//! Text that is known to be meant as one puzzle, with what came beside it: a row of a table, an
//! object in JSON, or a saved game.

use super::content::is_variant;
use super::line;
use super::other_fields::{self, Field, may_be_part_of_variant};
use crate::cause::{Notice, Unreadable};
use crate::cells::{GridReader, Line, quick, read_beside, read_markings, whole};
use crate::options::Boxes;
use crate::record::{JsonObject, Record};
use crate::row::Row;

/// One thing that a parser found in the input.
pub enum Item {
    Entry(Box<Entry>),
    /// A line's number, and the text of a JSON value on it that holds no puzzle.
    Unread(u64, String),
    Notice(Notice),
}

#[derive(Default)]
pub struct Entry {
    pub line: u64,
    pub puzzle: String,
    /// The side, if the puzzle came as rows. Otherwise the input's side applies.
    pub side: Option<usize>,
    /// What a field such as `size` says: the side, the number of cells or the side of a box.
    pub size: Option<String>,
    pub boxes: Boxes,
    pub label: Option<String>,
    pub solution: Option<Result<String, Unreadable>>,
    pub entries: Option<String>,
    /// A player's notes, as a word for each cell.
    pub notes: Option<String>,
    /// The other fields of the row or the object.
    pub others: Vec<Field>,
    /// Whether the puzzle's field was picked by its name.
    pub is_chosen: bool,
    /// Why it is unreadable, whatever `puzzle` holds.
    pub fault: Option<Unreadable>,
    pub row: Option<Row>,
    pub object: Option<JsonObject>,
}

impl From<Entry> for Item {
    fn from(entry: Entry) -> Item {
        Item::Entry(Box::new(entry))
    }
}

impl Entry {
    pub fn unreadable(line: u64, fault: Unreadable) -> Entry {
        Entry { line, fault: Some(fault), ..Entry::default() }
    }

    /// Makes the record. `side` is the input's side, for an entry that states none.
    pub fn read(mut self, side: usize, grids: &mut GridReader) -> Record {
        self.prefer_variant(grids);
        let mut record = match self.fault.take() {
            Some(fault) => Record::new(self.line, Err(fault)),
            None => self.read_puzzle(side, grids),
        };
        if self.row.is_some() || self.object.is_some() {
            (record.extras().row, record.extras().object) = (self.row.take(), self.object.take());
        }
        if is_variant(&self.puzzle) {
            self.require_agreement(&mut record, grids);
        } else {
            for field in &self.others {
                other_fields::account_for(&mut record, field, self.is_chosen, &grids.options);
            }
        }
        self.add_markings(&mut record);
        if let (Ok(puzzle), Some(solution)) = (&record.puzzle, self.solution) {
            let solution =
                solution.and_then(|it| read_beside(&it, puzzle.shape(), record.alphabet));
            record.extras().solution = Some(solution);
        }
        other_fields::account_for_label(record, self.label)
    }

    fn read_puzzle(&self, side: usize, grids: &mut GridReader) -> Record {
        let is_classic = self.side.unwrap_or(side) == 9 && self.boxes == Boxes::Usual;
        if is_classic && let Some(puzzle) = quick::puzzle(self.puzzle.as_bytes(), &grids.options) {
            return Record::new(self.line, Ok(puzzle));
        }
        let text = Line::new(self.line, &self.puzzle);
        let stated = self.stated_side(&text, side).filter(|_| grids.options.known_side().is_none());
        line::read(&text, self.side.or(stated).unwrap_or(side), self.boxes, grids)
    }

    /// The side that the field `size` means: `9`, `81` and `3` may all mean a 9x9. The first
    /// meaning that matches the number of cells wins, then the `usual` side if that matches.
    fn stated_side(&self, text: &Line, usual: usize) -> Option<usize> {
        let figures = self.size.as_deref()?.trim().split(|it: char| !it.is_ascii_digit()).next()?;
        let number = usize::from(figures.parse::<u16>().ok()?);
        let fits =
            |&side: &usize| whole::find(text, side).is_some_and(|it| it.cells.len() == side * side);
        let sides = [number, number.isqrt(), number * number]
            .into_iter()
            .filter(|it| (4..=36).contains(it));
        sides.clone().chain([usual]).find(fits).or(sides.clone().next())
    }

    /// If another field holds a variant, makes that the puzzle: the digits are only its givens. The
    /// exception is a full grid in a column that the caller chose, which is read by itself.
    fn prefer_variant(&mut self, grids: &GridReader) {
        if let Some(other) = self.others.iter_mut().find(|other| is_variant(&other.text))
            && !is_variant(&self.puzzle)
            && (grids.options.column.is_none() || self.puzzle.contains(['.', '0']))
        {
            std::mem::swap(&mut other.text, &mut self.puzzle);
            other.name = "puzzle".to_owned();
        }
    }

    /// Refuses a variant if another field has givens or rules that it lacks.
    fn require_agreement(&self, record: &mut Record, grids: &GridReader) {
        let Ok(puzzle) = &record.puzzle else { return };
        let is_stated_solution = |text: &String| matches!(&self.solution, Some(Ok(it)) if it == text && !text.contains(['.', '0']));
        let mut parts = self
            .others
            .iter()
            .filter(|it| may_be_part_of_variant(it) && !is_stated_solution(&it.text));
        if !parts.all(|part| other_fields::agrees(puzzle, &self.puzzle, &part.text, &grids.options))
        {
            record.puzzle = Err(Unreadable::new(
                "another field has givens or rules that the variant lacks; write the whole puzzle \
                 in one field, with givens in ISS text as .~R1C1_8",
            ));
        }
    }

    fn add_markings(&self, record: &mut Record) {
        let (entries, notes) = (self.entries.as_deref(), self.notes.as_deref());
        let (Ok(puzzle), Some(_)) = (&record.puzzle, entries.or(notes)) else { return };
        match read_markings(puzzle, record.alphabet, entries, notes) {
            Ok(markings) => {
                record.extras().markings = (!markings.is_empty()).then(|| Box::new(markings))
            }
            Err(fault) => record.puzzle = Err(fault),
        }
    }
}

//! The long form of SadMan's `.sdk`, a saved game in sections. The short form is a plain grid.

use crate::assemble::piece::{Field, Piece};
use crate::text::split;
use crate::{Boxes, Record};

/// Far more than every section of a 36x36.
const MOST_LINES: usize = 1000;
const LONGEST_LINE: usize = 8192;

pub struct Sections {
    line: u64,
    /// Each section's name in lower case, and its lines.
    sections: Vec<(String, Vec<String>)>,
    lines: usize,
}

impl Sections {
    pub fn starting(line: u64, text: &str) -> Option<Sections> {
        let name = section_name(text).filter(|name| name == "puzzle")?;
        Some(Sections { line, sections: vec![(name, Vec::new())], lines: 0 })
    }

    /// A header, another puzzle or anything that is no row ends the game.
    pub fn continues_with(&self, text: &str) -> bool {
        let is_full = self.sections.last().is_some_and(|(_, rows)| {
            rows.first().is_some_and(|first| side_of(first) <= rows.len())
        });
        match section_name(text) {
            _ if self.lines >= MOST_LINES || text.len() > LONGEST_LINE => false,
            Some(name) => name != "puzzle",
            None => text.trim().is_empty() || !is_full && !text.starts_with('#'),
        }
    }

    pub fn push(&mut self, text: &str) {
        self.lines += 1;
        match (section_name(text), self.sections.last_mut()) {
            (Some(name), _) => self.sections.push((name, Vec::new())),
            (None, Some((_, rows))) if !text.trim().is_empty() => rows.push(text.trim().to_owned()),
            _ => {}
        }
    }

    pub fn finish(self) -> Piece {
        let rows = |wanted: &str| {
            self.sections.iter().find(|(name, _)| name == wanted).map(|(_, rows)| rows)
        };
        let side = rows("puzzle").and_then(|rows| rows.first()).map_or(9, |first| side_of(first));
        let joined = |name: &str| -> Result<Option<String>, String> {
            let Some(rows) = rows(name) else { return Ok(None) };
            if rows.len() != side {
                return Err(format!("expected {side} rows in [{name}], found {}", rows.len()));
            }
            let mut cells = Vec::new();
            for (row, number) in rows.iter().zip(1..) {
                let miss = |miss: Vec<&str>| {
                    format!(
                        "expected {side} cells in row {number} of [{name}], found {}",
                        miss.len()
                    )
                };
                cells.extend(
                    split::cells(row, side)
                        .map_err(miss)?
                        .into_iter()
                        .map(|cell| if cell.is_empty() { "." } else { cell }),
                );
            }
            Ok(Some(cells.join(" ")))
        };
        let field = || -> Result<Field, String> {
            let (puzzle, entries, notes) =
                (joined("puzzle")?.unwrap_or_default(), joined("state")?, joined("pencilmarks")?);
            Ok(Field {
                line: self.line,
                puzzle,
                side: Some(side),
                boxes: Boxes::Usual,
                entries,
                notes,
                ..Field::default()
            })
        };
        match field() {
            Ok(field) => Piece::Field(Box::new(field)),
            Err(cause) => Piece::Record(Record::unreadable(self.line, cause)),
        }
    }
}

/// The first way of cutting the row that gives a possible side.
fn side_of(row: &str) -> usize {
    split::counts(row).into_iter().find(|count| (4..=36).contains(count)).unwrap_or(9)
}

fn section_name(text: &str) -> Option<String> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    (name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic()))
        .then(|| name.to_ascii_lowercase())
}

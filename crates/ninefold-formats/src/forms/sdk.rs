//! The long form of SadMan's `.sdk`, a saved game in sections. The short form is a plain grid.

use super::entry::Entry;
use crate::cause::{Cause, Unreadable};
use crate::cells::{Line, whole};
use crate::rule_names::{names_a_rule, refusal};

/// Far more than every section of a 36x36.
const MOST_LINES: usize = 1000;
const LONGEST_ROW: usize = 8192;

pub struct Sections {
    line: u64,
    /// Each section's name in lower case, and its lines.
    sections: Vec<(String, Vec<String>)>,
    lines: usize,
}

impl Sections {
    /// A game whose `[Puzzle]` is on this line.
    pub fn new(line: u64) -> Sections {
        Sections { line, sections: vec![("puzzle".to_owned(), Vec::new())], lines: 0 }
    }

    /// Whether the line belongs to the game. A comment, an unknown section, or a line after a full
    /// section ends the game.
    pub fn continues_with(&self, text: &str) -> bool {
        let is_full = self.sections.last().is_some_and(|(_, rows)| {
            rows.first().is_some_and(|first| side_of(first) <= rows.len())
        });
        match section_name(text) {
            _ if self.lines >= MOST_LINES || text.len() > LONGEST_ROW => false,
            Some(name) => is_part_of_game(&name),
            None if text.trim().is_empty() => true,
            // A whole puzzle on a line makes `[Puzzle]` the heading of a list.
            None if self.sections.len() == 1 && is_whole_puzzle(text) => false,
            None => !is_full && !text.starts_with('#'),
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

    /// `None` if nothing followed the heading.
    pub fn finish(self) -> Option<Entry> {
        let entry = self.entry().unwrap_or_else(|fault| Entry::unreadable(self.line, fault));
        self.sections.iter().any(|(_, rows)| !rows.is_empty()).then_some(entry)
    }

    fn entry(&self) -> Result<Entry, Unreadable> {
        if let Some((name, _)) = self.sections.iter().find(|(name, _)| names_a_rule(name)) {
            return Err(Unreadable::of(Cause::Unsupported, refusal(name)));
        }
        let side = self.sections[0].1.first().map_or(9, |first| side_of(first));
        Ok(Entry {
            line: self.line,
            puzzle: self.cells("puzzle", side)?.unwrap_or_default(),
            side: Some(side),
            entries: self.cells("state", side)?,
            notes: self.cells("pencilmarks", side)?,
            ..Entry::default()
        })
    }

    /// A word for each cell of the section, if it is there.
    fn cells(&self, name: &str, side: usize) -> Result<Option<String>, Unreadable> {
        let Some((_, rows)) = self.sections.iter().find(|(it, _)| it == name) else {
            return Ok(None);
        };
        if rows.len() != side {
            return Err(Unreadable::new(format!(
                "expected {side} rows in [{name}], found {}",
                rows.len()
            )));
        }
        let mut words = Vec::new();
        for (row, number) in rows.iter().zip(1..) {
            let line = Line::new(0, row);
            let cells = line.cells(side).map_err(|miss| {
                Unreadable::new(format!(
                    "expected {side} cells in row {number} of [{name}], found {}",
                    miss.len()
                ))
            })?;
            words.extend(
                cells.into_iter().map(|it| if it.is_empty() { "." } else { it }.to_owned()),
            );
        }
        Ok(Some(words.join(" ")))
    }
}

/// Whether the section belongs to the game. Colours are then ignored, and a rule is refused.
fn is_part_of_game(section: &str) -> bool {
    ["state", "pencilmarks"].contains(&section) || section.contains("colo") || names_a_rule(section)
}

fn is_whole_puzzle(text: &str) -> bool {
    text.len() >= 81 && whole::side_of(&Line::new(0, text)) == Some(9)
}

/// The number of cells in the first split of the row that is a possible side, or else 9.
fn side_of(row: &str) -> usize {
    Line::new(0, row)
        .splits()
        .iter()
        .map(Vec::len)
        .find(|count| (4..=36).contains(count))
        .unwrap_or(9)
}

/// `[State]` is `state`.
pub fn section_name(text: &str) -> Option<String> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    (name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic()))
        .then(|| name.to_ascii_lowercase())
}

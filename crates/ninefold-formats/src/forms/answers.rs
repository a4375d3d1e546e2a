//! Finds the answers beside each puzzle: a stated solution, and the predictions of programs.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use ninefold::Puzzle;
use serde_json::value::RawValue;

use super::content::bare;
use super::names::{REPORT_NAMES, is_one_of, is_remark, names_an_answer};
use crate::cause::Unreadable;
use crate::cells::{quick, read_beside};
use crate::options::Answers;
use crate::record::{Record, StatedAnswer, quoted};
use crate::region_map::map_in;
use crate::rule_names::names_a_rule;

/// A name and its text.
type Fields<'a> = Vec<(Cow<'a, str>, Cow<'a, str>)>;

pub struct AnswerFinder {
    wanted: Answers,
    /// The names that have held an answer in this input.
    known: Vec<Arc<str>>,
}

impl AnswerFinder {
    pub fn new(wanted: Answers) -> AnswerFinder {
        AnswerFinder { wanted, known: Vec::new() }
    }

    pub fn add_to(&mut self, record: &mut Record) {
        let Ok(puzzle) = &record.puzzle else { return };
        let fields = fields_of(record);
        let read = |text: &str| match bare(text) {
            "" => Err(Unreadable::new("it is empty")),
            text => read_beside(text, puzzle.shape(), record.alphabet),
        };
        let mut answers = Vec::new();
        match &self.wanted {
            Answers::Named(names) => answers.extend(names.iter().map(|wanted| {
                let by_name = fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
                match by_name.or_else(|| fields.get(wanted.parse::<usize>().ok()?.checked_sub(1)?))
                {
                    Some((name, text)) => {
                        StatedAnswer { name: name.as_ref().into(), grid: read(text) }
                    }
                    None => StatedAnswer {
                        name: wanted.as_str().into(),
                        grid: Err(Unreadable::new(format!(
                            "there is no column {}",
                            quoted(wanted)
                        ))),
                    },
                }
            })),
            _ => {
                // Ninefold leaves `solution` empty where it has none to give.
                let is_own = ["status", "error"]
                    .iter()
                    .all(|own| fields.iter().any(|(name, _)| name == own));
                let own = record.row().map(|row| row.puzzle_column());
                for (index, (name, text)) in fields.iter().enumerate() {
                    if Some(index) != own
                        && !(is_own && text.is_empty() && name.ends_with("solution"))
                        && let Some(name) = self.known_name(name, text, puzzle)
                    {
                        answers.push(StatedAnswer { name, grid: read(text) });
                    }
                }
                // A variant may hold its solution within itself, and a line has no names.
                let stated = record.extras.as_ref().and_then(|extras| extras.solution.as_ref());
                if let Some(stated) = stated.filter(|&stated| {
                    !answers.iter().any(|it| it.grid.as_ref().ok() == stated.as_ref().ok())
                }) {
                    answers
                        .insert(0, StatedAnswer { name: "solution".into(), grid: stated.clone() });
                }
            }
        }
        if !answers.is_empty() {
            record.extras().answers = answers;
        }
    }

    /// The name, if this field is an answer or one of its name has been.
    fn known_name(&mut self, name: &str, text: &str, puzzle: &Puzzle) -> Option<Arc<str>> {
        let known = self.known.iter().find(|known| ***known == *name).cloned();
        // `solutions` may be a count, `solved` a flag, and qqwing writes a sentence for a solution.
        let is_other =
            || text.len() < 16 && (name.ends_with('s') || !text.is_empty()) || is_remark(text);
        if known.is_some() {
            return known.filter(|_| !is_remark(text));
        } else if names_an_answer(name) && !is_other() || is_filled_grid(name, text, puzzle) {
            // Rows with ever new keys must not fill the memory.
            self.known.truncate(100);
            self.known.push(name.into());
            return self.known.last().cloned();
        }
        None
    }
}

/// Whether the text has nearly a digit for each cell, and far more than the puzzle.
fn is_filled_grid(name: &str, text: &str, puzzle: &Puzzle) -> bool {
    let cells = puzzle.values().len();
    if text.len() < cells * 9 / 10 || names_a_rule(name) || is_one_of(name, REPORT_NAMES) {
        return false;
    }
    let is_map = quick::values(text.as_bytes()).is_some_and(|values| map_in(&values).is_some());
    let filled = |values: &[u8]| values.iter().filter(|&&it| it > 0).count();
    let digits = match read_beside(text, puzzle.shape(), Default::default()) {
        Ok(grid) if grid.values() == puzzle.values() => 0,
        Ok(grid) => filled(grid.values()),
        Err(_) => text.split(|it| !matches!(it, '1'..='9')).map(str::len).max().unwrap_or(0),
    };
    !is_map && (cells * 9 / 10..=cells + cells / 10).contains(&digits)
}

fn fields_of(record: &Record) -> Fields<'_> {
    if let Some(row) = record.row() {
        return row.names().iter().map(Cow::from).zip(row.fields()).collect();
    }
    let members = record
        .json_object()
        .and_then(|it| serde_json::from_str::<IndexMap<String, &RawValue>>(it).ok());
    // A grid may be a string, a list, or a number too long for any parser.
    let text = |value: &RawValue| match value.get() {
        "null" => String::new(),
        raw => serde_json::from_str(raw).unwrap_or_else(|_| raw.to_owned()),
    };
    members.into_iter().flatten().map(|(key, value)| (key.into(), text(value).into())).collect()
}

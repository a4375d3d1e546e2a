//! Finds the answers beside each puzzle: a stated solution, and the predictions of programs.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use ninefold::Puzzle;
use serde_json::value::RawValue;

use super::content::bare;
use super::names::{REPORT_NAMES, SOLUTION_NAMES, is_one_of, is_qqwing_remark, names_an_answer};
use crate::cause::Unreadable;
use crate::cells::{quick, read_beside};
use crate::options::Answers;
use crate::record::{Record, StatedAnswer, quoted};
use crate::region_map::map_in;
use crate::rule_names::names_a_rule;

/// Bounds the memory for a stream of objects whose keys keep changing.
const MOST_COLUMNS: usize = 200;

/// A column of a table's row, or a member of an object: its name, and its text.
type Field<'a> = (Cow<'a, str>, Cow<'a, str>);

pub struct AnswerFinder {
    wanted: Answers,
    /// The names of the columns that have been found to hold answers so far.
    columns: Vec<Arc<str>>,
}

impl AnswerFinder {
    pub fn new(wanted: Answers) -> AnswerFinder {
        AnswerFinder { wanted, columns: Vec::new() }
    }

    /// Sets each record's answers. Fails if a table lacks a column that the caller named.
    pub fn add_to(&mut self, records: &mut [Record]) -> Result<(), Unreadable> {
        // A column's first answers may be no grids, so learn the columns from all records first.
        let fields = Vec::from_iter(records.iter().map(fields_of));
        if self.wanted == Answers::All {
            let mut before: &[Field] = &[];
            for (record, fields) in records.iter().zip(&fields).filter(|it| it.0.puzzle.is_ok()) {
                let has_new_names =
                    !fields.iter().map(|it| &it.0).eq(before.iter().map(|it| &it.0));
                self.learn_columns(record, fields, has_new_names);
                before = fields;
            }
        }
        let answers = records.iter().zip(&fields).map(|(record, fields)| match &self.wanted {
            Answers::Named(names) => {
                names.iter().map(|name| named_answer(name, record, fields)).collect()
            }
            _ => Ok(self.all_answers(record, fields)),
        });
        let answers: Vec<Vec<StatedAnswer>> = answers.collect::<Result<_, _>>()?;
        for (record, answers) in records.iter_mut().zip(answers).filter(|it| !it.1.is_empty()) {
            record.extras().answers = answers;
        }
        Ok(())
    }

    fn learn_columns(&mut self, record: &Record, fields: &[Field], has_new_names: bool) {
        let Ok(puzzle) = &record.puzzle else { return };
        let own = record.row().map(|row| row.puzzle_column());
        for (_, (name, text)) in fields.iter().enumerate().filter(|(at, _)| Some(*at) != own) {
            // `solutions` may be a count, and `solved` a flag.
            let is_measure = || {
                text.len() < 16 && text.parse::<f64>().is_ok()
                    || is_one_of(text, &["true", "false", "yes", "no"])
            };
            let is_new =
                self.columns.len() < MOST_COLUMNS && !self.columns.iter().any(|it| **it == **name);
            if is_new
                && (has_new_names && names_an_answer(name) && !is_measure()
                    || is_filled_grid(name, text, puzzle))
            {
                self.columns.push(name.as_ref().into());
            }
        }
    }

    fn all_answers(&self, record: &Record, fields: &[Field]) -> Vec<StatedAnswer> {
        let has = |key: &str| fields.iter().any(|(name, _)| name == key);
        let mut answers = Vec::new();
        for column in self.columns.iter().filter(|_| !fields.is_empty()) {
            let text = fields.iter().find(|(name, _)| **name == **column).map(|it| &*it.1);
            // A missing solution is no answer. Ninefold leaves that field empty or out, and qqwing
            // writes a sentence in it.
            let is_left_out = text.is_none_or(|it| {
                is_qqwing_remark(it) || it.is_empty() && has("status") && has("error")
            });
            if !(is_left_out && is_one_of(column.trim_start_matches("ninefold_"), SOLUTION_NAMES)) {
                answers.extend(read(Arc::clone(column), text.unwrap_or_default(), record));
            }
        }
        // Add a solution that came without a column: inside a link, or on a plain line.
        let stated = record.extras.as_ref().and_then(|extras| extras.solution.as_ref());
        let is_new = |stated: &&Result<Puzzle, _>| {
            answers.iter().all(|it| it.grid.as_ref().ok() != stated.as_ref().ok())
        };
        if let Some(stated) = stated.filter(is_new) {
            answers.insert(0, StatedAnswer { name: "solution".into(), grid: stated.clone() });
        }
        answers
    }
}

/// `wanted` is a name, or a number from 1. An object without that key has an empty answer.
fn named_answer(
    wanted: &str,
    record: &Record,
    fields: &[Field],
) -> Result<StatedAnswer, Unreadable> {
    let by_number = || fields.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
    let field =
        fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).or_else(by_number);
    if field.is_none() && record.row().is_some() {
        return Err(Unreadable::new(format!("there is no column {}", quoted(wanted))));
    }
    let (name, text) = field.map_or((wanted, ""), |(name, text)| (name, text));
    let unreadable =
        || StatedAnswer { name: name.into(), grid: Err(Unreadable::new("it has no puzzle")) };
    Ok(read(name.into(), text, record).unwrap_or_else(unreadable))
}

/// `None` if the record has no puzzle.
fn read(name: Arc<str>, text: &str, record: &Record) -> Option<StatedAnswer> {
    let (shape, text) = (record.puzzle.as_ref().ok()?.shape(), bare(text));
    let grid = read_beside(text, shape, record.alphabet).map_err(|fault| match text {
        "" => Unreadable::new("it is empty"),
        _ if shape.side() <= 9 && text.matches(char::is_alphabetic).count() > 2 => {
            Unreadable::new(format!("expected a grid alone, found {}", quoted(text)))
        }
        _ => fault,
    });
    Some(StatedAnswer { name, grid })
}

/// Whether the text has nearly a digit for each cell, and is not the puzzle once more.
fn is_filled_grid(name: &str, text: &str, puzzle: &Puzzle) -> bool {
    let cells = puzzle.values().len();
    if text.len() < cells * 9 / 10 || names_a_rule(name) || is_one_of(name, REPORT_NAMES) {
        return false;
    }
    let is_map = quick::values(text.as_bytes()).is_some_and(|values| map_in(&values).is_some());
    let digits = match read_beside(text, puzzle.shape(), Default::default()) {
        Ok(grid) if grid.values() == puzzle.values() => 0,
        Ok(grid) => grid.values().iter().filter(|&&it| it > 0).count(),
        Err(_) => text.split(|it| !matches!(it, '1'..='9')).map(str::len).max().unwrap_or(0),
    };
    !is_map && (cells * 9 / 10..=cells + cells / 10).contains(&digits)
}

fn fields_of(record: &Record) -> Vec<Field<'_>> {
    if let Some(row) = record.row() {
        return row.names().iter().map(Cow::from).zip(row.fields()).collect();
    }
    let object = record.extras.as_ref().and_then(|extras| extras.object.as_ref());
    let members =
        object.and_then(|it| serde_json::from_str::<IndexMap<String, &RawValue>>(&it.json).ok());
    // A grid may be a string, a list, or a number too long for any parser.
    let text = |value: &RawValue| match value.get() {
        "null" => String::new(),
        raw => serde_json::from_str(raw).unwrap_or_else(|_| raw.to_owned()),
    };
    members.into_iter().flatten().map(|(key, value)| (key.into(), text(value).into())).collect()
}

//! Which of a table's columns hold the puzzle, its solution and its label.

use std::borrow::Cow;
use std::io;

use super::fields::{bare, is_grid};
use crate::decode::bytes::refusal;
use crate::forms::names::{LABEL_NAMES, PUZZLE_NAMES, SOLUTION_NAMES};
use crate::forms::values;
use crate::record::quoted;
use crate::rule_names::{self, is_kind_key};
use crate::text::find;

/// What the rows of a table have in common.
#[derive(Debug)]
pub struct Columns {
    pub delimiter: u8,
    pub names: Vec<String>,
    pub has_header: bool,
    pub puzzle: usize,
    pub solution: Option<usize>,
    pub label: Option<usize>,
    /// The columns that may say what kind of puzzle it is.
    kinds: Vec<usize>,
}

/// The column with the first of `wanted` that any has.
pub fn position(names: &[impl AsRef<str>], wanted: &[&str]) -> Option<usize> {
    wanted.iter().find_map(|wanted| {
        names.iter().position(|name| name.as_ref().trim().eq_ignore_ascii_case(wanted))
    })
}

/// Whether the field is a puzzle beyond doubt: whole, and with blanks.
pub fn is_open_puzzle(field: &str) -> bool {
    let field = bare(field);
    let side = Some(field).filter(|field| is_grid(field)).and_then(find::side_of);
    values::starts(field)
        || side.and_then(|side| find::find(field, side)).is_some_and(|found| found.has_blanks())
}

impl Columns {
    /// Whether this field says that the row's puzzle is a variant.
    pub fn names_a_variant(&self, index: usize, field: &str) -> bool {
        self.kinds.contains(&index) && rule_names::names_a_variant(&self.names[index], field)
    }

    /// Chooses by the names, by what the user `wanted`, and by one row, the most telling at hand.
    pub fn choose(
        delimiter: u8,
        header: Option<Vec<String>>,
        wanted: Option<&str>,
        row: &[Cow<str>],
    ) -> io::Result<Columns> {
        let has_header = header.is_some();
        let mut names = header.unwrap_or_default();
        let used = row.iter().rposition(|field| !field.is_empty()).map_or(1, |last| last + 1);
        while names.len() > used && names.last().is_some_and(String::is_empty) {
            names.pop();
        }
        names.extend((names.len()..used).map(|index| format!("column {}", index + 1)));

        let field = |index: usize| row.get(index).map_or("", |field| field.trim());
        let grids = || (0..used).filter(|&index| is_grid(field(index)));
        let has_zeros = |index: &usize| field(*index).contains(['.', '0']);
        let named = |is_fit: &dyn Fn(&str) -> bool| {
            PUZZLE_NAMES
                .iter()
                .find_map(|name| position(&names, &[name]).filter(|&index| is_fit(field(index))))
        };
        let puzzle = match wanted {
            Some(wanted) => position(&names, &[wanted])
                .or_else(|| {
                    wanted
                        .parse::<usize>()
                        .ok()?
                        .checked_sub(1)
                        .filter(|&index| index < names.len())
                })
                .ok_or_else(|| {
                    refusal(format!(
                        "there is no column {}; the columns are {}",
                        quoted(wanted),
                        names.join(", ")
                    ))
                })?,
            // Givens in another column are only a part of a variant.
            None => named(&values::starts)
                .or_else(|| grids().find(|&index| values::starts(field(index))))
                .or_else(|| named(&is_grid))
                .or_else(|| (0..used).find(|&index| is_open_puzzle(field(index))))
                .or_else(|| grids().find(has_zeros))
                .or_else(|| named(&|_| true))
                .or_else(|| grids().next())
                .unwrap_or(0),
        };
        // A column called `solutions` may hold their number.
        let is_count = |index: usize| field(index).parse::<u32>().is_ok();
        let solution = position(&names, &SOLUTION_NAMES)
            .filter(|&index| index != puzzle && !is_count(index))
            .or_else(|| grids().find(|&index| index != puzzle && !is_open_puzzle(field(index))));
        let other = (0..names.len()).find(|&index| index != puzzle && Some(index) != solution);
        let label = if has_header { position(&names, &LABEL_NAMES) } else { other };
        if !has_header {
            names[puzzle] = "puzzle".to_owned();
            solution.into_iter().for_each(|solution| names[solution] = "solution".to_owned());
        }
        let kinds = (0..names.len()).filter(|&index| is_kind_key(&names[index])).collect();
        Ok(Columns { delimiter, names, has_header, puzzle, solution, label, kinds })
    }
}

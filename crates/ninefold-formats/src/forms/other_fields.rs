//! A row or an object holds one puzzle. Its other fields must not add givens or rules to a variant.

use ninefold::Puzzle;

use super::values::{is_iss_text, read, starts};
use crate::assemble::beside::read_beside;
use crate::assemble::piece::Field;
use crate::forms::json::looks_like_a_grid;
use crate::forms::names::{OTHER_NAMES, PUZZLE_NAMES, SOLUTION_NAMES};
use crate::text::find::side_of;
use crate::{Alphabet, ReadOptions, Unreadable};

/// Whether the field of this name may hold a part of the puzzle.
pub fn may_be_a_part(name: &str, text: &str) -> bool {
    let is_in = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
    let is_meant = is_in(&PUZZLE_NAMES) || text.bytes().all(|it| it.is_ascii_digit() || it == b'.');
    let is_answer = is_in(&SOLUTION_NAMES) || is_in(&OTHER_NAMES) || is_in(&["candidates"]);
    starts(text) || !is_answer && looks_like_a_grid(text) && (is_meant || side_of(text).is_some())
}

/// Digits beside a variant are no classic, unless the caller chose a column of solutions.
pub fn prefer_variant(field: &mut Field, options: &ReadOptions) {
    if let Some(other) = field.others.iter_mut().find(|other| starts(other))
        && !starts(&field.puzzle)
        && (options.column.is_none() || field.puzzle.contains(['.', '0']))
    {
        std::mem::swap(other, &mut field.puzzle);
    }
}

pub fn require_agreement(
    puzzle: &Puzzle,
    field: &Field,
    options: &ReadOptions,
) -> Result<(), Unreadable> {
    let is_blank = |puzzle: &Puzzle| puzzle.values().iter().all(|&value| value == 0);
    let agrees = |text: &String| match read(field.line, text, options).map(|it| it.puzzle) {
        Some(_) if options.column.is_some() => true,
        Some(other) if is_iss_text(text) && is_iss_text(&field.puzzle) => {
            other.as_ref() == Ok(puzzle)
        }
        // Two formats spell rules differently, so only a lack of all givens or all rules tells.
        Some(other) => other.ok().is_none_or(|other| match is_blank(&other) {
            true => is_blank(puzzle) || puzzle.is_variant(),
            false => !is_blank(puzzle),
        }),
        None => read_beside(text, puzzle.shape(), Alphabet::Numbers).is_ok_and(|grid| {
            let is_stated = matches!(&field.solution, Some(Ok(stated)) if stated == text)
                && !grid.values().contains(&0);
            is_stated || grid.values() == puzzle.values() || puzzle.is_solved_by(grid.values())
        }),
    };
    match field.others.iter().all(agrees) || !starts(&field.puzzle) {
        true => Ok(()),
        false => Err(Unreadable::new(
            "another field has givens or rules that the variant lacks; write the whole puzzle in \
             one field, with givens in ISS text as .~R1C1_8",
        )),
    }
}

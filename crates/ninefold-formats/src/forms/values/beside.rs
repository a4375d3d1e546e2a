//! Accounts for what stands beside a value on its line: a label, a solution, or a second puzzle.

use ninefold::Puzzle;

use super::form::Kind;
use super::label::label;
use super::table::find;
use super::word::is_gap;
use crate::cells::read_beside;
use crate::{Alphabet, Cause, ReadOptions, Record, Unreadable};

pub fn account_for(
    mut record: Record,
    before: &str,
    after: &str,
    options: &ReadOptions,
) -> Result<Record, Unreadable> {
    let puzzle = record.puzzle()?;
    let alphabet = options.alphabet.filter(|_| puzzle.shape().side() > 9);
    let as_grid = |text: &str| {
        let is_long_enough = text.len() >= puzzle.shape().cell_count();
        let read = || read_beside(text, puzzle.shape(), alphabet.unwrap_or(Alphabet::Numbers));
        is_long_enough.then(read)?.ok()
    };
    // Above 9x9 a solution has gaps between its numbers, so all the rest of the line is tried too.
    let solution = after
        .split(is_gap)
        .chain([after.trim_matches(is_gap)])
        .find_map(|text| Some((text, as_grid(text).filter(is_full)?)));
    let after = solution.as_ref().map_or(after.into(), |(text, _)| after.replacen(text, "", 1));

    // A puzzle is often listed beside its own link.
    let is_own = |word: &&str| as_grid(word).is_some_and(|it| it.values() == puzzle.values());
    let [before, after] = [before, &after].map(|side| match side.split(is_gap).find(is_own) {
        Some(own) => side.replacen(own, "", 1),
        None => side.to_owned(),
    });
    let words = label(&before, &after);
    let is_a_puzzle = |word: &str| looks_like_givens(word) || as_grid(word).is_some_and(has_blanks);
    if words.as_deref().is_some_and(|words| {
        find(words).is_some_and(|it| it.kind != Kind::Key) || words.split(is_gap).any(is_a_puzzle)
    }) {
        let cause = "this line holds two puzzles, or one in two forms; write one a line";
        return Err(Unreadable::of(Cause::Unexplained, cause));
    }
    if let Some((_, solution)) = solution {
        record.extras().solution = Some(Ok(solution));
    }
    Ok(record.or_label(words))
}

fn is_full(grid: &Puzzle) -> bool {
    !grid.values().contains(&0)
}

/// Whether the grid has both blanks and givens. A line of dashes is all blanks, and no puzzle.
fn has_blanks(grid: Puzzle) -> bool {
    !is_full(&grid) && grid.values().iter().any(|&value| value != 0)
}

/// Givens of any size, even damaged ones.
fn looks_like_givens(word: &str) -> bool {
    word.len() >= 16
        && word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        && word.contains(['.', '0'])
}

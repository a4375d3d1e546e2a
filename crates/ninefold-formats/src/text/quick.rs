//! Short cuts for what large files hold: 81 digits and dots, alone or among a few other words.
//! Each gives what the general reader would, or declines.

use ninefold::Puzzle;

use super::whole;
use crate::forms::values;
use crate::{Boxes, ReadOptions, Record};

/// Read without a branch for each cell.
#[inline]
pub fn puzzle(text: &[u8], options: &ReadOptions) -> Option<Puzzle> {
    Puzzle::from_values(options.shape(9, Boxes::Usual).ok()?, &values(text)?).ok()
}

/// Anything but a digit or a dot gives a value above 9.
#[inline]
pub fn values(text: &[u8]) -> Option<[u8; 81]> {
    let mut values: [u8; 81] = text.try_into().ok()?;
    for value in &mut values {
        *value = if *value == b'.' { 0 } else { value.wrapping_sub(b'0') };
    }
    Some(values)
}

pub fn is_puzzle(text: &str) -> bool {
    values(text.as_bytes()).is_some_and(|values| values.into_iter().max() <= Some(9))
}

/// A puzzle after at most one short word, and then perhaps its solution, and anything else short.
pub fn labelled(line: u64, text: &str, options: &ReadOptions) -> Option<Record> {
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b':');
    let word_at = |start: usize| {
        let is_alone = text.as_bytes().get(start + 81).is_none_or(is_gap);
        puzzle(text.as_bytes().get(start..start + 81)?, options).filter(|_| is_alone)
    };
    let after_word = |start: usize| {
        let word = text
            .as_bytes()
            .get(start..)?
            .iter()
            .take(13)
            .take_while(|byte| byte.is_ascii_alphanumeric())
            .count();
        let gap = text.as_bytes()[start + word..].iter().take_while(|byte| is_gap(byte)).count();
        (gap > 0 && word < 13).then_some(start + word + gap)
    };
    let find_from = |start: usize| {
        [Some(start), after_word(start)]
            .into_iter()
            .flatten()
            .find_map(|at| Some((at, word_at(at)?)))
    };

    let (start, found) = find_from(0).filter(|(_, found)| {
        text.is_ascii() && !text.starts_with(':') && found.values().contains(&0)
    })?;
    let mut record = Record::new(line, Ok(found));
    let mut after = text[start + 81..].to_owned();
    if after.len() >= 81 {
        let (at, solution) =
            find_from(start + 82).filter(|(_, solution)| !solution.values().contains(&0))?;
        record.extras().solution = Some(Ok(solution));
        after = [&text[start + 81..at], &text[at + 81..]].concat();
    }
    values::find(&after).is_none().then(|| record.or_label(whole::label(&text[..start], &after)))
}

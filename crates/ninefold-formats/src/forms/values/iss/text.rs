//! Cuts ISS text into items, and makes a puzzle of them.

use std::collections::BTreeMap;

use ninefold::{Cell, DigitSet, Puzzle, Rule, RuleKind, Shape};

use super::item::{self, Item};
use super::own_rules::Automata;
use super::{frame, names, rules, start};
use crate::forms::values::fault::{fail, require_room, unsupported, within};
use crate::forms::values::word::is_gap;
use crate::record::quoted;
use crate::{Record, Unreadable, stand_ins};

/// Fails if `tail`, the words after ISS text, looks like more of that text. A stray space or comma
/// must not turn the rest of a puzzle into a label.
pub fn refuse_tail(text: &str, tail: &str) -> Result<(), Unreadable> {
    let is_a_part = |word: &&str| {
        // `race` would parse as the cell RaCe, so a word in lower-case letters does not count.
        let has_cell = word.get(..4).is_some_and(|start| {
            item::is_cell(start) && !start[1..].bytes().all(|it| it.is_ascii_lowercase())
        });
        let has_tilde = word.contains('~') && word.len() > 1 && !word.contains("://");
        has_cell
            || has_tilde && !is_estimate(word)
            || matches!(word.as_bytes(), [b'.', b'A'..=b'Z', b'a'..=b'z', ..])
            || names::flag(word) == Some(word)
    };
    let mut words = tail.split(is_gap).filter(|word| !word.is_empty());
    // Only a quadruple ends in a list of numbers.
    let is_in_quad = text.rsplit('.').next().is_some_and(|last| last.starts_with("Quad"));
    let is_digit = |word: &&str| matches!(word.trim_start_matches('~').parse(), Ok(1..=16_u8));
    let digit = words.clone().next().filter(|word| is_in_quad && is_digit(word));
    match digit.or_else(|| words.find(is_a_part)).filter(|_| start::is_in(text)) {
        Some(word) => fail(format!(
            "{} belongs to no ISS item: remove the comma or other gap before it, join arguments \
             with ~, and write one puzzle a line",
            quoted(word)
        )),
        None => Ok(()),
    }
}

/// The puzzle that the text begins with, and the words after it.
pub fn read(line: u64, text: &str) -> Result<(Record, &str), Unreadable> {
    let (items, after) = split_items(text);
    refuse_tail(text.strip_suffix(after).filter(|it| !it.is_empty()).unwrap_or(text), after)?;
    if items.is_empty() {
        return fail(format!("expected an ISS item, found {}", quoted(text.trim())));
    }
    Ok((Record::new(line, Ok(puzzle(&items)?)), after))
}

/// Like [`read`], where no label may follow.
pub fn read_whole(line: u64, text: &str) -> Result<Record, Unreadable> {
    match read(line, text)? {
        (record, after) if after.trim().is_empty() => Ok(record),
        (_, after) => fail(format!("expected an ISS item, found {}", quoted(after.trim()))),
    }
}

/// Whether the word is an estimate in a label, such as `~20min`, and not an ISS argument.
fn is_estimate(word: &str) -> bool {
    matches!(word.as_bytes(), [b'~', b'0'..=b'9', rest @ ..] if !rest.contains(&b'~'))
}

pub fn split_items(text: &str) -> (Vec<Item<'_>>, &str) {
    let (mut items, mut rest) = (Vec::new(), text.trim_start());
    while rest.starts_with('.') {
        let (word, after) = rest.split_at(word_length(rest));
        items.extend(word.split('.').filter(|item| !item.is_empty()).map(Item::new));
        rest = after.trim_start();
    }
    (items, rest)
}

/// The length of the text up to its first gap. The name of a setter's own rule, which follows `~_`,
/// may hold parentheses and apostrophes.
fn word_length(text: &str) -> usize {
    let (mut is_in_name, mut before) = (false, ' ');
    let ends_word = |character| {
        is_in_name = (is_in_name || (before, character) == ('~', '_')) && character != '~';
        before = character;
        is_gap(character) && !(is_in_name && "'()".contains(character))
    };
    text.find(ends_word).unwrap_or(text.len())
}

fn puzzle(items: &[Item]) -> Result<Puzzle, Unreadable> {
    // An unknown item comes first, as it may explain other faults: `.Var` adds cells, for example.
    let is_unknown =
        |name: &&str| name.starts_with(char::is_alphabetic) && names::item(name) != Some(name);
    if let Some(name) = items.iter().map(|item| item.name).find(is_unknown) {
        return unsupported(name, names::meant_by(name));
    }
    let mut puzzle = frame::blank(items)?;
    let (shape, is_regular) = (puzzle.shape(), frame::has_usual_regions(&puzzle));
    let has_negative_dots = items.iter().any(|item| item.name == "StrictKropki");
    let (mut read, mut automata) = (Vec::new(), Automata::default());
    for item in items.iter().filter(|item| !frame::NAMES.contains(&item.name)) {
        let rules = match item.name {
            "" | "Given" => add_givens(&mut puzzle, item).map(|()| Vec::new()),
            "NFA" => automata.nfa(item, shape),
            "Regex" => automata.regex(item, shape),
            _ => rules::of(item, shape, is_regular),
        };
        let rules = rules.map_err(within(item))?;
        require_room(read.len() + rules.len())?;
        read.extend(
            rules
                .into_iter()
                .map(|rule| (item, stand_ins::named(rule, &puzzle, !has_negative_dots))),
        );
    }
    let mut last_at = BTreeMap::new();
    last_at.extend(read.iter().enumerate().map(|(nth, (_, rule))| (place(rule, shape), nth)));
    for (nth, (item, rule)) in read.into_iter().enumerate() {
        if place(&rule, shape).is_none() || last_at[&place(&rule, shape)] == nth {
            puzzle.add_rule(rule).map_err(|error| within(item)(error.into()))?;
        }
    }
    Ok(puzzle)
}

/// ISS has room for one clue of a kind on each corner, diagonal, line or end of a line, and keeps the
/// last that is listed.
fn place(rule: &Rule, shape: Shape) -> Option<(RuleKind, Vec<Cell>)> {
    let has_place =
        matches!(rule, Rule::Quadruple { .. } | Rule::LittleKiller { .. } | Rule::Sandwich { .. });
    (has_place || rule.outside_clue().is_some()).then(|| (rule.kind(), rule.cells(shape)))
}

/// `R1C1_5` is a given, and `R1C1_2_4` a restriction. A cell that is named twice obeys both.
fn add_givens(puzzle: &mut Puzzle, item: &Item) -> Result<(), Unreadable> {
    let shape = puzzle.shape();
    for argument in &item.arguments {
        let Some((cell, digits)) = argument.split_once('_') else {
            return fail(format!("expected a given such as R1C2_5, found {}", quoted(argument)));
        };
        let cell = item::cell(cell)?;
        let digits: DigitSet =
            digits.split('_').map(|digit| item::digit(digit, shape)).collect::<Result<_, _>>()?;
        match puzzle.given(cell) {
            None if digits.len() == 1 => puzzle.set_given(cell, digits.iter().next())?,
            Some(given) if digits == given.into() => {}
            _ => puzzle.restrict(cell, digits)?,
        }
    }
    Ok(())
}

//! Reads the text of the Interactive Sudoku Solver: items of the form `.Name~argument~argument`.

mod frame;
mod item;
mod lines;
mod rules;

use ninefold::{DigitSet, Puzzle};

use super::find::is_gap;
use super::{fail, within};
use crate::record::quoted;
use crate::{Record, Unreadable};
use item::Item;
pub use lines::{Neighbours, Paragraph};

/// Whether it is the name of an item without arguments.
pub fn is_flag(name: &str) -> bool {
    "AntiKnight AntiKing AntiConsecutive StrictKropki StrictXV DisjointSets Windoku NoBoxes"
        .split(' ')
        .any(|flag| flag == name)
}

/// The puzzle that the text begins with, and the words after it.
pub fn read(line: u64, text: &str) -> Result<(Record, &str), Unreadable> {
    let (items, after) = split_items(text);
    // A stray space must not turn the rest of an item into a label.
    let is_a_part =
        |word: &&str| word.contains('~') && word.len() > 3 && !is_a_guess(word) || is_flag(word);
    let mut words = after.split(is_gap).filter(|word| !word.is_empty());
    let first = words.clone().next().filter(|word| item::is_cell(word));
    if let Some(word) = first.or_else(|| words.find(is_a_part)) {
        return fail(format!(
            "{} belongs to no ISS item: an item begins with a dot, and holds no space or line break",
            quoted(word)
        ));
    }
    if items.is_empty() {
        return fail(format!("expected an ISS item, found {}", quoted(text.trim())));
    }
    Ok((Record::new(line, Ok(puzzle(&items)?)), after))
}

/// The same, where no label can follow.
pub fn read_whole(line: u64, text: &str) -> Result<Record, Unreadable> {
    match read(line, text)? {
        (record, after) if after.trim().is_empty() => Ok(record),
        (_, after) => fail(format!("expected an ISS item, found {}", quoted(after.trim()))),
    }
}

/// `~20min`, in a label.
fn is_a_guess(word: &str) -> bool {
    matches!(word.as_bytes(), [b'~', b'0'..=b'9', rest @ ..] if !rest.contains(&b'~'))
}

fn split_items(text: &str) -> (Vec<Item<'_>>, &str) {
    let (mut items, mut rest) = (Vec::new(), text.trim_start());
    while rest.starts_with('.') {
        let (word, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        items.extend(word.split('.').filter(|item| !item.is_empty()).map(Item::new));
        rest = after.trim_start();
    }
    (items, rest)
}

fn puzzle(items: &[Item]) -> Result<Puzzle, Unreadable> {
    let mut puzzle = frame::blank(items)?;
    let is_regular = frame::has_usual_regions(&puzzle);
    for item in items.iter().filter(|item| !frame::NAMES.contains(&item.name)) {
        let rules = match item.name {
            "" | "Given" => add_givens(&mut puzzle, item).map(|()| Vec::new()),
            name => match rules::of(item, puzzle.shape(), is_regular).transpose() {
                Some(rules) => rules,
                None => return super::unsupported(name),
            },
        };
        let added = rules
            .and_then(|rules| rules.into_iter().try_for_each(|rule| Ok(puzzle.add_rule(rule)?)));
        added.map_err(within(item))?;
    }
    Ok(puzzle)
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

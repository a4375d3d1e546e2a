//! Finds the prose and the drawings that may ask for more than the puzzle's rules.
//!
//! A sentence is accounted for only if all its words are known: they are those in which setters
//! describe a rule that the puzzle has, or they are small talk. So a twist such as "cages multiply"
//! stands out, and so does any language but English.

mod topics;
mod words;

use ninefold::Puzzle;

use topics::{TOPICS, Topic};
use words::{COMMON, OF_PUZZLES, SMALL_TALK, has, words_of};

/// How the warning of drawings begins.
pub const DRAWINGS: &str = "no rule accounts for these drawings: ";

pub fn warning(prose: &str, puzzle: &Puzzle) -> Option<String> {
    let present = Vec::from_iter(TOPICS.iter().filter(|topic| topic.is_in(puzzle)));
    let is_stray = |sentence: &&str| {
        let words = words_of(sentence, puzzle.shape());
        let words = Vec::from_iter(words.split_whitespace());
        !is_about_rules(&words, &present, puzzle) && !is_small_talk(&words)
    };
    let sentences =
        prose.lines().flat_map(|line| line.split_inclusive(". ")).flat_map(|it| it.split(';'));
    let mut strays = sentences.filter(is_stray);
    let first = strays.next()?.trim_matches([' ', '-', '+', '*']);
    let shown = String::from_iter(first.chars().take(160));
    let cut = if shown.len() < first.len() { "..." } else { "" };
    let more = match strays.count() {
        0 => String::new(),
        count => format!(" (and {count} more)"),
    };
    Some(format!("no rule seems to account for this prose: \"{shown}{cut}\"{more}"))
}

/// Whether the words describe one of these topics, or only name some of them.
fn is_about_rules(words: &[&str], topics: &[&Topic], puzzle: &Puzzle) -> bool {
    let rest = Vec::from_iter(words.iter().filter(|word| !has(COMMON, word)));
    let describes = |topic: &&Topic| {
        let numbers = topic.numbers(puzzle);
        rest.iter()
            .all(|word| topic.has(word) || word.parse().is_ok_and(|it| numbers.contains(&it)))
    };
    let is_list = words
        .iter()
        .all(|word| has(words::OF_LISTS, word) || topics.iter().any(|it| has(it.names, word)));
    is_list || topics.iter().any(describes)
}

/// Whether the words are plainly English, and say nothing of a puzzle: a greeting or a credit.
fn is_small_talk(words: &[&str]) -> bool {
    let is_plain = |word: &str| has(SMALL_TALK, word) || has(COMMON, word);
    let is_of_puzzles = |word: &str| {
        has(OF_PUZZLES, word)
            || word.parse::<u8>().is_ok()
            || !is_plain(word) && TOPICS.iter().any(|it| it.has(word))
    };
    2 * words.iter().filter(|word| is_plain(word)).count() >= words.len()
        && !words.iter().any(|word| is_of_puzzles(word))
}

/// `counts` has each kind of drawing, and how many of them no rule accounts for.
pub fn drawings_warning<'a>(counts: impl IntoIterator<Item = (&'a str, usize)>) -> Option<String> {
    let present = counts.into_iter().filter(|&(_, count)| count > 0);
    let parts = Vec::from_iter(
        present.map(|(kind, count)| format!("{count} {kind}{}", if count == 1 { "" } else { "s" })),
    );
    (!parts.is_empty()).then(|| format!("{DRAWINGS}{}", parts.join(", ")))
}

//! Finds the prose and the drawings that may ask for more than the puzzle's rules.
//!
//! A sentence is accounted for only if all its words are known: they are those in which setters
//! describe a rule that the puzzle has, or they are small talk. So a twist such as "cages multiply"
//! stands out, and so does any language but English.

mod topics;
mod words;

use ninefold::Puzzle;

use topics::{TOPICS, Topic};
use words::{COMMON, GREETING_WORDS, LIST_WORDS, PUZZLE_WORDS, SMALL_TALK, Words, has};

/// How the warning about drawings begins.
pub const DRAWINGS: &str = "no rule accounts for these drawings: ";

pub fn warning(prose: &str, puzzle: &Puzzle) -> Option<String> {
    let present = Vec::from_iter(TOPICS.iter().filter(|topic| topic.is_in(puzzle)));
    let is_rule = |text: &str| {
        let Words { statement, example } = Words::of(text, puzzle.shape());
        is_about_rules(&statement, &present, puzzle)
            && !example.iter().any(|it| names_another(it, &present))
    };
    let is_stray = |sentence: &&str| {
        // `White dots are consecutive and black dots are double` has two rules.
        let is_clause = |clause: &str| clause.split_whitespace().count() >= 4 && is_rule(clause);
        !is_rule(sentence)
            && !sentence.split(" and ").all(is_clause)
            && !is_small_talk(&Words::of(sentence, puzzle.shape()))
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
fn is_about_rules(words: &[String], topics: &[&Topic], puzzle: &Puzzle) -> bool {
    let describes = |topic: &&Topic| {
        let numbers = topic.numbers(puzzle);
        let is_true_number = |word: &str| word.parse().is_ok_and(|it| numbers.contains(&it));
        words.iter().all(|word| has(COMMON, word) || topic.has(word) || is_true_number(word))
    };
    let is_listed =
        |word: &String| has(LIST_WORDS, word) || topics.iter().any(|it| has(it.names, word));
    words.iter().all(is_listed) || topics.iter().any(describes)
}

/// Whether the word names a rule that is not among these topics.
fn names_another(word: &str, topics: &[&Topic]) -> bool {
    TOPICS.iter().any(|it| has(it.names, word)) && !topics.iter().any(|it| it.has(word))
}

/// Whether the words are a greeting or a credit in English, and say nothing of a puzzle.
fn is_small_talk(Words { statement: words, example }: &Words) -> bool {
    let is_plain =
        |word: &&String| [GREETING_WORDS, SMALL_TALK, COMMON].iter().any(|list| has(list, word));
    let is_of_rules = |word: &String| !is_plain(&word) && TOPICS.iter().any(|it| it.has(word));
    // `Sudoku by Jane Doe` or `Difficulty: 3/5`.
    let is_credit = words.len() <= 5
        && (words.iter().take(2).any(|it| it == "by")
            || words.first().is_some_and(|it| it == "difficulty"));
    let is_greeting = words.iter().any(|word| has(GREETING_WORDS, word))
        && 2 * words.iter().filter(is_plain).count() >= words.len()
        && !words.iter().any(|word| has(PUZZLE_WORDS, word) || word.parse::<u8>().is_ok());
    (is_credit || is_greeting) && example.is_empty() && !words.iter().any(is_of_rules)
}

/// `counts` has each kind of drawing, and how many of them no rule accounts for.
pub fn drawings_warning<'a>(counts: impl IntoIterator<Item = (&'a str, usize)>) -> Option<String> {
    let present = counts.into_iter().filter(|&(_, count)| count > 0);
    let parts = Vec::from_iter(
        present.map(|(kind, count)| format!("{count} {kind}{}", if count == 1 { "" } else { "s" })),
    );
    (!parts.is_empty()).then(|| format!("{DRAWINGS}{}", parts.join(", ")))
}

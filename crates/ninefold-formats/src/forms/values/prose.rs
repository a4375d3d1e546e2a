//! Warns of prose and drawings that may ask for more than the puzzle's rules.
//!
//! It goes by English words. So it finds a rule that is named but absent, and a sentence about
//! nothing that is present. It cannot find a twist on a rule that is there.

use ninefold::{Puzzle, Rule};

/// A kind of rule. In its phrases a space stands for any gap between words, or an end of the text.
struct Topic {
    /// The phrases that surely name it.
    names: &'static str,
    /// More phrases, of the sentences that explain it.
    words: &'static str,
    is_rule: fn(&Rule) -> bool,
}

const fn topic(names: &'static str, words: &'static str, is_rule: fn(&Rule) -> bool) -> Topic {
    Topic { names, words, is_rule }
}

const TOPICS: &[Topic] = {
    use Rule::*;
    &[
        topic(" cage", "killer| area", |it| matches!(it, Cage { .. } | ExtraRegion(_))),
        topic("thermo", "bulb|increas", |it| matches!(it, Thermometer(_))),
        topic(" arrow", "circle| pill", |it| {
            matches!(it, Arrow { .. } | LittleKiller { .. } | Minimum(_) | Maximum(_))
        }),
        topic("kropki|white dot|black dot", " dot|consecutive| ratio|symbol", |it| {
            matches!(it, Difference { .. } | Ratio { .. } | NegativeDifference | NegativeRatio)
                || *it == NonConsecutive
        }),
        topic("non consecutive|nonconsecutive", "consecutive", |it| {
            matches!(it, NonConsecutive | NegativeDifference)
        }),
        topic(" xv ", " x | v | xs | vs |symbol", |it| matches!(it, X(_) | V(_) | NegativeXv)),
        topic("knight", "chess", |it| *it == AntiKnight),
        topic(" king|antiking", "chess|touch|diagonally", |it| *it == AntiKing),
        topic("whisper", " line|differ|stripe", |it| matches!(it, Whisper { .. })),
        topic("renban", " line|consecutive", |it| matches!(it, Renban(_))),
        topic("palindrom", " line", |it| matches!(it, Palindrome(_))),
        topic("region sum", " line", |it| matches!(it, RegionSum(_))),
        topic("between line", " line|between", |it| matches!(it, Between(_))),
        topic("sudoku x |x sudoku", "diagonal", |it| matches!(it, Diagonal(_))),
        topic("little killer", "diagonal|outside", |it| matches!(it, LittleKiller { .. })),
        topic("sandwich", "between|outside", |it| matches!(it, Sandwich { .. })),
        topic("quadruple", "circle| quad", |it| matches!(it, Quadruple { .. })),
        topic("disjoint", "position", |it| *it == DisjointGroups),
        topic("jigsaw", "region|irregular", |it| matches!(it, Jigsaw(_))),
        topic("windoku|extra region", "region| grey| gray|shaded| area", |it| {
            matches!(it, ExtraRegion(_))
        }),
        topic("fortress", " grey| gray|shaded|minimum|maximum", |it| {
            matches!(it, Minimum(_) | Maximum(_))
        }),
        topic("odd even", " odd | even ", |it| matches!(it, Odd(_) | Even(_))),
        topic("inequalit", "", |it| matches!(it, Thermometer(_) | GreaterThan(_))),
        topic(
            "entropic|modular|zipper| clone|xsum|x sum clue|x sums clue|skyscraper|indexing|indexer|magic square|product|\
             nabner|lockout|double arrow|slow thermo|doubler|yin yang| snake| prime|parity line",
            "",
            |_| false,
        ),
    ]
};
/// Without one of these, a sentence is taken for a greeting or a credit.
const RULE_WORDS: &str = "digit|number| cell| must |cannot| sum| line|adjacent|total";
const PLAIN_RULES: &str = " row |column|sudoku rules|already given|empty cell";
const EXAMPLES: &str = "for instance|for example|in other words| e g | i e | ie ";

pub fn warning(prose: &str, puzzle: &Puzzle) -> Option<String> {
    let (present, absent): (Vec<&Topic>, Vec<&Topic>) =
        TOPICS.iter().partition(|topic| puzzle.rules().iter().any(topic.is_rule));
    let has_negative = puzzle.rules().iter().any(|rule| {
        matches!(rule, Rule::NegativeDifference | Rule::NegativeRatio | Rule::NegativeXv)
    });
    let is_stray = |sentence: &&str| {
        let words = sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words = format!(" {} ", Vec::from_iter(words).join(" ").to_ascii_lowercase());
        let has = |phrases: &str| phrases.split('|').any(|it| !it.is_empty() && words.contains(it));
        let is_explained = present.iter().any(|topic| has(topic.names) || has(topic.words))
            || puzzle.has_restrictions() && has("pencil|candidate| odd | even ");
        let says_all_are_given =
            has(" all dots are| all possible") && has(" given| shown") && !has(" not ");
        absent.iter().any(|topic| has(topic.names))
            || says_all_are_given && !has_negative
            || has(RULE_WORDS)
                && words.split_whitespace().count() > 2
                && !is_explained
                && !has(PLAIN_RULES)
                && !has(EXAMPLES)
    };
    let sentences = prose.lines().flat_map(|line| line.split_inclusive(". "));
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

/// `counts` has each kind of drawing, and how many of them no rule accounts for.
pub fn drawings_warning<'a>(counts: impl IntoIterator<Item = (&'a str, usize)>) -> Option<String> {
    let present = counts.into_iter().filter(|&(_, count)| count > 0);
    let parts = Vec::from_iter(
        present.map(|(kind, count)| format!("{count} {kind}{}", if count == 1 { "" } else { "s" })),
    );
    (!parts.is_empty())
        .then(|| format!("no rule accounts for these drawings: {}", parts.join(", ")))
}

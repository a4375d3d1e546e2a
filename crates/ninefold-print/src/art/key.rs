//! The sentences of the key, which say what each kind of rule means.

use ninefold::{Puzzle, Rule};

use super::{Canvas, Sentence};
use crate::drawing::figure::Figure;

pub fn write(canvas: &mut Canvas) {
    // The printed sentences come first, since they say what the grid cannot show.
    for &rule in canvas.rules {
        if let Some(words) = printed_sentence(rule, canvas.puzzle) {
            canvas.add_to_key(&words, true);
        }
    }
    for &rule in canvas.rules {
        // A kind of rule that has no sentence here yet is stated by its name and cells instead.
        if entry(canvas, rule).is_none() {
            canvas.spell_out(rule);
        }
    }
}

/// Puts a small picture of the rule before its sentence.
pub fn illustrate(canvas: &mut Canvas, rule: &Rule, sample: Vec<Figure>) {
    if let Some(entry) = entry(canvas, rule) {
        entry.sample = sample;
    }
}

/// The key's entry for this kind of rule, added if it is missing. `None` for an unknown kind.
fn entry<'a>(canvas: &'a mut Canvas, rule: &Rule) -> Option<&'a mut Sentence> {
    match printed_sentence(rule, canvas.puzzle) {
        Some(words) => Some(canvas.add_to_key(&words, true)),
        None => Some(canvas.add_to_key(screen_only_sentence(rule)?, false)),
    }
}

/// The sentence for a rule that has no picture, or an ambiguous one. These sentences take room on
/// paper, so they are short.
fn printed_sentence(rule: &Rule, puzzle: &Puzzle) -> Option<String> {
    let words = match rule {
        Rule::AntiKnight => "Anti-knight: cells a knight’s move apart differ.",
        Rule::AntiKing => "Anti-king: cells that touch at a corner differ.",
        Rule::DisjointGroups if puzzle.rules().iter().any(|it| matches!(it, Rule::Jigsaw(_))) => {
            "Disjoint groups: no digit has the same place, in reading order, in two regions."
        }
        Rule::DisjointGroups => "Disjoint groups: no digit has the same place in two boxes.",
        Rule::NonConsecutive => "No neighbours are consecutive.",
        Rule::NegativeDifference => "Neighbours without a dot are not consecutive.",
        Rule::NegativeXv => "Neighbours without an X or a V total neither 10 nor 5.",
        Rule::Sum { .. } => "Dotted cage: digits may repeat in its total.",
        Rule::Renban(_) => "Renban: consecutive digits, in any order.",
        Rule::Palindrome(_) => "Palindrome: the same both ways.",
        Rule::RegionSum(_) => "Region sum: thick borders cut it into equal totals.",
        Rule::Jigsaw(_) if puzzle.shape().boxes().is_some() => {
            "No digit repeats in an outlined region, nor in a box."
        }
        Rule::Whisper { gap, .. } => {
            return Some(format!("Whisper: steps of {gap} or more."));
        }
        Rule::Sandwich { .. } => {
            let side = puzzle.shape().side();
            return Some(format!(
                "Sandwich: a number outside totals the digits between 1 and {side}."
            ));
        }
        Rule::NegativeRatio => {
            return Some(format!(
                "Neighbours without a dot are not in the ratio {}.",
                ratios(puzzle)
            ));
        }
        _ => return None,
    };
    Some(words.to_owned())
}

/// The sentence for a rule whose picture is well known. The web page shows it, and paper omits it.
fn screen_only_sentence(rule: &Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::Cage { .. } => {
            "Killer cage: digits do not repeat in a dashed cage, and total any number in its corner."
        }
        Rule::Thermometer(_) => "Thermometer: digits rise from the bulb to the tip.",
        Rule::Arrow { .. } => "Arrow: the digits along it total the number in its circle or pill.",
        Rule::Difference { .. } => "White dot: the two digits differ by 1, or by the number in it.",
        Rule::Ratio { .. } => {
            "Black dot: one digit is the other times 2, or times the number in it."
        }
        Rule::X(_) => "X: the two digits total 10.",
        Rule::V(_) => "V: the two digits total 5.",
        Rule::Diagonal(_) => "Diagonal: no digit repeats on a marked diagonal.",
        Rule::Jigsaw(_) => "Jigsaw: no digit repeats in a region with a thick border.",
        Rule::ExtraRegion(_) => "Extra region: no digit repeats in a shaded region.",
        Rule::Odd(_) => "A grey circle holds an odd digit.",
        Rule::Even(_) => "A grey square holds an even digit.",
        Rule::LittleKiller { .. } => {
            "Little killer: a number outside totals the diagonal that its arrow points along."
        }
        Rule::Quadruple { .. } => {
            "Quadruple: the digits in a circle are in the four cells around it."
        }
        Rule::Between(_) => {
            "Between line: its digits lie strictly between those in its two circles."
        }
        Rule::Minimum(_) => "Minimum: a cell is lower than each neighbour that points into it.",
        Rule::Maximum(_) => "Maximum: a cell is higher than each neighbour that it points at.",
        Rule::GreaterThan(_) => "Greater-than sign: it points at the lower digit.",
        _ => return None,
    })
}

/// The ratios that the puzzle's black dots use, such as `1:2 or 1:3`.
fn ratios(puzzle: &Puzzle) -> String {
    let is_used = |&wanted: &u8| {
        puzzle
            .rules()
            .iter()
            .any(|rule| matches!(*rule, Rule::Ratio { ratio, .. } if ratio == wanted))
    };
    let used = Vec::from_iter((1..=u8::MAX).filter(is_used).map(|ratio| format!("1:{ratio}")));
    if used.is_empty() { "1:2".into() } else { used.join(" or ") }
}

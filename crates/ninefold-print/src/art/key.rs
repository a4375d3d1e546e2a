//! The sentences of the key, which name each kind of rule and say what it means. They take room on
//! paper, so they are short.

use ninefold::words::list;
use ninefold::{Digit, DigitSet, Puzzle, Rule, RuleKind};

use super::{Canvas, Sentence, kind, outside, own_rules, statement};
use crate::drawing::figure::Figure;

pub fn write(canvas: &mut Canvas) {
    // In a fixed order, so that puzzles of one kind have the same key.
    let rules = canvas.rules;
    for &rule in RuleKind::all().flat_map(|kind| rules.iter().filter(move |it| it.kind() == kind)) {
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
    let words = fixed_sentence(rule, canvas.puzzle).map(String::from);
    let words = words
        .or_else(|| sentence_with_numbers(rule, canvas))
        .or_else(|| own_rules::sentence(rule, canvas))?;
    Some(canvas.add_to_key(&words))
}

fn fixed_sentence(rule: &Rule, puzzle: &Puzzle) -> Option<&'static str> {
    let is_jigsaw = || puzzle.rules().iter().any(|it| matches!(it, Rule::Jigsaw(_)));
    Some(match rule {
        Rule::AntiKnight => "Anti-knight: cells a knight’s move apart differ.",
        Rule::AntiKing => "Anti-king: cells that touch at a corner differ.",
        Rule::DisjointGroups if is_jigsaw() => {
            "Disjoint groups: no digit has the same place, in reading order, in two regions."
        }
        Rule::DisjointGroups => "Disjoint groups: no digit has the same place in two boxes.",
        Rule::NonConsecutive => "No neighbours are consecutive.",
        Rule::NegativeDifference => "Neighbours without a dot are not consecutive.",
        Rule::NegativeXv => "Neighbours without an X or a V total neither 10 nor 5.",
        Rule::Cage { .. } => {
            "Killer cage: digits do not repeat in a dashed cage, and total any number in its corner."
        }
        Rule::Sum { .. } => {
            "Dotted cage: its digits total the number in its corner, and may repeat."
        }
        Rule::Thermometer(_) => "Thermometer: digits rise from the bulb to the tip.",
        Rule::SlowThermometer(_) => {
            "Slow thermometer: digits rise or stay the same from the bulb to the tip."
        }
        Rule::Arrow { .. } => "Arrow: the digits along it total the number in its circle or pill.",
        Rule::DoubleArrow(_) => {
            "Double arrow: the digits along it total the same as its two circles."
        }
        Rule::Difference { difference: 1, .. } => "White dot: the two digits are consecutive.",
        Rule::Difference { .. } => "White dot with a number: the two digits differ by that number.",
        Rule::Ratio { ratio: 2, .. } => "Black dot: one digit is double the other.",
        Rule::Ratio { .. } => "Black dot with a number: one digit is that many times the other.",
        Rule::X(_) => "X: the two digits total 10.",
        Rule::V(_) => "V: the two digits total 5.",
        Rule::Diagonal(_) => "Diagonal: no digit repeats on a marked diagonal.",
        Rule::Jigsaw(_) if puzzle.shape().boxes().is_some() => {
            "No digit repeats in an outlined region, nor in a box."
        }
        Rule::Jigsaw(_) => "Jigsaw: no digit repeats in a region with a thick border.",
        Rule::ExtraRegion(_) if kind::is_windoku(puzzle) => {
            "Windoku: no digit repeats in a shaded window."
        }
        Rule::ExtraRegion(_) => "Extra region: no digit repeats in a shaded region.",
        Rule::Odd(_) => "A grey circle holds an odd digit.",
        Rule::Even(_) => "A grey square holds an even digit.",
        Rule::LittleKiller { .. } => {
            "Little killer: a number outside totals the diagonal that its arrow points along."
        }
        Rule::Quadruple { .. } => {
            "Quadruple: the digits in a circle are in the four cells around it."
        }
        Rule::Renban(_) => "Renban: consecutive digits, in any order.",
        Rule::Palindrome(_) => "Palindrome: the same both ways.",
        Rule::RegionSum(_) => "Region sum: thick borders cut it into equal totals.",
        Rule::Nabner(_) => "Nabner: no two digits anywhere on the line are equal or consecutive.",
        Rule::Zipper(_) => {
            "Zipper: digits equally far from its dot have one total. A digit on the dot is that total."
        }
        Rule::Modular { modulus: 2, .. } => "Parity line: odd and even digits take turns.",
        Rule::Lunchbox { .. } => {
            "Lunchbox: digits differ, and those between the lowest and the highest total the number at its end."
        }
        Rule::Between(_) => {
            "Between line: its digits lie strictly between those in its two circles."
        }
        Rule::Minimum(_) => "Minimum: a cell is lower than each neighbour that points into it.",
        Rule::Maximum(_) => "Maximum: a cell is higher than each neighbour that it points at.",
        Rule::GreaterThan(_) => "Greater-than sign: it points at the lower digit.",
        Rule::Clones(_) => {
            "Clones: areas with the same letter hold the same digits in the same places."
        }
        Rule::SameDigits(sets) if sets[0].len() == 1 => {
            "Clones: cells with the same letter hold the same digit."
        }
        Rule::SameDigits(_) => {
            "Same digits: sets that share a letter, such as A1 and A2, hold the same digits in any order."
        }
        Rule::RowIndex(_) => "Row index: a digit Y here in row X puts an X in row Y of its column.",
        Rule::ColumnIndex(_) => {
            "Column index: a digit Y here in column X puts an X in column Y of its row."
        }
        Rule::BoxIndex(_) => {
            "Box index: a digit Y here at place X of its box, in reading order, puts an X at place Y."
        }
        Rule::CountingCircles(_)
            if puzzle.rules().iter().any(|it| it.kind() == rule.kind() && it != rule) =>
        {
            "Counting circles: a digit in a circle says how many circles with the same #number hold it."
        }
        Rule::CountingCircles(_) => {
            "Counting circles: a digit in a circle says how many circles hold it."
        }
        _ => return None,
    })
}

fn sentence_with_numbers(rule: &Rule, canvas: &Canvas) -> Option<String> {
    let shape = canvas.shape;
    let one_of_each = |groups: &[DigitSet]| {
        let spelled = |group: &DigitSet| statement::as_set(group.iter(), canvas.symbols);
        let groups = Vec::from_iter(groups.iter().map(spelled));
        format!(
            "any {} successive cells have one digit each from {}.",
            groups.len(),
            list(&groups, "and")
        )
    };
    let clue = || outside::clue_words(rule, canvas);
    Some(match *rule {
        Rule::Whisper { gap, .. } => format!("Whisper: steps of {gap} or more."),
        Rule::NegativeRatio => {
            format!("Neighbours without a dot are not in the ratio {}.", ratios(canvas.puzzle))
        }
        Rule::Entropic(_) => format!("Entropic: {}", one_of_each(&shape.thirds())),
        Rule::Modular { modulus, .. } if usize::from(modulus) > shape.side() => {
            format!("Modular: any {modulus} successive cells differ.")
        }
        Rule::Modular { modulus, .. } => {
            let leaving = |rest| {
                shape
                    .digits()
                    .iter()
                    .filter(|it: &Digit| (it.get() - 1) % modulus == rest)
                    .collect()
            };
            format!("Modular: {}", one_of_each(&Vec::from_iter((0..modulus).map(leaving))))
        }
        Rule::Lockout { gap, .. } => format!(
            "Lockout: the diamonds differ by {gap} or more, and the line has no digit from one to the other."
        ),
        Rule::SumLine { sum, .. } => {
            format!("Sum line: it can be cut into pieces that each total {sum}.")
        }
        Rule::Sandwich { .. } => {
            format!("Sandwich: {} totals the digits between 1 and {}.", clue(), shape.side())
        }
        Rule::Skyscraper { .. } => format!(
            "Skyscraper: {} counts the digits seen from there. A digit hides lower ones behind it.",
            clue()
        ),
        Rule::XSum { .. } => {
            format!("X-sum: {} totals the nearest X digits, where X is the nearest digit.", clue())
        }
        Rule::NumberedRoom { .. } => {
            format!(
                "Numbered room: {} is in the Nth cell from there, where N is the nearest digit.",
                clue()
            )
        }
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

//! One rule in words, with its cells: in place of a picture, and for a screen reader.

use ninefold::words::{capitalised, joined};
use ninefold::{Cell, Digit, Rule, Shape};

use super::OwnRules;

pub struct Statement {
    /// Such as `Killer cage of 12: r1c1, r1c2.`
    pub words: String,
    pub cells: Vec<Cell>,
}

/// The rule's statement, or for a jigsaw one statement for each region.
pub fn of(rule: &Rule, own_rules: &OwnRules, shape: Shape, symbols: &[String]) -> Vec<Statement> {
    if let Rule::Jigsaw(regions) = rule {
        let statement = |cells: &Vec<Cell>| Statement {
            words: format!("Jigsaw region: {}.", list(cells)),
            cells: cells.clone(),
        };
        return regions.iter().map(statement).collect();
    }
    let cells = rule.cells(shape);
    if let Some((from, number)) = rule.outside_clue() {
        return vec![Statement {
            words: format!("{} of {number}, from {from}.", capitalised(rule.name())),
            cells,
        }];
    }
    let mut words = own_rules.name(rule).unwrap_or_else(|| capitalised(rule.name()));
    words += &match rule {
        Rule::Cage { sum: Some(sum), .. } | Rule::Sum { sum, .. } => format!(" of {sum}"),
        Rule::LittleKiller { sum, .. } => format!(" of {sum}"),
        Rule::Sandwich { sum, .. } => format!(" of {sum}"),
        Rule::Difference { difference, .. } => format!(", differing by {difference}"),
        Rule::Ratio { ratio, .. } => format!(", in the ratio 1:{ratio}"),
        Rule::X(_) => ", totalling 10".into(),
        Rule::V(_) => ", totalling 5".into(),
        Rule::Whisper { gap, .. } => format!(" with steps of {gap} or more"),
        Rule::Quadruple { digits, .. } => format!(" of {}", spelled(digits, symbols)),
        Rule::Thermometer(_) | Rule::SlowThermometer(_) => ", from its bulb".into(),
        Rule::SumLine { sum, is_loop: true, .. } => format!(" of {sum}, in a loop"),
        Rule::SumLine { sum, .. } | Rule::Lunchbox { sum, .. } => format!(" of {sum}"),
        Rule::Modular { modulus, .. } => format!(" with the modulus {modulus}"),
        Rule::Lockout { gap, .. } => format!(" whose ends differ by {gap} or more"),
        _ => String::new(),
    };
    words += &match rule {
        Rule::Arrow { bulb, shaft } => {
            format!(": {} is the total of {}", number(bulb), list(shaft))
        }
        Rule::GreaterThan([higher, lower]) => format!(": {higher} is higher than {lower}"),
        Rule::Sandwich { line, .. } => format!(": {line}"),
        Rule::Clones(areas) => format!(": {}", joined(areas.iter().map(|it| list(it)), " equal ")),
        Rule::SameDigits(sets) => format!(": {}", joined(sets.iter().map(|it| list(it)), "; and ")),
        Rule::Diagonal(_) => String::new(),
        _ if cells.is_empty() => String::new(),
        _ => format!(": {}", list(&cells)),
    };
    vec![Statement { words: words + ".", cells }]
}

/// The digits' symbols, separated by spaces.
pub fn spelled(digits: &[Digit], symbols: &[String]) -> String {
    let symbol = |digit: &Digit| symbols.get(usize::from(digit.get()) - 1).cloned();
    joined(digits.iter().filter_map(symbol), " ")
}

fn number(bulb: &[Cell]) -> String {
    if bulb.len() == 1 { list(bulb) } else { format!("the number read from {}", list(bulb)) }
}

fn list(cells: &[Cell]) -> String {
    joined(cells, ", ")
}

/// The digits as one word, such as `{1,4,7}`.
pub fn as_set(digits: impl Iterator<Item = Digit>, symbols: &[String]) -> String {
    format!("{{{}}}", spelled(&Vec::from_iter(digits), symbols).replace(' ', ","))
}

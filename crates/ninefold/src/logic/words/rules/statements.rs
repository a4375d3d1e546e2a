//! Each rule's name in a sentence, and what it says of the cells of one clause.

use super::MOST_LISTED;
use crate::logic::position::Clause;
use crate::logic::words::Words;
use crate::logic::words::phrases::list;
use crate::words::printable;
use crate::{Cell, Rule};

impl Words<'_> {
    /// `the 17 cage at r1c1`, `the thermometer from r2c2`, or `the anti-knight rule`.
    pub(in crate::logic::words) fn rule(&self, nth: usize) -> String {
        let rule = &self.position.geometry.rules[nth];
        let (name, cells) = (rule.name(), rule.cells(self.position.geometry.shape));
        if let Some((from, _)) = rule.outside_clue() {
            return format!("the {name} at {from}");
        }
        let Some(first) = cells.iter().min() else { return format!("the {name}") };
        match *rule {
            Rule::Cage { sum: Some(sum), .. } | Rule::Sum { sum, .. } => {
                format!("the {sum} cage at {first}")
            }
            Rule::Sandwich { line, .. } => format!("the {name} of {line}"),
            Rule::LittleKiller { start, sum, .. } => format!("the {sum} {name} from {start}"),
            Rule::Thermometer(_) | Rule::SlowThermometer(_) | Rule::Arrow { .. } => {
                format!("the {name} from {}", cells[0])
            }
            Rule::Jigsaw(_) | Rule::CountingCircles(_) => format!("the {name}"),
            _ if cells.len() == 2 => format!("the {name} on {}", list(&cells, "and")),
            _ => format!("the {name} at {first}"),
        }
    }

    /// What the `nth` rule demands of the clause's cells, as a sentence without its capital.
    pub(super) fn statement(&self, nth: usize, clause: &Clause) -> String {
        let (geometry, it) = (&*self.position.geometry, self.rule(nth));
        let (rule, side) = (&geometry.rules[nth], geometry.side);
        let (cells, sum) = (self.cells(clause.cells.iter().copied()), self.sum_of(clause));
        let is_in = |cell: &Cell| clause.cells.contains(&geometry.shape.index_of(*cell));
        let others = |cell: Cell| {
            let index = geometry.shape.index_of(cell);
            self.cells(clause.cells.iter().copied().filter(|&other| other != index))
        };
        let ends = |line: &[Cell]| list([line[0], line[line.len() - 1]], "and");
        let groups = |line: &[Cell], count: usize| {
            let are_alike = line
                .windows(count + 1)
                .any(|it| it[0] != it[count] && is_in(&it[0]) && is_in(&it[count]));
            format!(
                "{cells} are of {}",
                if are_alike { "the same kind" } else { "different kinds" }
            )
        };
        match rule {
            Rule::Cage { .. } | Rule::Sum { .. } => format!("{it} counts a cell twice, so {sum}"),
            Rule::Thermometer(line) => format!("its digits rise from the bulb in {}", line[0]),
            Rule::SlowThermometer(line) => {
                format!("from the bulb in {}, its digits never fall", line[0])
            }
            Rule::Arrow { bulb, shaft } if shaft.len() > MOST_LISTED => {
                format!(
                    "its shaft of {} cells totals the number in {}",
                    shaft.len(),
                    list(bulb, "and")
                )
            }
            Rule::Arrow { bulb, shaft } => format!(
                "its shaft, {}, totals the number in {}",
                list(shaft, "and"),
                list(bulb, "and")
            ),
            Rule::Difference { difference: 1, .. } => format!("{cells} are consecutive"),
            Rule::Difference { difference, .. } => format!("{cells} differ by {difference}"),
            Rule::Ratio { ratio: 2, .. } => format!("of {cells}, one is double the other"),
            Rule::Ratio { ratio, .. } => format!("of {cells}, one is {ratio} times the other"),
            Rule::NegativeDifference => format!("{cells} have no dot, so they are not consecutive"),
            Rule::NegativeRatio => {
                format!("{cells} have no dot, so they are not in a black dot's ratio")
            }
            Rule::NonConsecutive => format!("{cells} are neighbours, so they are not consecutive"),
            Rule::X(_) => format!("{cells} total 10"),
            Rule::V(_) => format!("{cells} total 5"),
            Rule::NegativeXv => format!("{cells} have no X or V, so they total neither 10 nor 5"),
            Rule::Whisper { gap, .. } => {
                format!("{cells} are next to each other on it, so they differ by {gap} or more")
            }
            Rule::Renban(_) => format!("{cells} hold {} consecutive digits", clause.cells.len()),
            Rule::LittleKiller { sum, .. } => format!("the diagonal through {cells} totals {sum}"),
            Rule::Palindrome(_) => format!("{cells} mirror each other, so they are the same"),
            Rule::Quadruple { digits, .. } => {
                let digits = list(digits.iter().map(|&digit| (self.spell)(digit)), "and");
                format!("{cells} must include {digits}")
            }
            Rule::RegionSum(_) => format!("the line has one total in each region, so {sum}"),
            Rule::DoubleArrow(_) => format!("the line totals the same as its circles, so {sum}"),
            Rule::SameDigits(_) if clause.sum.is_some() => format!("the sets are alike, so {sum}"),
            Rule::Sandwich { line, sum } => {
                format!(
                    "in {line}, the digits between the {} and the {} total {sum}",
                    self.digit(0),
                    self.digit(side - 1)
                )
            }
            Rule::Between(line) => {
                let inner = line[1..line.len() - 1].iter().find(|cell| is_in(cell));
                format!("{} lies between the digits in {}", inner.unwrap_or(&line[0]), ends(line))
            }
            &Rule::Minimum(cell) => format!("{cell} is lower than {}", others(cell)),
            &Rule::Maximum(cell) => format!("{cell} is higher than {}", others(cell)),
            Rule::GreaterThan([higher, lower]) => format!("{higher} is higher than {lower}"),
            Rule::Skyscraper { from, count } => format!(
                "from {from}, the number of digits seen is {count}. A digit hides lower ones behind it"
            ),
            Rule::XSum { from, sum } => {
                format!("from {from}, the first X digits total {sum}, where X is the first digit")
            }
            Rule::NumberedRoom { from, digit } => {
                format!("from {from}, the first digit says in which cell the {digit} is")
            }
            Rule::Clones(_) => format!("{cells} are the same"),
            Rule::SameDigits(sets) => {
                let sets = sets.iter().filter(|set| set.iter().all(is_in));
                let sets = Vec::from_iter(sets.map(|set| list(set, "and")));
                format!("the same digits go in {}", sets.join(" as in "))
            }
            Rule::RowIndex(cell) => {
                format!("{cell} says in which row its column has the {}", self.digit(cell.row()))
            }
            Rule::ColumnIndex(cell) => {
                format!("{cell} says in which column its row has the {}", self.digit(cell.column()))
            }
            &Rule::BoxIndex(cell) => {
                let place = clause.place_of(geometry.shape.index_of(cell));
                let digit = if clause.cells.len() > 1 {
                    self.digit(place)
                } else {
                    "digit for its place".into()
                };
                format!("{cell} says at which place, in reading order, its box has the {digit}")
            }
            Rule::Entropic(line) => {
                format!("low, middle and high digits take turns on it, so {}", groups(line, 3))
            }
            Rule::Modular { line, modulus: 2 } => {
                format!("odd and even digits take turns on it, so {}", groups(line, 2))
            }
            Rule::Modular { line, modulus } => format!(
                "the remainders after dividing by {modulus} take turns on it, so {}",
                groups(line, usize::from(*modulus))
            ),
            Rule::Zipper(line) => format!(
                "on {it}, digits equally far from the middle have one total{}",
                if line.len() % 2 == 1 { ", which is the middle digit" } else { "" }
            ),
            Rule::Lockout { line, gap } => format!(
                "{} differ by {gap} or more, and the line has no digit from one to the other",
                ends(line)
            ),
            Rule::Nabner(_) => format!("of {cells}, no two are equal or consecutive"),
            Rule::SumLine { sum, .. } => {
                format!("{it} can be cut into pieces that each total {sum}")
            }
            Rule::Lunchbox { sum, .. } => {
                format!("on {it}, the digits between the lowest and the highest total {sum}")
            }
            Rule::CountingCircles(_) => "a digit in a circle says how many circles hold it".into(),
            Rule::Pairs { relation, .. } | Rule::AllPairs { relation, .. } => {
                let name = match printable(relation.name()) {
                    name if name.is_empty() => "the setter's own rule".into(),
                    name => format!("the rule “{name}”"),
                };
                format!("{name} allows only some pairs of digits in {cells}")
            }
            Rule::Automaton { line, .. } => {
                format!("{it} must accept the digits of {}", list(line, "and"))
            }
            // These only make cells see each other, or limit one cell from the start.
            Rule::AntiKnight
            | Rule::AntiKing
            | Rule::Diagonal(_)
            | Rule::Jigsaw(_)
            | Rule::ExtraRegion(_)
            | Rule::DisjointGroups
            | Rule::Odd(_)
            | Rule::Even(_) => format!("{it} binds {cells}"),
        }
    }
}

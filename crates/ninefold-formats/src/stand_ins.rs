//! Named rules that ISS text can state only as a setter's own rules. They are written as those, and
//! a pair rule that is read becomes a named rule again if it means the same.

use ninefold::{Automaton, Cell, Digit, Puzzle, Relation, Rule, Shape};

use crate::regions;

/// Open-ended rules that together mean the same as this rule.
pub fn of(rule: &Rule, puzzle: &Puzzle) -> Option<Vec<Rule>> {
    let shape = puzzle.shape();
    match *rule {
        Rule::Entropic(ref line) => Some(entropic(line, shape)),
        Rule::BoxIndex(cell) => box_index(cell, puzzle).map(|regex| vec![regex]),
        _ => as_pairs(rule, shape).map(|pairs| vec![pairs]),
    }
}

/// The named rule that means the same as a pair rule, or else the rule itself. A dot would lift a
/// negative rule from its two cells, so none is made unless `may_be_dot`.
pub fn named(rule: Rule, shape: Shape, may_be_dot: bool) -> Rule {
    let (Rule::Pairs { relation, .. } | Rule::AllPairs { relation, .. }) = &rule else {
        return rule;
    };
    let cells = rule.cells(shape);
    let mut candidates = vec![Rule::SlowThermometer(cells.clone()), Rule::Nabner(cells.clone())];
    // The partner of 1 gives a dot's value.
    let is_partner = |digit: &Digit| Digit::new(1).is_some_and(|one| relation.allows(one, *digit));
    if let [one, other] = cells[..]
        && let Some(partner) = shape.digits().iter().skip(1).find(is_partner)
        && may_be_dot
        && one.is_neighbour_of(other)
    {
        candidates.push(Rule::Ratio { cells: [one, other], ratio: partner.get() });
        candidates.push(Rule::Difference { cells: [one, other], difference: partner.get() - 1 });
    }
    let means_the_same = |named: &Rule| match as_pairs(named, shape) {
        Some(Rule::Pairs { line, relation: own }) => {
            rule == Rule::Pairs { line, relation: own.named(relation.name()) }
        }
        Some(Rule::AllPairs { cells, relation: own }) => {
            rule == Rule::AllPairs { cells, relation: own.named(relation.name()) }
        }
        _ => false,
    };
    candidates.into_iter().find(means_the_same).unwrap_or(rule)
}

fn as_pairs(rule: &Rule, shape: Shape) -> Option<Rule> {
    let along = |name: &str, test: &dyn Fn(u32, u32) -> bool| Rule::Pairs {
        line: rule.cells(shape),
        relation: Relation::new(shape, test).named(name),
    };
    Some(match *rule {
        Rule::SlowThermometer(_) => along("Slow thermometer", &|lower, higher| lower <= higher),
        Rule::Difference { difference, .. } => {
            along(&format!("Difference of {difference}"), &|a, b| {
                a.abs_diff(b) == u32::from(difference)
            })
        }
        Rule::Ratio { ratio, .. } => {
            let ratio = u32::from(ratio);
            along(&format!("1:{ratio}"), &|a, b| a == ratio * b || b == ratio * a)
        }
        Rule::Nabner(ref line) => Rule::AllPairs {
            cells: regions::each_once(line),
            relation: Relation::new(shape, |a, b| a.abs_diff(b) > 1).named("Nabner"),
        },
        _ => return None,
    })
}

fn entropic(line: &[Cell], shape: Shape) -> Vec<Rule> {
    let third = |digit: u32| {
        let digit = Digit::new(digit as u8)?;
        shape.thirds().iter().position(|third| third.contains(digit))
    };
    let relation = Relation::new(shape, |a, b| third(a) != third(b)).named("Entropic");
    let stretch =
        |cells: &[Cell]| Rule::AllPairs { cells: cells.to_vec(), relation: relation.clone() };
    line.windows(line.len().clamp(1, 3)).map(stretch).collect()
}

/// A regular expression over the box, such as `21..|.2..|.32.|.4.2` for its second cell. `None` for
/// a cell that is in no region, or in one with more cells than digits.
fn box_index(cell: Cell, puzzle: &Puzzle) -> Option<Rule> {
    let mut line = regions::of(puzzle).into_iter().find(|region| region.contains(&cell))?;
    line.sort_unstable();
    let own = line.binary_search(&cell).ok()?;
    let symbol = |place: usize| char::from_digit(place as u32 + 1, 36).unwrap_or('?');
    let pointing_at = |target: usize| {
        let mut symbols = vec!['.'; line.len()];
        (symbols[own], symbols[target]) = (symbol(target), symbol(own));
        String::from_iter(symbols)
    };
    let pattern = Vec::from_iter((0..line.len()).map(pointing_at)).join("|");
    Some(Rule::Automaton { automaton: Automaton::from_regex(puzzle.shape(), &pattern).ok()?, line })
}

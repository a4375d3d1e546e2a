//! Named rules that ISS text can state only as a setter's own rules. They are written as those, and
//! an own rule that is read becomes a named rule again if it means the same.

use ninefold::{Automaton, Cell, Digit, Puzzle, Relation, Rule, Shape};

use crate::regions;

/// Open-ended rules that together mean the same as this rule.
pub fn of(rule: &Rule, puzzle: &Puzzle) -> Option<Vec<Rule>> {
    let shape = puzzle.shape();
    match *rule {
        Rule::Entropic(ref line) => {
            let stretches = line.windows(line.len().min(3));
            stretches.map(|cells| as_pairs(&Rule::Entropic(cells.to_vec()), shape)).collect()
        }
        Rule::BoxIndex(cell) => box_index(cell, puzzle).map(|regex| vec![regex]),
        _ => as_pairs(rule, shape).map(|pairs| vec![pairs]),
    }
}

/// The named rule that means the same as an own rule, or else the rule itself. `frame` has the regions. A dot would lift a
/// negative rule from its two cells, so none is made unless `may_be_dot`.
pub fn named(rule: Rule, frame: &Puzzle, may_be_dot: bool) -> Rule {
    let shape = frame.shape();
    if let Rule::Automaton { line, automaton } = &rule {
        let is_index = |&own: &usize| automaton.pattern() == Some(&pointing(own, line.len()));
        let own = (0..line.len()).find(|own| line.len() == shape.side() && is_index(own));
        let cell =
            own.map(|own| line[own]).filter(|&it| region_of(it, frame).as_ref() == Some(line));
        return cell.map_or(rule, Rule::BoxIndex);
    }
    let (Rule::Pairs { relation, .. } | Rule::AllPairs { relation, .. }) = &rule else {
        return rule;
    };
    let cells = rule.cells(shape);
    let mut candidates = vec![Rule::SlowThermometer(cells.clone()), Rule::Nabner(cells.clone())];
    candidates.extend((cells.len() <= 3).then(|| Rule::Entropic(cells.clone())));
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
        // A longer line is first cut into stretches of three cells.
        Rule::Entropic(ref cells) => {
            let third = |digit: u32| {
                let digit = Digit::new(digit as u8)?;
                shape.thirds().iter().position(|third| third.contains(digit))
            };
            let relation = Relation::new(shape, |a, b| third(a) != third(b)).named("Entropic");
            Rule::AllPairs { cells: cells.clone(), relation }
        }
        _ => return None,
    })
}

/// `None` for a cell that is in no region, or in one with more cells than digits.
fn box_index(cell: Cell, puzzle: &Puzzle) -> Option<Rule> {
    let line = region_of(cell, puzzle)?;
    let pattern = pointing(line.binary_search(&cell).ok()?, line.len());
    Some(Rule::Automaton { automaton: Automaton::from_regex(puzzle.shape(), &pattern).ok()?, line })
}

/// The cells of the cell's box or region, in reading order.
fn region_of(cell: Cell, puzzle: &Puzzle) -> Option<Vec<Cell>> {
    let mut region = regions::of(puzzle).into_iter().find(|region| region.contains(&cell))?;
    region.sort_unstable();
    Some(region)
}

/// The regular expression for a box whose cell at the place `own` is an index. For the second of four
/// cells it is `21..|.2..|.32.|.4.2`.
fn pointing(own: usize, length: usize) -> String {
    let symbol = |place: usize| char::from_digit(place as u32 + 1, 36).unwrap_or('?');
    let pointing_at = |target: usize| {
        let mut symbols = vec!['.'; length];
        (symbols[own], symbols[target]) = (symbol(target), symbol(own));
        String::from_iter(symbols)
    };
    Vec::from_iter((0..length).map(pointing_at)).join("|")
}

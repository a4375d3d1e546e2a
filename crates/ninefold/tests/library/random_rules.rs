//! Random rules of every kind. The tests of the formats use this file too.

use ninefold::{
    Automaton, Cell, Diagonal, Digit, Direction, House, Outside, Puzzle, Relation, Rule, RuleKind,
    Shape,
};
use rand::prelude::*;

/// A rule of this kind, which the puzzle accepts. Its totals are nearly always those of `values`,
/// which is a full grid. A puzzle that is a jigsaw already gets an extra region for a second jigsaw.
pub fn rule(kind: RuleKind, puzzle: &Puzzle, values: &[u8], random: &mut impl Rng) -> Rule {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    let value = |cell: Cell| values[shape.index_of(cell)];
    let is_zero = random.random_bool(0.05);
    let total = |cells: &[Cell]| match is_zero {
        true => 0,
        false => cells.iter().map(|&cell| u16::from(value(cell))).sum::<u16>(),
    };
    let line = walk(shape, random.random_range(2..=side + 2), random);
    let (cell, cells, mut set) = (line[0], [line[0], line[1]], line.clone());
    set.sort();
    set.dedup();
    let (small, nth) = (random.random_range(1..=3), random.random_range(0..side));
    let is_jigsaw = puzzle.rules().iter().any(|rule| rule.kind() == RuleKind::Jigsaw);
    let from =
        [Outside::Left, Outside::Right, Outside::Top, Outside::Bottom].choose(random).unwrap()(nth);
    let (seen, short) = (from.cells(shape), walk(shape, small.into(), random));
    // A cell with the same digit.
    let twin =
        |cell: &Cell| shape.cells().filter(|&it| value(it) == value(*cell)).nth(nth).unwrap();
    match kind {
        RuleKind::Cage => {
            Rule::Cage { sum: random.random_bool(0.9).then(|| total(&set)), cells: set }
        }
        RuleKind::Sum => Rule::Sum { sum: total(&line), cells: line },
        RuleKind::Thermometer => Rule::Thermometer(line),
        RuleKind::Arrow if side <= 9 && random.random() => {
            Rule::Arrow { bulb: cells.to_vec(), shaft: walk(shape, 2 * side, random) }
        }
        RuleKind::Arrow => Rule::Arrow { bulb: vec![cell], shaft: line[1..].to_vec() },
        RuleKind::Difference => Rule::Difference { cells, difference: small },
        RuleKind::Ratio => Rule::Ratio { cells, ratio: small },
        RuleKind::NegativeDifference => Rule::NegativeDifference,
        RuleKind::NegativeRatio => Rule::NegativeRatio,
        RuleKind::NonConsecutive => Rule::NonConsecutive,
        RuleKind::X => Rule::X(cells),
        RuleKind::V => Rule::V(cells),
        RuleKind::NegativeXv => Rule::NegativeXv,
        RuleKind::AntiKnight => Rule::AntiKnight,
        RuleKind::AntiKing => Rule::AntiKing,
        RuleKind::Whisper => Rule::Whisper { line, gap: small + u8::from(nth > 0) },
        RuleKind::Renban => Rule::Renban(line),
        RuleKind::Diagonal => Rule::Diagonal([Diagonal::Falling, Diagonal::Rising][nth % 2]),
        RuleKind::Jigsaw if !is_jigsaw => {
            let mut regions = scattered_regions(shape, values, random);
            regions.truncate(if small == 1 { side - 2 } else { side });
            Rule::Jigsaw(regions)
        }
        RuleKind::Jigsaw | RuleKind::ExtraRegion => Rule::ExtraRegion(
            [set, scattered_regions(shape, values, random).remove(0)][nth % 2].clone(),
        ),
        RuleKind::DisjointGroups => Rule::DisjointGroups,
        RuleKind::Odd => Rule::Odd(cell),
        RuleKind::Even => Rule::Even(cell),
        RuleKind::LittleKiller => {
            let (start, direction) = *[
                (Cell::new(0, nth), Direction::DownLeft),
                (Cell::new(0, nth), Direction::DownRight),
                (Cell::new(nth, 0), Direction::DownRight),
                (Cell::new(side - 1, nth), Direction::UpRight),
                (Cell::new(nth, side - 1), Direction::UpLeft),
            ]
            .choose(random)
            .unwrap();
            let sum = total(&Rule::LittleKiller { start, direction, sum: 0 }.cells(shape));
            Rule::LittleKiller { start, direction, sum }
        }
        RuleKind::Palindrome => Rule::Palindrome(line),
        RuleKind::Quadruple => {
            let top_left = Cell::new(nth % (side - 1), cell.column() % (side - 1));
            let corner = Rule::Quadruple { top_left, digits: Vec::new() }.cells(shape);
            let listed = corner.into_iter().filter(|_| random.random_bool(0.7));
            Rule::Quadruple {
                top_left,
                digits: listed.filter_map(|it| Digit::new(value(it))).collect(),
            }
        }
        RuleKind::RegionSum => Rule::RegionSum(line),
        RuleKind::Sandwich => {
            let line = [House::Row, House::Column][usize::from(small % 2)](nth);
            let cells = Rule::Sandwich { line, sum: 0 }.cells(shape);
            let is_crust = |cell: &Cell| [1, side].contains(&value(*cell).into());
            Rule::Sandwich { line, sum: total(cells.split(is_crust).nth(1).unwrap()) }
        }
        RuleKind::Between => Rule::Between(line),
        RuleKind::Minimum => Rule::Minimum(cell),
        RuleKind::Maximum => Rule::Maximum(cell),
        RuleKind::GreaterThan => Rule::GreaterThan(cells),
        RuleKind::SlowThermometer => Rule::SlowThermometer(line),
        RuleKind::Skyscraper => {
            let is_seen = |&nth: &usize| seen[..nth].iter().all(|&it| value(it) < value(seen[nth]));
            Rule::Skyscraper {
                from,
                count: if is_zero { 0 } else { (0..side).filter(is_seen).count() as u8 },
            }
        }
        RuleKind::XSum => Rule::XSum { from, sum: total(&seen[..value(seen[0]).into()]) },
        RuleKind::NumberedRoom => {
            let room = usize::from(value(seen[0])) - 1;
            Rule::NumberedRoom { from, digit: total(&seen[room..=room]) as u8 }
        }
        RuleKind::Clones => Rule::Clones([short.clone(), short.iter().map(twin).collect()]),
        RuleKind::SameDigits => {
            let mut sets = vec![short.clone(); random.random_range(1..=3)];
            for set in &mut sets[1..] {
                set.shuffle(random);
                set.iter_mut().for_each(|cell| *cell = twin(cell));
            }
            Rule::SameDigits(sets)
        }
        RuleKind::RowIndex => Rule::RowIndex(cell),
        RuleKind::ColumnIndex => Rule::ColumnIndex(cell),
        RuleKind::BoxIndex => Rule::BoxIndex(cell),
        RuleKind::Entropic => Rule::Entropic(line),
        RuleKind::Modular => Rule::Modular { line, modulus: [3, 2, 3, 4, 1, 40][nth % 6] },
        RuleKind::Zipper => Rule::Zipper(line),
        RuleKind::Lockout => {
            Rule::Lockout { line, gap: if nth % 2 == 0 { side as u8 / 2 } else { small } }
        }
        RuleKind::DoubleArrow => Rule::DoubleArrow(walk(shape, 2 + usize::from(small), random)),
        RuleKind::Nabner => Rule::Nabner(line),
        RuleKind::SumLine => {
            let sum = total(&line[..random.random_range(1..=line.len().min(3))]);
            Rule::SumLine { line, sum, is_loop: random.random() }
        }
        RuleKind::Lunchbox => {
            set.shuffle(random);
            set.truncate(6);
            let places = || 0..set.len();
            let low = places().min_by_key(|&it| value(set[it])).unwrap();
            let high = places().max_by_key(|&it| value(set[it])).unwrap();
            let sum = total(set.get(low.min(high) + 1..low.max(high)).unwrap_or_default());
            Rule::Lunchbox { line: set, sum }
        }
        RuleKind::CountingCircles => {
            let mut circles = Vec::new();
            for digit in
                shape.digits().iter().sample(random, small.into()).iter().map(|it| it.get())
            {
                circles.extend(
                    shape.cells().filter(|&it| value(it) == digit).sample(random, digit.into()),
                );
            }
            Rule::CountingCircles(circles)
        }
        RuleKind::Pairs => Rule::Pairs { line, relation: relation(shape, random) },
        RuleKind::AllPairs => Rule::AllPairs { cells: short, relation: relation(shape, random) },
        RuleKind::Automaton => Rule::Automaton { line, automaton: automaton(shape, random) },
        _ => panic!("add a random rule of the kind {kind:?}"),
    }
}

fn relation(shape: Shape, random: &mut impl Rng) -> Relation {
    let table = Vec::from_iter((0..64 * 64).map(|_| random.random_bool(0.8)));
    Relation::new(shape, |one, other| table[(64 * one + other) as usize]).named("Jo's ~ (1.5)")
}

/// A regular expression, or a few states with none, one or two moves for each digit.
fn automaton(shape: Shape, random: &mut impl Rng) -> Automaton {
    if random.random() {
        let pieces =
            ["[1-3]*", "[^2]+", ".?", "(1|.[^4]){0,2}", ".*", "[124]{1,}", "(.[2-4])*", "3?"];
        let pattern = String::from_iter(pieces.sample(random, 3).copied());
        return Automaton::from_regex(shape, &pattern).unwrap();
    }
    let targets = |_| {
        let count = *[0, 1, 1, 1, 2].choose(random).unwrap();
        (0..4_u32).sample(random, count)
    };
    let table = Vec::from_iter((0..4 * 64).map(targets));
    let next = |state: &u32, digit| table[(64 * state + digit) as usize].clone();
    Automaton::new(shape, 0..random.random_range(1..=2), next, |state| state % 2 == 0)
        .unwrap()
        .named("Ω")
}

/// A king's walk, which may cross itself.
fn walk(shape: Shape, length: usize, random: &mut impl Rng) -> Vec<Cell> {
    let mut line = vec![shape.cells().choose(random).unwrap()];
    while line.len() < length {
        let last = line[line.len() - 1];
        let touches =
            |it: &Cell| it.row().abs_diff(last.row()).max(it.column().abs_diff(last.column())) == 1;
        line.push(shape.cells().filter(touches).choose(random).unwrap());
    }
    line
}

/// Regions that each hold every digit of the full grid, from anywhere.
pub fn scattered_regions(shape: Shape, values: &[u8], random: &mut impl Rng) -> Vec<Vec<Cell>> {
    let mut cells = Vec::from_iter(shape.cells().zip(values));
    cells.shuffle(random);
    cells.sort_by_key(|&(_, value)| value);
    let region = |nth| cells.iter().skip(nth).step_by(shape.side()).map(|it| it.0).collect();
    let mut regions: Vec<Vec<Cell>> = (0..shape.side()).map(region).collect();
    // In the order that a reader gives them.
    regions.iter_mut().for_each(|cells| cells.sort());
    regions.sort();
    regions
}

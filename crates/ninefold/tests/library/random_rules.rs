//! Random rules of every kind. The tests of the formats use this file too.

use ninefold::{Cell, Diagonal, Digit, Direction, House, Puzzle, Rule, RuleKind, Shape};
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
        _ => panic!("add a random rule of the kind {kind:?}"),
    }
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

//! Random rules of every kind.

use ninefold::{Cell, Diagonal, Digit, Direction, House, Puzzle, Rule, Shape};
use rand::prelude::*;

pub const KINDS: usize = 28;

/// A rule of this kind, which the puzzle accepts. Its totals are those of `values`.
pub fn rule(kind: usize, puzzle: &Puzzle, values: &[u8], random: &mut impl Rng) -> Rule {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    let value = |cell: Cell| values[cell.row() * side + cell.column()];
    let total = |cells: &[Cell]| cells.iter().map(|&cell| u16::from(value(cell))).sum::<u16>();
    let line = walk(shape, random.random_range(2..=side + 2), random);
    let (cell, cells, mut set) = (line[0], [line[0], line[1]], line.clone());
    set.sort();
    set.dedup();
    let (small, nth) = (random.random_range(1..=3), random.random_range(0..side));
    match kind {
        0 => Rule::Cage { sum: random.random_bool(0.9).then(|| total(&set)), cells: set },
        1 => Rule::Sum { sum: total(&line), cells: line },
        2 => Rule::Thermometer(line),
        3 => Rule::Arrow { bulb: vec![cell], shaft: line[1..].to_vec() },
        4 if side <= 9 => {
            Rule::Arrow { bulb: cells.to_vec(), shaft: walk(shape, 2 * side, random) }
        }
        4 | 5 => Rule::Difference { cells, difference: small },
        6 => Rule::Ratio { cells, ratio: small },
        7 => Rule::NegativeDifference,
        8 => Rule::NegativeRatio,
        9 => Rule::NonConsecutive,
        10 => [Rule::X, Rule::V][nth % 2](cells),
        11 => Rule::NegativeXv,
        12 => Rule::AntiKnight,
        13 => Rule::AntiKing,
        14 => Rule::Whisper { line, gap: small + 1 },
        15 => Rule::Renban(line),
        16 => Rule::Diagonal([Diagonal::Falling, Diagonal::Rising][nth % 2]),
        17 if !puzzle.rules().iter().any(|it| matches!(it, Rule::Jigsaw(_))) => {
            Rule::Jigsaw(scattered_regions(shape, values, random))
        }
        17 | 18 => Rule::ExtraRegion(
            [set, scattered_regions(shape, values, random).remove(0)][nth % 2].clone(),
        ),
        19 => Rule::DisjointGroups,
        20 => [Rule::Odd, Rule::Even, Rule::Minimum, Rule::Maximum].choose(random).unwrap()(cell),
        21 => {
            let (start, direction) = *[
                (Cell::new(0, nth), Direction::DownLeft),
                (Cell::new(nth, 0), Direction::DownRight),
                (Cell::new(side - 1, nth), Direction::UpRight),
                (Cell::new(nth, side - 1), Direction::UpLeft),
            ]
            .choose(random)
            .unwrap();
            let sum = total(&Rule::LittleKiller { start, direction, sum: 0 }.cells(shape));
            Rule::LittleKiller { start, direction, sum }
        }
        22 => Rule::Palindrome(line),
        23 => {
            let top_left = Cell::new(nth % (side - 1), cell.column() % (side - 1));
            let corner = Rule::Quadruple { top_left, digits: Vec::new() }.cells(shape);
            let listed = corner.into_iter().filter(|_| random.random_bool(0.7));
            Rule::Quadruple {
                top_left,
                digits: listed.filter_map(|it| Digit::new(value(it))).collect(),
            }
        }
        24 => Rule::RegionSum(line),
        25 => {
            let line = [House::Row, House::Column][usize::from(small % 2)](nth);
            let cells = Rule::Sandwich { line, sum: 0 }.cells(shape);
            let is_crust = |cell: &Cell| [1, side].contains(&value(*cell).into());
            Rule::Sandwich { line, sum: total(cells.split(is_crust).nth(1).unwrap()) }
        }
        26 => Rule::Between(line),
        _ => Rule::GreaterThan(cells),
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
    (0..shape.side()).map(region).collect()
}

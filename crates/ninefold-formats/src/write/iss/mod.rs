//! Writes the text of the Interactive Sudoku Solver.

use std::collections::BTreeSet;

use ninefold::{Cell, Diagonal, Digit, DigitSet, House, Puzzle, Rule, Shape};

use super::{Details, Obstacle, Unwritable};
use crate::regions;
use crate::rule_table::{Form, RuleRow};

const FORMAT: &str = "ISS text";

/// The text of the Interactive Sudoku Solver, up to 16x16. It holds none of the details.
///
/// Odd and even cells become restrictions, and minima and maxima greater-than signs.
pub fn iss(out: &mut Vec<u8>, puzzle: &Puzzle, _details: &Details) -> Result<(), Unwritable> {
    let shape = puzzle.shape();
    if shape.side() > 16 {
        return Err(Unwritable::new(
            Obstacle::Size,
            format!("{FORMAT} cannot hold a {shape} grid"),
        ));
    }
    let mut text = frame(puzzle) + &givens(puzzle);
    for rule in puzzle.rules() {
        text += &items(rule, puzzle).ok_or_else(|| Unwritable::rule(FORMAT, obstacle(rule)))?;
    }
    out.extend(if text.is_empty() { format!(".Shape~{shape}") } else { text }.into_bytes());
    Ok(())
}

/// Describes a rule that ISS cannot hold, for the message.
fn obstacle(rule: &Rule) -> &'static str {
    match rule {
        Rule::Difference { difference: 1, .. } => "white dot between cells that share no edge",
        Rule::Difference { .. } => "white dot with a value other than 1",
        Rule::Ratio { ratio: 2, .. } => "black dot between cells that share no edge",
        Rule::Ratio { .. } => "black dot with a value other than 2",
        Rule::Quadruple { .. } => "quadruples that list over four digits on one corner",
        Rule::Sandwich { .. } => "two different sandwich sums for one line",
        Rule::Arrow { .. } => "arrow whose bulb runs against reading order",
        _ => rule.name(),
    }
}

/// The size, and the regions that stand in for the usual boxes.
fn frame(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    let mut text = if shape.side() == 9 { String::new() } else { format!(".Shape~{shape}") };
    if !has_usual_boxes(shape) {
        text += ".NoBoxes";
        let is_cut_by_rows = has_region_sums(puzzle) && regions::jigsaw(puzzle).is_none();
        if shape.boxes().is_some() || is_cut_by_rows {
            text += &layout(shape, &regions::boxes(shape));
        }
    }
    text
}

/// Odd and even cells are lists of digits here.
fn givens(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    let odd = DigitSet::from_iter(shape.digits().iter().step_by(2));
    let of_cell = |cell: Cell| {
        let allowed =
            puzzle.rules().iter().fold(puzzle.allowed(cell), |digits, rule| match *rule {
                Rule::Odd(at) if at == cell => digits & odd,
                Rule::Even(at) if at == cell => digits - odd,
                _ => digits,
            });
        let digits = String::from_iter(allowed.iter().map(|digit| format!("_{digit}")));
        match allowed.len() {
            0 => {
                let given = puzzle.given(cell).map_or(1, Digit::get);
                format!("{0}_{given}{0}_{1}", names(&[cell]), given % 2 + 1)
            }
            count if count == shape.side() => String::new(),
            _ => names(&[cell]) + &digits,
        }
    };
    let all = String::from_iter(shape.cells().map(of_cell));
    if all.is_empty() { all } else { format!(".{all}") }
}

/// `None` if the format has nothing that means the same, short of its tables of pairs.
fn items(rule: &Rule, puzzle: &Puzzle) -> Option<String> {
    let shape = puzzle.shape();
    let cells = rule.cells(shape);
    let has = |rule: Rule| puzzle.rules().contains(&rule);
    let is_dot = |rule: &Rule| matches!(rule, Rule::Difference { .. } | Rule::Ratio { .. });
    let instead = |other: Rule| named_item(&other, puzzle);
    let are_apart = |[one, other]: [Cell; 2]| !one.is_neighbour_of(other);
    let all_different =
        |sets: Vec<_>| sets.into_iter().map(Rule::ExtraRegion).map(instead).collect();
    match *rule {
        // In ISS, a sum of 0 means that there is no sum.
        Rule::Cage { sum: Some(0), .. } => None,
        Rule::Arrow { ref bulb, .. } if bulb.len() > 1 => {
            is_pill(bulb).then(|| format!(".PillArrow~{}{}", bulb.len(), names(&cells)))
        }
        Rule::Difference { cells, .. } | Rule::Ratio { cells, .. } if are_apart(cells) => None,
        // The item for the negative ratio forbids consecutive neighbours too.
        Rule::NegativeRatio if !has(Rule::NegativeDifference) && !has(Rule::NonConsecutive) => None,
        Rule::NegativeDifference if has(Rule::NegativeRatio) || has(Rule::NonConsecutive) => {
            Some(String::new())
        }
        Rule::NegativeDifference if !puzzle.rules().iter().any(is_dot) => {
            instead(Rule::NonConsecutive)
        }
        Rule::X(pair) if are_apart(pair) => instead(Rule::Sum { cells, sum: 10 }),
        Rule::V(pair) if are_apart(pair) => instead(Rule::Sum { cells, sum: 5 }),
        Rule::Jigsaw(ref regions) if is_layout(shape, regions) => Some(layout(shape, regions)),
        Rule::Jigsaw(ref regions) => all_different(regions.clone()),
        Rule::DisjointGroups if !has_usual_boxes(shape) || regions::jigsaw(puzzle).is_some() => {
            all_different(regions::disjoint_groups(regions::of(puzzle)))
        }
        // `givens` writes these as lists of digits.
        Rule::Odd(_) | Rule::Even(_) => Some(String::new()),
        Rule::LittleKiller { sum, .. }
            if cells.len() == 1 || shares_place_with_other_sum(puzzle, rule) =>
        {
            instead(Rule::Sum { cells, sum })
        }
        Rule::Sandwich { .. } if shares_place_with_other_sum(puzzle, rule) => None,
        // It imposes nothing, and ISS crashes on it.
        Rule::Between(_) if cells.len() < 3 => Some(String::new()),
        Rule::Minimum(cell) => signs(puzzle, cell, Rule::Minimum, |other| [other, cell]),
        Rule::Maximum(cell) => signs(puzzle, cell, Rule::Maximum, |other| [cell, other]),
        Rule::GreaterThan([high, low]) if are_apart([high, low]) => {
            instead(Rule::Thermometer(vec![low, high]))
        }
        _ => named_item(rule, puzzle),
    }
}

/// The rule under its own name.
fn named_item(rule: &Rule, puzzle: &Puzzle) -> Option<String> {
    let (row, mut cells) = (RuleRow::of(rule)?, rule.cells(puzzle.shape()));
    let list = names(&cells);
    let arguments = match *rule {
        Rule::Cage { sum, .. } => format!("~{}{list}", sum.unwrap_or(0)),
        Rule::Sum { sum, .. } => format!("~{sum}{list}"),
        Rule::Difference { difference: 1, .. } | Rule::Ratio { ratio: 2, .. } => list,
        Rule::Arrow { .. } | Rule::X(_) | Rule::V(_) | Rule::GreaterThan(_) => list,
        Rule::Whisper { gap, .. } => format!("~{gap}{list}"),
        Rule::Renban(_) => {
            let mut seen = BTreeSet::new();
            cells.retain(|&cell| seen.insert(cell));
            names(&cells)
        }
        Rule::Diagonal(Diagonal::Rising) => "~1".into(),
        Rule::Diagonal(Diagonal::Falling) => "~-1".into(),
        Rule::LittleKiller { sum, .. } => format!("~{sum}{}", names(&[starting_end(cells)])),
        Rule::Quadruple { top_left, .. } => {
            let digits = Some(corner_digits(puzzle, top_left)).filter(|all| all.len() <= 4)?;
            names(&[top_left]) + &String::from_iter(digits.iter().map(|digit| format!("~{digit}")))
        }
        Rule::RegionSum(_) => names(&region_sum_line(puzzle, cells)?),
        Rule::Sandwich { line: House::Row(row), sum } => format!("~{sum}~R{}", row + 1),
        Rule::Sandwich { line: House::Column(column), sum } => format!("~{sum}~C{}", column + 1),
        _ if matches!(row.form, Form::Other) => return None,
        _ => list,
    };
    Some(format!(".{}{arguments}", row.iss?))
}

/// Whether another sum stands on the same line or diagonal. ISS would keep only the last.
fn shares_place_with_other_sum(puzzle: &Puzzle, rule: &Rule) -> bool {
    let cells = |rule: &Rule| BTreeSet::from_iter(rule.cells(puzzle.shape()));
    puzzle.rules().iter().any(|other| match (rule, other) {
        (Rule::Sandwich { line, sum }, Rule::Sandwich { line: other_line, sum: other_sum }) => {
            line == other_line && sum != other_sum
        }
        (Rule::LittleKiller { sum, .. }, Rule::LittleKiller { sum: other_sum, .. }) => {
            sum != other_sum && cells(rule) == cells(other)
        }
        _ => false,
    })
}

/// ISS keeps one quadruple for a corner, so that one lists what all of them ask for.
fn corner_digits(puzzle: &Puzzle, corner: Cell) -> Vec<Digit> {
    let mut all = Vec::new();
    for rule in puzzle.rules() {
        if let Rule::Quadruple { top_left, digits } = rule
            && *top_left == corner
        {
            for &digit in digits {
                let count = |list: &[Digit]| list.iter().filter(|&&it| it == digit).count();
                if count(&all) < count(digits) {
                    all.push(digit);
                }
            }
        }
    }
    all
}

fn has_usual_boxes(shape: Shape) -> bool {
    shape.boxes().is_some() && Shape::new(shape.side()) == Ok(shape)
}

fn has_region_sums(puzzle: &Puzzle) -> bool {
    puzzle.rules().iter().any(|rule| matches!(rule, Rule::RegionSum(_)))
}

/// Whether the regions can be the `.Jigsaw` item: they cover the grid, and no unusual boxes need
/// that item.
fn is_layout(shape: Shape, regions: &[Vec<Cell>]) -> bool {
    regions.len() == shape.side()
        && regions.iter().all(|region| region.len() == shape.side())
        && (shape.boxes().is_none() || has_usual_boxes(shape))
}

fn layout(shape: Shape, regions: &[Vec<Cell>]) -> String {
    let labels = regions::labels(shape, regions).into_iter().flatten();
    format!(".Jigsaw~{}", String::from_iter(labels.map(|label| format!("{label:x}"))))
}

/// ISS knows no loops, so one is opened at a border. `None` if ISS would cut it by other regions.
fn region_sum_line(puzzle: &Puzzle, line: Vec<Cell>) -> Option<Vec<Cell>> {
    let shape = puzzle.shape();
    let is_usable = |regions| shape.boxes().is_none() && is_layout(shape, regions);
    regions::jigsaw(puzzle).is_none_or(is_usable).then_some(())?;
    let line = regions::without_loop(puzzle, line);
    (line.len() == 1 || line.first() != line.last()).then_some(line)
}

/// ISS takes a little killer's direction from the edge that its first cell is on. This is the end
/// of the diagonal from which that direction runs along it.
fn starting_end(mut cells: Vec<Cell>) -> Cell {
    cells.sort_unstable();
    let (top, bottom) = (cells[0], cells[cells.len() - 1]);
    let is_falling = top.column() < bottom.column();
    if is_falling && top.column() == 0 || !is_falling && top.row() == 0 { top } else { bottom }
}

/// A minimum or maximum cell as greater-than signs, one for each neighbour without that mark.
fn signs(
    puzzle: &Puzzle,
    cell: Cell,
    mark: fn(Cell) -> Rule,
    order: impl Fn(Cell) -> [Cell; 2],
) -> Option<String> {
    let neighbours = puzzle.shape().cells().filter(|&other| cell.is_neighbour_of(other));
    let unmarked = neighbours.filter(|&other| !puzzle.rules().contains(&mark(other)));
    unmarked.map(|other| named_item(&Rule::GreaterThan(order(other)), puzzle)).collect()
}

/// Each cell after a `~`.
fn names(cells: &[Cell]) -> String {
    let symbol = |index: usize| char::from(b"123456789abcdefg"[index]);
    cells.iter().map(|cell| format!("~R{}C{}", symbol(cell.row()), symbol(cell.column()))).collect()
}

/// ISS reads a pill in steps of one size: right, down, or down and right.
fn is_pill(bulb: &[Cell]) -> bool {
    let steps = |(down, right)| {
        bulb.windows(2).all(|it| it[1] == Cell::new(it[0].row() + down, it[0].column() + right))
    };
    [(0, 1), (1, 0), (1, 1)].into_iter().any(steps)
}

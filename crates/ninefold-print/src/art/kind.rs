//! What a variant is called over its grid, such as `Killer` or `Thermo + Kropki`.

use ninefold::words::capitalised;
use ninefold::{Puzzle, Rule};

/// In characters. More would crowd the caption.
const LONGEST: usize = 30;

/// `None` for plain Sudoku.
pub fn of(puzzle: &Puzzle) -> Option<String> {
    let mut names = Vec::new();
    for name in puzzle.rules().iter().map(|rule| name(rule, puzzle)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let all = Some(names.join(" + ")).filter(|it| !it.is_empty())?;
    Some(if all.len() <= LONGEST { all } else { "Mixed rules".into() })
}

fn name(rule: &Rule, puzzle: &Puzzle) -> String {
    let name = match rule {
        Rule::Cage { .. } | Rule::Sum { .. } => "Killer",
        Rule::Thermometer(_) => "Thermo",
        Rule::SlowThermometer(_) => "Slow thermo",
        Rule::Difference { .. }
        | Rule::Ratio { .. }
        | Rule::NegativeDifference
        | Rule::NegativeRatio => "Kropki",
        Rule::X(_) | Rule::V(_) | Rule::NegativeXv => "XV",
        Rule::Odd(_) | Rule::Even(_) => "Odd-even",
        Rule::Minimum(_) | Rule::Maximum(_) => "Min-max",
        Rule::GreaterThan(_) => "Greater-than",
        Rule::Diagonal(_) => "Diagonal",
        Rule::Jigsaw(_) => "Jigsaw",
        Rule::DisjointGroups => "Disjoint groups",
        Rule::ExtraRegion(_) if is_windoku(puzzle) => "Windoku",
        Rule::Sandwich { .. } => "Sandwich",
        Rule::Skyscraper { .. } => "Skyscraper",
        Rule::Between(_) | Rule::SumLine { .. } => rule.name(),
        Rule::RowIndex(_) | Rule::ColumnIndex(_) | Rule::BoxIndex(_) => "Indexing",
        Rule::SameDigits(sets) if sets[0].len() == 1 => "Clone",
        Rule::SameDigits(_) => "Same digits",
        Rule::CountingCircles(_) => "Counting circles",
        Rule::Pairs { .. } | Rule::AllPairs { .. } | Rule::Automaton { .. } => "Own rule",
        _ => rule.name().trim_end_matches(" rule").trim_end_matches(" line"),
    };
    capitalised(name)
}

/// Whether the puzzle's extra regions are just the windows of its shape.
pub fn is_windoku(puzzle: &Puzzle) -> bool {
    let windows = puzzle.shape().windows();
    let regions = puzzle.rules().iter().filter_map(|rule| match rule {
        Rule::ExtraRegion(cells) => Some(cells),
        _ => None,
    });
    let is_there = |window: &Vec<_>| {
        regions
            .clone()
            .any(|it| it.len() == window.len() && window.iter().all(|cell| it.contains(cell)))
    };
    regions.clone().nth(windows.len()).is_none() && windows.iter().all(is_there)
}

//! The marks and texts that Ninefold adds so that other programs show a restriction or a rule. The
//! reader recognises them, and does not take them for further rules.

use ninefold::{Cell, DigitSet, Puzzle, Rule};

/// `odd` or `even`, if the cell is restricted to just those digits.
pub fn parity_of(puzzle: &Puzzle, cell: Cell) -> Option<&'static str> {
    let with = |rest| {
        DigitSet::from_iter(puzzle.shape().digits().iter().filter(|it| it.get() % 2 == rest))
    };
    [("odd", 1), ("even", 0)]
        .into_iter()
        .find(|it| puzzle.allowed(cell) == with(it.1))
        .map(|it| it.0)
}

/// The digits that a restricted cell may have, as `137`, or as `1 3 12` above 9x9.
pub fn restriction_text(puzzle: &Puzzle, cell: Cell) -> Option<String> {
    let (allowed, shape) = (puzzle.allowed(cell), puzzle.shape());
    let digits = Vec::from_iter(allowed.iter().map(|digit| digit.to_string()));
    (puzzle.given(cell).is_none() && allowed != shape.digits() && !allowed.is_empty())
        .then(|| digits.join(if shape.side() > 9 { " " } else { "" }))
}

/// What stands on a whisper line that is neither German nor Dutch.
pub fn gap_text(gap: u8) -> String {
    format!("≥{gap}")
}

/// The shapes at the ends of a line, each with the key of its drawing. A `rectangle` is a diamond.
pub fn end_shapes(rule: &Rule) -> Vec<(&'static str, Cell)> {
    let (key, ends) = match rule {
        Rule::SlowThermometer(line) => ("circle", [line.first(), None]),
        Rule::DoubleArrow(line) => ("circle", [line.first(), line.last()]),
        Rule::Lockout { line, .. } => ("rectangle", [line.first(), line.last()]),
        _ => return Vec::new(),
    };
    ends.into_iter().flatten().map(|&cell| (key, cell)).collect()
}

/// The texts that show a clue outside the grid, with their sizes: a frame, and the number in it.
pub fn outside_texts(rule: &Rule) -> Vec<(String, f64)> {
    let frame = if matches!(rule, Rule::XSum { .. }) { "◯" } else { "▯" };
    let texts = |(_, number): (_, u16)| vec![(frame.into(), 1.2), (number.to_string(), 0.7)];
    rule.outside_clue().map_or(Vec::new(), texts)
}

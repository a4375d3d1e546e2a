//! Lines that are usually told apart only by colour: renbans, palindromes, region sum lines and
//! whispers. Where a puzzle has several kinds, each kind after the first also gets a pattern. The
//! key shows a sample of each kind.

use ninefold::{Cell, Rule};

use super::lines::{STOP_SHORT, line_through};
use super::{Canvas, Sentence, key};
use crate::drawing::Point;
use crate::drawing::figure::{Figure, Pen};
use crate::drawing::ink::Ink;

/// Drawn along the middle of a line: nothing, dots, a stripe, cross-cuts, dashes.
const PATTERNS: [Option<Pen>; 5] = [
    None,
    Some(Pen::round(Ink::Paper, 0.09).dashed(0.0, 0.2)),
    Some(Pen::round(Ink::Paper, 0.06)),
    Some(Pen::sharp(Ink::Paper, 0.17).dashed(0.05, 0.15)),
    Some(Pen::sharp(Ink::Paper, 0.06).dashed(0.2, 0.13)),
];

/// In drawing order, broadest first, so that two kinds through the same cells both show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Renban,
    Palindrome,
    RegionSum,
    Whisper { gap: u8 },
}

impl Kind {
    fn of(rule: &Rule) -> Option<(Kind, &Rule, &[Cell])> {
        match rule {
            Rule::Renban(line) => Some((Kind::Renban, rule, line)),
            Rule::Palindrome(line) => Some((Kind::Palindrome, rule, line)),
            Rule::RegionSum(line) => Some((Kind::RegionSum, rule, line)),
            Rule::Whisper { line, gap } => Some((Kind::Whisper { gap: *gap }, rule, line)),
            _ => None,
        }
    }

    fn pen(self, side: usize) -> Pen {
        match self {
            Kind::Renban => Pen::round(Ink::Purple, 0.25),
            Kind::Palindrome => Pen::round(Ink::Grey, 0.21),
            Kind::RegionSum => Pen::round(Ink::Blue, 0.19),
            // A Dutch whisper (a gap of 4 in a 9x9) is orange by custom.
            Kind::Whisper { gap } if usize::from(gap) + 1 == side.div_ceil(2) => {
                Pen::round(Ink::Orange, 0.17)
            }
            Kind::Whisper { .. } => Pen::round(Ink::Green, 0.17),
        }
    }
}

pub fn draw(canvas: &mut Canvas) {
    let all = Vec::from_iter(canvas.rules.iter().filter_map(|rule| Kind::of(rule)));
    let mut kinds: Vec<Kind> = Vec::new();
    for (kind, ..) in &all {
        if let Err(place) = kinds.binary_search(kind) {
            kinds.insert(place, *kind);
        }
    }
    let has_thermometers = canvas.has(|rule| matches!(rule, Rule::Thermometer(_)));
    // A plain grey line could pass for part of a thermometer.
    let first_pattern = usize::from(has_thermometers && kinds.first() == Some(&Kind::Palindrome));
    let patterns = &PATTERNS[first_pattern..];
    for (nth, &kind) in kinds.iter().enumerate() {
        let pens = [Some(kind.pen(canvas.shape.side())), patterns[nth % patterns.len()]];
        let lines = Vec::from_iter(all.iter().filter(|it| it.0 == kind));
        // A closed loop lists its first cell again at its end. Count that cell only once.
        let open =
            lines.iter().map(|it| it.2.strip_prefix(&it.2[it.2.len() - 1..]).unwrap_or(it.2));
        let uses = canvas.count_per_cell(&Vec::from_iter(open));
        for &(_, rule, line) in lines {
            // Lines of one kind that share a cell are ambiguous, except whispers: they constrain
            // only consecutive cells, so it does not matter which line continues where.
            let is_shared = |canvas: &Canvas, cell: &Cell| {
                !matches!(kind, Kind::Whisper { .. }) && uses[canvas.index(*cell)] > 1
            };
            if kinds.len() > patterns.len() || line.iter().any(|cell| is_shared(canvas, cell)) {
                canvas.spell_out(rule);
            }
            let end_trims = [line.first(), line.last()].map(|end| {
                if end.is_some_and(|cell| is_shared(canvas, cell)) { STOP_SHORT } else { 0.0 }
            });
            let figure = line_through(canvas, rule, line, end_trims);
            canvas.art.under.extend(stroked(&figure, pens));
            key::illustrate(canvas, rule, stroked(&sample(), pens));
        }
    }
}

fn stroked(figure: &Figure, pens: [Option<Pen>; 2]) -> Vec<Figure> {
    pens.into_iter().flatten().map(|pen| figure.clone().stroked(pen)).collect()
}

fn sample() -> Figure {
    let Point { x, y } = Sentence::SAMPLE;
    Figure::line(&[0.15, x - 0.15].map(|x| Point { x, y: y / 2.0 }))
}

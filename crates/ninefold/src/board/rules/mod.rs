//! Variant rules. Each has a small file that defines it twice: as a plain check of a finished grid,
//! and as the [`Constraint`]s that engines work with. Tests check that the two agree.

mod arrow;
mod between;
mod breach;
mod cage;
mod chess;
mod constraint;
mod diagonal;
mod extremes;
mod houses;
mod how_broken;
mod kind;
mod kropki;
mod list;
mod little_killer;
mod meaning;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod regions;
mod renban;
mod rule_checker;
mod sandwich;
mod thermometer;
mod whisper;
mod xv;

use super::{Cell, Digit, House, Shape};
pub use breach::Breach;
pub(crate) use constraint::Constraint;
pub use diagonal::Diagonal;
pub use kind::RuleKind;
pub(super) use list::RuleList;
pub use little_killer::Direction;
use meaning::Meaning;
pub(crate) use meaning::{Filled, Frame};
pub(crate) use rule_checker::RuleChecker;

/// A rule beyond those of rows, columns and boxes. Build a variant with [`Puzzle::with_rule`].
///
/// *Neighbours* share an edge. The cells of a line are in the order in which it is drawn, and need
/// not touch. Digits may repeat wherever nothing says that they may not.
///
/// [`Puzzle::with_rule`]: crate::Puzzle::with_rule
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Rule {
    /// A killer cage: no digit repeats in it.
    Cage {
        /// The cage.
        cells: Vec<Cell>,
        /// What its digits total, if stated. A total that no digits make leaves no solution.
        sum: Option<u16>,
    },
    /// A cage in which digits may repeat.
    Sum {
        /// The cage.
        cells: Vec<Cell>,
        /// What its digits total.
        sum: u16,
    },
    /// The digits rise along the line, from its first cell. A fork is two thermometers.
    Thermometer(Vec<Cell>),
    /// The shaft's digits total the number in the bulb. Two shafts on a bulb are two arrows.
    Arrow {
        /// One cell, or in a grid up to 9x9 as many as three, which read as a decimal number.
        bulb: Vec<Cell>,
        /// The line from the cell after the bulb to the tip.
        shaft: Vec<Cell>,
    },
    /// A white Kropki dot.
    Difference {
        /// The cells on either side.
        cells: [Cell; 2],
        /// How far apart their digits are: 1 for a plain dot.
        difference: u8,
    },
    /// A black Kropki dot.
    Ratio {
        /// The cells on either side.
        cells: [Cell; 2],
        /// How many times one digit is the other: 2 for a plain dot.
        ratio: u8,
    },
    /// Neighbours with no dot of either colour between them are not consecutive.
    NegativeDifference,
    /// Neighbours with no dot of either colour between them are not in the ratio of any of the
    /// puzzle's black dots, or of 2 if it has none.
    NegativeRatio,
    /// No neighbours are consecutive, dot or no dot.
    NonConsecutive,
    /// The two digits total 10.
    X([Cell; 2]),
    /// The two digits total 5.
    V([Cell; 2]),
    /// Neighbours with neither an X nor a V between them total neither 10 nor 5.
    NegativeXv,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch at a corner differ.
    AntiKing,
    /// Digits that follow each other on the line are far apart.
    Whisper {
        /// The line.
        line: Vec<Cell>,
        /// The least difference: in a 9x9, 5 for a German whisper and 4 for a Dutch one.
        gap: u8,
    },
    /// The line holds a run of consecutive digits, each once, in any order.
    Renban(Vec<Cell>),
    /// No digit repeats on this diagonal.
    Diagonal(Diagonal),
    /// No digit repeats in any of these regions, which do not overlap. They do not remove the
    /// boxes: give a jigsaw the shape [`Shape::latin`]. A puzzle has one set of regions at most.
    Jigsaw(Vec<Vec<Cell>>),
    /// No digit repeats in these cells.
    ExtraRegion(Vec<Cell>),
    /// No digit has the same place in two boxes, or in a jigsaw two regions, in reading order. In
    /// a Latin square it says nothing new.
    DisjointGroups,
    /// The digit is odd.
    Odd(Cell),
    /// The digit is even.
    Even(Cell),
    /// A total for a diagonal, written outside the grid.
    LittleKiller {
        /// The first cell, on the edge beside the clue.
        start: Cell,
        /// Where the diagonal goes from there, until it leaves the grid.
        direction: Direction,
        /// What its digits total.
        sum: u16,
    },
    /// The line reads the same from either end.
    Palindrome(Vec<Cell>),
    /// A circle on the corner of four cells.
    Quadruple {
        /// The first of the four.
        top_left: Cell,
        /// Up to four digits. Each is in those cells at least as often as it is listed.
        digits: Vec<Digit>,
    },
    /// The borders of the boxes, or of a jigsaw's regions, cut the line into pieces that all have
    /// one total. In a Latin square the rows cut it. A loop is cut only at borders.
    RegionSum(Vec<Cell>),
    /// A total for the digits that lie between the smallest and the largest in a line.
    Sandwich {
        /// A row or a column.
        line: House,
        /// The total, which is 0 if the two are neighbours.
        sum: u16,
    },
    /// The inner digits of the line are strictly between those at its two ends.
    Between(Vec<Cell>),
    /// The digit is lower than each neighbour that is no minimum itself.
    Minimum(Cell),
    /// The digit is higher than each neighbour that is no maximum itself.
    Maximum(Cell),
    /// The first digit is higher than the second.
    GreaterThan([Cell; 2]),
}

impl Rule {
    /// What people call it, such as `killer cage`. It never changes.
    pub fn name(&self) -> &'static str {
        self.meaning().name()
    }

    /// The cells that it is drawn on, in its own order: an arrow's bulb and then its shaft, or a
    /// little killer's diagonal. A rule for the whole grid has none.
    pub fn cells(&self, shape: Shape) -> Vec<Cell> {
        self.meaning().cells(shape)
    }

    fn meaning(&self) -> Box<dyn Meaning + '_> {
        match *self {
            Rule::Cage { ref cells, sum } => Box::new(cage::Cage { cells, sum }),
            Rule::Sum { ref cells, sum } => Box::new(cage::Sum { cells, sum }),
            Rule::Thermometer(ref line) => Box::new(thermometer::Thermometer(line)),
            Rule::Arrow { ref bulb, ref shaft } => Box::new(arrow::Arrow { bulb, shaft }),
            Rule::Difference { cells, difference } => {
                Box::new(kropki::Difference { cells, difference })
            }
            Rule::Ratio { cells, ratio } => Box::new(kropki::Ratio { cells, ratio }),
            Rule::NegativeDifference => Box::new(kropki::NotConsecutive { exempts_dots: true }),
            Rule::NonConsecutive => Box::new(kropki::NotConsecutive { exempts_dots: false }),
            Rule::NegativeRatio => Box::new(kropki::NegativeRatio),
            Rule::X(cells) => Box::new(xv::Letter { cells, sum: xv::X }),
            Rule::V(cells) => Box::new(xv::Letter { cells, sum: xv::V }),
            Rule::NegativeXv => Box::new(xv::Negative),
            Rule::AntiKnight => Box::new(chess::KNIGHT),
            Rule::AntiKing => Box::new(chess::KING),
            Rule::Whisper { ref line, gap } => Box::new(whisper::Whisper { line, gap }),
            Rule::Renban(ref line) => Box::new(renban::Renban(line)),
            Rule::Diagonal(diagonal) => Box::new(diagonal),
            Rule::Jigsaw(ref regions) => Box::new(regions::Jigsaw(regions)),
            Rule::ExtraRegion(ref cells) => Box::new(regions::ExtraRegion(cells)),
            Rule::DisjointGroups => Box::new(regions::DisjointGroups),
            Rule::Odd(cell) => Box::new(parity::Parity { cell, is_odd: true }),
            Rule::Even(cell) => Box::new(parity::Parity { cell, is_odd: false }),
            Rule::LittleKiller { start, direction, sum } => {
                Box::new(little_killer::LittleKiller { start, direction, sum })
            }
            Rule::Palindrome(ref line) => Box::new(palindrome::Palindrome(line)),
            Rule::Quadruple { top_left, ref digits } => {
                Box::new(quadruple::Quadruple { top_left, digits })
            }
            Rule::RegionSum(ref line) => Box::new(region_sum::RegionSum(line)),
            Rule::Sandwich { line, sum } => Box::new(sandwich::Sandwich { line, sum }),
            Rule::Between(ref line) => Box::new(between::Between(line)),
            Rule::Minimum(cell) => Box::new(extremes::Extreme { cell, is_highest: false }),
            Rule::Maximum(cell) => Box::new(extremes::Extreme { cell, is_highest: true }),
            Rule::GreaterThan(cells) => Box::new(extremes::GreaterThan(cells)),
        }
    }
}

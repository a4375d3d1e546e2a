//! Sums that the puzzle does not state, but that follow from those it does: "innies and outies".
//!
//! The digits of any few houses have a known total. Subtract the stated sums that cover most of
//! those cells, and a short equation may be left. For example, a 9x9's row totals 45, so if cages
//! that total 38 cover eight of its cells and no others, the ninth cell is 7.

use itertools::Itertools;

use super::{Cell, Equation, Shape};

/// Above this side there are too many sets of touching regions, so only pairs are tried.
const LARGEST_SIDE_FOR_MANY_REGIONS: usize = 12;
const MOST_STATED: usize = 500;

/// Limits on the search for implied sums.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The most cells in an equation.
    pub cells: usize,
    /// The most boxes or regions that are taken together.
    pub regions: usize,
}

/// What is left of some houses' total, once some stated sums are taken from it.
pub struct Implied<'a> {
    pub equation: Equation,
    pub houses: &'a [usize],
    /// Each sum's index, with 1 if it was subtracted and -1 if it was added.
    pub sums: &'a [(usize, i32)],
}

/// Reports the implied sums within `reach`, some of them more than once. `houses` has the rows, the
/// columns, the boxes or regions, and then any others.
pub fn find(
    shape: Shape,
    houses: &[Vec<usize>],
    stated: &[Equation],
    reach: Reach,
    report: &mut dyn FnMut(Implied),
) {
    let is_usable = |&nth: &usize| stated[nth].terms.iter().all(|(_, factor)| factor.abs() == 1);
    let usable = Vec::from_iter((0..stated.len()).filter(is_usable).take(MOST_STATED));
    if usable.is_empty() {
        return;
    }
    let (side, mut sums) = (shape.side(), Vec::new());
    let regions = if side <= LARGEST_SIDE_FOR_MANY_REGIONS { reach.regions } else { 2 };
    let areas = [lines(side, houses.len()), touching_regions(shape, houses, regions)];
    for area in areas.iter().flatten() {
        let mut factors = vec![0; side * side];
        area.iter().flat_map(|&house| &houses[house]).for_each(|&cell| factors[cell] += 1);
        let whole = DenseEquation { factors, total: (area.len() * side * (side + 1) / 2) as i32 };
        for selection in [Selection::Inside, Selection::Shorter, Selection::Overlapping] {
            let mut remainder = whole.clone();
            sums.clear();
            for &nth in &usable {
                sums.extend(remainder.subtract(&stated[nth], selection).map(|sign| (nth, sign)));
            }
            let cells = remainder.factors.iter().filter(|&&factor| factor != 0).count();
            if cells <= reach.cells.min(side - 1) {
                report(Implied { equation: remainder.equation(), houses: area, sums: &sums });
            }
        }
    }
}

/// Sets of houses to add up: each house alone, each run of adjacent rows, and each run of columns.
fn lines(side: usize, house_count: usize) -> Vec<Vec<usize>> {
    let mut areas = Vec::from_iter((0..house_count).map(|house| vec![house]));
    for first in 0..2 * side {
        let end = first / side * side + side;
        areas.extend((first + 1..end).map(|last| Vec::from_iter(first..=last)));
    }
    areas
}

/// Connected sets of boxes or regions, with from two to `most` members.
fn touching_regions(shape: Shape, houses: &[Vec<usize>], most: usize) -> Vec<Vec<usize>> {
    let side = shape.side();
    let regions = 2 * side..houses.len().min(3 * side);
    let mut region_of = vec![None; side * side];
    for region in regions.clone() {
        houses[region].iter().for_each(|&cell| region_of[cell] = Some(region));
    }
    let regions_of = |pair: [Cell; 2]| pair.map(|cell| region_of[shape.index_of(cell)]);
    let pairs = shape.neighbours().into_iter().map(regions_of);
    let borders = pairs.filter_map(|[a, b]| a.zip(b)).filter(|(a, b)| a != b);
    let borders = borders.into_iter().sorted_unstable().dedup().collect_vec();

    let (mut areas, mut last) =
        (Vec::new(), regions.map(|it| vec![it]).sorted_unstable().dedup().collect_vec());
    for _ in 1..most {
        let grow = |area: &Vec<usize>, &(one, other): &(usize, usize)| {
            let new = if area.contains(&one) { other } else { one };
            let place =
                area.binary_search(&new).err().filter(|_| area.contains(&(one + other - new)))?;
            Some([&area[..place], &[new], &area[place..]].concat())
        };
        last = last
            .iter()
            .flat_map(|area| borders.iter().filter_map(move |it| grow(area, it)))
            .sorted_unstable()
            .dedup()
            .collect_vec();
        areas.extend(last.iter().cloned());
    }
    areas
}

/// Which stated sums to subtract from the equation of an area.
#[derive(Clone, Copy)]
enum Selection {
    /// Those that lie wholly inside the area, which leaves "innies".
    Inside,
    /// Those that shorten the equation.
    Shorter,
    /// Those that overlap the area at all, which leaves "outies".
    Overlapping,
}

/// An equation being worked on, with a factor for every cell.
#[derive(Clone)]
struct DenseEquation {
    factors: Vec<i32>,
    total: i32,
}

impl DenseEquation {
    /// Returns the sign with which the equation was subtracted, if the selection takes it.
    fn subtract(&mut self, equation: &Equation, selection: Selection) -> Option<i32> {
        let terms = equation.terms.iter();
        // For a cage and an area whose factors are all 1, this counts the cage's cells in the area.
        let overlap: i32 = terms.clone().map(|&(cell, factor)| self.factors[cell] * factor).sum();
        let is_taken = match selection {
            Selection::Inside => overlap.abs() >= terms.len() as i32,
            Selection::Shorter => 2 * overlap.abs() > terms.len() as i32,
            Selection::Overlapping => overlap > 0,
        };
        is_taken.then(|| {
            let sign = overlap.signum();
            terms.for_each(|&(cell, factor)| self.factors[cell] -= sign * factor);
            self.total -= sign * equation.total;
            sign
        })
    }

    /// The same equation without its zero terms.
    fn equation(&self) -> Equation {
        let terms = self.factors.iter().copied().enumerate().filter(|&(_, factor)| factor != 0);
        Equation { terms: terms.collect(), total: self.total }
    }
}

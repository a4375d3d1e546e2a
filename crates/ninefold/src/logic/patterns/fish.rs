//! Fish: a digit's places in n *base* lines all lie in n crossing *cover* lines. A finned fish also
//! has places outside the covers, its *fins*, which all lie in one box.

use super::subsets::can_join;
use super::{Reasoning, keep_if_useful};
use crate::logic::Technique;
use crate::logic::position::{Base, Bits, Cand, Effect, Geometry, Lines, Position};

#[derive(Clone, Copy)]
pub struct Fish {
    pub digit: usize,
    /// Whether the bases are rows or columns. The covers are the other kind.
    pub lines: Lines,
    pub bases: Bits,
    pub covers: Bits,
    /// The box that holds the fins, if there are any.
    pub fin_box: Option<usize>,
}

pub fn plain(position: &Position, digit: usize, lines: Lines, size: usize, found: &mut Vec<Fish>) {
    let geometry = &*position.geometry;
    let places_in = |nth| position.places(geometry.line(lines, nth), digit);
    let eligible = lines_where(position, digit, lines, |places| can_join(places, size));
    eligible.choose(size, size, places_in, |bases, covers| {
        let places_across = |nth| position.places(geometry.line(lines.crossing(), nth), digit);
        if covers.into_iter().any(|nth| !places_across(nth).is_within(bases)) {
            found.push(Fish { digit, lines, bases, covers, fin_box: None });
        }
    });
}

/// Finned and sashimi fish alike.
pub fn finned(position: &Position, digit: usize, lines: Lines, size: usize, found: &mut Vec<Fish>) {
    let geometry = &*position.geometry;
    let places_in = |nth| position.places(geometry.line(lines, nth), digit);
    let eligible = lines_where(position, digit, lines, Bits::has_several);
    for fin_box in geometry.boxes().filter(|&house| position.places(house, digit).has_several()) {
        let in_box = |nth| geometry.overlap(geometry.line(lines, nth), fin_box);
        // Places outside the fin box cannot be fins, so their crossing lines are `needed` as
        // covers. Any other covers are chosen from the `spare` lines, which have places only in the
        // fin box.
        let outside = |nth| places_in(nth) - in_box(nth);
        eligible.choose(size, size, outside, |bases, needed| {
            let box_lines = bases.into_iter().fold(Bits::NONE, |all, nth| all | in_box(nth));
            let spare =
                bases.into_iter().fold(Bits::NONE, |all, nth| all | places_in(nth)) - needed;
            let mut try_covers = |more: Bits| {
                let covers = needed | more;
                let covers_each_base =
                    bases.into_iter().all(|nth| !(places_in(nth) & covers).is_empty());
                // Some place must be left over as a fin, and some cover must cross the fin box,
                // where the eliminations are.
                if covers_each_base && more != spare && !(covers & box_lines).is_empty() {
                    let fish = Fish { digit, lines, bases, covers, fin_box: Some(fin_box) };
                    keep_if_useful(fish, position, found);
                }
            };
            match size - needed.len() {
                0 => try_covers(Bits::NONE),
                more => spare.choose(more, more, Bits::one, |more, _| try_covers(more)),
            }
        });
    }
}

fn lines_where(
    position: &Position,
    digit: usize,
    lines: Lines,
    test: impl Fn(Bits) -> bool,
) -> Bits {
    let houses = position.geometry.lines(lines).rev();
    Bits(houses.fold(0, |found, line| found << 1 | u64::from(test(position.places(line, digit)))))
}

impl Fish {
    pub fn base_houses(&self, geometry: &Geometry) -> Vec<usize> {
        self.bases.into_iter().map(|nth| geometry.line(self.lines, nth)).collect()
    }

    pub fn fins(&self, position: &Position) -> Vec<usize> {
        let outside_covers = |house| {
            position.geometry.cells_at(house, position.places(house, self.digit) - self.covers)
        };
        self.base_houses(&position.geometry).into_iter().flat_map(outside_covers).collect()
    }

    /// Whether some base line has fewer than two places apart from the fins.
    fn is_sashimi(&self, position: &Position) -> bool {
        let mut houses = self.base_houses(&position.geometry).into_iter();
        houses.any(|house| !(position.places(house, self.digit) & self.covers).has_several())
    }
}

impl Reasoning for Fish {
    fn technique(&self, position: &Position) -> Technique {
        use Technique::*;
        let by_size = match self.fin_box {
            None => [XWing, Swordfish, Jellyfish],
            _ if self.is_sashimi(position) => [SashimiXWing, SashimiSwordfish, SashimiJellyfish],
            _ => [FinnedXWing, FinnedSwordfish, FinnedJellyfish],
        };
        by_size[self.bases.len() - 2]
    }

    fn effect(&self, position: &Position) -> Effect {
        let (geometry, digit) = (&*position.geometry, self.digit);
        let cells = self.covers.into_iter().flat_map(|nth| {
            let cover = geometry.line(self.lines.crossing(), nth);
            geometry.cells_at(cover, position.places(cover, digit) - self.bases)
        });
        let sees_fins = |&cell: &usize| self.fin_box.is_none_or(|it| geometry.contains(it, cell));
        Effect::removing(cells.filter(sees_fins).map(|cell| Cand { cell, digit }))
    }

    fn bases(&self, position: &Position) -> Vec<Base> {
        let houses = self.base_houses(&position.geometry).into_iter();
        houses.map(|house| Base::House { house, digit: self.digit }).collect()
    }

    fn premises(&self, position: &Position, earlier: &Position) -> Vec<Cand> {
        let mut gone = position.gone_since(earlier, &self.bases(position));
        let cover_of = |cell| position.geometry.nth_line_of(self.lines.crossing(), cell);
        let is_fin = |cell| self.fin_box.is_some_and(|it| position.geometry.contains(it, cell));
        gone.retain(|cand| !self.covers.has(cover_of(cand.cell)) && !is_fin(cand.cell));
        gone
    }

    fn covers(&self, position: &Position) -> Vec<usize> {
        let lines = self.covers.into_iter();
        lines.map(|nth| position.geometry.line(self.lines.crossing(), nth)).collect()
    }
}

//! Pointing and claiming: a digit's places in one house all lie in another.

use super::Reasoning;
use crate::logic::Technique;
use crate::logic::position::{Base, Bits, Cand, Crossing, Effect, Position};

#[derive(Clone, Copy)]
pub struct Intersection {
    pub digit: usize,
    /// The house whose places for the digit all lie in `cover`.
    pub base: usize,
    /// The house that loses the digit from its cells outside `base`.
    pub cover: usize,
}

pub fn find(position: &Position) -> Vec<Intersection> {
    let geometry = &*position.geometry;
    // The crossings cut a line into pieces in one way, and a box in two ways: by rows and by
    // columns. For each cut, `spread` has the digits found in at least one piece, and in at least
    // two.
    let mut spread = vec![(Bits::NONE, Bits::NONE); 2 * geometry.houses().len()];
    let cuts = |it: &Crossing| [2 * it.in_box + usize::from(it.is_row), 2 * it.line];
    let mut inside = Vec::with_capacity(geometry.crossings().len());
    for crossing in geometry.crossings() {
        let digits =
            crossing.cells.iter().fold(Bits::NONE, |all, &it| all | position.candidates(it));
        for cut in cuts(crossing) {
            let (once, twice) = spread[cut];
            spread[cut] = (once | digits, twice | once & digits);
        }
        inside.push(digits);
    }
    let mut found = Vec::new();
    for (crossing @ &Crossing { in_box, line, .. }, digits) in
        geometry.crossings().iter().zip(inside)
    {
        let [more_in_box, more_in_line] = cuts(crossing).map(|cut| spread[cut].1);
        // The digits that occur elsewhere in the box or elsewhere in the line, but not in both.
        for digit in digits & ((more_in_box - more_in_line) | (more_in_line - more_in_box)) {
            let (base, cover) =
                if more_in_line.has(digit) { (in_box, line) } else { (line, in_box) };
            if position.places(base, digit).has_several() {
                found.push(Intersection { digit, base, cover });
            }
        }
    }
    for added in geometry.added_houses() {
        for other in (0..added).filter(|&it| geometry.overlap(added, it).has_several()) {
            found.extend(between(position, added, other).chain(between(position, other, added)));
        }
    }
    found
}

/// Tests each digit in turn. This is for houses that rules add, which have no table of crossings.
fn between(position: &Position, base: usize, cover: usize) -> impl Iterator<Item = Intersection> {
    let geometry = &*position.geometry;
    let is_locked = move |&digit: &usize| {
        let places = position.places(base, digit);
        places.has_several()
            && places.is_within(geometry.overlap(base, cover))
            && !position.places(cover, digit).is_within(geometry.overlap(cover, base))
    };
    geometry.digits().filter(is_locked).map(move |digit| Intersection { digit, base, cover })
}

impl Reasoning for Intersection {
    fn technique(&self, position: &Position) -> Technique {
        let is_box = position.geometry.boxes().contains(&self.base);
        if is_box { Technique::Pointing } else { Technique::Claiming }
    }

    fn effect(&self, position: &Position) -> Effect {
        let Intersection { digit, base, cover } = *self;
        let cells = position.cells_with(cover, digit);
        let outside = cells.filter(|&cell| !position.geometry.contains(base, cell));
        Effect::removing(outside.map(|cell| Cand { cell, digit }))
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        vec![Base::House { house: self.base, digit: self.digit }]
    }

    fn premises(&self, position: &Position, earlier: &Position) -> Vec<Cand> {
        let mut gone = position.gone_since(earlier, &self.bases(position));
        gone.retain(|cand| !position.geometry.contains(self.cover, cand.cell));
        gone
    }

    fn covers(&self, _: &Position) -> Vec<usize> {
        vec![self.cover]
    }
}

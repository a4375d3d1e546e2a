//! Cells that see each other, and must hold one of some sets of digits, as in a killer cage.

use crate::Shape;
use crate::logic::position::bits::{Bits, Digits};

/// Keeps each cell's digits that fit with some set. False if no set fits.
pub fn narrow(cells: &mut [Digits], sets: &[Digits]) -> bool {
    let (mut kept, mut trial) = ([Bits::NONE; Shape::MAX_SIDE], [Bits::NONE; Shape::MAX_SIDE]);
    let (present, mut has_fit) = (cells.iter().fold(Bits::NONE, |all, &it| all | it), false);
    for &set in sets.iter().filter(|set| set.is_within(present)) {
        let trial = &mut trial[..cells.len()];
        trial.iter_mut().zip(&*cells).for_each(|(trial, &digits)| *trial = digits & set);
        if place_singles(trial, set) {
            kept.iter_mut().zip(&*trial).for_each(|(kept, &digits)| *kept |= digits);
            has_fit = true;
        }
    }
    cells.iter_mut().zip(kept).for_each(|(digits, kept)| *digits = kept);
    has_fit
}

/// Treats the cells as a small house whose digits are `set`. False at a contradiction.
fn place_singles(cells: &mut [Digits], set: Digits) -> bool {
    loop {
        let (mut once, mut twice, mut placed) = (Bits::NONE, Bits::NONE, Bits::NONE);
        for &digits in &*cells {
            if digits.is_within(placed) {
                return false;
            }
            placed |= if digits.is_single() { digits } else { Bits::NONE };
            (once, twice) = (once | digits, twice | once & digits);
        }
        let mut has_changed = false;
        for digits in cells.iter_mut().filter(|digits| digits.has_several()) {
            let hidden = *digits - twice;
            let left = if hidden.is_empty() { *digits - placed } else { hidden };
            if hidden.has_several() {
                return false;
            }
            has_changed |= std::mem::replace(digits, left) != left;
        }
        if once != set || !has_changed {
            return once == set;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_goes_if_its_partner_in_the_set_has_no_cell() {
        // Two cells that total 10. The first cannot be 9, since the second has no 1.
        let digits = |list: &[usize]| Bits::from_iter(list.iter().map(|digit| digit - 1));
        let mut cells = [digits(&[1, 7, 9]), digits(&[3, 9])];
        assert!(narrow(&mut cells, &[digits(&[1, 9]), digits(&[2, 8]), digits(&[3, 7])]));
        assert_eq!(cells, [digits(&[1, 7]), digits(&[3, 9])]);
        assert!(!narrow(&mut cells, &[digits(&[2, 8])]));
    }
}

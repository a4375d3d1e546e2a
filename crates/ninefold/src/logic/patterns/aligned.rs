//! Aligned exclusion: list the combinations of digits for two or three cells, and rule out those
//! that would leave a common peer with no candidate. A candidate in no remaining combination is
//! eliminated. For example, two cells that both see a cell with only 1 and 2 cannot be 1 and 2.

use super::Reasoning;
use super::subsets::can_join;
use crate::board::Lists;
use crate::logic::Technique;
use crate::logic::position::{Base, Bits, Digits, Effect, Position, members};

#[derive(Clone)]
pub struct Aligned {
    pub cells: Vec<usize>,
    /// Peers of all the cells, with no more candidates than there are cells.
    pub excluders: Vec<usize>,
}

/// Why a combination of digits is impossible.
pub enum Conflict {
    /// Two of the cells are peers, and have the same digit.
    Repeats { cells: [usize; 2], digit: usize },
    /// This excluder would have no candidate left.
    Empties(usize),
}

/// Exclusions on `size` cells, 2 or 3. A third cell is tried only if it is an excluder of one of
/// the first two.
pub fn find(position: &Position, size: usize, first_only: bool) -> Vec<Aligned> {
    let geometry = &*position.geometry;
    if !geometry.is_small() {
        return Vec::new();
    }
    let mut excluders = vec![0_u128; geometry.all_cells().len()];
    for cell in position.empty_cells().filter(|&cell| can_join(position.candidates(cell), size)) {
        geometry.peers(cell).iter().for_each(|&peer| excluders[peer] |= 1 << cell);
    }
    let has_two = |cells: u128| cells & cells.wrapping_sub(1) != 0;
    let eligible = Vec::from_iter(position.empty_cells().filter(|&it| has_two(excluders[it])));
    let in_peer_order = |cell: usize| {
        let own =
            if size > 2 && !position.candidates(cell).is_empty() { excluders[cell] } else { 0 };
        let peers = if own == 0 { &[] } else { geometry.peers(cell) };
        peers.iter().copied().filter(move |peer| own >> peer & 1 == 1)
    };
    let in_order: Lists<usize> = geometry.all_cells().map(in_peer_order).collect();

    let mut found = Vec::new();
    let mut consider = |cells: &[usize], common: u128| {
        let kept = possible_digits(position, cells, common);
        if cells.iter().zip(kept).any(|(&cell, kept)| kept != position.candidates(cell)) {
            found.push(Aligned { cells: cells.to_vec(), excluders: members(common).collect() });
        }
        first_only && !found.is_empty()
    };
    'pairs: for (nth, &second) in eligible.iter().enumerate() {
        for &first in &eligible[..nth] {
            let common = excluders[first] & excluders[second];
            if !has_two(common) {
                continue;
            }
            if size == 2 {
                if consider(&[first, second], common) {
                    break 'pairs;
                }
                continue;
            }
            let mut untried = (excluders[first] | excluders[second]) & !(1 << first | 1 << second);
            for &third in in_order[first].iter().chain(&in_order[second]) {
                let common = common & excluders[third];
                let is_new = untried >> third & 1 == 1;
                untried &= !(1 << third);
                if is_new & has_two(common) && consider(&[first, second, third], common) {
                    break 'pairs;
                }
            }
        }
    }
    found
}

/// For each cell, the digits that occur in some possible combination.
fn possible_digits(position: &Position, cells: &[usize], excluders: u128) -> [Digits; 3] {
    let mut all = [Bits::NONE; 3];
    cells.iter().zip(&mut all).for_each(|(&cell, all)| *all = position.candidates(cell));
    // An excluder can be emptied only if all its digits occur in the cells. Usually none can.
    let can_be_emptied = |cell| position.candidates(cell).is_within(all[0] | all[1] | all[2]);
    let emptiable =
        members(excluders).fold(0, |so_far, it| so_far | u128::from(can_be_emptied(it)) << it);
    if emptiable == 0 {
        return all;
    }
    let sees = |a: usize, b: usize| b < cells.len() && position.geometry.sees(cells[a], cells[b]);
    let [a_sees_b, a_sees_c, b_sees_c] = [sees(0, 1), sees(0, 2), sees(1, 2)];
    let only_if = |is_so: bool, digits: Digits| if is_so { digits } else { Bits::NONE };
    // The digits that would empty an excluder if used as well as `used`. An excluder has two
    // candidates or more, so it is always down to one before it is emptied.
    let barred = |used: Digits| {
        let left = members(emptiable).map(|cell| position.candidates(cell) - used);
        left.fold(Bits::NONE, |barred, left| barred | only_if(left.is_single(), left))
    };
    let mut kept = [Bits::NONE; 3];
    for a in all[0].into_iter().map(Bits::one) {
        let seconds = all[1] - barred(a) - only_if(a_sees_b, a);
        if cells.len() == 2 {
            kept = [kept[0] | only_if(!seconds.is_empty(), a), kept[1] | seconds, Bits::NONE];
            continue;
        }
        for b in seconds.into_iter().map(Bits::one) {
            let thirds = all[2] - barred(a | b) - only_if(a_sees_c, a) - only_if(b_sees_c, b);
            let fits = !thirds.is_empty();
            kept = [kept[0] | only_if(fits, a), kept[1] | only_if(fits, b), kept[2] | thirds];
        }
    }
    kept
}

impl Aligned {
    /// Every combination of digits for the cells, with its conflict if it has one.
    pub fn combinations(&self, position: &Position) -> Vec<(Vec<usize>, Option<Conflict>)> {
        let combos = self.cells.iter().fold(vec![Vec::new()], |combos, &cell| {
            let digits = position.candidates(cell).into_iter();
            let longer =
                |combo: Vec<usize>| digits.clone().map(move |it| [&combo[..], &[it]].concat());
            combos.into_iter().flat_map(longer).collect()
        });
        let conflict = |combo: &[usize]| {
            let pairs = (0..combo.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            let repeat = pairs.filter(|&(a, b)| combo[a] == combo[b]).find_map(|(a, b)| {
                let cells = [self.cells[a], self.cells[b]];
                let repeat = Conflict::Repeats { cells, digit: combo[a] };
                position.geometry.sees(cells[0], cells[1]).then_some(repeat)
            });
            if repeat.is_some() {
                return repeat;
            }
            let used: Digits = combo.iter().copied().collect();
            let mut excluders = self.excluders.iter().copied();
            excluders.find(|&cell| position.candidates(cell).is_within(used)).map(Conflict::Empties)
        };
        combos
            .into_iter()
            .map(|combo| (conflict(&combo), combo))
            .map(|(conflict, combo)| (combo, conflict))
            .collect()
    }
}

impl Reasoning for Aligned {
    fn technique(&self, _: &Position) -> Technique {
        if self.cells.len() == 2 { Technique::AlignedPair } else { Technique::AlignedTriple }
    }

    fn effect(&self, position: &Position) -> Effect {
        let kept =
            possible_digits(position, &self.cells, self.excluders.iter().map(|it| 1 << it).sum());
        let excluded = |(&cell, kept)| position.cands_in(cell, position.candidates(cell) - kept);
        Effect::removing(self.cells.iter().zip(kept).flat_map(excluded))
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        self.cells.iter().chain(&self.excluders).copied().map(Base::Cell).collect()
    }
}

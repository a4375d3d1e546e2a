//! A position's candidates, numbered densely, and the links between them.
//!
//! Two candidates of one base are *weakly* linked: if one is true, the other is false. If the base
//! has no other member they are also *strongly* linked: if one is false, the other is true.

use std::ops::Range;

use crate::board::Lists;
use crate::logic::position::{Base, Cand, Effect, Position};

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Only links within a house, so that the digit never changes.
    OneDigit,
    /// Strong links only within a cell that has two candidates, as in an XY-chain.
    PairCells,
    All,
}

/// That a candidate is true (*on*), or that it is false (*off*).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(u32);

impl Claim {
    pub fn on(id: u32) -> Claim {
        Claim(id << 1 | 1)
    }

    pub fn off(id: u32) -> Claim {
        Claim(id << 1)
    }

    pub fn id(self) -> u32 {
        self.0 >> 1
    }

    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn opposite(self) -> Claim {
        Claim(self.0 ^ 1)
    }

    /// An index for tables of claims, below twice the number of candidates.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Candidate ids ascend by cell, then by digit. A candidate's lists of bases and links have the
/// entries for its own cell first, and then those for its houses.
pub struct Graph {
    cands: Vec<Cand>,
    bases: Vec<Base>,
    members: Lists<u32>,
    bases_of: Lists<u32>,
    weak_links: Lists<u32>,
    strong_links: Lists<(u32, u32)>,
    /// For each candidate, the number of other candidates in its cell.
    cell_mates: Vec<u8>,
}

impl Graph {
    pub fn new(position: &Position) -> Graph {
        let geometry = &*position.geometry;
        let slot = |first: usize, digit: usize| first * geometry.side + digit;
        let count = position.all_candidates().iter().map(|digits| digits.len()).sum();
        let (mut cands, mut bases) = (Vec::with_capacity(count), Vec::with_capacity(2 * count));
        let mut members = Lists::with_capacity(2 * count, 4 * count);
        let mut id_at = vec![0; slot(geometry.all_cells().end, 0)];
        for cell in position.empty_cells() {
            for digit in position.candidates(cell) {
                id_at[slot(cell, digit)] = cands.len() as u32;
                members.add(cands.len() as u32);
                cands.push(Cand { cell, digit });
            }
            members.end_list();
            bases.push(Base::Cell(cell));
        }
        let mut base_at = vec![0; slot(geometry.houses().end, 0)];
        for house in geometry.houses() {
            for digit in geometry.digits().filter(|&it| !position.places(house, it).is_empty()) {
                base_at[slot(house, digit)] = bases.len() as u32;
                bases.push(Base::House { house, digit });
                members.push(position.cells_with(house, digit).map(|it| id_at[slot(it, digit)]));
            }
        }
        let mut bases_of = Lists::with_capacity(count, 4 * count);
        let mut cell_mates = Vec::with_capacity(count);
        for (nth, cell) in position.empty_cells().enumerate() {
            for digit in position.candidates(cell) {
                bases_of.add(nth as u32);
                bases_of.push(
                    geometry.places_of_cell(cell).iter().map(|it| base_at[slot(it.house(), digit)]),
                );
                cell_mates.push(members[nth].len() as u8 - 1);
            }
        }
        let joined = |id: u32, add: &mut dyn FnMut(u32)| {
            let Cand { cell, digit } = cands[id as usize];
            for &(peer, _) in geometry.joined(cell) {
                if position.candidates(peer).has(digit) {
                    add(id_at[slot(peer, digit)]);
                }
            }
        };
        let (weak_links, strong_links) = links(count, &members, &bases_of, joined);
        Graph { cands, bases, members, bases_of, weak_links, strong_links, cell_mates }
    }

    pub fn len(&self) -> usize {
        self.cands.len()
    }

    pub fn ids(&self) -> Range<u32> {
        0..self.len() as u32
    }

    pub fn cand(&self, id: u32) -> Cand {
        self.cands[id as usize]
    }

    /// The candidate must be one of the position's.
    pub fn id(&self, cand: Cand) -> u32 {
        self.cands.partition_point(|&other| other < cand) as u32
    }

    /// The bases of the empty cells come first, in reading order, and then those of the houses.
    pub fn base_ids(&self) -> Range<u32> {
        0..self.bases.len() as u32
    }

    pub fn base(&self, base: u32) -> Base {
        self.bases[base as usize]
    }

    pub fn members(&self, base: u32) -> &[u32] {
        &self.members[base as usize]
    }

    pub fn bases_of(&self, id: u32) -> &[u32] {
        &self.bases_of[id as usize]
    }

    /// All the candidates of the cell that holds `id`, including `id`.
    pub fn cell_of(&self, id: u32) -> &[u32] {
        self.members(self.bases_of(id)[0])
    }

    /// The candidates that are false if `id` is true.
    pub fn weak_links(&self, id: u32, scope: Scope) -> &[u32] {
        let skipped = if scope == Scope::OneDigit { self.cell_mates[id as usize] } else { 0 };
        &self.weak_links[id as usize][usize::from(skipped)..]
    }

    /// The candidates that are true if `id` is false, each with the base that links the two.
    pub fn strong_links(&self, id: u32, scope: Scope) -> &[(u32, u32)] {
        let (all, in_cell) = (&self.strong_links[id as usize], self.cell_mates[id as usize] == 1);
        match scope {
            Scope::OneDigit => &all[usize::from(in_cell)..],
            Scope::PairCells => &all[..usize::from(in_cell)],
            Scope::All => all,
        }
    }

    /// The first base that holds both candidates.
    pub fn shared_base(&self, one: u32, other: u32) -> Option<u32> {
        self.bases_of(one).iter().copied().find(|base| self.bases_of(other).contains(base))
    }

    /// What a proved claim changes.
    pub fn effect(&self, claim: Claim) -> Effect {
        let cand = self.cand(claim.id());
        if claim.is_on() { Effect::placing(cand) } else { Effect::removing([cand]) }
    }
}

/// Each candidate's weak links and strong links. `joined` adds the weak links that rules make.
fn links(
    count: usize,
    members: &Lists<u32>,
    bases_of: &Lists<u32>,
    joined: impl Fn(u32, &mut dyn FnMut(u32)),
) -> (Lists<u32>, Lists<(u32, u32)>) {
    let mut weak_links = Lists::with_capacity(count, 12 * count);
    let mut strong_links = Lists::with_capacity(count, count);
    // Two candidates may share both a box and a line. This lists their weak link only once.
    let mut listed_for = vec![u32::MAX; count];
    for id in 0..count as u32 {
        listed_for[id as usize] = id;
        for &base in &bases_of[id as usize] {
            let members = &members[base as usize];
            for &other in members {
                if std::mem::replace(&mut listed_for[other as usize], id) != id {
                    weak_links.add(other);
                }
            }
            if let &[one, other] = members {
                strong_links.add((one ^ other ^ id, base));
            }
        }
        joined(id, &mut |other| weak_links.add(other));
        weak_links.end_list();
        strong_links.end_list();
    }
    (weak_links, strong_links)
}

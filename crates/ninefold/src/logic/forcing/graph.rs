//! A position's candidates, numbered densely, and the links between them.

use std::ops::Range;

use crate::board::Lists;
use crate::logic::position::{Base, Cand, Effect, Position};

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Only those within a house, so that the digit never changes.
    OneDigit,
    /// A candidate becomes true only as the other one of its cell.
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

    /// Below twice the number of candidates.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Ids ascend by cell, then by digit. Each list has the cell first, then its houses.
pub struct Graph {
    cands: Vec<Cand>,
    bases: Vec<Base>,
    members: Lists<u32>,
    bases_of: Lists<u32>,
    rivals: Lists<u32>,
    partners: Lists<(u32, u32)>,
    /// How many other candidates each one's cell has.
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
        let (rivals, partners) = links(count, &members, &bases_of);
        Graph { cands, bases, members, bases_of, rivals, partners, cell_mates }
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

    /// The cells come first, in order.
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

    /// The candidates of this one's cell, itself among them.
    pub fn cell_of(&self, id: u32) -> &[u32] {
        self.members(self.bases_of(id)[0])
    }

    /// The candidates that are false if this one is true: its weak links.
    pub fn rivals(&self, id: u32, scope: Scope) -> &[u32] {
        let skipped = if scope == Scope::OneDigit { self.cell_mates[id as usize] } else { 0 };
        &self.rivals[id as usize][usize::from(skipped)..]
    }

    /// The candidates that are true if this one is false, each with its base: its strong links.
    pub fn partners(&self, id: u32, scope: Scope) -> &[(u32, u32)] {
        let (all, in_cell) = (&self.partners[id as usize], self.cell_mates[id as usize] == 1);
        match scope {
            Scope::OneDigit => &all[usize::from(in_cell)..],
            Scope::PairCells => &all[..usize::from(in_cell)],
            Scope::All => all,
        }
    }

    /// The first base that holds two rivals.
    pub fn shared_base(&self, one: u32, other: u32) -> Option<u32> {
        self.bases_of(one).iter().copied().find(|base| self.bases_of(other).contains(base))
    }

    /// What a proved claim changes.
    pub fn effect(&self, claim: Claim) -> Effect {
        let cand = self.cand(claim.id());
        if claim.is_on() { Effect::placing(cand) } else { Effect::removing([cand]) }
    }
}

fn links(
    count: usize,
    members: &Lists<u32>,
    bases_of: &Lists<u32>,
) -> (Lists<u32>, Lists<(u32, u32)>) {
    let mut rivals = Lists::with_capacity(count, 12 * count);
    let mut partners = Lists::with_capacity(count, count);
    // A box and a line may both join two candidates. Only the first counts.
    let mut listed_for = vec![u32::MAX; count];
    for id in 0..count as u32 {
        listed_for[id as usize] = id;
        for &base in &bases_of[id as usize] {
            let members = &members[base as usize];
            for &other in members {
                if std::mem::replace(&mut listed_for[other as usize], id) != id {
                    rivals.add(other);
                }
            }
            if let &[one, other] = members {
                partners.add((one ^ other ^ id, base));
            }
        }
        rivals.end_list();
        partners.end_list();
    }
    (rivals, partners)
}

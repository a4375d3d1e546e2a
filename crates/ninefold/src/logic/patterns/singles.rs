//! A cell with one digit left, or a digit with one place left in a house.

use super::Reasoning;
use crate::logic::Technique;
use crate::logic::position::{Base, Bits, Cand, Effect, Position};

#[derive(Clone, Copy)]
pub struct Single {
    pub cand: Cand,
    /// The cell or house in which it is the only choice.
    pub base: Base,
}

/// Singles, each of which holds once those before it are placed.
#[derive(Clone)]
pub struct Run(pub Vec<Single>);

/// The last empty cell of the house.
pub fn full_house(position: &Position, house: usize) -> Option<Single> {
    position.empty_places(house).is_single().then(|| hidden(position, house).next())?
}

pub fn hidden(position: &Position, house: usize) -> impl Iterator<Item = Single> {
    Bits::which(position.all_places(house), Bits::is_single).into_iter().map(move |digit| {
        let cell = position.geometry.cell(house, position.places(house, digit).first());
        Single { cand: Cand { cell, digit }, base: Base::House { house, digit } }
    })
}

pub fn naked(position: &Position) -> impl Iterator<Item = Single> {
    let cells = position.all_candidates().iter().enumerate();
    cells.filter(|(_, digits)| digits.is_single()).map(|(cell, digits)| Single {
        cand: Cand { cell, digit: digits.first() },
        base: Base::Cell(cell),
    })
}

/// The single that is easiest to see: a full house, or else a hidden single in a box, or else one
/// in a line, or else a naked single.
pub fn easiest(position: &Position) -> Option<Single> {
    let houses = || position.geometry.houses();
    None.or_else(|| houses().find_map(|house| full_house(position, house)))
        .or_else(|| houses().find_map(|house| hidden(position, house).next()))
        .or_else(|| naked(position).next())
}

/// Places singles, easiest first, until none is left. Returns the hardest technique used.
pub fn place_easiest_first(position: &mut Position) -> Option<Technique> {
    let mut hardest = None;
    while let Some(single) = easiest(position) {
        hardest = hardest.max(Some(single.technique(position)));
        position.place(single.cand);
    }
    hardest
}

/// Places the house's hidden singles, and says whether there were any.
fn place_hidden(position: &mut Position, house: usize) -> bool {
    let digits = Bits::which(position.all_places(house), Bits::is_single);
    for digit in digits {
        let cell = position.geometry.cell(house, position.places(house, digit).first());
        position.place(Cand { cell, digit });
    }
    !digits.is_empty()
}

/// Places the naked singles found in one pass over the cells, and says whether there were any.
fn place_naked(position: &mut Position) -> bool {
    position.geometry.all_cells().fold(false, |has_placed, cell| {
        let digits = position.candidates(cell);
        if digits.is_single() {
            position.place(Cand { cell, digit: digits.first() });
        }
        has_placed | digits.is_single()
    })
}

/// Places singles until none is left. Any order of placing gives the same position.
pub fn place_all(position: &mut Position) {
    loop {
        while place_naked(position) {}
        if !position.geometry.houses().fold(false, |any, house| any | place_hidden(position, house))
        {
            return;
        }
    }
}

impl Reasoning for Single {
    fn technique(&self, position: &Position) -> Technique {
        match self.base {
            Base::Cell(_) => Technique::NakedSingle,
            Base::House { house, .. } if position.empty_places(house).is_single() => {
                Technique::FullHouse
            }
            Base::House { .. } => Technique::HiddenSingle,
        }
    }

    fn effect(&self, _: &Position) -> Effect {
        Effect::placing(self.cand)
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        vec![self.base]
    }
}

impl Reasoning for Run {
    fn technique(&self, _: &Position) -> Technique {
        Technique::Singles
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect { placements: self.cands(position), eliminations: Vec::new() }
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        self.0.iter().map(|single| single.base).collect()
    }

    fn cands(&self, _: &Position) -> Vec<Cand> {
        self.0.iter().map(|single| single.cand).collect()
    }
}

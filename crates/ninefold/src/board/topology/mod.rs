//! A puzzle's cells and houses as tables, and who sees whom. The general engine, the variant engine
//! and the techniques all start from here.
//!
//! Cells are numbered in reading order, and houses in the order in which they were given. A cell may
//! be in any number of houses: one on both diagonals has five, and its neighbour three.

mod lists;
mod sight;

use super::{Constraint, Shape};
pub use lists::Lists;
pub use sight::Sight;

#[derive(Clone)]
pub struct Topology {
    /// How many digits there are, and so how many cells each house has.
    side: usize,
    cell_count: usize,
    /// The cells of each house in turn.
    cells: Vec<usize>,
    /// For each cell, its place in each of its houses.
    places: Lists<Place>,
    /// Cells that differ though they are no house, such as a cage's.
    groups: Vec<Vec<usize>>,
}

/// Where a cell stands in one of its houses.
#[derive(Clone, Copy, Default)]
pub struct Place {
    house: u16,
    nth: u16,
}

/// For each two houses, the cells that they share.
#[derive(Clone)]
pub struct Overlaps {
    house_count: usize,
    shared: Vec<u64>,
}

impl Place {
    pub fn house(self) -> usize {
        self.house.into()
    }

    /// Which of the house's cells it is.
    pub fn nth(self) -> usize {
        self.nth.into()
    }
}

impl Topology {
    /// `cells` lists the cells of each house in turn.
    pub fn new(shape: Shape, cells: Vec<usize>) -> Topology {
        let (side, cell_count) = (shape.side(), shape.cell_count());
        let place =
            |index: usize| Place { house: (index / side) as u16, nth: (index % side) as u16 };
        let places = Lists::gathered(cell_count, cells.iter().copied().zip((0..).map(place)));
        Topology { side, cell_count, cells, places, groups: Vec::new() }
    }

    /// The rows, the columns and the boxes.
    pub fn of_shape(shape: Shape) -> Topology {
        Topology::of_constraints(shape, &[])
    }

    /// The same, and then each set of cells that the constraints keep distinct. One that holds every
    /// digit is a house, and a smaller one a group.
    pub fn of_constraints(shape: Shape, constraints: &[Constraint]) -> Topology {
        let own = shape.houses().flat_map(|house| shape.cells_of(house));
        let (mut cells, mut groups) =
            (Vec::from_iter(own.map(|it| shape.index_of(it))), Vec::new());
        for constraint in constraints {
            match constraint {
                Constraint::Distinct(house) if house.len() == shape.side() => {
                    let mut house = house.clone();
                    house.sort_unstable();
                    if cells.chunks(shape.side()).all(|known| known != house) {
                        cells.extend(house);
                    }
                }
                Constraint::Distinct(group) if group.len() < shape.side() => {
                    groups.push(group.clone())
                }
                _ => {}
            }
        }
        Topology { groups, ..Topology::new(shape, cells) }
    }

    pub fn house_count(&self) -> usize {
        self.cells.len() / self.side
    }

    /// The cells of each house.
    pub fn houses(&self) -> impl Iterator<Item = &[usize]> {
        self.cells.chunks(self.side)
    }

    pub fn cells(&self, house: usize) -> &[usize] {
        &self.cells[house * self.side..][..self.side]
    }

    pub fn cell(&self, house: usize, nth: usize) -> usize {
        self.cells[house * self.side + nth]
    }

    /// The cell's place in each of its houses, in their order.
    pub fn places(&self, cell: usize) -> &[Place] {
        &self.places[cell]
    }

    /// Who sees whom through a house.
    pub fn sight_in_houses(&self) -> Sight {
        let mut sight = Sight::new(self.cell_count);
        self.houses().for_each(|house| sight.join(house));
        sight
    }

    /// Adds who sees whom through a group.
    pub fn add_groups_to(&self, sight: &mut Sight) {
        self.groups.iter().for_each(|group| sight.join(group));
    }

    /// It takes a word for each two houses, so it is for a puzzle with few.
    pub fn overlaps(&self) -> Overlaps {
        let house_count = self.house_count();
        let mut shared = vec![0; house_count * house_count];
        for places in (0..self.cell_count).map(|cell| self.places(cell)) {
            for place in places {
                for other in places {
                    shared[place.house() * house_count + other.house()] |= 1 << place.nth;
                }
            }
        }
        Overlaps { house_count, shared }
    }
}

impl Overlaps {
    /// A bit for each cell of `house` that also lies in `other`.
    pub fn of(&self, house: usize, other: usize) -> u64 {
        self.shared[house * self.house_count + other]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Diagonal, Puzzle, Rule};

    #[test]
    fn a_diagonal_is_a_house_and_a_cages_cells_see_each_other() {
        let cage = Rule::Cage { cells: vec![Cell::new(0, 2), Cell::new(1, 3)], sum: None };
        let mut rules = [Rule::Diagonal(Diagonal::Falling), cage].into_iter();
        let puzzle = rules.try_fold(Puzzle::blank(Shape::CLASSIC), Puzzle::with_rule).unwrap();
        let topology = Topology::of_constraints(Shape::CLASSIC, &puzzle.frame().constraints());
        assert_eq!([0, 1].map(|cell| topology.places(cell).len()), [4, 3]);
        assert_eq!(topology.overlaps().of(27, 18), 0b111);

        let mut sight = topology.sight_in_houses();
        assert!(sight.sees(0, 80) && !sight.sees(2, 12));
        topology.add_groups_to(&mut sight);
        assert!(sight.sees(2, 12));
    }
}

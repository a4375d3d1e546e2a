//! Look-up tables of a puzzle's cells, houses and peers, shared by the general engine, the variant
//! engine and the techniques.
//!
//! Cells are numbered in reading order, and houses in the order in which they were given. Cells may
//! differ in how many houses they are in: the centre of a 9x9 with both diagonals is in five.

mod lists;
mod peer_table;

use super::{Constraint, Shape};
pub use lists::Lists;
pub use peer_table::PeerTable;

#[derive(Clone)]
pub struct Topology {
    /// How many digits there are, and so how many cells each house has.
    side: usize,
    cell_count: usize,
    /// The cells of each house in turn.
    cells: Vec<usize>,
    /// For each cell, its place in each of its houses.
    places: Lists<Place>,
    /// Sets of cells whose digits differ, but that are too small to be houses, such as cages.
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

    /// The rows, the columns and the boxes, and then the cells of each [`Constraint::Distinct`]: as
    /// a house if there is a cell for every digit, and as a group if there are fewer.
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

    /// The cell's place in each of its houses, in the order of the houses.
    pub fn places(&self, cell: usize) -> &[Place] {
        &self.places[cell]
    }

    /// The table in which cells are peers if they share a house.
    pub fn peers_in_houses(&self) -> PeerTable {
        let mut peer_table = PeerTable::new(self.cell_count);
        self.houses().for_each(|house| peer_table.join(house));
        peer_table
    }

    /// Also makes cells peers if they share a group.
    pub fn add_groups_to(&self, peer_table: &mut PeerTable) {
        self.groups.iter().for_each(|group| peer_table.join(group));
    }

    /// The cells that each pair of houses shares. The size grows as the square of the house count.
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

        let mut peer_table = topology.peers_in_houses();
        assert!(peer_table.sees(0, 80) && !peer_table.sees(2, 12));
        topology.add_groups_to(&mut peer_table);
        assert!(peer_table.sees(2, 12));
    }
}

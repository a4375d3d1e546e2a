//! Look-up tables for a grid's houses. Cells and houses are plain indices here.

use crate::Shape;

/// A cell's place in one of its houses.
#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub house: u16,
    /// Which of the house's cells it is.
    pub nth: u16,
}

#[derive(Clone)]
pub struct Houses {
    side: usize,
    count: usize,
    /// The cells of each house in turn.
    cells: Vec<u16>,
    /// The seats of each cell in turn.
    seats: Vec<Seat>,
    seats_per_cell: usize,
    /// For each pair of houses, the seats of the first that lie in the second.
    overlaps: Vec<u64>,
    /// The most cells that two houses share.
    pub widest_overlap: u8,
}

impl Houses {
    pub fn new(shape: Shape) -> Houses {
        let (side, count) = (shape.side(), shape.houses().count());
        let seats_per_cell = count / side;
        let mut cells = Vec::with_capacity(count * side);
        let mut seats = vec![Seat::default(); count * side];
        for (house, named) in shape.houses().enumerate() {
            for (nth, cell) in shape.cells_of(named).enumerate() {
                let cell = shape.index_of(cell);
                cells.push(cell as u16);
                seats[cell * seats_per_cell + house / side] =
                    Seat { house: house as u16, nth: nth as u16 };
            }
        }
        let mut overlaps = vec![0; count * count];
        for of_cell in seats.chunks(seats_per_cell) {
            for seat in of_cell {
                for other in of_cell {
                    overlaps[seat.house as usize * count + other.house as usize] |= 1 << seat.nth;
                }
            }
        }
        let widest_overlap = shape.boxes().map_or(1, |(rows, columns)| rows.max(columns)) as u8;
        Houses { side, count, cells, seats, seats_per_cell, overlaps, widest_overlap }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn cell(&self, house: usize, nth: usize) -> usize {
        self.cells[house * self.side + nth] as usize
    }

    pub fn seats(&self, cell: usize) -> &[Seat] {
        &self.seats[cell * self.seats_per_cell..][..self.seats_per_cell]
    }

    /// The seats of `house` that also lie in `other`, one bit each.
    pub fn overlap(&self, house: usize, other: usize) -> u64 {
        self.overlaps[house * self.count + other]
    }
}

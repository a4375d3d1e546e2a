//! A cell whose digit is the place of another digit in a house, as in indexing.

use crate::solve::variant::vector::Vector;

/// `cells` are the pointer, and then the house. `digit` is the bit of the digit that it points at.
#[inline(always)]
pub fn narrow<V: Vector>(grid: &mut [V], cells: &[usize], digit: u64) -> V {
    let (none, pointer, house) = (grid[0].splat(0), cells[0], &cells[1..]);
    let (digit, single) = (none.splat(digit), grid[pointer].single());
    let (mut places, mut place) = (none, none.splat(1));
    for &cell in house {
        let digits = (grid[pointer] & place).if_zero(grid[cell] & !digit, grid[cell]);
        grid[cell] = (single & place).if_zero(digits, digits & digit);
        places = (digits & digit).if_zero(places, places | place);
        place = place.plus(place);
    }
    grid[pointer] = grid[pointer] & places;
    grid[pointer]
}

//! A digit strictly between two others.

use crate::solve::variant::vector::Vector;

#[inline(always)]
pub fn narrow<V: Vector>(grid: &mut [V], cells: &[usize]) -> V {
    let (first, inner, last) = (grid[cells[0]], grid[cells[1]], grid[cells[2]]);
    let rising = inner & first.above() & last.below();
    let falling = inner & first.below() & last.above();
    grid[cells[0]] = grid[cells[0]] & (rising.below() | falling.above());
    grid[cells[1]] = grid[cells[1]] & (rising | falling);
    grid[cells[2]] = grid[cells[2]] & (rising.above() | falling.below());
    rising | falling
}

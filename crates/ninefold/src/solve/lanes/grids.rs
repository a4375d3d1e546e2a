//! A packed grid in each lane.

use fearless_simd::Simd;

use super::fields::Vector;
use super::packed::{PackedGrid, WORDS};

/// Vector `w` holds word `w` of every lane's [`PackedGrid`].
pub struct Grids<S, V> {
    pub simd: S,
    /// The nine words of each group.
    pub groups: [[V; 9]; 3],
}

impl<S: Simd, V: Vector<S>> Grids<S, V> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Grids { simd, groups: [[V::splat(simd, 0); 9]; 3] }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> PackedGrid {
        let mut grid = PackedGrid([0; WORDS]);
        self.save(lane, &mut grid);
        grid
    }

    /// Copies a lane's grid out. Not inlined, or the compiler would use vector gathers, which are
    /// slower than plain loads.
    #[inline(never)]
    pub fn save(&self, lane: usize, grid: &mut PackedGrid) {
        for word in 0..WORDS {
            grid.0[word] = self.word(lane, word);
        }
    }

    #[inline(always)]
    pub fn load(&mut self, lane: usize, grid: &PackedGrid) {
        for word in 0..WORDS {
            self.set_word(lane, word, grid.0[word]);
        }
    }

    #[inline(always)]
    pub fn word(&self, lane: usize, word: usize) -> u32 {
        self.groups.as_flattened()[word][lane]
    }

    #[inline(always)]
    pub fn set_word(&mut self, lane: usize, word: usize, value: u32) {
        self.groups.as_flattened_mut()[word][lane] = value;
    }
}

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
        let mut words = [0; WORDS];
        for (word, vector) in words.iter_mut().zip(self.groups.as_flattened()) {
            *word = vector[lane];
        }
        PackedGrid(words)
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, grid: &PackedGrid) {
        for (vector, &word) in self.groups.as_flattened_mut().iter_mut().zip(&grid.0) {
            vector[lane] = word;
        }
    }

    #[inline(always)]
    pub fn set_word(&mut self, lane: usize, word: usize, value: u32) {
        self.groups.as_flattened_mut()[word][lane] = value;
    }
}

//! Which cells must differ, for whatever reason.

use crate::board::bits::members;

#[derive(Clone)]
pub struct Sight {
    words: usize,
    /// For each cell, a bit for each of its peers.
    rows: Vec<u64>,
}

impl Sight {
    pub fn new(cells: usize) -> Sight {
        let words = cells.div_ceil(64);
        Sight { words, rows: vec![0; cells * words] }
    }

    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        let words = self.rows[cell * self.words..][..self.words].iter().enumerate();
        words.flat_map(|(nth, &word)| members(word).map(move |bit| 64 * nth + bit))
    }

    /// The other cells that see all of these, or all but one and at least two, by that one.
    pub fn onlookers(&self, cells: &[usize]) -> Vec<(Option<usize>, Vec<usize>)> {
        let unseen = cells.iter().copied().map(Some).chain([None]);
        let mut onlookers = Vec::from_iter(unseen.map(|cell| (cell, Vec::new())));
        for word in (0..self.words).filter(|_| cells.len() > 1) {
            let (mut miss_none, mut miss_one) = (u64::MAX, 0);
            for peers in cells.iter().map(|cell| self.rows[cell * self.words + word]) {
                (miss_none, miss_one) = (miss_none & peers, miss_one & peers | miss_none & !peers);
            }
            let found = miss_none | if cells.len() > 2 { miss_one } else { 0 };
            for other in members(found).map(|bit| 64 * word + bit).filter(|it| !cells.contains(it))
            {
                let unseen = cells.iter().take_while(|&&cell| self.sees(cell, other)).count();
                onlookers[unseen].1.push(other);
            }
        }
        onlookers.retain(|(_, others)| !others.is_empty());
        onlookers
    }

    pub fn sees(&self, one: usize, other: usize) -> bool {
        self.rows[one * self.words + other / 64] >> (other % 64) & 1 == 1
    }

    /// A cell that is listed twice comes to see itself.
    pub fn join(&mut self, cells: &[usize]) {
        for (nth, &one) in cells.iter().enumerate() {
            for &other in &cells[..nth] {
                self.rows[one * self.words + other / 64] |= 1 << (other % 64);
                self.rows[other * self.words + one / 64] |= 1 << (one % 64);
            }
        }
    }

    /// Cells that must be equal have the same peers.
    pub fn equate(&mut self, one: usize, other: usize) {
        for peer in 0..self.rows.len() / self.words {
            if self.sees(one, peer) || self.sees(other, peer) {
                self.join(&[one, peer]);
                self.join(&[other, peer]);
            }
        }
    }

    /// Cuts the cells into few large groups, in each of which all see each other.
    pub fn groups(&self, mut cells: Vec<usize>) -> Vec<Vec<usize>> {
        let mut groups = Vec::new();
        while !cells.is_empty() {
            let (mut group, mut open) = (Vec::new(), cells.clone());
            let degree = |cell: usize, open: &[usize]| {
                open.iter().filter(|&&it| self.sees(cell, it)).count()
            };
            while let Some(&best) = match open.len() {
                ..=MOST_CELLS_TO_WEIGH => open.iter().max_by_key(|&&cell| degree(cell, &open)),
                _ => open.first(),
            } {
                group.push(best);
                open.retain(|&cell| cell != best && self.sees(best, cell));
            }
            cells.retain(|cell| !group.contains(cell));
            groups.push(group);
        }
        groups
    }
}

const MOST_CELLS_TO_WEIGH: usize = 40;

//! Many short lists in one allocation.

use std::ops::Index;

/// List `n` is `items[starts[n]..starts[n + 1]]`.
#[derive(Clone)]
pub struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    pub fn with_capacity(lists: usize, items: usize) -> Lists<T> {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        Lists { starts, items: Vec::with_capacity(items) }
    }

    /// Adds an item to the list that is being written.
    pub fn add(&mut self, item: T) {
        self.items.push(item);
    }

    /// Ends the list that is being written.
    pub fn end_list(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.end_list();
    }
}

impl<T: Copy + Default> Lists<T> {
    /// Builds `lists` lists from pairs of (list number, item). Each list keeps its items' order.
    pub fn gathered(lists: usize, numbered: impl Iterator<Item = (usize, T)> + Clone) -> Lists<T> {
        let mut starts = vec![0; lists + 1];
        numbered.clone().for_each(|(list, _)| starts[list + 1] += 1);
        (0..lists).for_each(|list| starts[list + 1] += starts[list]);
        let (mut items, mut ends) = (vec![T::default(); starts[lists] as usize], starts.clone());
        for (list, item) in numbered {
            items[ends[list] as usize] = item;
            ends[list] += 1;
        }
        Lists { starts, items }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

impl<T, L: IntoIterator<Item = T>> FromIterator<L> for Lists<T> {
    fn from_iter<I: IntoIterator<Item = L>>(lists: I) -> Lists<T> {
        let mut all = Lists::with_capacity(0, 0);
        lists.into_iter().for_each(|list| all.push(list));
        all
    }
}

//! Sorting. The standard sorts take some kilobytes for each type and each comparison, which the
//! web page cannot spare. So in WebAssembly all share one copy, which sorts indices.

use std::cmp::Ordering;

const IS_SHARED: bool = cfg!(target_family = "wasm");

/// The slice's own sorts. Equal items keep their order, but for `order` itself.
pub trait Sort<T> {
    fn order(&mut self)
    where
        T: Ord;
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn order(&mut self)
    where
        T: Ord,
    {
        if IS_SHARED { self.order_by(T::cmp) } else { self.sort_unstable() }
    }

    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if IS_SHARED {
            let swaps = swaps(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            swaps.into_iter().enumerate().for_each(|(a, b)| self.swap(a, b));
        } else {
            self.sort_by(compare);
        }
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if IS_SHARED {
            let keys = Vec::from_iter(self.iter().map(key));
            let swaps = swaps(keys.len(), &mut |a, b| keys[a].cmp(&keys[b]));
            swaps.into_iter().enumerate().for_each(|(a, b)| self.swap(a, b));
        } else {
            self.sort_by_cached_key(key);
        }
    }
}

/// The items in order, each once. A `BTreeSet` too takes kilobytes for each type.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.order();
    items.dedup();
    items
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item that stood earlier has been swapped away by now.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn the_swaps_sort(mut items: Vec<u8>) {
            let mut sorted = items.clone();
            sorted.sort_unstable();
            let swaps = super::swaps(items.len(), &mut |a, b| items[a].cmp(&items[b]));
            swaps.into_iter().enumerate().for_each(|(a, b)| items.swap(a, b));
            assert_eq!(items, sorted);
        }
    }
}

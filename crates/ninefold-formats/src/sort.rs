//! Keeps the web page small.

use std::collections::BTreeSet;

/// Collecting the set would bring in a copy of the standard sort for each type of item.
pub fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

/// An insertion sort, for short lists. Each use of the standard one takes some kilobytes.
pub fn order_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..items.len() {
        let last = key(&items[end]);
        let place = items[..end].partition_point(|it| key(it) <= last);
        (place..end).rev().for_each(|at| items.swap(at, at + 1));
    }
}

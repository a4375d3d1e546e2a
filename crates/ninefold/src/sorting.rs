//! A stable sort for short lists. The standard sort is compiled afresh for each type of item, at
//! several kilobytes of the web page each time. This one sorts indices, so that all share one copy.

use std::cmp::Ordering;

/// Works out each key once.
pub fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl FnMut(&T) -> K) {
    if items.len() > 1 {
        let keys = Vec::from_iter(items.iter().map(key));
        let order = order(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        let mut unsorted = Vec::from_iter(items.drain(..).map(Some));
        items.extend(order.into_iter().filter_map(|index| unsorted[index].take()));
    }
}

#[inline(never)]
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_by(|&one, &other| compare(one, other));
    indices
}

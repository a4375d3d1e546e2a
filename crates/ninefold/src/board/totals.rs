//! The sets of distinct digits that make a total or a run. A set has bit 0 for the digit 1.

/// Every set of `count` digits from 1 to `largest` that add up to `total`, or `None` if there are
/// more than `most` such sets.
pub fn totalling(total: i32, count: usize, largest: usize, most: usize) -> Option<Vec<u64>> {
    let (mut sets, mut open) = (Vec::new(), vec![(total, count as i32, largest as i32, 0)]);
    while let Some((total, count, largest, chosen)) = open.pop() {
        let least = count * (count + 1) / 2;
        if count > largest || !(least..=least + count * (largest - count)).contains(&total) {
            continue;
        }
        if count > 0 {
            open.push((total, count, largest - 1, chosen));
            open.push((total - largest, count - 1, largest - 1, chosen | 1 << (largest - 1)));
        } else if sets.len() < most {
            sets.push(chosen);
        } else {
            return None;
        }
    }
    Some(sets)
}

/// Every set of `count` consecutive digits.
pub fn runs(count: usize, side: usize) -> Vec<u64> {
    (count..=side).map(|last| ((1 << count) - 1) << (last - count)).collect()
}

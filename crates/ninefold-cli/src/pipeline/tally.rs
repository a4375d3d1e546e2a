//! How many records came to each end, for the last line of a run.

use std::cmp::Reverse;

use indicatif::HumanCount;

#[derive(Default)]
pub struct Tally(Vec<(&'static str, u64)>);

impl Tally {
    pub fn add(&mut self, outcome: &'static str, count: u64) {
        match self.0.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, total)) => *total += count,
            None => self.0.push((outcome, count)),
        }
    }

    pub fn add_all(&mut self, other: &Tally) {
        other.0.iter().for_each(|&(outcome, count)| self.add(outcome, count));
    }

    /// `3 records: 2 unique, 1 none`. A lone record needs no summary.
    pub fn sentence(mut self) -> Option<String> {
        let total: u64 = self.0.iter().map(|&(_, count)| count).sum();
        self.0.sort_by_key(|&(_, count)| Reverse(count));
        let parts =
            self.0.iter().map(|&(outcome, count)| format!("{} {outcome}", HumanCount(count)));
        (total > 1)
            .then(|| format!("{} records: {}", HumanCount(total), Vec::from_iter(parts).join(", ")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_commonest_outcome_comes_first() {
        let (mut all, mut page) = (Tally::default(), Tally::default());
        page.add("none", 1);
        page.add("unique", 1200);
        all.add_all(&page);
        all.add_all(&page);
        assert_eq!(all.sentence().unwrap(), "2,402 records: 2,400 unique, 2 none");
        assert_eq!(Tally(vec![("unique", 1)]).sentence(), None);
    }
}

//! The summary of a run.

use std::cmp::Reverse;

use ninefold::words::{joined, with_commas};

/// How many records had each outcome, and how many of their stated answers were right.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    outcomes: Vec<(&'static str, u64)>,
    /// For each column of answers.
    scores: Vec<(String, Score)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Score {
    grids: u64,
    right_grids: u64,
    cells: u64,
    right_cells: u64,
}

impl Tally {
    /// Counts records with this outcome, such as `unique` or `easy`.
    pub fn add(&mut self, outcome: &'static str, count: u64) {
        match self.outcomes.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, total)) => *total += count,
            None => self.outcomes.push((outcome, count)),
        }
    }

    /// Adds the tally of another batch.
    pub fn add_all(&mut self, other: &Tally) {
        other.outcomes.iter().for_each(|&(outcome, count)| self.add(outcome, count));
        other.scores.iter().for_each(|(name, score)| self.add_score(name, *score));
    }

    /// Counts one answer in the column `name`.
    pub(crate) fn score(&mut self, name: &str, right_cells: usize, cells: usize) {
        let (right_grids, right_cells, cells) =
            ((right_cells == cells).into(), right_cells as u64, cells as u64);
        self.add_score(name, Score { grids: 1, right_grids, cells, right_cells });
    }

    fn add_score(&mut self, name: &str, more: Score) {
        let Some((_, score)) = self.scores.iter_mut().find(|(known, _)| known == name) else {
            return self.scores.push((name.to_owned(), more));
        };
        score.grids += more.grids;
        score.right_grids += more.right_grids;
        score.cells += more.cells;
        score.right_cells += more.right_cells;
    }

    /// Whether any answer was wrong.
    pub fn has_wrong_answer(&self) -> bool {
        self.scores.iter().any(|(_, score)| score.right_grids < score.grids)
    }

    /// For each column with several answers, `guess: 9 of 10 grids right (90.0%), and 99.5% of cells`.
    pub fn scores(&self) -> Vec<String> {
        let shown = self.scores.iter().filter(|(_, score)| score.grids > 1);
        // Only a flawless column may round to 100%.
        let percent = |part: u64, whole: u64| {
            (100.0 * part as f64 / whole as f64).min(if part < whole { 99.9 } else { 100.0 })
        };
        shown
            .map(|(name, Score { grids, right_grids, cells, right_cells })| {
                format!(
                    "{name}: {} of {} grids right ({:.1}%), and {:.1}% of cells",
                    with_commas(*right_grids),
                    with_commas(*grids),
                    percent(*right_grids, *grids),
                    percent(*right_cells, *cells)
                )
            })
            .collect()
    }

    /// `3 records: 2 unique, 1 none`. A lone record needs no summary.
    pub fn sentence(mut self) -> Option<String> {
        let total: u64 = self.outcomes.iter().map(|&(_, count)| count).sum();
        self.outcomes.sort_by_key(|&(_, count)| Reverse(count));
        let parts = self
            .outcomes
            .iter()
            .map(|&(outcome, count)| format!("{} {outcome}", with_commas(count)));
        (total > 1).then(|| format!("{} records: {}", with_commas(total), joined(parts, ", ")))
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
        assert_eq!(Tally { outcomes: vec![("unique", 1)], ..page }.sentence(), None);
    }
}

//! A diagnosis as a row.

use std::collections::BTreeSet;

use ninefold::{Cell, Clash, Status};

use super::Diagnosis;
use crate::parts::{Breach, Clue, Repair};
use crate::row::{Row, Schema, fields};

fields! {
    /// The findings of a [`Diagnosis`]. One that is absent does not apply, or was not reached in time.
    pub struct Checked<'a> {
        /// The verdict on the puzzle alone.
        pub status: Status,
        /// Whether the puzzle is sound, and every entry and answer is right.
        pub passed: bool,
        /// How many solutions were found.
        pub count: Option<u64>,
        /// Whether those are all.
        pub exact: Option<bool>,
        /// The pairs of equal givens that share a house.
        pub clashes: Vec<[Cell; 2]>,
        /// The givens that break a variant's rules.
        pub breaches: Option<Vec<Breach>>,
        /// Givens that leave no solution, of which none can be spared.
        pub contradiction: Option<Vec<Cell>>,
        /// The cells in which two solutions differ.
        pub differences: Option<Vec<Cell>>,
        /// The wrong cells of the entries and of the answers.
        pub mistakes: Option<Vec<Cell>>,
        /// The slips in copying that would explain the fault, the likeliest first.
        pub repairs: Option<Vec<Repair>>,
        /// The names of the answers that are wrong, if any are.
        pub failed: Option<Vec<&'a str>>,
        /// The givens of which any one could be spared, if they were asked for.
        pub redundant: Option<Vec<Cell>>,
        /// In a sound puzzle with rules or restrictions: the clues of which any one could be spared.
        pub spare: Option<Vec<Clue>>,
        /// Beside `spare`: the clues that are not known to be spare or needed.
        pub unsettled: Option<Vec<Clue>>,
        /// In a puzzle with rules or restrictions: clues that leave no solution between them.
        pub contradicting: Option<Vec<Clue>>,
        /// Whether it was proved that none of `contradicting` can be dropped.
        pub irreducible: Option<bool>,
    }
}

impl<'a> Diagnosis<'a> {
    /// Its row, whose error says what kept the check from being whole.
    #[inline]
    pub fn row(&self, schema: &'a Schema) -> Row<'a, Checked<'a>> {
        let mut row = schema.row(self.record, Checked::of(self));
        row.set_error(self.trouble());
        row
    }

    fn named(&self, clues: &[ninefold::Clue]) -> Vec<Clue> {
        Clue::all_of(clues, self.puzzle, self.record.alphabet())
    }
}

impl<'a> Checked<'a> {
    /// The keys of its rows.
    pub fn schema(has_redundant: bool) -> Schema {
        let schema = Schema::of::<Checked>();
        if has_redundant { schema } else { schema.without("redundant") }
    }

    /// The diagnosis as data.
    #[inline]
    pub fn of(found: &Diagnosis<'a>) -> Checked<'a> {
        let flawless = || Checked {
            status: Status::Unique,
            passed: true,
            count: Some(1),
            exact: Some(true),
            clashes: Vec::new(),
            breaches: found.puzzle.is_variant().then(Vec::new),
            contradiction: None,
            differences: None,
            mistakes: Some(Vec::new()),
            repairs: Some(Vec::new()),
            failed: None,
            redundant: found.redundant().cloned(),
            spare: found.spare.as_ref().map(|it| found.named(&it.spare)),
            unsettled: found.spare.as_ref().map(|it| found.named(&it.unsettled)),
            contradicting: None,
            irreducible: None,
        };
        if found.has_passed() { flawless() } else { Checked::of_flaws(found) }
    }

    fn of_flaws(found: &Diagnosis<'a>) -> Checked<'a> {
        let is_counted = found.status != Status::Stopped;
        let breaches = found.breaches.iter().map(Breach::from);
        let repair = |repair| Repair::of(repair, found.record.alphabet());
        let failed = Vec::from_iter(found.failed_answers().map(|answer| answer.name));
        Checked {
            status: found.status,
            passed: false,
            count: is_counted.then_some(found.count),
            exact: is_counted.then_some(found.is_exact),
            clashes: Vec::from_iter(BTreeSet::from_iter(found.clashes.iter().flat_map(pairs_in))),
            breaches: found.puzzle.is_variant().then(|| breaches.collect()),
            contradiction: found.contradiction.clone(),
            differences: found.differences.clone(),
            mistakes: found.mistakes(),
            repairs: found.repairs().map(|repairs| repairs.iter().map(repair).collect()),
            failed: (!failed.is_empty()).then_some(failed),
            redundant: found.redundant().cloned(),
            spare: found.spare.as_ref().map(|it| found.named(&it.spare)),
            unsettled: found.spare.as_ref().map(|it| found.named(&it.unsettled)),
            contradicting: found.contradicting.as_ref().map(|it| found.named(&it.clues)),
            irreducible: found.contradicting.as_ref().map(|it| it.is_irreducible),
        }
    }
}

fn pairs_in(clash: &Clash) -> impl Iterator<Item = [Cell; 2]> {
    let pairs = clash.cells.iter().flat_map(|&one| clash.cells.iter().map(move |&it| [one, it]));
    pairs.filter(|[one, other]| one < other)
}

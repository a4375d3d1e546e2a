//! What is the puzzle's canonical form?

use ninefold::Canonical;
use ninefold_formats::Alphabet;
use serde::Serialize;

use crate::Reason;
use crate::row::{CsvCell, Field, Grid, fields};

fields! {
    /// A puzzle's [canonical form](ninefold::Puzzle::canonical), and the way to it.
    pub struct Canonicalised<'a> {
        /// The form.
        pub canonical: Grid<'a>,
        /// How many arrangements leave the puzzle as it is, but for the names of its digits.
        pub automorphisms: u64,
        /// What turns the puzzle into the form.
        pub transformation: Transformation<'a>,
        /// Always absent. It keeps the column in which a record with no form gives its status.
        pub status: Option<Reason>,
    }
}

impl<'a> From<&'a Canonical> for Canonicalised<'a> {
    #[inline]
    fn from(found: &'a Canonical) -> Canonicalised<'a> {
        Canonicalised {
            canonical: Grid::new(found.puzzle().values(), Alphabet::Numbers),
            automorphisms: found.automorphisms(),
            transformation: Transformation(found.transformation()),
            status: None,
        }
    }
}

/// A transformation in a row. In JSON it has `transposed`, `rows`, `columns` and `digits`, which
/// count from 1. In CSV it has its words.
#[derive(Clone, Copy, Debug)]
pub struct Transformation<'a>(pub &'a ninefold::Transformation);

impl Serialize for Transformation<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Parts<'a> {
            transposed: bool,
            rows: Vec<u8>,
            columns: Vec<u8>,
            digits: &'a [u8],
        }
        let from_one = |lines: &[u8]| lines.iter().map(|line| line + 1).collect();
        let (rows, columns) = (from_one(self.0.rows()), from_one(self.0.columns()));
        Parts { transposed: self.0.is_transposed(), rows, columns, digits: self.0.digits() }
            .serialize(serializer)
    }
}

impl Field for Transformation<'_> {
    fn write(&self, cell: &mut CsvCell) {
        cell.text(&self.0.to_string());
    }
}

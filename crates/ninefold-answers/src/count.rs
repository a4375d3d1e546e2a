//! How many solutions are there?

use std::fmt;

use ninefold::words::counted;
use ninefold::{Answer, Status};

use crate::row::fields;

fields! {
    /// How many solutions a puzzle has. It displays as `288`, `2+` or `timeout`.
    #[derive(Copy)]
    pub struct Counted {
        /// The verdict.
        pub status: Status,
        /// How many were found.
        pub count: u64,
        /// Whether those are all: the search was not stopped, and did not reach its limit.
        pub exact: bool,
    }
}

impl From<&Answer> for Counted {
    #[inline]
    fn from(answer: &Answer) -> Counted {
        Counted { status: answer.status(), count: answer.count(), exact: answer.is_exact() }
    }
}

impl Counted {
    /// `Exactly 288 solutions`, with no full stop.
    pub fn in_words(&self) -> String {
        let solutions = counted(self.count, "solution");
        match self.status {
            Status::NoSolution => "No solution".to_owned(),
            Status::Stopped => format!("Timed out after {solutions}"),
            _ if self.exact => format!("Exactly {solutions}"),
            _ => format!("At least {solutions}"),
        }
    }
}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.status {
            Status::Stopped => f.write_str(self.status.id()),
            _ => write!(f, "{}{}", self.count, if self.exact { "" } else { "+" }),
        }
    }
}

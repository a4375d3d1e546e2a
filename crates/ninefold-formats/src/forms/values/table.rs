//! The table of forms, and the search for the first value in a line or a field.

use super::form::{Form, Kind};
use super::word::words;
use super::{
    coach, digit_link, exchange, fpuzzles, hodoku, iss, key, solo, sudokumaker, sudokupad,
    sudokuwiki, sumocue,
};

/// The first form that spots a word reads it, so the forms that take any site's links come last.
static FORMS: [Form; 12] = [
    Form { spot: sudokumaker::spot, read: sudokumaker::read },
    Form { spot: hodoku::spot, read: hodoku::read },
    Form { spot: iss::spot, read: iss::read },
    Form { spot: sudokupad::spot, read: sudokupad::read },
    Form { spot: fpuzzles::spot, read: fpuzzles::read },
    Form { spot: coach::spot, read: coach::read },
    Form { spot: sumocue::spot, read: sumocue::read },
    Form { spot: solo::spot, read: solo::read },
    Form { spot: sudokuwiki::spot, read: sudokuwiki::read },
    Form { spot: exchange::spot, read: exchange::read },
    Form { spot: digit_link::spot, read: digit_link::read },
    Form { spot: key::spot, read: key::read },
];

/// A value that has been found, but not read.
pub struct Found {
    /// Where its first word begins, in bytes.
    pub start: usize,
    pub kind: Kind,
    pub(super) form: &'static Form,
}

/// The first value in the text. A mere key is found only if there is nothing better.
pub fn find(text: &str) -> Option<Found> {
    if !may_hold_one(text.as_bytes()) {
        return None;
    }
    let mut key = None;
    for word in words(text) {
        let start = text.len() - word.onward.len();
        match FORMS.iter().find_map(|form| Some(Found { start, kind: (form.spot)(&word)?, form })) {
            Some(found) if found.kind == Kind::Key => key = key.or(Some(found)),
            Some(found) => return Some(found),
            None => {}
        }
    }
    key
}

/// Every value has one of these pairs of bytes, and hardly any plain line does. The loop has no
/// branches, so that it is vectorised.
fn may_hold_one(text: &[u8]) -> bool {
    // SudokuWiki's older boards have no heading, so only their length and their symbols tell.
    let is_long = text.len() >= 162;
    let may_be_killer = text.len() >= 244 && text.trim_ascii_start().get(81) == Some(&b',');
    text.iter().zip(text.iter().skip(1)).fold(may_be_killer, |found, (&first, &next)| {
        let is = |pair: &[u8; 2]| (first == pair[0]) & (next == pair[1]);
        let is_iss_or_host = (first == b'~') | (first == b'.') & next.is_ascii_alphabetic();
        let is_link = (first == b'?') | is(b"d=") | is(b"%3");
        let is_json = (first == b'{') | is(b"N4");
        let is_id = (first == b':') | first.is_ascii_alphanumeric() & (next == b'#');
        let is_packed = is(b"Cv") | is(b"sc") | first.is_ascii_digit() & (next == b'B');
        let is_board = is_long & first.is_ascii_digit() & next.is_ascii_lowercase();
        found | is_iss_or_host | is_link | is_json | is_id | is_packed | is_board
    })
}

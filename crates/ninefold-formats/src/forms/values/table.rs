//! The table of forms, and the search for the first value in a line or a field.

use super::form::{Form, Kind};
use super::word::words;
use super::{
    coach, digit_link, exchange, fpuzzles, hodoku, iss, key, solo, sudokumaker, sudokupad,
    sudokuwiki, sumocue,
};

/// The first form that spots a word reads it, so the forms that take any site's links come last.
static FORMS: [Form; 12] = [
    Form { recognise: sudokumaker::recognise, read: sudokumaker::read },
    Form { recognise: hodoku::recognise, read: hodoku::read },
    Form { recognise: iss::recognise, read: iss::read },
    Form { recognise: sudokupad::recognise, read: sudokupad::read },
    Form { recognise: fpuzzles::recognise, read: fpuzzles::read },
    Form { recognise: coach::recognise, read: coach::read },
    Form { recognise: sumocue::recognise, read: sumocue::read },
    Form { recognise: solo::recognise, read: solo::read },
    Form { recognise: sudokuwiki::recognise, read: sudokuwiki::read },
    Form { recognise: exchange::recognise, read: exchange::read },
    Form { recognise: digit_link::recognise, read: digit_link::read },
    Form { recognise: key::recognise, read: key::read },
];

/// A value that has been found, but not read.
pub struct Found {
    /// Where its first word begins, in bytes.
    pub start: usize,
    pub kind: Kind,
    pub(super) form: &'static Form,
}

/// The first value in the text. A link that is only a key counts if there is no other value.
pub fn find(text: &str) -> Option<Found> {
    if !may_hold_one(text.as_bytes()) {
        return None;
    }
    let mut key = None;
    for word in words(text) {
        let start = text.len() - word.onward.len();
        match FORMS
            .iter()
            .find_map(|form| Some(Found { start, kind: (form.recognise)(&word)?, form }))
        {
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

//! Finds a variant in a line or a field, without reading it.

/// The bytes that tell what a part of a link is. It keeps the search linear.
const TELLING_LENGTH: usize = 64;

pub struct Found {
    pub form: Form,
    /// Where its word begins.
    pub start: usize,
    /// Where the part to read begins: in a link, after the address.
    pub content: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Json,
    /// f-puzzles JSON, packed by lz-string.
    Packed,
    Iss,
    IssLink,
    /// One of SudokuPad's own formats, by its prefix.
    Drawing(&'static str),
}

pub fn find(text: &str) -> Option<Found> {
    let trimmed = text.trim_start();
    if trimmed.starts_with('{') && text.contains("\"grid\"") && text.contains("\"size\"") {
        return Some(Found { form: Form::Json, start: 0, content: 0 });
    }
    if !may_hold_one(text.as_bytes()) {
        return None;
    }
    text.split(is_gap).filter(|word| word.len() >= 4).find_map(|word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let is_first = start == text.len() - trimmed.len();
        let (form, at) = in_word(word, is_first)?;
        Some(Found { form, start, content: start + at })
    })
}

/// Every form has one of these pairs of bytes, and hardly any plain line does. It has no branches,
/// so that it is vectorised.
fn may_hold_one(text: &[u8]) -> bool {
    text.iter().zip(text.iter().skip(1)).fold(false, |found, (&first, &next)| {
        let is_iss = (first == b'~') | (first == b'.') & next.is_ascii_alphabetic();
        let is_link = (first == b'?') | (first == b'/') & ((next == b's') | (next == b'c'));
        found | is_iss | is_link | (first == b'N') & (next == b'4')
    })
}

/// Whether the text is a variant from its first word.
pub fn starts(text: &str) -> bool {
    find(text).is_some_and(|found| text[..found.start].trim().is_empty())
}

/// Whether it holds ISS text, bare or in a link.
pub fn is_iss_text(text: &str) -> bool {
    find(text).is_some_and(|found| matches!(found.form, Form::Iss | Form::IssLink))
}

pub fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",;|\"'`<>()“”\u{200b}\u{feff}".contains(character)
}

fn in_word(word: &str, is_first: bool) -> Option<(Form, usize)> {
    if is_iss(word, is_first) {
        return Some((Form::Iss, 0));
    }
    let is_pad = word.contains("sudokupad") || word.contains("crackingthecryptic");
    let is_editor = word.contains("f-puzzles");
    let is_link = is_pad || word.contains("://") || word.contains('?');
    let parts = word.match_indices(['/', '=', '#']).map(|(at, _)| at + 1).filter(|_| is_link);
    [0].into_iter().chain(parts).find_map(|at| {
        let (before, part) = word.split_at(at);
        let part = &part[..part.floor_char_boundary(TELLING_LENGTH)];
        let packed = ["fpuzzles", "fpuz"].iter().find_map(|prefix| part.strip_prefix(prefix));
        let is_query = before.ends_with("?q=") || before.ends_with("&q=");
        let is_drawing = |prefix: &&str| {
            part.strip_prefix(prefix)
                .is_some_and(|rest| is_packed(rest) || is_pad && rest.len() >= 30)
        };
        match packed {
            Some(rest) if rest.starts_with("N4") => {
                Some((Form::Packed, at + part.len() - rest.len()))
            }
            _ if is_packed(part) || before.ends_with("load=") && is_editor => {
                Some((Form::Packed, at))
            }
            _ if is_query && is_iss_query(part) => Some((Form::IssLink, at)),
            _ => {
                ["scl", "ctc", "scf"].into_iter().find(is_drawing).map(|it| (Form::Drawing(it), at))
            }
        }
    })
}

/// lz-string packs the `{"` that begins an object as `N4I`.
fn is_packed(text: &str) -> bool {
    text.starts_with("N4Ig") && text.len() >= 8
        || text.starts_with("N4I") && text.len() >= 40 && text.contains(char::is_lowercase)
}

fn is_iss_query(query: &str) -> bool {
    is_iss(&query.replace("%7E", "~").replace("%7e", "~").replace('%', "."), true)
}

/// A row of a grid in letters also begins `.A`, but it has no `~` and does not mix cases.
fn is_iss(word: &str, is_first: bool) -> bool {
    let Some(item) = word.strip_prefix('.') else {
        return is_first && (word.starts_with("~R") || word.starts_with("~r"));
    };
    let after = item.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let name = &item[..item.len() - after.len()];
    match after.as_bytes() {
        [b'~', next, ..] => next.is_ascii_alphanumeric() || *next == b'-',
        [] | [b'.' | b'~', ..] => {
            let is_name = matches!(name.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', _, _, _, ..]);
            is_name && is_first || super::iss::is_flag(name)
        }
        _ => false,
    }
}

//! Cuts a row into fields, and tells what they hold.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use crate::forms::json::looks_like_a_grid;
use crate::forms::values;
use crate::text::{find, split};

pub const DELIMITERS: [u8; 4] = *b",;\t|";

pub fn split_fields(row: &str, delimiter: u8) -> Vec<Cow<'_, str>> {
    if memchr::memchr(b'"', row.as_bytes()).is_none() {
        return unquoted_fields(row, delimiter).map(Cow::Borrowed).collect();
    }
    // No byte of a row ends it, so that its line breaks stay in their fields.
    let mut reader =
        ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(0xff)).build();
    let (mut rest, mut buffer, mut filled, mut fields) =
        (row.as_bytes(), vec![0; row.len() + 1], 0, Vec::new());
    loop {
        let (result, read, written) = reader.read_field(rest, &mut buffer[filled..]);
        (rest, filled) = (&rest[read..], filled + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                fields.push(
                    String::from_utf8_lossy(&buffer[..std::mem::take(&mut filled)])
                        .into_owned()
                        .into(),
                );
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
}

pub fn unquoted_fields(row: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let ends = memchr::memchr_iter(delimiter, row.as_bytes()).chain([row.len()]);
    ends.scan(0, |start, end| Some(&row[std::mem::replace(start, end + 1)..end]))
}

/// A quote opens only at the start of a field, so `5" grid` opens none.
pub fn ends_within_quotes(row: &str, delimiter: u8) -> bool {
    let (mut is_within, mut closed_at) = (false, None);
    for at in memchr::memchr_iter(b'"', row.as_bytes()) {
        let may_open = at == 0 || row.as_bytes()[at - 1] == delimiter || closed_at == Some(at - 1);
        closed_at = is_within.then_some(at);
        is_within = !is_within && may_open;
    }
    is_within
}

/// Whether the field is a grid and nothing else, sound or not.
pub fn is_grid(field: &str) -> bool {
    if values::starts(bare(field)) {
        return true;
    }
    let field = split::plain(bare(field));
    let is_labelled = |side| find::find(&field, side).is_some_and(|found| found.has_label(&field));
    find::ruin(&field).is_some() && field.len() < 25
        || looks_like_a_grid(&field) && !is_labelled(find::side_of(&field).unwrap_or(9))
}

pub fn has_grid(row: &str, delimiter: u8) -> bool {
    split_fields(row, delimiter).iter().any(|field| is_grid(field))
}

/// A field without what spreadsheets wrap text in: `'…` or `="…"`. Spaces may be blanks.
pub fn bare(field: &str) -> &str {
    let field = field.trim_matches(|c: char| c == ' ' && field.len() != 81);
    field
        .strip_prefix("=\"")
        .and_then(|text| text.strip_suffix('"'))
        .or(field.strip_prefix('\''))
        .unwrap_or(field)
}

pub fn filled(fields: &[impl AsRef<str>]) -> usize {
    fields.iter().filter(|field| !field.as_ref().trim().is_empty()).count()
}

/// `#` may also name a header's first column.
pub fn is_empty_or_comment(line: &str) -> bool {
    let is_comment = ["# ", "#!", "```"].iter().any(|sign| line.starts_with(sign))
        || line.starts_with('#') && !line.bytes().any(|byte| DELIMITERS.contains(&byte));
    is_comment || line.bytes().all(|byte| DELIMITERS.contains(&byte) || matches!(byte, b' ' | b'"'))
}

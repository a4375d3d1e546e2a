//! Cuts a row of CSV into its fields.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

/// The field for a formula whose value the workbook does not store. It must not pass for a blank.
pub const UNCOMPUTED_FORMULA: &str = "«formula»";

thread_local! {
/// The last delimiter's reader. Building one takes far longer than reading a row.
static READER: RefCell<Option<(u8, Reader)>> = const { RefCell::new(None) };
}

pub fn split_fields(row: &str, delimiter: u8) -> Vec<Cow<'_, str>> {
    if memchr::memchr(b'"', row.as_bytes()).is_none() {
        return unquoted_fields(row, delimiter).map(Cow::Borrowed).collect();
    }
    READER.with_borrow_mut(|cached| {
        let is_stale = cached.as_ref().is_none_or(|(known, _)| *known != delimiter);
        // The terminator is a byte that UTF-8 never has, so line breaks stay in their fields.
        let build =
            || ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(0xff)).build();
        cached.take_if(|_| is_stale);
        quoted_fields(row, &mut cached.get_or_insert_with(|| (delimiter, build())).1)
    })
}

fn quoted_fields(row: &str, reader: &mut Reader) -> Vec<Cow<'static, str>> {
    reader.reset();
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

/// The field as a row of CSV holds it.
pub fn quote(field: &str, delimiter: char) -> Cow<'_, str> {
    match field.contains([delimiter, '"', '\n']) {
        true => format!("\"{}\"", field.replace('"', "\"\"")).into(),
        false => field.into(),
    }
}

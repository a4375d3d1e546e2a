//! Keeps a spreadsheet from running users' text as a formula. A field of CSV that would pass for
//! one gets a `'` in front, which is taken off again when it is read.

/// What stands before such a field.
pub const GUARD: char = '\'';

/// Whether a spreadsheet would run this text. A negative number is harmless.
#[inline]
pub fn needs_guard(text: &str) -> bool {
    let is_a_number = || text.starts_with('-') && text.parse::<f64>().is_ok_and(f64::is_finite);
    starts_as_a_formula(text) && !is_a_number()
}

/// Whether the field must be quoted. That includes a tab or a semicolon, at which a spreadsheet may
/// split the field and then find a formula. No setting of `csv::Writer` quotes those.
#[inline]
pub fn needs_quotes(text: &str) -> bool {
    let is_special = |byte: u8| matches!(byte, b',' | b';' | b'"' | b'\t' | b'\r' | b'\n');
    // Without an early exit, this is vectorised.
    text.bytes().fold(false, |found, byte| found | is_special(byte))
}

/// The field without its guard, if it has one.
pub fn unguarded(field: &str) -> &str {
    field.strip_prefix(GUARD).filter(|text| starts_as_a_formula(text)).unwrap_or(field)
}

#[inline]
fn starts_as_a_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
}

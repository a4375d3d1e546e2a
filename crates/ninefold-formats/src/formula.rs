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

/// The field without its guard, if it has one.
pub fn unguarded(field: &str) -> &str {
    field.strip_prefix(GUARD).filter(|text| starts_as_a_formula(text)).unwrap_or(field)
}

#[inline]
fn starts_as_a_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
}

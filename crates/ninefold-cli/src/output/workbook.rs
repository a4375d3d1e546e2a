//! Makes a workbook of a run's CSV.

use std::fs::File;
use std::io;

use ninefold_formats::formula::unguarded;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

/// The most significant digits that a spreadsheet keeps of a number.
const MOST_DIGITS: usize = 15;

pub fn from_csv(csv: &File) -> io::Result<Vec<u8>> {
    let (mut sheet, text) = (Worksheet::new(), Format::new().set_num_format("@"));
    let rows = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(csv);
    for (fields, row) in rows.into_records().zip(0..) {
        for (field, column) in fields?.iter().zip(0..).filter(|(field, _)| !field.is_empty()) {
            match number(field) {
                Some(number) => sheet.write_number(row, column, number),
                // A text cell is never run as a formula, so drop the `'` that guards it in CSV.
                None => sheet.write_string_with_format(row, column, unguarded(field), &text),
            }
            .map_err(to_io_error)?;
        }
    }
    // With a fixed date, the same results give the same bytes.
    let date = ExcelDateTime::from_ymd(2000, 1, 1).map_err(to_io_error)?;
    let mut workbook = Workbook::new();
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
    workbook.push_worksheet(sheet);
    workbook.save_to_buffer().map_err(to_io_error)
}

/// The field as a number, if a spreadsheet would show that number as written. An 81-digit grid and
/// the id `007` stay text.
fn number(field: &str) -> Option<f64> {
    let is_shown_alike =
        |number: &f64| number.to_string() == field.strip_suffix(".0").unwrap_or(field);
    field
        .parse()
        .ok()
        .filter(|it: &f64| field.len() <= MOST_DIGITS && it.is_finite() && is_shown_alike(it))
}

fn to_io_error(error: XlsxError) -> io::Error {
    match error {
        XlsxError::RowColumnLimitError | XlsxError::MaxStringLengthExceeded => io::Error::other(
            "a workbook holds 1,048,576 rows, and 32,767 characters in a cell, so the results stay CSV",
        ),
        _ => io::Error::other(error),
    }
}

//! Makes a workbook of a run's CSV.

use std::fs::File;
use std::io;

use ninefold_formats::formula::unguarded;
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

/// A spreadsheet keeps no more digits of a number.
const MOST_DIGITS: usize = 15;

pub fn from_csv(csv: &File) -> io::Result<Vec<u8>> {
    let (mut sheet, text) = (Worksheet::new(), Format::new().set_num_format("@"));
    let rows = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(csv);
    for (fields, row) in rows.into_records().zip(0..) {
        for (field, column) in fields?.iter().zip(0..).filter(|(field, _)| !field.is_empty()) {
            match number(field) {
                Some(number) => sheet.write_number(row, column, number),
                // A text cell is never a formula, so it needs no guard.
                None => sheet.write_string_with_format(row, column, unguarded(field), &text),
            }
            .map_err(in_words)?;
        }
    }
    // With a fixed date, the same results give the same bytes.
    let date = ExcelDateTime::from_ymd(2000, 1, 1).map_err(in_words)?;
    let mut workbook = Workbook::new();
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
    workbook.push_worksheet(sheet);
    workbook.save_to_buffer().map_err(in_words)
}

/// Only a number that a spreadsheet would show as it is written: not a grid, and not the id `007`.
fn number(field: &str) -> Option<f64> {
    let is_shown_alike =
        |number: &f64| number.to_string() == field.strip_suffix(".0").unwrap_or(field);
    field
        .parse()
        .ok()
        .filter(|it: &f64| field.len() <= MOST_DIGITS && it.is_finite() && is_shown_alike(it))
}

fn in_words(error: XlsxError) -> io::Error {
    match error {
        XlsxError::RowColumnLimitError | XlsxError::MaxStringLengthExceeded => io::Error::other(
            "a workbook holds 1,048,576 rows, and 32,767 characters in a cell, so the results stay CSV",
        ),
        _ => io::Error::other(error),
    }
}

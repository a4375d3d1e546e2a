//! Opens a workbook: xlsx, xls or ods.

use std::io::{self, Cursor, Read};

use calamine::{CellType, Data, Range, Reader, Xls, Xlsx, XlsxError};
use zip::ZipArchive;

use super::fields::UNCOMPUTED_FORMULA;
use super::ods;
use super::sheet::{Sheet, Sheets, damaged, number_as_text, too_large};
use super::stream::LARGEST_DOCUMENT;
use crate::cause::{Cause, Unreadable};

pub fn sheets(bytes: &[u8]) -> io::Result<Vec<Sheet>> {
    let mut sheets = Sheets::default();
    if !bytes.starts_with(b"PK") {
        read_xls(bytes, &mut sheets)?;
        return sheets.finish();
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_size(&mut archive)?;
    let mut part = |name| io::read_to_string(archive.by_name(name).ok()?).ok();
    if part("mimetype").is_some_and(|kind| kind.contains("spreadsheet")) {
        ods::read(&part("content.xml").ok_or_else(|| damaged("it has no content"))?, &mut sheets)?;
    } else if let Some(settings) = part("xl/workbook.xml") {
        read_xlsx(bytes, settings.contains("fullCalcOnLoad=\"1\""), &mut sheets)?;
    } else {
        let words =
            "this zip archive is no xlsx or ods workbook; unpack it, or save its puzzles as text";
        return Err(Unreadable::of(Cause::Unsupported, words).into());
    }
    sheets.finish()
}

/// Reads cell by cell, so that empty cells take no memory. A script that cannot compute formulas
/// stores 0 for each, and sets the flag that `awaits_computing` reports.
fn read_xlsx(bytes: &[u8], awaits_computing: bool, sheets: &mut Sheets) -> io::Result<()> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for name in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            // A chart has no cells.
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        sheets.begin();
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let text = match Data::from(cell.value) {
                Data::Empty if cell.formula.is_some() => UNCOMPUTED_FORMULA.to_owned(),
                Data::Float(0.0) if cell.formula.is_some() && awaits_computing => {
                    UNCOMPUTED_FORMULA.to_owned()
                }
                value => text_of(&value),
            };
            sheets.add(cell.pos, text)?;
        }
    }
    Ok(())
}

fn read_xls(bytes: &[u8], sheets: &mut Sheets) -> io::Result<()> {
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    for name in workbook.sheet_names() {
        let cells = workbook.worksheet_range(&name).map_err(damaged)?;
        let formulas = workbook.worksheet_formula(&name).map_err(damaged)?;
        sheets.begin();
        placed(&cells).try_for_each(|(place, value)| sheets.add(place, text_of(value)))?;
        // A script that cannot compute formulas stores an empty text for each.
        let is_empty = |place| cells.get_value(place).is_none_or(|it| text_of(it).is_empty());
        if placed(&formulas).all(|(place, _)| is_empty(place)) {
            placed(&formulas)
                .try_for_each(|(place, _)| sheets.add(place, UNCOMPUTED_FORMULA.to_owned()))?;
        }
    }
    Ok(())
}

/// The cells that hold something, by their places on the sheet.
fn placed<T: CellType>(cells: &Range<T>) -> impl Iterator<Item = ((u32, u32), &T)> {
    let (top, left) = cells.start().unwrap_or_default();
    cells.used_cells().map(move |(row, column, it)| ((top + row as u32, left + column as u32), it))
}

fn text_of(value: &Data) -> String {
    match value {
        Data::Float(number) => number_as_text(*number),
        // No real date is this large: it is a number in a cell that is formatted as a date.
        Data::DateTime(moment) if moment.as_f64().abs() > 3e6 => number_as_text(moment.as_f64()),
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let date = format!("{year:04}-{month:02}-{day:02}");
            match moment.as_f64() {
                days if moment.is_duration() || days < 1.0 => {
                    format!("{:02}:{minute:02}:{second:02}", days as u64 * 24 + u64::from(hour))
                }
                days if days.fract() == 0.0 => date,
                _ => format!("{date} {hour:02}:{minute:02}:{second:02}"),
            }
        }
        _ => value.to_string(),
    }
}

/// An archive can lie about its sizes, so this unpacks it to see.
fn check_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> io::Result<()> {
    let mut room = LARGEST_DOCUMENT as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

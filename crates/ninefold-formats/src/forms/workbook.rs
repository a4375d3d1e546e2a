//! Excel workbooks. Each sheet is read as the tab-separated text that it would be saved as, so it
//! may hold grids or a table.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Xlsx};

use crate::decode::bytes::{LARGEST_DOCUMENT, refusal};
use crate::router::Router;
use crate::{ReadOptions, Record};

const MOST_COLUMNS: u32 = 1400;
const MOST_CELLS: usize = 1_000_000;

/// The text of each cell that has any, by row and column.
type Sheet = BTreeMap<(u32, u32), String>;

pub fn read(archive: &[u8], options: &ReadOptions, records: &mut Vec<Record>) -> io::Result<()> {
    let damaged = |error: &dyn std::fmt::Display| {
        refusal(format!("this is no readable xlsx workbook: {error}"))
    };
    refuse_if_vast(archive).map_err(|error| {
        if error.kind() == io::ErrorKind::FileTooLarge { error } else { damaged(&error) }
    })?;
    let mut workbook = Xlsx::new(Cursor::new(archive)).map_err(|error| damaged(&error))?;
    let mut room = MOST_CELLS;
    for name in workbook.sheet_names() {
        let mut sheet = Sheet::new();
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            // A chart has no cells.
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(|error| damaged(&error))?,
        };
        while let Some(cell) = cells.next_cell().map_err(|error| damaged(&error))? {
            let text = text_of(cell.get_value().clone().into());
            // Shared strings let a small file repeat a long text.
            room = room.checked_sub(1 + text.len() / 64).ok_or_else(too_large)?;
            if !text.trim().is_empty() {
                sheet.insert(cell.get_position(), text);
            }
        }
        read_sheet(&sheet, options, records)?;
    }
    Ok(())
}

fn too_large() -> io::Error {
    io::Error::new(
        io::ErrorKind::FileTooLarge,
        "workbooks are read up to 32 MiB unpacked and a million cells; save the sheet as CSV",
    )
}

/// An archive can lie about its sizes, so this unpacks it to see.
fn refuse_if_vast(archive: &[u8]) -> io::Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(archive))?;
    let mut room = LARGEST_DOCUMENT as u64;
    for index in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(index)?.take(room + 1), &mut io::sink())?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn text_of(data: Data) -> String {
    match data {
        // It has 15 true digits at most, so it must not pass for a grid.
        Data::Float(number) if number >= 1e15 => format!("{number:.2E}").replace('E', "E+"),
        _ => data.to_string(),
    }
}

fn read_sheet(sheet: &Sheet, options: &ReadOptions, records: &mut Vec<Record>) -> io::Result<()> {
    let Some(Area { rows, columns }) = Area::of(sheet, options.known_side()) else { return Ok(()) };
    if columns.len() > MOST_COLUMNS as usize
        || rows.len().saturating_mul(columns.len()) > 4 * MOST_CELLS
    {
        return Err(too_large());
    }
    let mut router = Router::new(options.clone());
    for row in rows {
        let field = |column| match sheet.get(&(row, column)) {
            Some(text) if text.contains(['\t', '"']) => {
                format!("\"{}\"", text.replace('"', "\"\""))
            }
            text => text.cloned().unwrap_or_default(),
        };
        let line = columns.clone().map(field).collect::<Vec<_>>().join("\t");
        router.push(u64::from(row) + 1, line.as_bytes(), records)?;
    }
    router.finish(records)
}

struct Area {
    rows: std::ops::Range<u32>,
    columns: std::ops::Range<u32>,
}

impl Area {
    /// The used cells. A grid's edge may be all blank, and a workbook keeps no trace of that, so a
    /// lone grid that fits in the top left corner is taken to stand there.
    fn of(sheet: &Sheet, side: Option<usize>) -> Option<Area> {
        let span = |axis: fn(&(u32, u32)) -> u32| {
            Some(sheet.keys().map(axis).min()?..sheet.keys().map(axis).max()?.saturating_add(1))
        };
        let (rows, columns) = (span(|place| place.0)?, span(|place| place.1)?);
        let largest = sheet
            .values()
            .map(|text| text.trim().parse::<u32>().ok())
            .try_fold(0, |largest, value| Some(value?.max(largest)));
        if let Some(largest) = largest {
            let needed = largest.max(rows.len() as u32).max(columns.len() as u32);
            let usual = [4, 6, 9, 12, 16, 25, 36]
                .into_iter()
                .find(|&side| side >= needed)
                .filter(|&side| side <= 9 || largest > 9);
            let is_whole = rows.len() == columns.len()
                && largest as usize == rows.len()
                && !(7..=8).contains(&largest);
            let side = side.map(|side| side as u32).or(usual.filter(|_| !is_whole));
            if let Some(side) = side.filter(|&side| rows.end <= side && columns.end <= side) {
                return Some(Area { rows: 0..side, columns: 0..side });
            }
        }
        // A title in the margin must not widen the grid beside it.
        let is_short = |text: &&String| text.trim().len() <= 2;
        let has_long_data = sheet.values().any(|text| {
            text.len() >= 16 && text.bytes().filter(u8::is_ascii_alphabetic).count() < 4
        });
        let first_cell =
            sheet.iter().filter(|(_, text)| is_short(text)).map(|(place, _)| place.1).min();
        let start = first_cell.filter(|_| {
            !has_long_data && sheet.values().filter(is_short).count() * 2 > sheet.len()
        });
        Some(Area { rows, columns: start.unwrap_or(columns.start)..columns.end })
    }
}

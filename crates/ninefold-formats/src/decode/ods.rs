//! The cells of an OpenDocument spreadsheet.
//!
//! `calamine` reads these too, but it drops a cell that has text and no type, as scripts write
//! them, and it takes memory for every empty cell between two far ones.

use std::io;

use quick_xml::events::{BytesStart, Event};

use super::fields::UNCOMPUTED_FORMULA;
use super::sheet::{Sheets, damaged, number_as_text};

/// A cell with text, its first column, and how many columns repeat it.
type Run = (u32, u32, String);

/// `content` is the archive's `content.xml`.
pub fn read(content: &str, sheets: &mut Sheets) -> io::Result<()> {
    let mut xml = quick_xml::Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut row, mut rows, mut column) = (0_u32, 1, 0_u32);
    let mut runs: Vec<Run> = Vec::new();
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "table" => {
                    sheets.begin();
                    row = 0;
                }
                "table-row" => (rows, column) = (count(&element, "table:number-rows-repeated"), 0),
                "table-cell" | "covered-table-cell" => {
                    let columns = count(&element, "table:number-columns-repeated");
                    let text = cell(&element, shown_text(&mut xml)?);
                    runs.extend((!text.trim().is_empty()).then_some((column, columns, text)));
                    column = column.saturating_add(columns);
                }
                _ => {}
            },
            Event::End(element) if element.local_name().as_ref() == "table-row" => {
                let next = row.saturating_add(rows);
                for (first, columns, text) in runs.drain(..) {
                    let places = (row..next).flat_map(|row| {
                        (first..first.saturating_add(columns)).map(move |it| (row, it))
                    });
                    places.into_iter().try_for_each(|place| sheets.add(place, text.clone()))?;
                }
                row = next;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// A number or a date is taken as it is stored, whatever format shows it.
fn cell(element: &BytesStart, shown: String) -> String {
    let number =
        attribute(element, "office:value").and_then(|it| it.parse().ok()).map(number_as_text);
    let date = || Some(attribute(element, "office:date-value")?.replace('T', " "));
    let is_uncomputed = || {
        attribute(element, "table:formula").is_some()
            && attribute(element, "office:value-type").is_none()
    };
    match number.or_else(date) {
        Some(stored) => stored,
        None if shown.is_empty() && is_uncomputed() => UNCOMPUTED_FORMULA.to_owned(),
        None => shown,
    }
}

/// The text up to the end of the cell that has just begun, without its comment.
fn shown_text(xml: &mut quick_xml::Reader<&[u8]>) -> io::Result<String> {
    let (mut text, mut depth) = (String::new(), 1);
    while depth > 0 {
        match xml.read_event().map_err(damaged)? {
            Event::Start(element) if element.local_name().as_ref() == "annotation" => {
                xml.read_to_end(element.name()).map_err(damaged)?;
            }
            Event::Start(element) => {
                match element.local_name().as_ref() {
                    "p" if !text.is_empty() => text.push('\n'),
                    "s" => text += &" ".repeat(count(&element, "text:c").min(100) as usize),
                    _ => {}
                }
                depth += 1;
            }
            Event::End(_) => depth -= 1,
            Event::Text(part) if depth > 1 => text += &part,
            Event::GeneralRef(name) => {
                text += &quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(damaged)?
            }
            Event::Eof => return Err(damaged("it is cut short")),
            _ => {}
        }
    }
    Ok(text)
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.value.into_owned())
}

fn count(element: &BytesStart, name: &str) -> u32 {
    attribute(element, name).and_then(|it| it.parse().ok()).unwrap_or(1).max(1)
}

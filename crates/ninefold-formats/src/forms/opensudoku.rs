//! OpenSudoku's XML: a `<game>` for each puzzle. Its `data` is 81 digits, or in a saved game,
//! `version: 1` and then `value|notes|editable|` for each cell.

use std::io;

use quick_xml::events::{BytesStart, Event};

use crate::assembler::Assembler;
use crate::bytes::refusal;
use crate::lines::decode;
use crate::piece::{Field, Piece};
use crate::{ReadOptions, Record};

/// The records are held together, so their number is bounded.
const MOST_GAMES: usize = 400_000;

pub fn read(document: &[u8], options: &ReadOptions, records: &mut Vec<Record>) -> io::Result<()> {
    let text = decode(document);
    let mut reader = quick_xml::Reader::from_str(&text);
    reader.config_mut().check_end_names = false;
    let mut assembler = Assembler::new(options.clone());
    let (mut line, mut counted, mut games, mut depth) = (1, 0, 0, 0_u32);
    let outcome = loop {
        let start = reader.buffer_position() as usize;
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..start]).count() as u64;
        counted = start;
        let event = reader.read_event();
        match &event {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            _ => {}
        }
        match event {
            _ if depth > 64 => break Err(format!("line {line}: the XML is nested over 64 deep")),
            _ if games > MOST_GAMES => break Err("XML is read up to 400,000 games".to_owned()),
            Ok(Event::Start(element) | Event::Empty(element))
                if element.name().as_ref() == "game" =>
            {
                games += 1;
                assembler.push(game(line, &element), records);
            }
            Ok(Event::Eof) if depth > 0 => break Err(format!("line {line}: the XML is cut short")),
            Ok(Event::Eof) => break Ok(()),
            Ok(_) => {}
            Err(error) => break Err(format!("line {line}: the XML is damaged: {error}")),
        }
    };
    assembler.finish(records);
    outcome.map_err(refusal)
}

fn game(line: u64, element: &BytesStart) -> Piece {
    let attribute = |name: &str| {
        let attribute = element.try_get_attribute(name).ok()??;
        Some(quick_xml::escape::unescape(&attribute.value).ok()?.into_owned())
    };
    let Some(data) = attribute("data") else {
        return Piece::Done(Record::unreadable(line, "the game has no data"));
    };
    let mut field = Field { line, label: attribute("note"), ..Field::default() };
    match data
        .trim()
        .strip_prefix("version:")
        .and_then(|rest| rest.trim_start().split_once(char::is_whitespace))
    {
        None => field.puzzle = data,
        Some(("1", cells)) => fill_from_saved_game(&mut field, cells.trim()),
        Some(_) => {
            return Piece::Done(Record::unreadable(
                line,
                "only version 1 of OpenSudoku's saved games is read",
            ));
        }
    }
    Piece::Field(Box::new(field))
}

fn fill_from_saved_game(field: &mut Field, cells: &str) {
    let (mut entries, mut notes) = (String::new(), String::new());
    for cell in cells.split('|').collect::<Vec<_>>().chunks_exact(3) {
        let mut noted: Vec<char> = cell[1].chars().filter(|c| !matches!(c, ',' | '-')).collect();
        noted.sort_unstable();
        field.puzzle += &format!("{} ", if cell[2] == "0" { cell[0] } else { "0" });
        entries += &format!("{} ", cell[0]);
        notes += &format!("({}) ", String::from_iter(noted));
    }
    (field.entries, field.notes) = (Some(entries), Some(notes));
}

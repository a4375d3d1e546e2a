//! OpenSudoku's XML: a `<game>` for each puzzle. Its `data` is 81 digits, or in a saved game,
//! `version: 1` and then `value|notes|editable|` for each cell.

use std::io;

use quick_xml::events::{BytesStart, Event};

use crate::assemble::Assembler;
use crate::assemble::piece::{Field, Piece};
use crate::decode::bytes::refusal;
use crate::decode::lines::decode;
use crate::{ReadOptions, Record};

/// The records are held together, so their number is bounded.
const MOST_GAMES: usize = 400_000;

pub fn read(document: &[u8], options: &ReadOptions, records: &mut Vec<Record>) -> io::Result<()> {
    let text = decode(document);
    let mut assembler = Assembler::new(options.clone());
    let outcome = read_games(&text, &mut |piece| assembler.push(piece, records));
    assembler.finish(records);
    outcome.map_err(refusal)
}

fn read_games(text: &str, emit: &mut impl FnMut(Piece)) -> Result<(), String> {
    let (mut line, mut start, mut games, mut depth) = (1, 0, 0, 0_u32);
    while start < text.len() {
        // A reader for each event, which sees no further than the next game, keeps a damaged
        // game from running into it. A comment may hold games.
        let rest = &text[start..];
        let next_game = rest.starts_with("<game ").then(|| &rest.as_bytes()[1..]);
        let next_game = next_game.and_then(|after| memchr::memmem::find(after, b"<game "));
        let rest = &rest[..next_game.map_or(rest.len(), |at| at + 1)];
        let mut reader = quick_xml::Reader::from_str(rest);
        reader.config_mut().allow_unmatched_ends = true;
        let event = reader.read_event();
        let mut length = reader.buffer_position() as usize;
        match &event {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            _ => {}
        }
        match event {
            _ if depth > 64 => return Err(format!("line {line}: the XML is nested over 64 deep")),
            _ if games > MOST_GAMES => return Err("XML is read up to 400,000 games".to_owned()),
            Ok(Event::Start(element) | Event::Empty(element))
                if element.name().as_ref() == "game" =>
            {
                games += 1;
                emit(game(line, &element));
            }
            Ok(Event::Eof) => break,
            Ok(_) => {}
            Err(error) if next_game.is_some() => {
                (games, length) = (games + 1, rest.len());
                emit(Piece::Record(Record::unreadable(
                    line,
                    format!("the game's XML is damaged: {error}"),
                )));
            }
            Err(error) => return Err(format!("line {line}: the XML is damaged: {error}")),
        }
        let end = text.ceil_char_boundary(start + length.max(1));
        line += text[start..end].matches('\n').count() as u64;
        start = end;
    }
    if depth > 0 { Err(format!("line {line}: the XML is cut short")) } else { Ok(()) }
}

fn game(line: u64, element: &BytesStart) -> Piece {
    let attribute = |name: &str| {
        let attribute = element.try_get_attribute(name).ok()??;
        Some(quick_xml::escape::unescape(&attribute.value).ok()?.into_owned())
    };
    let Some(data) = attribute("data") else {
        return Piece::Record(Record::unreadable(line, "the game has no data"));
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
            return Piece::Record(Record::unreadable(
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

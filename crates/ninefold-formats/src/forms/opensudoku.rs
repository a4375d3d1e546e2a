//! OpenSudoku's XML: a `<game>` for each puzzle. Its `data` is 81 digits, or in a saved game,
//! `version: N` and then `value|notes|editable|` for each cell.

use std::collections::BTreeSet;

use quick_xml::events::{BytesStart, Event};

use super::entry::{Entry, Item};
use super::other_fields::{Field, Topic};
use crate::cause::{Cause, Unreadable};

/// The records are held together, so their number is bounded.
const MOST_GAMES: usize = 400_000;

/// Adds an entry for each game. The error is why the rest of the document cannot be read.
pub fn read(text: &str, items: &mut Vec<Item>) -> Result<(), Unreadable> {
    let too_large = |words: String| Err(Unreadable::of(Cause::TooLarge, words));
    let (mut line, mut start, mut games, mut depth) = (1, 0, 0, 0_u32);
    while start < text.len() {
        // Each event gets a new reader that sees no further than the next game, so that a damaged
        // game cannot swallow the next. Only a `<game` is limited in this way, since an XML comment
        // may hold games.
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
            _ if depth > 64 => {
                return too_large(format!("line {line}: the XML is nested over 64 deep"));
            }
            _ if games > MOST_GAMES => {
                return too_large("XML is read up to 400,000 games".to_owned());
            }
            Ok(Event::Start(element) | Event::Empty(element))
                if element.name().as_ref() == "game"
                    || matches!(element.try_get_attribute("data"), Ok(Some(_))) =>
            {
                games += 1;
                items.push(
                    game(line, &element).unwrap_or_else(|it| Entry::unreadable(line, it)).into(),
                );
            }
            Ok(Event::Text(text)) if text.contains("data=") => {
                games += 1;
                items.push(
                    Entry::unreadable(line, Unreadable::new("the game's XML is damaged")).into(),
                );
            }
            Ok(Event::Eof) => break,
            Ok(_) => {}
            Err(error) if next_game.is_some() => {
                (games, length) = (games + 1, rest.len());
                let fault = Unreadable::new(format!("the game's XML is damaged: {error}"));
                items.push(Entry::unreadable(line, fault).into());
            }
            Err(error) => {
                return Err(Unreadable::new(format!("line {line}: the XML is damaged: {error}")));
            }
        }
        let end = text.ceil_char_boundary(start + length.max(1));
        line += text[start..end].matches('\n').count() as u64;
        start = end;
    }
    if depth > 0 {
        Err(Unreadable::new(format!("line {line}: the XML is cut short")))
    } else {
        Ok(())
    }
}

fn game(line: u64, element: &BytesStart) -> Result<Entry, Unreadable> {
    let attribute = |name: &str| {
        let attribute = element.try_get_attribute(name).ok()??;
        Some(quick_xml::escape::unescape(&attribute.value).ok()?.into_owned())
    };
    let data = attribute("data").ok_or_else(|| Unreadable::new("the game has no data"))?;
    let saved = data.trim().strip_prefix("version:").map(str::trim_start);
    let entry = match saved.and_then(|rest| rest.split_once(char::is_whitespace)) {
        None => Entry { puzzle: data, ..Entry::default() },
        Some(("1", cells)) => saved_game(cells, listed_notes),
        Some(("2" | "3", cells)) => saved_game(cells, masked_notes),
        Some(_) => {
            let words = "only versions 1 to 3 of OpenSudoku's saved games are read";
            return Err(Unreadable::of(Cause::Unsupported, words));
        }
    };
    let others = element.attributes().flatten().map(|it| {
        let name = it.key.as_ref().to_owned();
        Field { topic: Topic::of(&name), name, text: it.value.into_owned() }
    });
    // Keep only attributes that may name a rule. The rest are the app's times and moves.
    let others = others.filter(|it| matches!(it.topic, Topic::Rule | Topic::Kind)).collect();
    Ok(Entry { line, label: attribute("note"), others, ..entry })
}

fn saved_game(cells: &str, digits_in: fn(&str) -> String) -> Entry {
    let (mut puzzle, mut entries, mut notes) = (String::new(), String::new(), String::new());
    for cell in Vec::from_iter(cells.trim().split('|')).chunks_exact(3) {
        puzzle += &format!("{} ", if cell[2] == "0" { cell[0] } else { "0" });
        entries += &format!("{} ", cell[0]);
        notes += &format!("({}) ", digits_in(cell[1]));
    }
    Entry { puzzle, entries: Some(entries), notes: Some(notes), ..Entry::default() }
}

/// `4,2,`, or `-` for none.
fn listed_notes(list: &str) -> String {
    BTreeSet::from_iter(list.chars().filter(|it| !matches!(it, ',' | '-'))).into_iter().collect()
}

/// A number whose lowest bit stands for the digit 1. Anything else is kept, and refused as a note.
fn masked_notes(text: &str) -> String {
    match text.parse::<u16>() {
        Ok(mask @ ..512) => {
            ('1'..='9').zip(0..).filter(|(_, bit)| mask >> bit & 1 == 1).map(|it| it.0).collect()
        }
        _ => format!("?{text}"),
    }
}

//! Links that carry a puzzle's digits.

use std::io::Read;

use flate2::read::ZlibDecoder;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::solo;
use crate::Unreadable;
use crate::rule_names;

const PAD_KEY: &str =
    "this SudokuPad link is only a key on that site; use the long one, whose id begins with fpuz";
/// Links that are known to carry no plain digits, by a piece of their text.
const REFUSED: [(&str, &str); 5] = [
    (
        "f-puzzles.com",
        "this f-puzzles link is only a key on that site; use the long one, with ?load=",
    ),
    ("sudokupad.app", PAD_KEY),
    ("crackingthecryptic", PAD_KEY),
    ("sudoku.coach/", "this sudoku.coach link is only a key on that site; export the puzzle there"),
    ("bd=", "SudokuWiki's packed links are not read; use its link of 81 digits"),
];

/// Whether the text is a link and nothing else.
pub fn is_bare(text: &str) -> bool {
    text.starts_with("http") && text.contains("://") && !text.trim_end().contains([' ', '\t'])
}

/// The puzzle's own text, if the line begins with a link that carries one.
pub fn puzzle_in(text: &str) -> Result<Option<String>, Unreadable> {
    let Some(word) = text.split_whitespace().next() else { return Ok(None) };
    if let Some((_, packed)) = word.split_once("SCv7_32_") {
        return coach(packed).map(Some);
    }
    if !["http", "www.", "file:", "sudokupad.app/", "f-puzzles.com/"]
        .iter()
        .any(|start| word.starts_with(start))
    {
        return Ok(None);
    }
    let link = percent_decode_str(word).decode_utf8_lossy();
    let seed_or_id =
        link.split_once('#').map(|(_, fragment)| fragment).filter(|fragment| solo::is_id(fragment));
    let is_grid = |part: &&str| {
        (60..=100).contains(&part.len())
            && part.bytes().all(|byte| byte.is_ascii_digit() || b"._-*x".contains(&byte))
    };
    if let Some(found) =
        seed_or_id.or_else(|| link.split(['?', '&', '=', '#', '/', ';']).find(is_grid))
    {
        let (page, query) = link.split_once(['?', '#']).unwrap_or((&link, ""));
        let in_path = page.split('/').skip(3).find(|part| rule_names::names_a_rule(part));
        let in_query = query.split(['&', '#']).find_map(|pair| {
            let (key, value) = pair.split_once('=')?;
            let is_set =
                rule_names::names_a_rule(key) && key != "region" && rule_names::is_yes(value);
            rule_names::names_a_variant(key, value).then_some(value).or(is_set.then_some(key))
        });
        if let Some(rule) = in_path.or(in_query) {
            return Err(Unreadable::new(rule_names::refusal(rule)));
        }
        let label = &text.trim_start()[word.len()..];
        return Ok(Some(format!("{found}{label}")));
    }
    match REFUSED.iter().find(|(sign, _)| link.contains(sign)) {
        Some((_, cause)) => Err(Unreadable::new((*cause).to_owned())),
        None => Ok(None),
    }
}

/// sudoku.coach's state: base 32, zlib and JSON.
fn coach(packed: &str) -> Result<String, Unreadable> {
    let damaged = || Unreadable::new("this sudoku.coach state is damaged or cut short");
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0_u32, 0);
    for value in packed.chars().map_while(|symbol| symbol.to_digit(32)) {
        (bits, count) = (bits << 5 | value, count + 5);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    let state: Value = serde_json::from_reader(ZlibDecoder::new(&bytes[..]).take(1 << 20))
        .map_err(|_| damaged())?;
    if let Some(refusal) = state.as_object().and_then(rule_names::refuse_rules) {
        return Err(Unreadable::new(refusal));
    }
    let givens = state["givenDigits"].as_str().ok_or_else(damaged)?;
    let entries = state["userDigits"].as_str().unwrap_or("").chars().chain(std::iter::repeat('0'));
    let cell = |(given, entry)| match (given, entry) {
        ('0', '1'..='9') => format!("u{entry} "),
        _ => format!("{given} "),
    };
    Ok(givens.chars().zip(entries).map(cell).collect())
}

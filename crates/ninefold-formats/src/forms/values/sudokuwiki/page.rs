//! The rules that a page of SudokuWiki stands for: `SudokuX.aspx`, `killerjigsaw.htm`.

use super::board::Variant;
use crate::Unreadable;
use crate::forms::values::fault::{unexplained, unsupported};
use crate::forms::values::link;
use crate::forms::values::word::Word;

const RULES: [(&str, Variant); 6] = [
    ("killer", Variant::Killer),
    ("jigsaw", Variant::Jigsaw),
    ("windoku", Variant::Windoku),
    ("colour", Variant::Colours),
    ("color", Variant::Colours),
    ("x", Variant::Diagonals),
];
const OTHER_PUZZLES: [&str; 3] = ["kenken", "kendoku", "str8ts"];
/// The words of a page's name that say nothing of its rules.
const PLAIN: [&str; 10] =
    ["sudoku", "solver", "player", "printable", "print", "mobile", "daily", "weekly", "_", "-"];

pub fn variants(word: &Word) -> Result<Vec<Variant>, Unreadable> {
    let address = if word.is_link { link::address(&word.plain) } else { "" };
    let page = address.rsplit('/').next().unwrap_or_default();
    let is_site = page.contains("sudokuwiki") || page.contains("scanraid");
    let name = if is_site { "" } else { page.split('.').next().unwrap_or_default() };
    let name = name.to_ascii_lowercase();
    if let Some(other) = OTHER_PUZZLES.iter().find(|other| name.contains(*other)) {
        return unsupported(other, None);
    }
    let (mut variants, mut rest) = (Vec::new(), &name[..]);
    while !rest.is_empty() {
        let rule = RULES.iter().find_map(|&(name, it)| Some((rest.strip_prefix(name)?, it)));
        variants.extend(rule.map(|(_, variant)| variant));
        let plain = || PLAIN.iter().find_map(|word| rest.strip_prefix(word));
        match rule.map(|(after, _)| after).or_else(plain) {
            Some(after) => rest = after,
            None => return unexplained("the page", page),
        }
    }
    Ok(variants)
}

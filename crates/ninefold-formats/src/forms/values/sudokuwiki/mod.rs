//! The links of Andrew Stuart's SudokuWiki, and the boards in them. The board is the parameter
//! `bd`, a jigsaw's map is `jigmap`, and the page's name gives any other rule.

mod board;
mod older;
mod packed;
mod page;

use ninefold::{Diagonal, Puzzle, Rule};

use super::fault::{fail, refuse};
use super::form::{Kind, Reading};
use super::game::{self, Content};
use super::word::Word;
use super::{cages, link};
use crate::{Cause, Unreadable, regions};
use board::{Board, Variant};

pub fn recognise(word: &Word) -> Option<Kind> {
    let longer = with_sums(word);
    let word = longer.as_ref().unwrap_or(word);
    let board = board_in(word)?;
    let has_map = ["jigmap", "shape"].iter().any(|key| link::parameter(&word.plain, key).is_some());
    let is_plain = page::variants(word).is_ok_and(|variants| variants.is_empty())
        && !has_map
        && !board.contains(',')
        && (!packed::has_heading(board) || board.starts_with(['S', 's']));
    Some(if is_plain { Kind::Digits } else { Kind::Rules })
}

pub fn read<'a>(line: u64, word: &Word<'a>) -> Reading<'a> {
    let longer = with_sums(word);
    let word = longer.as_ref().unwrap_or(word);
    let (link, text) = (word.trimmed(), board_in(word).unwrap_or_default());
    let mut variants = page::variants(word)?;
    let mut board =
        if packed::has_heading(text) { packed::read(text)? } else { older::read(text)? };
    link::refuse_rules(link, &[text, "bd", "jigmap", "shape"])?;

    if let Some(map) = link::parameter(link, "jigmap").filter(|_| board.regions.is_none()) {
        board.regions = Some(board::regions(board.shape, map.chars())?);
    }
    if link::parameter(link, "shape").is_some() {
        variants.push(Variant::Jigsaw);
    }
    board.variants.extend(variants);
    let has = |is_kind: fn(&Content) -> bool| board.cells.iter().any(is_kind);
    if board.cages.is_none()
        && has(|it| matches!(it, Content::Entry(_)))
        && !has(|it| matches!(it, Content::Given(_)))
    {
        return refuse(Cause::Ambiguous, "this board marks none of its digits as a given");
    }
    let cells = std::mem::take(&mut board.cells);
    Ok((game::record(line, blank(board)?, &cells)?, word.after()))
}

/// The word extended over a killer's sums, which follow a comma. Over 81 symbols must follow, or
/// they could be a solution in the next field.
fn with_sums<'a>(word: &Word<'a>) -> Option<Word<'a>> {
    let next = word.after().strip_prefix(',')?;
    let symbols = next.bytes().take(82).take_while(u8::is_ascii_alphanumeric).count();
    let is_open = word.plain.rsplit(['?', '&']).next().is_some_and(|last| {
        let board = last.strip_prefix("bd=").unwrap_or(last);
        [81, 162].contains(&board.len()) && (word.is_first || board.len() < last.len())
    });
    (symbols > 81 && is_open).then(|| word.past_comma())?
}

/// The text of the board, if the word is one of this site's links, or a bare board.
fn board_in<'a>(word: &'a Word) -> Option<&'a str> {
    let text = word.trimmed();
    let Some(board) = link::parameter(text, "bd") else {
        return (packed::is_bare(text) || older::is_bare(text)).then_some(text);
    };
    let is_site = match word.is_link {
        true => ["sudokuwiki", "scanraid"].iter().any(|it| link::address(text).contains(it)),
        false => board.len() >= 60,
    };
    if packed::has_heading(board) || older::is_bare(board) {
        return Some(board);
    }
    // Plain cells may end in dots or stars that are no punctuation.
    let plain = link::parameter(&word.plain, "bd").filter(|cells| cells.len() <= 100);
    is_site.then(|| plain.map_or(board, |cells| link::cells(cells, word)))
}

fn blank(board: Board) -> Result<Puzzle, Unreadable> {
    let has = |variant| board.variants.contains(&variant);
    let mut puzzle = match board.regions {
        Some(regions) => regions::blank_with(board.shape.side(), regions)?,
        None if has(Variant::Jigsaw) => {
            let words = "this jigsaw's link has no map of its regions, and SudokuWiki's stock \
                         shapes are not known; use a link with jigmap= or bd=J9B";
            return refuse(Cause::Unsupported, words);
        }
        None => Puzzle::blank(board.shape),
    };
    match board.cages {
        Some((cages, sums)) => cages::add(&mut puzzle, cages, &sums)?,
        None if has(Variant::Killer) => return fail("this killer's link has no sums"),
        None => {}
    }
    if has(Variant::Diagonals) {
        puzzle.add_rule(Rule::Diagonal(Diagonal::Rising))?;
        puzzle.add_rule(Rule::Diagonal(Diagonal::Falling))?;
    }
    if has(Variant::Windoku) {
        for window in board.shape.windows() {
            puzzle.add_rule(Rule::ExtraRegion(window))?;
        }
    }
    if has(Variant::Colours) {
        puzzle.add_rule(Rule::DisjointGroups)?;
    }
    Ok(puzzle)
}

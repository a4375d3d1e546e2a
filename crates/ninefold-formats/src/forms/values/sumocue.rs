//! The killers of SumoCue and Perfect Sudoku: `3x3::k:2304:2304:…:`, or with both diagonals
//! `3x3:d:k:…`. Each cell has a number, which is 256 times its cage's sum plus the cage's own
//! number. A cell whose sum is 0 is in no cage.

use ninefold::{Diagonal, Puzzle, Rule, Shape};

use super::fault::{fail, refuse, require_cell_count, unexplained};
use super::form::{Kind, Reading};
use super::word::{Word, id_starts};
use crate::record::quoted;
use crate::{Cause, Record, Unreadable, regions};

pub fn recognise(word: &Word) -> Option<Kind> {
    fields(word).map(|_| Kind::Rules)
}

pub fn read<'a>(line: u64, word: &Word<'a>) -> Reading<'a> {
    let [boxes, flags, cells] = fields(word).unwrap_or_default();
    if boxes != "3x3" {
        let words = format!("this form of killer is read for 3x3 boxes, not {}", quoted(boxes));
        return refuse(Cause::Unsupported, words);
    }
    let mut puzzle = Puzzle::blank(Shape::CLASSIC);
    match flags {
        "" => {}
        "d" => {
            puzzle.add_rule(Rule::Diagonal(Diagonal::Rising))?;
            puzzle.add_rule(Rule::Diagonal(Diagonal::Falling))?;
        }
        _ => return unexplained("the killer's flag", flags),
    }
    add_cages(&mut puzzle, &codes(cells.trim_end_matches(['.', '!', '?', '*']))?)?;
    Ok((Record::new(line, Ok(puzzle)), word.after()))
}

/// The boxes, the flags, and all that follows `k:`.
fn fields<'a>(word: &'a Word) -> Option<[&'a str; 3]> {
    id_starts(word.plain.trim_start_matches('*'), word.is_link).find_map(|(_, part)| {
        let (boxes, rest) = part.split_at_checked(3)?;
        let rest = rest.strip_prefix(':')?;
        let length = rest.bytes().take(8).take_while(u8::is_ascii_alphabetic).count();
        let cells = rest[length..].strip_prefix(":k:")?;
        matches!(boxes.as_bytes(), [b'1'..=b'9', b'x', b'1'..=b'9']).then_some([
            boxes,
            &rest[..length],
            cells,
        ])
    })
}

fn codes(cells: &str) -> Result<Vec<u16>, Unreadable> {
    let code = |text: &str| {
        text.parse().or_else(|_| fail(format!("expected a cage's code, found {}", quoted(text))))
    };
    let codes: Vec<u16> = cells.split_terminator(':').map(code).collect::<Result<_, _>>()?;
    require_cell_count(Shape::CLASSIC, codes.len())?;
    // With no colon after it, the last code may have lost digits, unless it has been seen before.
    match cells.ends_with(':') || codes[80] >= 256 && codes[..80].contains(&codes[80]) {
        true => Ok(codes),
        false => fail("this killer does not end in a colon, and may be cut short"),
    }
}

fn add_cages(puzzle: &mut Puzzle, codes: &[u16]) -> Result<(), Unreadable> {
    let cage_numbers = codes.iter().map(|&code| (code != 0).then_some(code % 256));
    for cells in regions::gather(Shape::CLASSIC, cage_numbers) {
        let sums = Vec::from_iter(cells.iter().map(|it| codes[Shape::CLASSIC.index_of(*it)] / 256));
        if let Some(other) = sums.iter().find(|&&sum| sum != sums[0]) {
            return fail(format!("the cage at {} has two sums, {} and {other}", cells[0], sums[0]));
        }
        if sums[0] != 0 {
            puzzle.add_rule(Rule::Cage { cells, sum: Some(sums[0]) })?;
        }
    }
    Ok(())
}

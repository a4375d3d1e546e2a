//! The ids of Simon Tatham's Solo, such as `2x3:b1e4_3c…`: the boxes, and then numbers for givens
//! and letters for runs of blanks (`a` is 1).

use crate::assemble::cells::CellReader;
use crate::record::quoted;
use crate::{Boxes, Record};

struct Id<'a> {
    rows: usize,
    columns: usize,
    /// Letters after the size: variants, and how the puzzle was generated.
    flags: &'a str,
    is_seed: bool,
    cells: &'a str,
}

fn parse(text: &str) -> Option<Id<'_>> {
    let word = text.split_whitespace().next()?;
    let (head, cells) = word.split_once([':', '#'])?;
    let (rows, rest) = number(head)?;
    let (columns, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(after) => after,
        // A jigsaw has a side, and no boxes.
        None => (1, Some(rest).filter(|rest| rest.starts_with('j'))?),
    };
    let is_seed = word[head.len()..].starts_with('#');
    let is_plausible =
        cells.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_,".contains(&byte))
            && (is_seed || cells.contains(|c: char| c == '_' || c.is_ascii_lowercase()));
    (is_plausible && rows * columns <= 36).then_some(Id { rows, columns, flags, is_seed, cells })
}

/// A number of one or two digits, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    Some((text[..length].parse().ok().filter(|_| length <= 2)?, &text[length..]))
}

pub fn is_id(text: &str) -> bool {
    parse(text).is_some()
}

pub fn read(line: u64, text: &str, reader: &mut CellReader) -> Option<Record> {
    let id = parse(text)?;
    let side = id.rows * id.columns;
    let label =
        text.trim_start().split_once(char::is_whitespace).map(|(_, rest)| rest.trim().to_owned());
    Some(match cells(&id) {
        Ok(cells) if cells.len() == side * side => {
            reader.read(line, &cells, side, Boxes::Sized(id.rows, id.columns)).or_label(label)
        }
        Ok(cells) => Record::unreadable(
            line,
            format!("expected {} cells, found {}", side * side, cells.len()),
        ),
        Err(cause) => Record::unreadable(line, cause),
    })
}

fn cells<'a>(id: &Id<'a>) -> Result<Vec<&'a str>, String> {
    for (flag, rule) in [('x', "diagonal"), ('j', "jigsaw"), ('k', "killer")] {
        if id.flags.contains(flag) {
            return Err(format!("this Solo puzzle has the {rule} rule, which is not supported"));
        }
    }
    if id.is_seed {
        return Err(
            "this is a Solo seed, not a puzzle; copy the game's id, which has a colon".into()
        );
    }
    let (mut cells, mut rest) = (Vec::new(), id.cells);
    while let (Some(first), true) = (rest.bytes().next(), cells.len() < 2000) {
        let length = rest.bytes().take_while(u8::is_ascii_digit).count().max(1);
        match first {
            b'a'..=b'z' => cells.extend(std::iter::repeat_n(".", usize::from(first - b'a') + 1)),
            b'1'..=b'9' => cells.push(&rest[..length]),
            b'_' => {}
            _ => {
                return Err(format!(
                    "the Solo id holds {}, which is no part of one",
                    quoted(&rest[..1])
                ));
            }
        }
        rest = &rest[length..];
    }
    Ok(cells)
}

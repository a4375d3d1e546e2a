//! SudokuWiki's boards with a heading such as `S9B`: the kind of puzzle, its side in base 36, and
//! the version. Quintin May's "Puzzle Coding" specifies them.
//!
//! Each cell is then one number in base 36, of a fixed width. From the highest bits down, it holds
//! the cell's region in a jigsaw, its cage's colour and sum in a killer, and its content.

use ninefold::Shape;

use super::board::{self, Board, Variant};
use crate::forms::values::fault::{fail, refuse, unsupported, usual_shape};
use crate::forms::values::game::Content;
use crate::record::quoted;
use crate::{Cause, Unreadable};

const KINDS: &[u8] = b"SXWCJLMKDTBUV";
/// Five colours keep the cages apart.
const HIGHEST_COLOUR: u64 = 4;

pub fn has_heading(text: &str) -> bool {
    // A board in base 32 is in lower case, and has 162 symbols.
    matches!(text.as_bytes(), [kind, b'3'..=b'9' | b'G' | b'g' | b'P' | b'p', version, ..]
        if KINDS.contains(&kind.to_ascii_uppercase())
            && version.is_ascii_alphabetic()
            && (kind.is_ascii_uppercase() || text.len() != 162))
}

/// Whether the text is such a board, even with no link around it. A row of a large grid in letters
/// may begin `J9B` too, but it goes on in capitals and is short.
pub fn is_bare(text: &str) -> bool {
    let [b'A'..=b'Z', _, b'B' | b'C', body @ ..] = text.as_bytes() else { return false };
    let is_lower = body.iter().all(|it| it.is_ascii_digit() || it.is_ascii_lowercase());
    has_heading(text) && body.len() >= 16 && (is_lower || body.len() > 36 && read(text).is_ok())
}

pub fn read(text: &str) -> Result<Board, Unreadable> {
    let (heading, body) = text.split_at(3);
    let heading = heading.to_ascii_uppercase();
    let variants = match &heading[..1] {
        "S" => vec![],
        "X" => vec![Variant::Diagonals],
        "W" => vec![Variant::Windoku],
        "C" => vec![Variant::Colours],
        "J" => vec![Variant::Jigsaw],
        "L" => vec![Variant::Killer],
        "M" => vec![Variant::Jigsaw, Variant::Killer],
        "K" => return unsupported("KenKen", None),
        "D" => return unsupported("KenDoku", None),
        _ => return unsupported("Str8ts", None),
    };
    let shape = usual_shape(usize::from_str_radix(&heading[1..2], 36).unwrap_or_default())?;
    // The specification does not say where the windows or the colours lie at other sizes.
    if !heading.ends_with('B') || heading.starts_with(['W', 'C']) && shape != Shape::CLASSIC {
        let words = format!("SudokuWiki's boards that begin {} are not read", quoted(&heading));
        return refuse(Cause::Unsupported, words);
    }
    let side = shape.side() as u64;
    let (is_jigsaw, is_killer) =
        (variants.contains(&Variant::Jigsaw), variants.contains(&Variant::Killer));
    let highest = [
        if is_jigsaw { side - 1 } else { 0 },
        if is_killer { HIGHEST_COLOUR } else { 0 },
        if is_killer { side * (side + 1) / 2 } else { 0 },
        2 * side + (1 << side) - 1,
    ];
    let [map, colours, sums, contents] = unpack(shape, body, highest)?;
    let mut board = Board::new(shape, contents.iter().map(|&it| content(shape, it)).collect());
    if is_jigsaw {
        board.regions = Some(board::regions(shape, map.iter())?);
    }
    if is_killer {
        let sums = sums.into_iter().map(|sum| sum as u16).collect();
        board.cages = Some((board::cages(shape, &colours)?, sums));
    }
    Ok(Board { variants, ..board })
}

/// Each field of each cell. A field has as many bits as its `highest` value needs.
fn unpack(shape: Shape, body: &str, highest: [u64; 4]) -> Result<[Vec<u64>; 4], Unreadable> {
    let bits = |value: u64| u64::BITS - value.leading_zeros();
    let largest = highest.iter().fold(0, |number, &field| number << bits(field) | field);
    let numbers = board::numbers(shape, body, largest.ilog(36) as usize + 1, 36)?;
    let mut fields = [const { Vec::new() }; 4];
    for (cell, mut number) in shape.cells().zip(numbers) {
        let mut fits = true;
        for (field, &highest) in fields.iter_mut().zip(&highest).rev() {
            let value = number & ((1 << bits(highest)) - 1);
            field.push(value);
            (number, fits) = (number >> bits(highest), fits && value <= highest);
        }
        if number != 0 || !fits {
            return fail(format!("the code of {cell} is out of range"));
        }
    }
    Ok(fields)
}

/// In a 9x9, 1 to 9 are givens, 10 to 18 are entries, and above that the candidates' bits plus 18.
fn content(shape: Shape, code: u64) -> Content {
    let side = shape.side() as u64;
    match code {
        _ if code <= side => Content::given(code),
        _ if code <= 2 * side => Content::Entry(code - side),
        _ => board::notes(shape, code - 2 * side),
    }
}

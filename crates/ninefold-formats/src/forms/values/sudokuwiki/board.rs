//! What a SudokuWiki board holds, in whichever packing.

use ninefold::{Cell, Shape};

use crate::forms::values::fault::{fail, require_cell_count};
use crate::forms::values::game::Content;
use crate::record::quoted;
use crate::{Unreadable, regions};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    Diagonals,
    Windoku,
    /// The site's name for disjoint groups.
    Colours,
    Jigsaw,
    Killer,
}

pub struct Board {
    pub shape: Shape,
    pub cells: Vec<Content>,
    pub variants: Vec<Variant>,
    pub regions: Option<Vec<Vec<Cell>>>,
    /// The cages, and the sum that each cell shows.
    pub cages: Option<(Vec<Vec<Cell>>, Vec<u16>)>,
}

impl Board {
    pub fn new(shape: Shape, cells: Vec<Content>) -> Board {
        Board { shape, cells, variants: Vec::new(), regions: None, cages: None }
    }
}

/// A number for each cell, each written with `width` symbols.
pub fn numbers(shape: Shape, text: &str, width: usize, base: u32) -> Result<Vec<u64>, Unreadable> {
    if let Some(stray) = text.chars().find(|symbol| !symbol.is_digit(base)) {
        return fail(format!(
            "the board holds {}, which is no part of one",
            quoted(&stray.to_string())
        ));
    }
    let wanted = width * shape.cell_count();
    if text.len() != wanted {
        return fail(format!("expected a board of {wanted} characters, found {}", text.len()));
    }
    let number = |at| u64::from_str_radix(&text[at..at + width], base).unwrap_or(u64::MAX);
    Ok((0..wanted).step_by(width).map(number).collect())
}

/// The site writes all the candidates for a cell in which the player has noted nothing.
pub fn notes(shape: Shape, bits: u64) -> Content {
    if bits == (1 << shape.side()) - 1 { Content::Blank } else { Content::Notes(bits) }
}

pub fn regions<L: Ord>(
    shape: Shape,
    map: impl Iterator<Item = L>,
) -> Result<Vec<Vec<Cell>>, Unreadable> {
    let side = shape.side();
    regions::from_map(side, map).ok_or_else(|| {
        Unreadable::new(format!("the jigsaw's map is not {side} connected regions of {side} cells"))
    })
}

/// Neighbours of one colour are in one cage.
pub fn cages(shape: Shape, colours: &[u64]) -> Result<Vec<Vec<Cell>>, Unreadable> {
    require_cell_count(shape, colours.len())?;
    Ok(regions::pieces(shape, |one, other| colours[one] == colours[other]))
}

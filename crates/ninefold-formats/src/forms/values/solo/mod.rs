//! The game ids of Simon Tatham's Solo, bare or in a link: `2x3:b1e4_3c…`.
//!
//! Before the colon stand the size and the flags. After it stand parts that commas divide: the
//! givens; for a jigsaw, the walls of its regions; for a killer, the walls of its cages and then
//! their sums.

mod head;
mod parts;

use ninefold::{Diagonal, Puzzle, Rule, Shape};

use super::cages;
use super::fault::{fail, refuse, usual_shape, within};
use super::form::{Kind, Reading};
use super::game::{self, Content};
use super::word::{Word, id_starts};
use crate::record::quoted;
use crate::{Cause, Unreadable, regions};
use head::Head;

pub fn recognise(word: &Word) -> Option<Kind> {
    let (head, _) = id(word)?;
    Some(if head.has_rules() { Kind::Rules } else { Kind::Digits })
}

pub fn read<'a>(line: u64, word: &Word<'a>) -> Reading<'a> {
    let Some((head, body)) = id(word) else { return fail("this Solo id is damaged") };
    if head.is_seed {
        let words = "this is a Solo seed, not a puzzle; copy the game's id, which has a colon";
        return refuse(Cause::Unsupported, words);
    }
    head.require_known_flags()?;
    let shape = usual_shape(head.side())?;
    let wanted = 1 + usize::from(head.is_jigsaw()) + 2 * usize::from(head.has('k'));

    // A comma that is not escaped has ended the word.
    let mut whole = word.clone();
    for _ in body.split(',').count()..wanted {
        whole = whole.past_comma().unwrap_or(whole);
    }
    let parts = Vec::from_iter(id_in(&whole).map_or("", |(_, body)| body).split(','));
    if parts.len() < wanted {
        return fail("this Solo id is cut short");
    }
    let after = whole.after();
    let next = after.strip_prefix(',').and_then(|it| it.split([',', ' ', '\t']).next());
    let walls = next.filter(|text| parts::walled(shape, text).is_ok());
    if let Some(extra) = parts.get(wanted).copied().or(walls) {
        let words = format!("this Solo id's flags do not account for its part {}", quoted(extra));
        return refuse(Cause::Unexplained, words);
    }
    let givens = Vec::from_iter(parts::numbers(shape, parts[0])?.into_iter().map(Content::given));
    Ok((game::record(line, blank(&head, shape, &parts)?, &givens)?, after))
}

fn blank(head: &Head, shape: Shape, parts: &[&str]) -> Result<Puzzle, Unreadable> {
    let side = shape.side();
    let mut puzzle = if head.is_jigsaw() {
        let regions = parts::walled(shape, parts[1]).map_err(within("the regions"))?;
        if let Some(odd) = regions.iter().find(|region| region.len() != side) {
            return fail(format!("the region of {} has {} cells, not {side}", odd[0], odd.len()));
        }
        regions::blank_with(side, regions)?
    } else {
        Puzzle::blank(Shape::with_boxes(head.rows, head.columns)?)
    };
    if head.has('x') {
        puzzle.add_rule(Rule::Diagonal(Diagonal::Rising))?;
        puzzle.add_rule(Rule::Diagonal(Diagonal::Falling))?;
    }
    if let (true, [.., walls, sums]) = (head.has('k'), parts) {
        let cages = parts::walled(shape, walls).map_err(within("the cages"))?;
        let sums = parts::numbers(shape, sums).map_err(within("the sums"))?;
        cages::add(&mut puzzle, cages, &sums)?;
    }
    Ok(puzzle)
}

/// The id in the word, unless it is more likely a title, such as `4x4:easy` or `6x6#12`.
fn id<'a>(word: &'a Word) -> Option<(Head<'a>, &'a str)> {
    let (head, body) = id_in(word)?;
    let givens = body.split(',').next().unwrap_or_default();
    let is_prominent = word.is_first || word.is_link || givens.len() >= 12;
    let has_letters = givens.contains(|c: char| c == '_' || c.is_ascii_lowercase());
    let has_numbers = givens.contains(|c: char| c.is_ascii_digit());
    let is_plausible = match Shape::latin(head.side()) {
        _ if !givens.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') => false,
        Ok(_) if head.is_seed => is_prominent && has_numbers && givens.len() >= 5,
        Ok(shape) if has_letters && parts::numbers(shape, givens).is_ok() => true,
        Ok(_) => is_prominent && (head.has_rules() || has_letters && has_numbers),
        // `9x9:` before a puzzle is its size, but in Solo it would be the size of a box.
        Err(_) => givens.len() > 200 && givens.contains('_') && has_numbers,
    };
    is_plausible.then_some((head, body))
}

fn id_in<'a>(word: &'a Word) -> Option<(Head<'a>, &'a str)> {
    let (head, body) = id_starts(word.trimmed(), word.is_link).find_map(|(_, part)| {
        // The Android app puts the game's name first.
        Head::parse(part.strip_prefix("solo:").or(part.strip_prefix("Solo:")).unwrap_or(part))
    })?;
    Some((head, body.split('&').next().unwrap_or_default()))
}

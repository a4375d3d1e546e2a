//! SudokuPad's own ids. `scl` and `ctc` hold a drawing, and are refused. `scf` holds a 9x9: packed
//! givens, an optional `*`, and flags. These are `x` for both diagonals, `w` for Windoku, and `t`
//! and `a` for a title and an author, each of which runs to the next `*`.

use ninefold::{Diagonal, Puzzle, Rule, Shape};

use super::fault::{fail, refuse, unexplained};
use super::form::{Kind, Reading};
use super::label::credit;
use super::word::{Word, id_starts};
use super::{game, lz, runs};
use crate::{Cause, Unreadable};

/// The fewest symbols that hold a 9x9, at six cells each. The site's short keys have fewer.
const SHORTEST_PACKING: usize = 14;

pub fn recognise(word: &Word) -> Option<Kind> {
    id(word).map(|_| Kind::Rules)
}

pub fn read<'a>(line: u64, word: &Word<'a>) -> Reading<'a> {
    let (prefix, content) = id(word).unwrap_or_default();
    if prefix != "scf" {
        let words = format!(
            "this SudokuPad puzzle ({prefix}) is a drawing with its rules in prose, which cannot \
             be solved from; use its f-puzzles link"
        );
        return refuse(Cause::Unsupported, words);
    }
    // What follows is the site's settings, such as `?setting-nogrid=1`.
    let content = content.split(['?', '&', '#']).next().unwrap_or_default();
    let (cells, flags) = match content.split_once('*') {
        Some((packed, flags)) => (runs::unpack_whole(packed)?, flags),
        None => runs::unpack(content)?,
    };
    let (puzzle, label) = read_flags(flags)?;
    Ok((game::record(line, puzzle, &cells)?.or_label(label), word.after()))
}

/// The id's prefix, and what follows the prefix.
fn id<'a>(word: &'a Word) -> Option<(&'a str, &'a str)> {
    let text = word.trimmed();
    let is_pad =
        word.is_link && (text.contains("sudokupad") || text.contains("crackingthecryptic"));
    id_starts(text, word.is_link).find_map(|(_, part)| {
        let (prefix, content) = part.split_at_checked(3)?;
        let symbols = || content.bytes().take(30).take_while(|it| !b"?&.".contains(it)).count();
        let is_id = match prefix {
            "scl" | "ctc" => lz::is_object(content) || is_pad && symbols() >= 30,
            "scf" if is_pad => symbols() >= SHORTEST_PACKING,
            // Away from the site, a word such as `scf_convergence_test` is no id.
            "scf" => is_packing(content),
            _ => false,
        };
        is_id.then_some((prefix, content))
    })
}

fn is_packing(content: &str) -> bool {
    let packed = Vec::from_iter(content.bytes().take(81).take_while(u8::is_ascii_alphanumeric));
    packed.len() >= SHORTEST_PACKING
        && packed.iter().any(u8::is_ascii_uppercase)
        && (packed.iter().any(u8::is_ascii_digit) || runs::unpack(content).is_ok())
}

fn read_flags(flags: &str) -> Result<(Puzzle, Option<String>), Unreadable> {
    let (mut rules, mut title, mut author) = (Vec::new(), None, None);
    let mut symbols = flags.chars().peekable();
    while let Some(flag) = symbols.next() {
        // A star in a title is doubled.
        let text = std::iter::from_fn(|| match symbols.next()? {
            '*' => symbols.next_if_eq(&'*'),
            other => Some(other),
        });
        match flag {
            'x' => rules.extend([Diagonal::Rising, Diagonal::Falling].map(Rule::Diagonal)),
            'w' => rules.extend(Shape::CLASSIC.windows().into_iter().map(Rule::ExtraRegion)),
            't' => title = Some(text.collect()),
            'a' => author = Some(text.collect()),
            '*' => {}
            _ => return unexplained("the SudokuPad flag", &flag.to_string()),
        }
        if rules.len() > 6 {
            return fail("this SudokuPad id repeats a flag");
        }
    }
    let puzzle = rules.into_iter().try_fold(Puzzle::blank(Shape::CLASSIC), Puzzle::with_rule)?;
    Ok((puzzle, credit(title, author)))
}

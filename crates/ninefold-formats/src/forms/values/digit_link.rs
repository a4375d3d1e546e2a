//! Any site's link with the 81 cells of a 9x9 in it: `https://example.org/play?s=0030…`.

use ninefold::Shape;

use super::fault::unexplained;
use super::form::{Kind, Reading};
use super::link;
use super::word::Word;
use crate::cells::read_beside;
use crate::rule_names::names_a_rule;
use crate::{Alphabet, Record, Unreadable};

pub fn recognise(word: &Word) -> Option<Kind> {
    let grids = grids(word)?;
    Some(if refuse_rules(word, &grids).is_ok() { Kind::Digits } else { Kind::Rules })
}

pub fn read<'a>(line: u64, word: &Word<'a>) -> Reading<'a> {
    let grids = grids(word).unwrap_or_default();
    refuse_rules(word, &grids)?;
    let read = |text| read_beside(link::cells(text, word), Shape::CLASSIC, Alphabet::Numbers);
    let mut record = Record::new(line, Ok(read(grids.givens)?));
    if let Some(solution) = grids.solution {
        record.extras().solution = Some(read(solution));
    }
    Ok((record, word.after()))
}

#[derive(Default)]
struct Grids<'a> {
    givens: &'a str,
    solution: Option<&'a str>,
}

fn grids<'a>(word: &'a Word) -> Option<Grids<'a>> {
    let link = word.is_link.then_some(&*word.plain)?;
    let solution = link::parameter(link, "solution").filter(|text| is_grid(text));
    let givens = parts(link).find(|&part| is_grid(part) && Some(part) != solution);
    Some(Grids { givens: givens.or(solution)?, solution })
}

fn parts(link: &str) -> impl Iterator<Item = &str> {
    link.split(['?', '&', '=', '#', '/', ';'])
}

/// Whether the part has about 81 cells. The range is wide, so that a damaged grid is reported.
fn is_grid(part: &str) -> bool {
    let part = part.trim_end_matches(['!', ':']);
    (60..=100).contains(&part.len())
        && part.bytes().all(|byte| byte.is_ascii_digit() || b"._-*x".contains(&byte))
}

fn refuse_rules(word: &Word, grids: &Grids) -> Result<(), Unreadable> {
    let address = link::address(&word.plain);
    if let Some(rule) = address.split('/').find(|part| !is_grid(part) && names_a_rule(part)) {
        return link::refuse_rule(rule);
    }
    let read = [grids.givens, grids.solution.unwrap_or(grids.givens)];
    link::refuse_rules(&word.plain[address.len()..], &read)?;
    match parts(&word.plain).find(|part| is_grid(part) && !read.contains(part)) {
        Some(other) => unexplained("the link's second grid", other),
        None => Ok(()),
    }
}

//! Detects the start of a *passage*: lines with a syntax of their own, such as JSON, which go to
//! one parser up to their end.

use crate::cells::{comment, row_in_code};
use crate::forms::sdk::section_name;
use crate::options::InputFormat;

pub enum Passage {
    /// JSON or an array in code, with the offset of its first bracket.
    Literal(usize),
    /// A saved game that begins with `[Puzzle]`.
    Sections,
    /// ISS text up to an empty line.
    Iss,
}

pub fn passage(text: &str, format: InputFormat) -> Option<Passage> {
    let sections = || (section_name(text)? == "puzzle").then_some(Passage::Sections);
    match format {
        _ if text.trim().is_empty() || comment(text).is_some() => None,
        InputFormat::Iss => Some(Passage::Iss),
        InputFormat::Json if text.trim_start().starts_with(['[', '{']) => {
            first_bracket(text).map(Passage::Literal)
        }
        InputFormat::Json => literal(text).map(Passage::Literal),
        InputFormat::Grid | InputFormat::Sdx => sections(),
        InputFormat::Auto => sections().or_else(|| literal(text).map(Passage::Literal)),
        _ => None,
    }
}

/// The offset of the first bracket, if the line begins JSON or an array in code.
fn literal(text: &str) -> Option<usize> {
    let (code, rest) = text.split_at(first_bracket(text)?);
    // The text before the bracket must be code, and not a puzzle whose label has brackets.
    let is_code = code.len() <= 200
        && code.bytes().filter(u8::is_ascii_digit).count() < 8
        && code.matches('.').count() < 8;
    // A bare `[5, 3, 0, …]` is no literal: it is read as a row or a puzzle in plain text.
    let is_literal = match is_flat_list(rest) {
        true => !code.trim().is_empty() && rest.contains(',') && row_in_code(text).is_none(),
        false => opens_a_value(rest) || nested_calls(text) == Some(code.len()),
    };
    // The brace of `for (int i = 0; i < 9; i++) {` opens statements.
    let is_block =
        code.trim_end().ends_with(')') && rest.trim_end() == "{" && !code.contains("new ");
    (is_code && is_literal && !is_block).then_some(code.len())
}

/// The first parenthesis of `rbind(c(5, 3, 0` or `Array(Array(5, 3, 0`.
fn nested_calls(text: &str) -> Option<usize> {
    let (outer, rest) = text.split_once('(')?;
    let (inner, cells) = rest.split_once('(')?;
    let is_name = !inner.is_empty() && inner.trim_start().chars().all(char::is_alphabetic);
    let has_cells = cells.split(',').take(4).filter(|it| it.trim().len() <= 2).count() == 4;
    (outer.ends_with(char::is_alphabetic) && is_name && has_cells).then_some(outer.len())
}

/// Whether this code ends within the arguments of a call, as `array(` and `problem(1, ` do.
fn is_in_call(code: &str) -> bool {
    code.split_once('(').is_some_and(|(name, arguments)| {
        name.ends_with(|it: char| it.is_ascii_alphanumeric())
            && !arguments.contains(')')
            && code.trim_end().ends_with(['(', ','])
    })
}

/// Where a value's first bracket stands: at the start of the line, or in a declaration such as
/// `int grid[9][9] = {`, `board = np.array([[` or `problem(1, [[`.
fn first_bracket(text: &str) -> Option<usize> {
    // Parentheses are too common in prose to count unless they are doubled.
    let tuples = text.find("((").filter(|&at| at == 0 || text[..at].trim_end().ends_with('='));
    tuples.or_else(|| nested_calls(text)).or_else(|| {
        let first = text.find(['[', '{'])?;
        match text.find('=') {
            _ if text[..first].trim().is_empty() => Some(first),
            Some(equals) => {
                let mut brackets =
                    text[equals..].match_indices(['[', '{']).map(|(at, _)| equals + at);
                brackets.find(|&at| !is_dimension(text, at))
            }
            None => is_in_call(&text[..first]).then_some(first),
        }
    })
}

/// `[5, 3, 0]`, whole on its line.
fn is_flat_list(text: &str) -> bool {
    let inner = text[1..].trim_start();
    !inner.contains(['[', '{', ':'])
        && inner.contains([']', '}'])
        && inner.split(',').all(|item| item.trim().len() <= 7)
}

/// Whether the bracket that begins this text holds data, and not words as in `[easy]`.
fn opens_a_value(text: &str) -> bool {
    let inner = text[1..].trim_start();
    let starts_a_cell =
        inner.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '_' | 'N' | 'n'));
    inner.is_empty()
        || inner.starts_with(['[', '{', '(', '"', '\'', '&', '/', '#', '%', '|'])
        || text.starts_with('{') && inner.contains(':')
        || starts_a_cell && (!inner.contains([']', '}']) || inner.matches(';').count() >= 3)
}

/// `[]`, `[9]` or `[N]`, in a type.
fn is_dimension(text: &str, at: usize) -> bool {
    text[at..]
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(']'))
        .is_some_and(|(inside, _)| inside.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

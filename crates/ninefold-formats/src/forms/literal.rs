//! Bracketed values, which may span lines: JSON, and the arrays of Python, C, Java and JavaScript.
//! They are rewritten as strict JSON, which `json.rs` reads.

use std::io;

use super::json;
use crate::Record;
use crate::assemble::piece::Piece;
use crate::decode::bytes::{LARGEST_DOCUMENT, refusal};

const DEEPEST: usize = 64;
/// Bounds the memory of the parsed value. A bracket costs more than a number.
const MOST_TOKENS: usize = 1_500_000;
const COST_OF_A_BRACKET: usize = 8;

pub struct Literal {
    line: u64,
    /// How the first line began. A later line that begins so starts the next record.
    opening: String,
    /// Whether it is assigned to a name, in code where other values may be no puzzles.
    is_declared: bool,
    json: String,
    /// For each open bracket, its place in `json`. A brace is an array until a colon shows.
    open: Vec<usize>,
    /// Whether a value has just ended, so that the next needs a comma.
    after_value: bool,
    in_comment: bool,
    tokens: usize,
}

impl Literal {
    /// A literal that starts on this line, and the line from its first bracket.
    pub fn starting(line: u64, text: &str) -> Option<(Literal, &str)> {
        let (before, rest) = text.split_at(first_bracket(text)?);
        let is_declared = !before.trim().is_empty();
        let is_comment = ["#", "//", "%"].iter().any(|sign| before.trim_start().starts_with(sign));
        let is_code = !is_comment && before.len() <= 200 && cells_in(before) < 8;
        // An undeclared flat list is a row or a puzzle, which plain text reads.
        let is_literal = if is_flat_list(rest) {
            is_declared && rest.contains(',')
        } else {
            opens_a_value(rest)
        };
        if !is_code || !is_literal {
            return None;
        }
        let opening = opening_of(text).to_owned();
        let literal = Literal {
            line,
            opening,
            is_declared,
            json: String::new(),
            open: Vec::new(),
            after_value: false,
            in_comment: false,
            tokens: 0,
        };
        Some((literal, rest))
    }

    /// False for the next line of a list of literals, so that one cut short spoils no other.
    pub fn continues_with(&self, text: &str) -> bool {
        let is_bare_puzzle = text.split([' ', '\t']).any(|word| {
            word.len() >= 16 && cells_in(word) == word.len() && !text.contains([':', '"'])
        });
        // f-puzzles JSON may have a line for each of its rules.
        self.json.is_empty()
            || text.starts_with("{\"cell")
            || text.starts_with("{\"lines")
            || !is_bare_puzzle && (self.opening.len() < 2 || opening_of(text) != self.opening)
    }

    /// Adds a line. If that closes the literal, it emits its puzzles and returns true.
    pub fn push(&mut self, text: &str, emit: &mut impl FnMut(Piece)) -> io::Result<bool> {
        let unescaped;
        let mut rest = text;
        if !text.contains('"') && text.contains(['&', '“', '‘']) {
            unescaped = text.replace("&quot;", "\"").replace(['“', '”', '‘', '’'], "\"");
            rest = &unescaped;
        }
        // Lines count for themselves, so that an endless run of spaces or commas ends too.
        self.tokens += 1 + text.len() / 64;
        while !rest.is_empty() && self.tokens <= MOST_TOKENS && self.open.len() <= DEEPEST {
            rest = self.take_token(rest);
            if self.open.is_empty() {
                json::read(self.line, &std::mem::take(&mut self.json), self.is_declared, emit);
                // Values may follow one another on a line. Any but a list's next item may be a remark.
                let is_listed = ["{", "[["]
                    .iter()
                    .any(|it| rest.trim_start_matches([',', ' ']).starts_with(it));
                rest = rest.trim_start_matches([',', ';', ' ', '\t']);
                if !(is_listed || rest.starts_with(['[', '{']) && opens_a_value(rest)) {
                    return Ok(true);
                }
                self.is_declared |= !is_listed;
                self.after_value = false;
            }
        }
        let line = self.line;
        if self.open.len() > DEEPEST {
            return Err(refusal(format!(
                "line {line}: the brackets are nested over {DEEPEST} deep"
            )));
        }
        if self.tokens > MOST_TOKENS || self.json.len() > LARGEST_DOCUMENT {
            return Err(refusal(format!(
                "line {line}: the value is too large to read whole; write one puzzle a line"
            )));
        }
        Ok(false)
    }

    pub fn unclosed(self) -> Piece {
        Piece::Record(Record::unreadable(self.line, "a bracket that opens here is never closed"))
    }

    /// Rewrites the first token of `text`, and returns what follows it.
    fn take_token<'a>(&mut self, text: &'a str) -> &'a str {
        if self.in_comment || text.starts_with("/*") {
            let end = text.split_once("*/");
            self.in_comment = end.is_none();
            self.tokens += 1;
            return end.map_or("", |(_, after)| after);
        }
        let mut characters = text.chars();
        let first = characters.next().unwrap_or(' ');
        let after = characters.as_str();
        match first {
            '#' | '/' if first == '#' || after.starts_with('/') => {
                self.tokens += 1;
                return "";
            }
            '[' | '{' | '(' => {
                self.begin_value(COST_OF_A_BRACKET);
                self.open.push(self.json.len());
                self.json.push('[');
                self.after_value = false;
            }
            ']' | '}' | ')' => {
                let is_object = self.open.pop().is_some_and(|at| self.json[at..].starts_with('{'));
                self.json.push(if is_object { '}' } else { ']' });
                self.after_value = true;
            }
            ':' => {
                if let Some(&at) = self.open.last() {
                    self.json.replace_range(at..=at, "{");
                }
                self.json.push(':');
                self.after_value = false;
            }
            '"' | '\'' => return self.take_string(after, first),
            _ if matches!(first, ',' | ';') || first.is_whitespace() => {}
            _ => {
                let length = after
                    .find(|c: char| c.is_whitespace() || "[]{}(),;:\"'".contains(c))
                    .unwrap_or(after.len());
                let (word, rest) = text.split_at(first.len_utf8() + length);
                self.take_word(word);
                return rest;
            }
        }
        after
    }

    fn take_string<'a>(&mut self, text: &'a str, quote: char) -> &'a str {
        self.begin_value(1);
        self.json.push('"');
        let plain = memchr::memchr3(quote as u8, b'\\', b'"', text.as_bytes())
            .filter(|&end| !text[..end].contains('\t'));
        let (plain, rest) = text.split_at(plain.unwrap_or(0));
        self.json.push_str(plain);
        let mut characters = rest.chars();
        while let Some(character) = characters.next().filter(|&character| character != quote) {
            match character {
                '\\' => match characters.next() {
                    Some('\'') => self.json.push('\''),
                    escaped => self.json.extend(['\\'].into_iter().chain(escaped)),
                },
                '"' => self.json.push_str("\\\""),
                '\t' => self.json.push(' '),
                _ => self.json.push(character),
            }
        }
        self.json.push('"');
        characters.as_str()
    }

    fn take_word(&mut self, word: &str) {
        self.begin_value(1);
        match word {
            "null" | "None" | "nil" | "NULL" | "undefined" | "NaN" | "nan" => {
                self.json.push_str("null")
            }
            "true" | "True" => self.json.push_str("true"),
            "false" | "False" => self.json.push_str("false"),
            // Numbers stay text: 81 digits fit in no number, and a leading zero is a blank.
            _ => {
                let whole = word
                    .strip_suffix(".0")
                    .or(word.strip_suffix('.'))
                    .filter(|whole| whole.len() <= 2 && whole.parse::<u8>().is_ok());
                self.json.push_str(&serde_json::Value::from(whole.unwrap_or(word)).to_string());
            }
        }
    }

    fn begin_value(&mut self, cost: usize) {
        self.tokens += cost;
        if std::mem::replace(&mut self.after_value, true) {
            self.json.push(',');
        }
    }
}

/// Where a value's first bracket stands: at the start of the line, or in a declaration such as
/// `int grid[9][9] = {` or `board = np.array([[`.
fn first_bracket(text: &str) -> Option<usize> {
    // Parentheses are too common in prose to count unless they are doubled.
    let tuples = text.find("((").filter(|&at| at == 0 || text[..at].trim_end().ends_with('='));
    tuples.or_else(|| {
        let first = text.find(['[', '{'])?;
        match text.find('=') {
            _ if text[..first].trim().is_empty() => Some(first),
            Some(equals) => {
                let mut brackets =
                    text[equals..].match_indices(['[', '{']).map(|(at, _)| equals + at);
                brackets.find(|&at| !is_dimension(text, at))
            }
            None => text[..first].ends_with("array(").then_some(first),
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
        inner.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | 'N' | 'n'));
    inner.is_empty()
        || inner.starts_with(['[', '{', '(', '"', '\'', '&', '/', '#'])
        || text.starts_with('{') && inner.contains(':')
        || starts_a_cell && !inner.contains([']', '}'])
}

fn cells_in(text: &str) -> usize {
    text.bytes().filter(|&byte| byte.is_ascii_digit() || byte == b'.').count()
}

/// `[]`, `[9]` or `[N]`, in a type.
fn is_dimension(text: &str, at: usize) -> bool {
    text[at..]
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(']'))
        .is_some_and(|(inside, _)| inside.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

/// The brackets and the quote with which a line begins.
fn opening_of(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(['[', '{', '"']).len()]
}

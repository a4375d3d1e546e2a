//! Bracketed values, which may span lines: JSON, and the arrays of Python, C, Java, JavaScript,
//! MATLAB, MiniZinc and Prolog. They are rewritten as strict JSON, which `json.rs` reads.

use std::io;

use super::entry::{Entry, Item};
use super::json::{self, Source};
use super::json_grid::END_OF_ROW;
use crate::cause::{Cause, Unreadable};
use crate::decode::stream::LARGEST_DOCUMENT;

use crate::rule_names::names_a_rule;

const DEEPEST: usize = 64;
/// Bounds the memory of the parsed value. A bracket costs more than a number.
const MOST_TOKENS: usize = 1_500_000;
const COST_OF_A_BRACKET: usize = 8;

pub struct Literal {
    line: u64,
    /// The brackets and quotes with which the first line began, such as `{"`. A later line that
    /// begins the same way starts the next record.
    opening: String,
    /// The code before it, if it is assigned to a name.
    declaration: Option<String>,
    json: String,
    /// For each open bracket, its place in `json`. A brace is an array until a colon shows.
    open: Vec<usize>,
    /// Whether a value has just ended, so that the next needs a comma.
    after_value: bool,
    /// Whether that value was a word as short as a cell.
    is_last_a_cell: bool,
    in_comment: bool,
    tokens: usize,
}

impl Literal {
    /// A literal whose first bracket stands at `start` of this line. Push the line from there.
    pub fn new(line: u64, text: &str, start: usize) -> Literal {
        Literal {
            line,
            opening: opening_of(text).to_owned(),
            declaration: Some(text[..start].trim().to_owned()).filter(|code| !code.is_empty()),
            json: String::new(),
            open: Vec::new(),
            after_value: false,
            is_last_a_cell: false,
            in_comment: false,
            tokens: 0,
        }
    }

    /// Whether the line belongs to this literal. It does not if it is a bare puzzle or begins the
    /// next literal of a list, so that a truncated literal spoils no other.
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

    /// Adds a line. If the line closes the literal, this appends the literal's puzzles to `items`
    /// and returns the rest of the line.
    pub fn push(&mut self, text: &str, items: &mut Vec<Item>) -> io::Result<Option<String>> {
        let unescaped;
        let (mut rest, mut is_first_value) =
            (text, self.json.is_empty() && self.declaration.is_none());
        if !text.contains('"') && text.contains(['&', '“', '‘']) {
            unescaped = text.replace("&quot;", "\"").replace(['“', '”', '‘', '’'], "\"");
            rest = &unescaped;
        }
        // Each line costs tokens too, so that an endless run of spaces or commas hits the limit.
        self.tokens += 1 + text.len() / 64;
        while !rest.is_empty() && self.tokens <= MOST_TOKENS && self.open.len() <= DEEPEST {
            rest = self.take_token(rest);
            if self.open.is_empty() {
                let is_whole_line = std::mem::take(&mut is_first_value)
                    && text.starts_with('{')
                    && rest.trim().is_empty();
                let source = if is_whole_line {
                    Source::Line(text.trim_end())
                } else {
                    Source::Other(self.declaration.as_deref())
                };
                json::read(self.line, &std::mem::take(&mut self.json), source, items);
                // Values may follow one another on a line. `{` or `[[` begins another value, but a
                // single `[` may begin a remark, such as `[easy]`.
                let is_listed = ["{", "[["]
                    .iter()
                    .any(|it| rest.trim_start_matches([',', ' ']).starts_with(it));
                rest = rest.trim_start_matches([',', ';', ' ', '\t']);
                if !rest.starts_with(['[', '{'])
                    || !rest.contains([']', '}'])
                        && !is_listed
                        && rest.contains(char::is_alphabetic)
                {
                    return Ok(Some(rest.to_owned()));
                }
                if !is_listed {
                    self.declaration.get_or_insert_default();
                }
                self.after_value = false;
            }
        }
        let fault = match self.open.len() > DEEPEST {
            true => format!("the brackets are nested over {DEEPEST} deep"),
            false if self.tokens <= MOST_TOKENS && self.json.len() <= LARGEST_DOCUMENT => return Ok(None),
            false => "the value is too large to read whole, over 32 MiB or about a million items; write one puzzle a line".to_owned(),
        };
        Err(Unreadable::of(Cause::TooLarge, format!("line {}: {fault}", self.line)).into())
    }

    pub fn unclosed(self) -> Entry {
        Entry::unreadable(self.line, Unreadable::new("a bracket that opens here is never closed"))
    }

    /// Rewrites the first token of `text`, and returns what follows it.
    fn take_token<'a>(&mut self, text: &'a str) -> &'a str {
        if self.in_comment || text.starts_with("/*") {
            let end = text.split_once("*/");
            self.in_comment = end.is_none();
            self.tokens += 1;
            return end.map_or("", |(_, after)| after);
        }
        if let Some(rest) = after_constructor(text).filter(|_| !self.open.is_empty()) {
            return rest;
        }
        let mut characters = text.chars();
        let first = characters.next().unwrap_or(' ');
        let after = characters.as_str();
        match first {
            // MATLAB goes on in the next line after `...`.
            _ if ["#", "%", "//"].iter().any(|sign| text.starts_with(sign))
                || text.strip_prefix("...").is_some_and(|rest| rest.trim_start().is_empty()) =>
            {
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
                (self.after_value, self.is_last_a_cell) = (true, false);
            }
            ':' => {
                if let Some(&at) = self.open.last() {
                    self.json.replace_range(at..=at, "{");
                }
                self.json.push(':');
                self.after_value = false;
            }
            '"' | '\'' => return self.take_string(after, first),
            ';' | '|' if self.is_after_cell() => self.take_word(END_OF_ROW),
            _ if matches!(first, ',' | ';' | '|') || first.is_whitespace() => {}
            _ => {
                let length = after
                    .find(|c: char| c.is_whitespace() || "[]{}(),;:|%\"'".contains(c))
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
        self.is_last_a_cell = word.len() <= 3 && word != END_OF_ROW;
        match word {
            "null" | "None" | "nil" | "NULL" | "undefined" | "NaN" | "nan" | "NA" | "missing" => {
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

    /// Whether the last thing was a word in an array.
    fn is_after_cell(&self) -> bool {
        let is_in_array = self.open.last().is_some_and(|&at| self.json[at..].starts_with('['));
        is_in_array && self.is_last_a_cell
    }

    fn begin_value(&mut self, cost: usize) {
        (self.tokens, self.is_last_a_cell) = (self.tokens + cost, false);
        if std::mem::replace(&mut self.after_value, true) {
            self.json.push(',');
        }
    }
}

/// Skips `new int[]`, `intArrayOf` or `[]int`, which only give a list's type, up to the list.
fn after_constructor(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix("new ").unwrap_or(text);
    if !rest.starts_with(char::is_alphabetic) && !rest.starts_with("[]") {
        return None;
    }
    let is_in_name = |it: char| it.is_ascii_alphabetic() || "_.!<>".contains(it);
    rest = rest.strip_prefix("[]").unwrap_or(rest).trim_start_matches(is_in_name);
    if let Some(list) = ["[]", "[9]"].iter().find_map(|size| rest.strip_prefix(size)) {
        rest = list.trim_start();
    }
    let name = &text[..text.len() - rest.len()];
    (rest.starts_with(['(', '[', '{']) && name.contains(char::is_alphabetic) && !names_a_rule(name))
        .then_some(rest)
}

fn cells_in(text: &str) -> usize {
    text.bytes().filter(|&byte| byte.is_ascii_digit() || byte == b'.').count()
}

/// The brackets and the quote with which a line begins.
fn opening_of(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(['[', '{', '"']).len()]
}

//! Cuts a line into the words at which a value may begin.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

#[derive(Clone)]
pub struct Word<'a> {
    /// The word as it is written.
    pub text: &'a str,
    /// The word and all that follows it.
    pub onward: &'a str,
    /// The word without the escapes of links (`%3A`) and of Markdown (`\_`).
    pub plain: Cow<'a, str>,
    /// Whether only spaces stand before it.
    pub is_first: bool,
    pub is_link: bool,
}

pub fn is_gap(character: char) -> bool {
    if character.is_ascii_alphanumeric() {
        return false;
    }
    character.is_whitespace()
        || matches!(character, ',' | ';' | '|' | '<' | '>' | '(' | ')' | '[' | ']')
        || matches!(character, '"' | '\'' | '`' | '“' | '”' | '\u{200b}' | '\u{feff}')
}

pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let (mut rest, first) = (text, text.trim_start().len());
    std::iter::from_fn(move || {
        let onward = Some(rest.trim_start_matches(is_gap)).filter(|it| !it.is_empty())?;
        let word = Word::new(onward, length(onward), onward.len() == first);
        rest = word.after();
        Some(word)
    })
}

/// The word that begins at this byte of the text.
pub fn at(text: &str, start: usize) -> Word<'_> {
    let (before, onward) = text.split_at(start);
    Word::new(onward, length(onward), before.trim().is_empty())
}

/// A semicolon between a link's parameters, as in `?a=1&amp;b=2`, does not end the word.
fn length(onward: &str) -> usize {
    let mut end = 0;
    loop {
        let start = end;
        end += onward[start..].find(is_gap).unwrap_or(onward.len() - start);
        let next = onward[end..].strip_prefix(';').unwrap_or_default();
        let after_name = next.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        if !(after_name.starts_with('=') && onward[start..end].contains('=')) {
            return end;
        }
        end += 1;
    }
}

impl<'a> Word<'a> {
    fn new(onward: &'a str, length: usize, is_first: bool) -> Word<'a> {
        let text = &onward[..length];
        let decoded = if text.contains('%') {
            percent_decode_str(text).decode_utf8_lossy()
        } else {
            text.into()
        };
        let plain = match decoded {
            decoded if decoded.contains('\\') => decoded.replace('\\', "").into(),
            decoded => decoded,
        };
        Word { text, onward, is_link: is_link(&plain), plain, is_first }
    }

    pub fn after(&self) -> &'a str {
        &self.onward[self.text.len()..]
    }

    /// The plain word, less the punctuation of a sentence and Markdown's stars.
    pub fn trimmed(&self) -> &str {
        self.plain.trim_end_matches(['.', '!', '?', ':', '*']).trim_start_matches('*')
    }

    /// The word with the comma and the word that follow it, for a form that has commas.
    pub fn past_comma(&self) -> Option<Word<'a>> {
        let next = self.after().strip_prefix(',')?;
        Some(Word::new(self.onward, self.text.len() + 1 + length(next), self.is_first))
    }

    /// Whether the word opens a JSON object that has this key somewhere in it.
    pub fn opens_json_with(&self, quoted_key: &str) -> bool {
        self.is_first && self.text.starts_with('{') && self.onward.contains(quoted_key)
    }
}

/// The word cut at each place where an id may begin: at its start, and in a link after each `/`,
/// `=` and `#`.
pub fn id_starts(word: &str, is_link: bool) -> impl Iterator<Item = (&str, &str)> {
    let searched = if is_link { word } else { "" };
    let places = searched.match_indices(['/', '=', '#']).map(|(at, _)| at + 1);
    [0].into_iter().chain(places).map(|at| word.split_at(at))
}

/// A link has a scheme, or begins as `sudokupad.app/` and `sudoku.htm?` do.
fn is_link(word: &str) -> bool {
    let Some((start, _)) = word.split_once(['/', '?']) else { return false };
    let is_ending =
        |ending: &str| ending.len() > 1 && ending.bytes().all(|it| it.is_ascii_lowercase());
    word.contains("://")
        || start.is_empty() && word.contains('=')
        || start.rsplit_once('.').is_some_and(|(_, ending)| is_ending(ending))
}

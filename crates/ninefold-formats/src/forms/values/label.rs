//! The words around a puzzle, which are its label.

use std::borrow::Cow;

/// The words before and after a puzzle, less the separators that set them off.
pub fn label(before: &str, after: &str) -> Option<String> {
    let is_padding =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | ':' | '|' | '#' | '=' | '"' | '\'');
    match [before, after].map(|part| part.trim_matches(is_padding)) {
        ["", ""] => None,
        [only, ""] | ["", only] => Some(only.to_owned()),
        both => Some(both.join(" ")),
    }
}

/// The text on either side of a value, without the brackets of `<link>` or `[title](link)`.
pub fn without_wrapping<'a>(
    before: &'a str,
    value: &str,
    after: &'a str,
) -> (Cow<'a, str>, &'a str) {
    let within = |open, close| Some((before.strip_suffix(open)?, after.strip_prefix(close)?));
    // In `[link](link)`, the title is no second puzzle.
    let as_its_own_title = format!("]({value})");
    let wrappings = [("[", &as_its_own_title[..]), ("<", ">"), ("(", ")"), ("[", "]"), ("`", "`")];
    let inner = wrappings.into_iter().find_map(|(open, close)| within(open, close));
    let Some((before, after)) = inner else { return (before.into(), after) };
    let after = if after.trim_end() == "." { "" } else { after };
    match before.strip_suffix(']').and_then(|before| before.rsplit_once('[')) {
        Some((start, title)) => ([start, title].concat().into(), after),
        None => (before.into(), after),
    }
}

/// The label of a puzzle that states its title or its author.
pub fn credit(title: Option<String>, author: Option<String>) -> Option<String> {
    match (title, author) {
        (Some(title), Some(author)) => Some(format!("{title} by {author}")),
        (title, author) => title.or(author.map(|author| format!("by {author}"))),
    }
}

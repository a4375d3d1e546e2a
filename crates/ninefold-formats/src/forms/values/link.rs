//! The parts of a link.

use super::fault::{refuse, unexplained};
use super::word::Word;
use crate::record::quoted;
use crate::rule_names::{is_yes, names_a_rule, names_a_variant};
use crate::{Cause, Unreadable};

/// Whether the text is a link and nothing else.
pub fn is_bare(text: &str) -> bool {
    text.starts_with("http") && text.contains("://") && !text.trim_end().contains([' ', '\t'])
}

/// The site and the path.
pub fn address(link: &str) -> &str {
    link.split(['?', '#']).next().unwrap_or_default()
}

/// Each key and its value, which is empty for a bare key.
pub fn parameters(link: &str) -> impl Iterator<Item = (&str, &str)> {
    let query = link.split_once(['?', '#']).map_or(link, |(_, query)| query);
    query.split(['&', '#', ';']).map(|pair| pair.split_once('=').unwrap_or((pair, "")))
}

pub fn parameter<'a>(link: &'a str, wanted: &str) -> Option<&'a str> {
    parameters(link).find(|(key, _)| key.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
}

/// The cells in a part of a link, without the punctuation after them. Where blanks are dots, an
/// 82nd dot is a full stop only if the link ends a sentence. Otherwise it is a cell too many.
pub fn cells<'a>(part: &'a str, word: &Word) -> &'a str {
    let part = part.trim_end_matches(['!', ':']);
    match part.strip_suffix('.').filter(|_| word.plain.ends_with(part)) {
        Some(rest) if rest.contains('0') && !rest.contains('.') => rest,
        Some(rest) if rest.len() == 81 && !word.is_first => rest,
        _ => part,
    }
}

/// Refuses a link with a parameter that may change the puzzle. `read` are the keys and values
/// that have been accounted for.
pub fn refuse_rules(link: &str, read: &[&str]) -> Result<(), Unreadable> {
    let unread = |(key, value): &(&str, &str)| !read.contains(value) && !read.contains(key);
    for (key, value) in parameters(link).filter(unread) {
        let is_off =
            ["", "0", "false", "no", "off"].iter().any(|no| value.eq_ignore_ascii_case(no));
        // `region=1` is as likely to be a place on earth.
        let is_place = key == "region" && (is_yes(value) || value.len() < 16);
        if names_a_variant(key, value) {
            return refuse_rule(value);
        } else if names_a_rule(key) && !is_off && !is_place {
            return refuse_rule(key);
        } else if value.bytes().filter(|&it| it.is_ascii_digit() || it == b'.').count() >= 60 {
            return unexplained("the link's parameter", key);
        }
    }
    Ok(())
}

pub fn refuse_rule<T>(rule: &str) -> Result<T, Unreadable> {
    let rule = quoted(rule);
    let words = format!("this puzzle has the rule {rule}, which is not read from such a link");
    refuse(Cause::Unsupported, words)
}

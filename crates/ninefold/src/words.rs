//! Small pieces of English, which every sentence about a puzzle shares.

/// `a`, `a and b`, or `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    join(&Vec::from_iter(items.into_iter().map(|item| item.to_string())), conjunction)
}

fn join(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// The items as they display, with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

/// The text with a capital for its first letter.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Users' text with its control characters spelled out, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            _ if character.is_control() => safe.extend(character.escape_default()),
            _ => safe.push(character),
        }
    }
    safe
}

/// `1,000,000`.
pub fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// `1 page`, or `2,000 pages`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", with_commas(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_numbers_read_as_english() {
        assert_eq!([list([1], "or"), list([1, 2, 3], "or")], ["1", "1, 2 or 3"]);
        assert_eq!([counted(1, "page"), counted(1_002_030, "page")], ["1 page", "1,002,030 pages"]);
    }
}

//! The names of rows and columns, which count up: `1 2 3`, `0 1 2`, `A B C` or `R1 R2 R3`.

/// Whether these are four or more names that count up from 0, 1 or A.
pub fn counts_up(names: &[&str]) -> bool {
    names.len() >= 4 && is_first(names[0]) && names.windows(2).all(|pair| follows(pair[0], pair[1]))
}

pub fn is_first(name: &str) -> bool {
    matches!(counter(name), Some((_, 0 | 1))) || name.eq_ignore_ascii_case("a")
}

pub fn follows(name: &str, next: &str) -> bool {
    match (name.to_ascii_uppercase().as_bytes(), next.to_ascii_uppercase().as_bytes()) {
        // Letters as in chess leave out I.
        (b"H", b"J") => true,
        (&[letter @ b'A'..=b'Y'], &[next]) => next == letter + 1,
        _ => counter(name).is_some_and(|(text, number)| counter(next) == Some((text, number + 1))),
    }
}

/// Whether these are bullets, or names of which two in three count up or down. Not all need to,
/// since a row may be missing.
pub fn are_row_labels(names: &[&str]) -> bool {
    let is_bullet = |name: &&str| ["-", "*", "•"].contains(name) && *name == names[0];
    let steps =
        names.windows(2).filter(|it| follows(it[0], it[1]) || follows(it[1], it[0])).count();
    names.len() >= 2 && names.iter().all(is_bullet)
        || names.len() >= 3 && 3 * steps >= 2 * (names.len() - 1)
}

/// `R12` is ("R", 12), and `3.` is ("", 3).
fn counter(name: &str) -> Option<(&str, u16)> {
    let name = name.trim_end_matches(['.', ')']);
    let text = name.trim_end_matches(|it: char| it.is_ascii_digit());
    Some((text, name[text.len()..].parse::<u8>().ok()?.into()))
}

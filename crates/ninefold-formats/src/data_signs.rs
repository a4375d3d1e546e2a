//! Signs that text which was not understood is *rule data*, such as cages, dots or regions, and not
//! just a title.

use std::collections::BTreeSet;

use crate::rule_names::rule_in_prose;

/// Whether a whole line looks like rule data: `cage(9,[(1,1),(1,2)])`, `9;0,0;0,1` or
/// `12 = r1c1 r1c2`, but not `Sudoku 4512, 12 March 2024`.
pub fn is_rule_data(text: &str) -> bool {
    let Counts { numbers, cell_names, words, figures } = Counts::of(text);
    // `r1c1, r1c2 and r1c3` is the end of a sentence.
    let cell_names = if numbers == 0 && text.contains(", ") { 0 } else { cell_names };
    numbers + cell_names >= 3.max(2 * words)
        || cell_names >= 2.max(2 * words)
        || words == 0 && figures >= 4
}

/// How many digits from 1 to 9 the line has, if it may be cells in a form that is not read:
/// `53oo7oooo`, `- 5` or `<td>5</td>`. `None` if it has two different letters outside tags.
pub fn digits_of_cells(text: &str) -> Option<usize> {
    let outside_tags = text.split('<').map(|part| part.rsplit('>').next().unwrap_or(part));
    let characters = outside_tags.flat_map(str::chars);
    let letters = BTreeSet::from_iter(characters.clone().filter(|it| it.is_alphabetic()).take(40));
    (letters.len() <= 1).then(|| characters.filter(|it| matches!(it, '1'..='9')).count())
}

/// Whether a label or a field names a rule, or has four cell names or twelve small numbers. A few
/// numbers are usual there: ratings, counts and times.
pub fn suggests_rules(text: &str) -> bool {
    let has_much_data = || {
        let Counts { numbers, cell_names, .. } = Counts::of(text);
        cell_names >= 4 || numbers >= 12
    };
    // Counting is slow, and most labels have too few parts to need it.
    let parts = || text.bytes().filter(|it| !it.is_ascii_alphanumeric() && *it != b'.').count() + 1;
    let has_enough_parts = || {
        text.len() > 22 && parts() >= 12
            || text.len() > 18
                && text.as_bytes().windows(2).any(|it| matches!(it, [b'r' | b'R', b'0'..=b'9']))
    };
    text.len() >= 4 && rule_in_prose(text).is_some() || has_enough_parts() && has_much_data()
}

#[derive(Default)]
struct Counts {
    /// Whole numbers of one or two figures.
    numbers: usize,
    /// Such as `r1c2`.
    cell_names: usize,
    /// Different words of two letters or more.
    words: usize,
    /// The total length of the longer whole numbers.
    figures: usize,
}

impl Counts {
    fn of(text: &str) -> Counts {
        let mut counts = Counts::default();
        let parts = text.split_whitespace().filter(|part| !is_date_or_time(part));
        let tokens =
            parts.flat_map(|part| part.split(|it: char| !it.is_alphanumeric() && it != '.'));
        let words = tokens.map(|token| token.trim_matches('.')).filter(|token| {
            match token.as_bytes() {
                [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => counts.numbers += 1,
                [b'r' | b'R', b'0'..=b'9', rest @ ..]
                    if rest.contains(&b'c') || rest.contains(&b'C') =>
                {
                    counts.cell_names += 1
                }
                _ if token.contains(char::is_alphabetic) => return token.len() > 1,
                _ if !token.contains('.') => counts.figures += token.len(),
                _ => {}
            }
            false
        });
        counts.words = BTreeSet::from_iter(words).len();
        // A year or an id by itself is a title.
        counts.figures = if counts.figures > 8 || counts.numbers > 0 { counts.figures } else { 0 };
        counts
    }
}

/// `2024-01-15`, `15/1/2024`, `12:30` or `2024-03-15T12:30:45Z`.
pub fn is_date_or_time(word: &str) -> bool {
    let word = word.trim_matches(|it: char| !it.is_ascii_digit());
    let lengths = |signs: &[char]| Vec::from_iter(word.split(signs).map(str::len));
    let is_numbers = word.bytes().all(|it| it.is_ascii_digit() || b"-/.:T".contains(&it));
    is_numbers
        && (matches!(lengths(&['-', '/', '.', 'T'])[..], [4, 1 | 2, 1 | 2, ..] | [1 | 2, 1 | 2, 4])
            && (word.contains("20") || word.contains("19"))
            || matches!(lengths(&[':'])[..], [1 | 2, 2] | [1 | 2, 2, 2]))
}

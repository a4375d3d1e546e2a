//! Finds the part of a line that may hold its cells: not its label, its comment, or the code
//! around a row.

use std::ops::Range;

use super::plain::trailing_comment;
use super::token::{is_blank, is_cell};

pub fn body(text: &str) -> Range<usize> {
    let code = &text[..trailing_comment(text).unwrap_or(text.len())];
    row_in_code(code).unwrap_or_else(|| {
        // LaTeX's `sudoku` ends each row with a full stop.
        let row = code.trim_end();
        let is_latex = row.ends_with("|.") && row.trim_start().starts_with('|');
        let end = if is_latex { row.len() - 1 } else { code.len() };
        row_label(&code[..end])..end
    })
}

/// The cells of `b[0] = [5, 3, 0, …]`, `intArrayOf(5, 3, 0, …),` or `rows[0] = "53..7....";`.
pub fn row_in_code(text: &str) -> Option<Range<usize>> {
    let end = text.trim_end_matches([')', ']', '}', ',', ';', ' ', '\t']).len();
    let has_bracket = text[end..].contains([')', ']', '}']);
    if !has_bracket && !text.contains("] =") {
        return None;
    }
    let start = text[..end].rfind(['(', '[', '{', '='])? + 1;
    let items = text[start..end].split(',').map(|it| it.trim_matches([' ', '"', '\'']));
    let mut cells = Vec::from_iter(items);
    if let [word] = cells[..] {
        cells = Vec::from_iter(word.split_inclusive(|_| true));
    }
    let is_row = matches!(cells.len(), 4 | 6 | 8..=12)
        && cells.iter().all(|it| is_cell(it, cells.len().max(9)))
        && (cells.len() == 9 || cells.iter().any(|it| is_blank(it)));
    // `Puzzle 7 (20240115)` is a title, and `cage(7, [0, 1, 9, 10])` is no row.
    let code = text[..start].trim_end_matches(['(', '[', '{']);
    let is_code = code.contains(char::is_alphabetic)
        && !code.contains(',')
        && (code.contains(['=', '[']) || !code.ends_with(' '));
    (is_row && is_code).then_some(start..end)
}

/// The length of a label that cannot be cells: `Row 1:`, `Zeile 1:`, `row 1`, `1)`, `A:` or a
/// chat's `<anna>`, and then a space.
fn row_label(text: &str) -> usize {
    let start = text.trim_start();
    if let Some((speaker, rest)) = start.strip_prefix('<').and_then(|it| it.split_once("> "))
        && speaker.starts_with(char::is_alphabetic)
        && speaker.chars().all(char::is_alphanumeric)
    {
        return text.len() - rest.len();
    }
    let after_name = start.trim_start_matches(char::is_alphabetic);
    let name = &start[..start.len() - after_name.len()];
    let number = after_name.strip_prefix(' ').unwrap_or(after_name);
    let after_number = number.trim_start_matches(|it: char| it.is_ascii_digit());
    let figures = number.len() - after_number.len();
    let is_counter =
        (1..=2).contains(&figures) || figures == 0 && after_name == number && name.len() == 1;
    let rest = match after_number.strip_prefix([':', ')']) {
        Some(rest) if !rest.contains(':') => rest,
        _ if name.eq_ignore_ascii_case("row") => after_number,
        _ => return 0,
    };
    if is_counter && rest.starts_with([' ', '\t']) { text.len() - rest.len() + 1 } else { 0 }
}

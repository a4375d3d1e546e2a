//! The characters around cells: separators, comment signs, and the look-alikes of plain ones.

/// The zeros of the Arabic, Persian, Devanagari and Bengali digits.
const OTHER_ZEROS: [u32; 4] = [0x660, 0x6f0, 0x966, 0x9e6];

/// Replaces typographic and non-Latin characters with their ASCII look-alikes: `…` with `...`, `│`
/// with `|`. `None` if the text is ASCII already and has no `&nbsp;`.
pub fn plain(text: &str) -> Option<String> {
    if text.is_ascii() && !text.contains("&nbsp;") {
        return None;
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.replace("&nbsp;", " ").chars() {
        let code = u32::from(character);
        let digit =
            OTHER_ZEROS.iter().find_map(|&zero| char::from_digit(code.checked_sub(zero)?, 10));
        match character {
            '…' => plain.push_str("..."),
            '–' | '—' | '−' => plain.push('-'),
            '│' | '┃' | '║' | '¦' | '┆' | '┊' => plain.push('|'),
            '“' | '”' => plain.push('"'),
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((code - 0xfee0) as u8)),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ if character.is_whitespace() && !character.is_ascii() => plain.push(' '),
            _ => plain.push(digit.unwrap_or(character)),
        }
    }
    Some(plain)
}

/// Whether the character separates words, and is never a cell itself.
pub fn is_separator(character: char) -> bool {
    matches!(character, '|' | '!' | '+' | ',' | ';' | ':' | '=' | '&' | '`' | '"' | '\'')
        || matches!(character, '[' | ']' | '{' | '}' | '<' | '>')
        || character.is_whitespace()
}

/// The text after the comment sign, if the line begins with one.
pub fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let text = ["#", "%", "//", "```"].iter().find_map(|sign| line.strip_prefix(sign))?;
    // A Markdown code fence may stand on the same line as a grid's first row.
    let is_fenced_row = line.starts_with('`') && text.matches(['.', '0', '|', '_']).count() > 1;
    (!has_hashes_for_blanks(line) && !is_fenced_row && !begins_with_error(line)).then_some(text)
}

/// Whether the text begins with what a spreadsheet shows for a formula that failed.
fn begins_with_error(text: &str) -> bool {
    let errors = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
    errors.iter().any(|error| text.starts_with(error))
}

/// `# # 1 # # # 9 # 3` is a row, but `## 12` is a heading.
fn has_hashes_for_blanks(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'#' | b'1'..=b'9' | b' ' | b'|' | b',' | b'\t'))
        && line.trim_start_matches('#').contains('#')
        && line.bytes().filter(|byte| byte.is_ascii_digit() || *byte == b'#').count() >= 4
}

/// Where a comment begins after the cells of a line. The `#` of `5 3 # # 7` begins none: with no
/// word after it and no `.` or `0` before it, it is a blank or marks a candidate.
pub fn trailing_comment(text: &str) -> Option<usize> {
    let signs = memchr::memchr3_iter(b'#', b'/', b'%', text.as_bytes()).map(|at| text.split_at(at));
    let (before, rest) = signs.into_iter().find(|(before, rest)| {
        before.ends_with([' ', '\t'])
            && !begins_with_error(rest)
            && (!rest.starts_with('/') || rest.starts_with("//"))
    })?;
    let has_word = rest.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    (has_word || before.contains(['.', '0']) || !rest.starts_with('#')).then_some(before.len())
}

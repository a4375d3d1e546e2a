//! Text for people, wrapped to a fixed width so that the output is the same on any terminal.

const WIDTH: usize = 80;
const NO_BREAK_SPACE: &str = "\u{a0}";

/// Wraps one line, and keeps its indentation.
pub fn wrapped(line: &str) -> String {
    let (indent, words) = line.split_at(line.len() - line.trim_start().len());
    let hanging = if indent.is_empty() { String::new() } else { format!("{indent}    ") };
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(indent)
        .subsequent_indent(&hanging)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&with_no_break_spaces(words), options).replace(NO_BREAK_SPACE, " ")
}

/// Keeps `box 4` and `r4c7 is not 3` from being split between lines.
fn with_no_break_spaces(words: &str) -> String {
    words.split(' ').fold(String::new(), |text, word| {
        let joins_previous =
            matches!(word, "is" | "not") || word.starts_with(|it: char| it.is_ascii_digit());
        match text.chars().next_back() {
            None => word.to_owned(),
            Some(last) if joins_previous && last != ',' => text + NO_BREAK_SPACE + word,
            Some(_) => text + " " + word,
        }
    })
}

//! Takes off what a forum, Markdown or a program's number format has put around cells.

/// Forum and HTML tags that may stand around rows.
const TAGS: [&str; 10] = [
    "[code]", "[/code]", "[CODE]", "[/CODE]", "<br>", "<br/>", "<br />", "<pre>", "</pre>", "</p>",
];

/// `None` if the text has no markup.
pub fn without_markup(text: &str) -> Option<String> {
    let has_sign = text.bytes().any(|it| matches!(it, b'[' | b'<' | b'\\' | b'*' | b'+'));
    let mut bare = Some(text).filter(|_| has_sign)?.replace("\\_", "_").replace("\\*", "*");
    for tag in TAGS.into_iter().filter(|tag| text.contains(tag)) {
        bare = bare.replace(tag, "");
    }
    let is_gap = |it: char| matches!(it, ' ' | '\t' | ',' | ';' | '|');
    let mut words = String::with_capacity(bare.len());
    for part in bare.split_inclusive(is_gap) {
        let (word, gap) = part.split_at(part.trim_end_matches(is_gap).len());
        let number = whole_float(word);
        words.extend([bold_digit(word).or(number.as_deref()).unwrap_or(word), gap]);
    }
    Some(words).filter(|words| words != text)
}

/// Markdown's `**5**`.
fn bold_digit(word: &str) -> Option<&str> {
    word.strip_prefix("**")?.strip_suffix("**").filter(|it| matches!(it.as_bytes(), [b'1'..=b'9']))
}

/// NumPy's `savetxt` writes 5 as `5.000000000000000000e+00`, and 16 as `1.600000000000000000e+01`.
fn whole_float(word: &str) -> Option<String> {
    let (figures, exponent) = word.split_once("e+0")?;
    let (first, decimals) = figures.split_once('.')?;
    let (more, fraction) = decimals.split_at_checked(exponent.parse().ok()?)?;
    (first.len() == 1 && fraction.bytes().all(|it| it == b'0')).then(|| [first, more].concat())
}

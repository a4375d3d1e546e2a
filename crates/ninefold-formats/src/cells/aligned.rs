//! Rows in which a space is a blank, so that only a cell's column tells which cell it is.

/// The `wanted` cells of `| 5 3   |   7   |`, `5 3     7` or `53  7    `.
pub fn cells(text: &str, wanted: usize) -> Option<Vec<&str>> {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b' ' || byte == b'|';
    if !text.bytes().all(is_plain) {
        return None;
    }
    let cells = match text.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|')) {
        Some(inner) => framed(inner, wanted)?,
        // A word with much padding is no puzzle.
        None if wanted > 36 && text.trim().len() < wanted / 6 => return None,
        None => [2, 1].into_iter().find_map(|stride| {
            (text.len().div_ceil(stride) == wanted).then(|| cells_at_stride(text, stride))?
        })?,
    };
    Some(cells).filter(|cells| !has_marker(cells))
}

/// Whether a blank is written as `0` or `x`, in which case spaces are not blanks. From 24x24 up,
/// `x` may be a digit.
fn has_marker(cells: &[&str]) -> bool {
    let has_digit_x = (24..=36).contains(&cells.len()) || cells.len() >= 24 * 24;
    cells.iter().any(|it| *it == "0" || it.eq_ignore_ascii_case("x") && !has_digit_x)
}

/// Like [`cells`], for a row whose trailing spaces were trimmed. Cells stand `stride` apart.
pub fn padded(text: &str, wanted: usize, stride: usize) -> Option<Vec<&str>> {
    let mut cells =
        cells_at_stride(text.trim_end(), stride).filter(|cells| cells.len() <= wanted)?;
    cells.resize(wanted, "");
    Some(cells).filter(|cells| !has_marker(cells))
}

/// The character at every `stride`-th place. `None` unless only spaces stand between them.
fn cells_at_stride(text: &str, stride: usize) -> Option<Vec<&str>> {
    let is_in_place =
        |(at, byte): (usize, u8)| byte == b' ' || at % stride == 0 && byte.is_ascii_alphanumeric();
    let cells = (0..text.len()).step_by(stride).map(|at| text[at..=at].trim());
    text.bytes().enumerate().all(is_in_place).then(|| cells.collect())
}

/// The cells of a row without its outer bars: boxes of equal width, with bars between them.
fn framed(inner: &str, wanted: usize) -> Option<Vec<&str>> {
    let boxes = Vec::from_iter(inner.split('|'));
    let (width, in_each) = (boxes[0].len(), wanted / boxes.len());
    if in_each == 0 || width < in_each || boxes.iter().any(|other| other.len() != width) {
        return None;
    }
    let stride = ((width + 1) / in_each).min(width);
    let span =
        |nth: usize| nth * stride..if nth + 1 == in_each { width } else { (nth + 1) * stride };
    let cells =
        Vec::from_iter(boxes.iter().flat_map(|it| (0..in_each).map(|nth| it[span(nth)].trim())));
    let is_one_token = |cell: &&str| !cell.contains(' ') && (stride > 2 || cell.len() <= 1);
    // A number of two figures must not be cut in two.
    let words = inner.split([' ', '|']).filter(|word| !word.is_empty());
    let keeps_words = stride == 1 || cells.iter().copied().filter(|it| !it.is_empty()).eq(words);
    (cells.len() == wanted && cells.iter().all(is_one_token) && keeps_words).then_some(cells)
}

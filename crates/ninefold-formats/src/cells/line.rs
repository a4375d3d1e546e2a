//! A line of text, tokenised once. Its cells may be its fields, its words, its characters or its
//! columns. Each such way is a *split*, and the caller takes the one with the right number of
//! cells.

use std::ops::Range;

use super::aligned;
use super::body::body;
use super::markup::without_markup;
use super::plain::{comment, is_separator, plain};
use super::token::{is_blank, is_cell, is_row_cell};
use crate::decode::fields::split_fields;

pub struct Line {
    pub number: u64,
    raw: String,
    /// The text with plain characters and no markup, if that differs.
    plain: Option<String>,
    words: Vec<Range<usize>>,
    /// Where the cells may be: after a label such as `Row 1:`, and before a comment.
    body: Range<usize>,
    fields: Option<Fields>,
    /// The offset of each cell in the body, if the line is a [plain row](Line::plain_row).
    plain_row: Option<Vec<u8>>,
}

/// The unquoted fields, joined into one string, and the range of each.
struct Fields {
    text: String,
    spans: Vec<Range<usize>>,
}

impl Line {
    pub fn new(number: u64, raw: &str) -> Line {
        let plain = plain(raw);
        let plain = without_markup(plain.as_deref().unwrap_or(raw)).or(plain);
        let text = plain.as_deref().unwrap_or(raw);
        let body = body(text);
        // A word that runs over an edge of the body is cut there.
        let parts = [&text[..body.start], &text[body.clone()], &text[body.end..]];
        let words =
            parts.into_iter().flat_map(|it| it.split(is_separator)).filter(|it| !it.is_empty());
        let mut spans = Vec::with_capacity(text.len().min(32) / 2 + 1);
        spans.extend(words.map(|word| span_of(word, text)));
        let plain_row = plain_row(&text[body.clone()]);
        let fields = if plain_row.is_some() { None } else { Fields::of(&text[body.clone()]) };
        Line { number, raw: raw.to_owned(), plain, words: spans, body, fields, plain_row }
    }

    /// The line as it stood in the input.
    pub fn raw(&self) -> &str {
        &self.raw
    }

    /// The line with plain characters and no markup. Every token and span refers to this text.
    pub fn text(&self) -> &str {
        self.plain.as_deref().unwrap_or(&self.raw)
    }

    pub fn body(&self) -> Range<usize> {
        self.body.clone()
    }

    pub fn comment(&self) -> Option<&str> {
        comment(&self.raw)
    }

    /// The range of each word, including the words of a label and of a comment.
    pub fn spans(&self) -> &[Range<usize>] {
        &self.words
    }

    /// The words of the body.
    pub fn words(&self) -> Vec<&str> {
        let inside = self.words.iter().filter(|word| self.body.contains(&word.start));
        inside.map(|word| &self.text()[word.clone()]).collect()
    }

    /// The fields, if the line has a delimiter and no field holds several cells.
    pub fn fields(&self) -> Option<Vec<&str>> {
        let fields = self.fields.as_ref()?;
        Some(fields.spans.iter().map(|span| &fields.text[span.clone()]).collect())
    }

    /// The cells of a row such as `53. .7. ...`: four to nine digits and dots, with only spaces and
    /// bars between them. Such a row has no other split.
    pub fn plain_row(&self) -> Option<Vec<&str>> {
        let body = &self.text()[self.body()];
        Some(self.plain_row.as_ref()?.iter().map(|&at| &body[at.into()..=at.into()]).collect())
    }

    /// Each way to split the body into cells without knowing their number, the likeliest first.
    pub fn splits(&self) -> Vec<Vec<&str>> {
        if let Some(row) = self.plain_row() {
            return vec![row];
        }
        match self.fields() {
            // In `5,3,,,7` the empty fields are blanks, and a split into words would lose them.
            Some(fields)
                if has_empty_blanks(&fields)
                    || self.text().contains('|') && fields.contains(&"") =>
            {
                vec![fields]
            }
            fields => fields.into_iter().chain(splits_of(self.words())).collect(),
        }
    }

    /// The splits without the first word, which may be a row's label or a bullet.
    pub fn splits_after_first_word(&self) -> Vec<Vec<&str>> {
        match self.fields() {
            Some(fields) if fields.contains(&"") => vec![fields[1..].to_vec()],
            _ => splits_of(self.words().split_off(self.words().len().min(1))),
        }
    }

    /// The splits of the words before a remark, as in `5 3 . . 7 . . . .  <- top row`.
    pub fn splits_before_remark(&self) -> Vec<Vec<&str>> {
        let is_remark = |word: &&str| {
            !is_blank(word) && word.chars().filter(|it| it.is_alphabetic()).count() > 2
        };
        let mut words = self.words();
        let Some(start) = words.iter().position(is_remark) else { return Vec::new() };
        let before = &self.text()[..span_of(words[start], self.text()).start];
        words.truncate(start - usize::from(before.trim_end().ends_with("<-")).min(start));
        splits_of(words)
    }

    /// The split into exactly `wanted` cells. The error is the split that comes nearest.
    pub fn cells(&self, wanted: usize) -> Result<Vec<&str>, Vec<&str>> {
        if let Some(row) = self.plain_row().filter(|row| row.len() == wanted) {
            return Ok(row);
        }
        let mut splits = self.splits();
        // Drop a trailing delimiter after a whole puzzle. After a single row it may stand for a
        // blank, which only the other rows can tell.
        if let Some(fields) = splits.first_mut().filter(|it| wanted > 36 && it.len() == wanted + 1)
        {
            fields.pop_if(|field| field.is_empty());
        }
        match splits.into_iter().min_by_key(|cells| cells.len().abs_diff(wanted)) {
            Some(cells) if cells.len() == wanted => Ok(cells),
            nearest => self.aligned(wanted).ok_or(nearest.unwrap_or_default()),
        }
    }

    /// The cells by their columns, where a space is a blank.
    pub fn aligned(&self, wanted: usize) -> Option<Vec<&str>> {
        let has_bar_for_each =
            self.fields.as_ref().is_some_and(|it| self.body.len() < 6 * it.spans.len());
        (!has_bar_for_each).then(|| aligned::cells(&self.text()[self.body()], wanted))?
    }

    /// Like [`Line::aligned`], with blanks for the trailing spaces that an editor has trimmed.
    pub fn padded(&self, wanted: usize, stride: usize) -> Option<Vec<&str>> {
        aligned::padded(&self.text()[self.body()], wanted, stride)
    }

    /// Whether the line is a horizontal border of a drawn grid, such as `------+------`.
    pub fn is_border(&self) -> bool {
        let is_stroke =
            |it: char| matches!(it, '-' | '=' | '+' | '~' | '*' | '_' | '\u{2500}'..='\u{257f}');
        let is_corner = |it: char| {
            matches!(it, '|' | '!' | '.' | ':' | '\'' | '`' | ',' | '>') || it.is_whitespace()
        };
        let text = self.text();
        text.chars().all(|it| is_stroke(it) || is_corner(it))
            && (text.matches(is_stroke).count() > text.matches('.').count()
                || text.contains('|') && self.words.is_empty())
    }
}

impl Fields {
    fn of(body: &str) -> Option<Fields> {
        let (row, delimiter) = delimited(body)?;
        let mut texts = split_fields(row, delimiter);
        // In `| 5 |   || 7 |`, the double bar is the edge of a box.
        if delimiter == b'|'
            && texts.iter().all(|it| it.is_empty() || it.len() >= 3)
            && texts.iter().any(|it| !it.is_empty())
        {
            texts.retain(|field| !field.is_empty());
        }
        let texts = Vec::from_iter(texts.iter().map(|field| field.trim_matches(is_separator)));
        let are_fields = match delimiter {
            b'|' => bars_separate_fields(&texts),
            _ => texts.iter().all(|field| is_one_cell_or_words(field)),
        };
        let ends = texts
            .iter()
            .scan(0, |end, field| Some(std::mem::replace(end, *end + field.len())..*end));
        are_fields.then(|| Fields { text: texts.concat(), spans: ends.collect() })
    }
}

/// `5`, `My puzzle` and `12:30` are fields, but `5 3 .` is a box of a row that has tabs in it.
fn is_one_cell_or_words(field: &str) -> bool {
    let mut words = field.split(is_separator).filter(|word| !word.is_empty());
    words.clone().nth(1).is_none()
        || words.any(|word| word.len() > 1 && word.contains(char::is_alphabetic))
        || field.len() <= 25 && (1..=2).contains(&field.matches(':').count())
}

/// Whether bars separate fields here, and not boxes as they usually do. They do if all fields but
/// one are single cells, as in `A|5|3|.`, or if the fields are names, as in `id|C1|C2|C3`.
fn bars_separate_fields(fields: &[&str]) -> bool {
    let is_name = |field: &&str| {
        field.starts_with(char::is_alphabetic) && field.ends_with(|it: char| it.is_ascii_digit())
    };
    let are_names = || {
        fields[1..].iter().all(|it| is_name(it) && it.chars().next() == fields[1].chars().next())
    };
    // Among few fields, `1234` is a box and no list of pencil marks.
    let is_a_cell = |field: &str| is_cell(field, 36) || fields.len() > 5 && is_cell(field, 9);
    let others = fields.iter().filter(|field| !is_a_cell(field));
    fields.len() >= 4
        && (others.count() <= 1 && fields.iter().all(|it| is_one_cell_or_words(it)) || are_names())
}

/// The part of a line that holds fields, and the line's commonest delimiter.
fn delimited(body: &str) -> Option<(&str, u8)> {
    let count = |delimiter: &u8| memchr::memchr_iter(*delimiter, body.as_bytes()).count();
    let delimiter = b"&|,;\t".iter().copied().max_by_key(count).filter(|it| count(it) > 0)?;
    let trimmed = body.trim();
    let row = match delimiter {
        // Markdown has a bar at each end of a row.
        b'|' => match trimmed.strip_prefix('|') {
            Some(rest) => rest.strip_suffix('|').unwrap_or(rest),
            None => trimmed,
        },
        // A row of a LaTeX table.
        b'&' => body.split_once("\\\\")?.0,
        // A row of a list ends at its bracket.
        _ => {
            let row = trimmed
                .strip_suffix(',')
                .filter(|it| it.ends_with([']', '}', ')']))
                .unwrap_or(body);
            row.trim().strip_prefix('(').and_then(|row| row.strip_suffix(')')).unwrap_or(row)
        }
    };
    Some((row, delimiter))
}

/// Whether empty fields are the blanks, as in `5,3,,,7`, and no `.` or `0` is used for them.
fn has_empty_blanks(fields: &[&str]) -> bool {
    let mut inner = fields.iter().rev().skip_while(|field| field.is_empty());
    inner.any(|field| field.is_empty())
        && !fields.iter().any(|it| matches!(*it, "." | "0") || it.len() > 2 && !is_row_cell(it, 9))
}

/// The offset of each cell, if the body is a [plain row](Line::plain_row).
fn plain_row(body: &str) -> Option<Vec<u8>> {
    let is_plain =
        body.len() <= 40 && body.bytes().all(|it| matches!(it, b'0'..=b'9' | b'.' | b' ' | b'|'));
    let mut runs = Some(body)
        .filter(|_| is_plain)?
        .as_bytes()
        .split(|it| matches!(it, b' ' | b'|'))
        .filter(|run| !run.is_empty());
    let (length, count) = (runs.clone().next()?.len(), runs.clone().count());
    // Without a blank, `12 34 13 24` may be pencil marks. With many bars, some fields between them
    // may be empty.
    let is_sure = (4..=9).contains(&(length * count))
        && body.contains(['.', '0'])
        && body.matches('|').count() <= 4;
    (is_sure && runs.all(|run| run.len() == length)).then(|| {
        (0..)
            .zip(body.bytes())
            .filter(|(_, it)| !matches!(it, b' ' | b'|'))
            .map(|it| it.0)
            .collect()
    })
}

/// The splits of a list of words: a cell for each word, and a cell for each character.
fn splits_of(words: Vec<&str>) -> Vec<Vec<&str>> {
    // U+FFFD is what a no-break space in another encoding becomes.
    let has_lost_spaces = words.iter().any(|word| word.contains('\u{fffd}'));
    let parts = |sign| {
        Vec::from_iter(words.iter().flat_map(|it| it.split(sign)).filter(|it| !it.is_empty()))
    };
    let (runs, respaced) = (parts('/'), has_lost_spaces.then(|| parts('\u{fffd}')));
    // The runs must be equally long, or `5 3 10` would be four cells.
    let length = runs.first().map_or(0, |run| run.chars().count());
    let are_even = (length > 1 || runs.len() > words.len())
        && runs.iter().all(|run| run.chars().count() == length);
    let characters = are_even.then(|| runs.into_iter().flat_map(each_character).collect());
    [Some(words), characters, respaced].into_iter().flatten().collect()
}

pub fn each_character(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Where `part` stands in `text`, of which it is a slice.
pub(super) fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

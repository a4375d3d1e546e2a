//! A block as rows of fields, each marked with its use: a cell, a heading, words and so on.

use crate::cells::{Line, is_blank, is_cell};
use crate::decode::fields::UNCOMPUTED_FORMULA;
use crate::layout::found::Kind;
use crate::layout::headings::{follows, is_first};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Empty,
    /// A cell that must be in a grid, and is in none yet.
    Cell,
    /// A cell for which no grid was found.
    Unplaced,
    /// A field within a grid that has been placed.
    Placed,
    /// Part of a run that counts up, such as `1,2,3,4`. It may still turn out to be a cell.
    Heading,
    /// Words, or a number that follows them, as in `Level,3`.
    Words,
    /// The sum of the cells before it or above it.
    Total,
}

pub struct Row<'a> {
    /// Its place among the block's lines.
    pub index: usize,
    pub number: u64,
    pub texts: Vec<&'a str>,
    pub uses: Vec<Use>,
}

pub struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    /// The most fields in a row.
    pub width: usize,
    /// The number of rows, not counting empty lines at the end.
    pub height: usize,
    /// Whether rows leave off their last empty fields. A blank row is then an empty line.
    pub is_trimmed: bool,
}

/// Whether the block needs the sheet layout: most rows are delimited, and there are empty fields or
/// words among the fields, as in `5,3,,,7` or `Monday,5,3,0`.
pub fn is_sheet(lines: &[(Kind, Line)]) -> bool {
    let rows = Vec::from_iter(lines.iter().filter(|(kind, _)| *kind == Kind::Row));
    // Between bars, as in Markdown, every cell is written.
    let delimited = rows.iter().filter(|(_, line)| !line.text().contains(['|', '&']));
    let delimited = Vec::from_iter(delimited.filter_map(|(_, line)| line.fields()));
    let is_word = |field: &&str| field.len() > 1 && !is_cell(field, 36) && !is_cell(field, 9);
    // Two fields are a label and a whole row.
    let has_sign = |fields: &Vec<&str>| {
        fields[..fields.len() - 1].contains(&"") || fields.len() > 2 && fields.iter().any(is_word)
    };
    // Some programs end every row with a delimiter.
    let ends_empty = delimited.iter().filter(|fields| fields.last() == Some(&"")).count();
    2 * delimited.len() > rows.len()
        && (delimited.iter().any(has_sign) || (1..delimited.len()).contains(&ends_empty))
}

impl<'a> Sheet<'a> {
    pub fn of(lines: &'a [(Kind, Line)]) -> Sheet<'a> {
        let rows = lines.iter().enumerate().filter(|(_, (kind, _))| *kind != Kind::Border);
        let rows = Vec::from_iter(rows.map(|(index, (kind, line))| Row::of(index, *kind, line)));
        let mut sheet = Sheet { rows, width: 0, height: 0, is_trimmed: false };
        sheet.measure();
        let Sheet { width, height, .. } = sheet;
        for row in 0..height {
            sheet.mark_headings((0..width).map(|column| (row, column)));
        }
        for column in 0..width {
            sheet.mark_headings((0..height).map(|row| (row, column)));
        }
        sheet.rows.iter_mut().for_each(Row::mark_numbers_after_words);
        sheet
    }

    /// Sets `width`, `height` and `is_trimmed` from the rows.
    pub fn measure(&mut self) {
        self.width = self.rows.iter().map(|row| row.texts.len()).max().unwrap_or(0);
        self.height =
            self.rows.iter().rposition(|row| !row.texts.is_empty()).map_or(0, |last| last + 1);
        let mut with_cells = self.rows.iter().filter(|row| row.uses.contains(&Use::Cell));
        self.is_trimmed = with_cells.clone().all(|row| row.texts.last() != Some(&""))
            && with_cells.any(|row| row.texts.len() < self.width);
    }

    /// Beyond the sheet, every field is empty.
    pub fn text(&self, row: usize, column: usize) -> &'a str {
        self.rows.get(row).and_then(|row| row.texts.get(column)).copied().unwrap_or("")
    }

    pub fn use_of(&self, row: usize, column: usize) -> Use {
        self.rows.get(row).and_then(|row| row.uses.get(column)).copied().unwrap_or(Use::Empty)
    }

    pub fn set_use(&mut self, row: usize, column: usize, new: Use) {
        if let Some(old) = self.rows.get_mut(row).and_then(|row| row.uses.get_mut(column)) {
            *old = new;
        }
    }

    /// Marks each run of four or more fields along a row or a column that counts up.
    fn mark_headings(&mut self, places: impl Iterator<Item = (usize, usize)>) {
        let places = Vec::from_iter(places);
        let texts = Vec::from_iter(places.iter().map(|&(row, column)| self.text(row, column)));
        let mut start = 0;
        for run in texts.chunk_by(|name, next| !name.is_empty() && follows(name, next)) {
            if run.len() >= 4 && is_first(run[0]) {
                for &(row, column) in &places[start..start + run.len()] {
                    self.set_use(row, column, Use::Heading);
                }
            }
            start += run.len();
        }
    }
}

impl<'a> Row<'a> {
    fn of(index: usize, kind: Kind, line: &'a Line) -> Row<'a> {
        let texts = match line.fields() {
            _ if kind == Kind::Empty => Vec::new(),
            Some(fields) if line.comment().is_none() => fields,
            _ => vec![line.text().trim()],
        };
        // A row that is not delimited stays whole, and so fits in no grid.
        let is_whole_row = kind == Kind::Row && texts.len() == 1;
        let use_of = |text: &&str| match *text {
            "" => Use::Empty,
            UNCOMPUTED_FORMULA => Use::Cell,
            _ if is_whole_row || is_cell(text, 36) || is_cell(text, 9) => Use::Cell,
            _ => Use::Words,
        };
        Row { index, number: line.number, uses: texts.iter().map(use_of).collect(), texts }
    }

    fn mark_numbers_after_words(&mut self) {
        for column in 1..self.uses.len() {
            let is_last = self.uses.get(column + 1).is_none_or(|next| *next != Use::Cell);
            let follows_words =
                self.uses[column - 1] == Use::Words && self.texts[column - 1].len() > 2;
            if follows_words
                && is_last
                && self.uses[column] == Use::Cell
                && !is_blank(self.texts[column])
            {
                self.uses[column] = Use::Words;
            }
        }
    }

    /// The fields that have this use.
    pub fn with_use(&self, wanted: Use) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        let fields = self.texts.iter().copied().enumerate();
        fields.filter(move |&(column, _)| self.uses[column] == wanted)
    }
}

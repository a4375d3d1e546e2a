//! The options of a document.

use crate::plan::Document;
use crate::{Error, Font, Item, Length, Margins, Paper, pdf, svg};

/// How to lay puzzles out. By default they are numbered and labelled with their level, on A4, with
/// as many to a page as leave room to write.
///
/// ```
/// use ninefold::Shape;
/// use ninefold_print::{Item, Layout};
///
/// let layout = Layout::new().paper("letter".parse()?).per_page(4);
/// assert_eq!(layout.page_count(&vec![Item::blank(Shape::CLASSIC); 6])?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub(crate) paper: Paper,
    pub(crate) margins: Option<Margins>,
    pub(crate) per_page: Option<usize>,
    pub(crate) answers_per_page: Option<usize>,
    pub(crate) title: String,
    pub(crate) has_answers: bool,
    pub(crate) has_pencil_marks: bool,
    pub(crate) is_large_print: bool,
    pub(crate) is_fillable: bool,
    pub(crate) is_book: bool,
    pub(crate) has_chapters: bool,
    pub(crate) pages_before: usize,
    pub(crate) gutter: Option<Length>,
    pub(crate) omits_numbers: bool,
    pub(crate) omits_levels: bool,
    pub(crate) omits_page_numbers: bool,
    pub(crate) fonts: Option<(Font, Option<Font>)>,
}

impl Layout {
    /// The defaults.
    pub fn new() -> Layout {
        Layout::default()
    }

    /// The page's size.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Layout {
        Layout { paper, ..self }
    }

    /// The margins, in which nothing is printed. In a book, the right margin is the outer one, and
    /// the left is the minimum for the gutter (the margin at the spine).
    #[must_use]
    pub fn margins(self, margins: Margins) -> Layout {
        Layout { margins: Some(margins), ..self }
    }

    /// How many puzzles go on a page, from 1 to 100.
    #[must_use]
    pub fn per_page(self, count: usize) -> Layout {
        Layout { per_page: Some(count), ..self }
    }

    /// How many answers go on a page, from 1 to 100. The default is as many as are easy to read.
    #[must_use]
    pub fn answers_per_page(self, count: usize) -> Layout {
        Layout { answers_per_page: Some(count), ..self }
    }

    /// One line at the head of every page. Control characters count as spaces.
    #[must_use]
    pub fn title(self, title: &str) -> Layout {
        Layout { title: title.replace(char::is_control, " ").trim().to_owned(), ..self }
    }

    /// Adds pages of solutions at the back.
    #[must_use]
    pub fn answers(self, has_answers: bool) -> Layout {
        Layout { has_answers, ..self }
    }

    /// Writes each empty cell's candidates. A puzzle's own restrictions are always written.
    #[must_use]
    pub fn pencil_marks(self, has_pencil_marks: bool) -> Layout {
        Layout { has_pencil_marks, ..self }
    }

    /// Makes the digits and words 16 points or more, except pencil marks and a variant's clues.
    #[must_use]
    pub fn large_print(self, is_large_print: bool) -> Layout {
        Layout { is_large_print, ..self }
    }

    /// Makes the empty cells form fields, which can be typed in and saved.
    #[must_use]
    pub fn fillable(self, is_fillable: bool) -> Layout {
        Layout { is_fillable, ..self }
    }

    /// Mirrors the margins on even pages, with a gutter at the spine that suits the page count.
    #[must_use]
    pub fn book(self, is_book: bool) -> Layout {
        Layout { is_book, ..self }
    }

    /// Makes it a book, with this inner margin.
    #[must_use]
    pub fn gutter(self, gutter: Length) -> Layout {
        Layout { gutter: Some(gutter), is_book: true, ..self }
    }

    /// Starts a new page wherever the level changes, and names the level at the head of the pages.
    #[must_use]
    pub fn chapters(self, has_chapters: bool) -> Layout {
        Layout { has_chapters, ..self }
    }

    /// The number of the first page, for a document that is bound after other pages. 0 is taken as
    /// 1.
    #[must_use]
    pub fn first_page(self, number: u16) -> Layout {
        Layout { pages_before: usize::from(number.saturating_sub(1)), ..self }
    }

    /// Whether each puzzle has its number over it.
    #[must_use]
    pub fn numbers(self, has_numbers: bool) -> Layout {
        Layout { omits_numbers: !has_numbers, ..self }
    }

    /// Whether each puzzle has its level over it.
    #[must_use]
    pub fn levels(self, has_levels: bool) -> Layout {
        Layout { omits_levels: !has_levels, ..self }
    }

    /// Whether the pages are numbered, if there are several.
    #[must_use]
    pub fn page_numbers(self, has_page_numbers: bool) -> Layout {
        Layout { omits_page_numbers: !has_page_numbers, ..self }
    }

    /// Replaces the built-in font, Inter. Without a bold font, the regular one is thickened.
    #[must_use]
    pub fn fonts(self, regular: Font, bold: Option<Font>) -> Layout {
        Layout { fonts: Some((regular, bold)), ..self }
    }

    /// The title in the file's metadata, which a viewer shows.
    pub(crate) fn name(&self) -> &str {
        if self.title.is_empty() { "Sudoku" } else { &self.title }
    }

    /// How many pages the document has.
    pub fn page_count(&self, items: &[Item]) -> Result<usize, Error> {
        Ok(Document::new(self, items)?.page_count())
    }

    /// The document as PDF, with its fonts embedded.
    pub fn pdf(&self, items: &[Item]) -> Result<Vec<u8>, Error> {
        pdf::write(&Document::new(self, items)?)
    }

    /// The document as SVG, with its pages one below another.
    pub fn svg(&self, items: &[Item]) -> Result<String, Error> {
        if self.is_fillable {
            return Err(Error::FieldsInSvg);
        }
        svg::write(&Document::new(self, items)?)
    }
}

//! A whole document: its margins, its sections, and which items go on which page.

pub mod measures;
pub mod needs;
pub mod slots;

use ninefold::words::capitalised;

use ninefold::Level;

use crate::drawing::Drawing;
use crate::paper::{INCH, MM};
use crate::plan::needs::Needs;
use crate::plan::slots::{Area, Section, Slots};
use crate::typeset::Typesetter;
use crate::{Error, Item, Layout, Margins};

/// A page count, and the gutter in inches that print-on-demand printers ask for up to that count.
const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
const SMALLEST_OUTER_MARGIN: f32 = 0.25 * INCH;
/// The title's size, as a multiple of the size of ordinary text.
const TITLE_SCALE: f32 = 1.9;
const LONGEST_TITLE: usize = 1000;

pub struct Document<'a> {
    pub layout: &'a Layout,
    pub typesetter: Typesetter,
    pub items: &'a [Item],
    /// The margins of an odd page. A book's even pages mirror them.
    pub margins: Margins,
    parts: Vec<Part>,
    pub has_page_numbers: bool,
}

/// A run of pages with one heading and one layout: the puzzles, a chapter, or the answers.
pub struct Part {
    pub section: Section,
    /// Indices into [`Document::items`].
    item_indices: Vec<usize>,
    pub slots: Slots,
    pub head: String,
}

impl Part {
    fn page_count(&self) -> usize {
        self.item_indices.len().div_ceil(self.slots.corners.len())
    }
}

impl<'a> Document<'a> {
    pub fn new(layout: &'a Layout, items: &'a [Item]) -> Result<Document<'a>, Error> {
        if items.is_empty() {
            return Err(Error::Empty);
        }
        if layout.title.len() > LONGEST_TITLE {
            return Err(Error::DoesNotFit("the title is too long for one line".into()));
        }
        let (typesetter, margins) = (Typesetter::new(layout)?, margins(layout)?);
        let mut document = Document {
            layout,
            typesetter,
            items,
            margins,
            parts: Vec::new(),
            has_page_numbers: false,
        };
        // The gutter depends on the page count, and the page count on the gutter. A wider gutter,
        // or room for page numbers, never makes fewer pages, so try the narrowest gutter first.
        for (most_pages, inches) in GUTTERS {
            if layout.is_book {
                let usual = layout.margins.map_or(0.0, |it| it.left).max(inches * INCH);
                document.margins.left = layout.gutter.map_or(usual, |gutter| gutter.0);
            }
            document.parts = document.find_parts()?;
            if document.last_page() > 1 && !layout.omits_page_numbers {
                document.has_page_numbers = true;
                document.parts = document.find_parts()?;
            }
            if !layout.is_book || document.last_page() <= most_pages {
                break;
            }
        }
        Ok(document)
    }

    pub fn page_count(&self) -> usize {
        self.parts.iter().map(Part::page_count).sum()
    }

    fn last_page(&self) -> usize {
        self.layout.pages_before + self.page_count()
    }

    /// Each page is drawn when it is asked for, so a long book needs little memory.
    pub fn pages(&self) -> impl Iterator<Item = Result<Vec<Drawing>, Error>> {
        let pages = self.parts.iter().flat_map(|part| {
            part.item_indices
                .chunks(part.slots.corners.len())
                .map(move |item_indices| (part, item_indices))
        });
        pages
            .zip(self.layout.pages_before + 1..)
            .map(|((part, item_indices), number)| self.page(part, item_indices, number))
    }

    fn find_parts(&self) -> Result<Vec<Part>, Error> {
        let Layout { title, has_answers, omits_numbers, omits_levels, .. } = self.layout;
        let puzzles =
            Vec::from_iter((0..self.items.len()).filter(|&it| self.items[it].verdict.is_some()));
        let has_caption = |&nth: &usize| {
            !(*omits_numbers && *omits_levels) || self.items[nth].refusal().is_some()
        };
        let (has_captions, all) =
            (puzzles.iter().any(has_caption), (0..self.items.len()).collect());
        let mut parts = match self.layout.has_chapters {
            true => self.chapters(self.part(
                Section::Puzzles,
                all,
                self.head_of("chapter"),
                has_captions,
            )?),
            false => vec![self.part(Section::Puzzles, all, title.clone(), has_captions)?],
        };
        if *has_answers && !puzzles.is_empty() {
            parts.push(self.part(Section::Answers, puzzles, self.head_of("answers"), true)?);
        }
        Ok(parts)
    }

    /// Splits the puzzles wherever the level changes. The chapters share the slots of `whole`, so
    /// that the grids have one size throughout.
    fn chapters(&self, whole: Part) -> Vec<Part> {
        let level = |&nth: &usize| self.items[nth].level().map(Level::id);
        let chapter = |item_indices: &[usize]| Part {
            head: level(&item_indices[0]).map_or(self.layout.title.clone(), |it| self.head_of(it)),
            item_indices: item_indices.to_vec(),
            slots: whole.slots.clone(),
            section: whole.section,
        };
        whole.item_indices.chunk_by(|a, b| level(a) == level(b)).map(chapter).collect()
    }

    fn head_of(&self, part: &str) -> String {
        let title = &self.layout.title;
        if title.is_empty() { capitalised(part) } else { format!("{title}: {part}") }
    }

    fn part(
        &self,
        section: Section,
        item_indices: Vec<usize>,
        head: String,
        has_captions: bool,
    ) -> Result<Part, Error> {
        let (Margins { top, bottom, .. }, text_size) =
            (self.margins, slots::text_size(self.layout));
        let foot = if self.has_page_numbers { text_size * 2.9 } else { 0.0 };
        let height = self.layout.paper.height - top - bottom - self.head_height(&head) - foot;
        let area = Area { width: self.width(), height, text_size, has_captions };
        let items = Vec::from_iter(item_indices.iter().map(|&nth| &self.items[nth]));
        let needs = Needs::of(section, &items, self.layout, &self.typesetter)?;
        let slots = Slots::new(items.len(), &needs, &area, self.layout)?;
        Ok(Part { section, slots, item_indices, head })
    }

    pub fn width(&self) -> f32 {
        self.layout.paper.width - self.margins.left - self.margins.right
    }

    pub fn title_size(&self) -> f32 {
        (slots::text_size(self.layout) * TITLE_SCALE).min(24.0)
    }

    pub fn head_height(&self, head: &str) -> f32 {
        if head.is_empty() { 0.0 } else { self.title_size() * 1.9 }
    }
}

fn margins(layout: &Layout) -> Result<Margins, Error> {
    let usual = (layout.paper.width.min(layout.paper.height) * 0.075).min(15.0 * MM);
    let all = Margins { top: usual, right: usual, bottom: usual, left: usual };
    if !layout.is_book {
        return Ok(layout.margins.unwrap_or(all));
    }
    let ends = usual.max(0.5 * INCH);
    let margins = layout.margins.unwrap_or(Margins {
        top: ends,
        right: SMALLEST_OUTER_MARGIN,
        bottom: ends,
        ..all
    });
    if margins.top.min(margins.right).min(margins.bottom) < SMALLEST_OUTER_MARGIN - 0.01 {
        return Err(Error::DoesNotFit("a book's outer margins must be 0.25in or more".into()));
    }
    Ok(margins)
}

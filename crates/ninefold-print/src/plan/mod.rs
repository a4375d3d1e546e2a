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

/// The most pages that each gutter serves, in inches, as print-on-demand printers ask.
const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
const LEAST_OUTSIDE: f32 = 0.25 * INCH;
/// Of the size of ordinary text.
const TITLE_SCALE: f32 = 1.9;
const LONGEST_TITLE: usize = 1000;

pub struct Document<'a> {
    pub layout: &'a Layout,
    pub setter: Typesetter,
    pub items: &'a [Item],
    /// Those of an odd page.
    pub margins: Margins,
    parts: Vec<Part>,
    pub has_page_numbers: bool,
}

/// One section's pages.
pub struct Part {
    pub section: Section,
    /// Places in the document's items.
    members: Vec<usize>,
    pub slots: Slots,
    pub head: String,
}

impl Part {
    fn page_count(&self) -> usize {
        self.members.len().div_ceil(self.slots.corners.len())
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
        let (setter, margins) = (Typesetter::new(layout)?, margins(layout)?);
        let mut document =
            Document { layout, setter, items, margins, parts: Vec::new(), has_page_numbers: false };
        // A wider gutter, or room for page numbers, can make more pages, but never fewer.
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
            part.members.chunks(part.slots.corners.len()).map(move |members| (part, members))
        });
        pages
            .zip(self.layout.pages_before + 1..)
            .map(|((part, members), number)| self.page(part, members, number))
    }

    fn find_parts(&self) -> Result<Vec<Part>, Error> {
        let Layout { title, has_answers, omits_numbers, omits_levels, .. } = self.layout;
        let puzzles =
            Vec::from_iter((0..self.items.len()).filter(|&it| self.items[it].verdict.is_some()));
        let is_named = |&nth: &usize| {
            !(*omits_numbers && *omits_levels) || self.items[nth].refusal().is_some()
        };
        let (has_captions, all) = (puzzles.iter().any(is_named), (0..self.items.len()).collect());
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

    /// Cut from one part, so that the grids have one size throughout.
    fn chapters(&self, whole: Part) -> Vec<Part> {
        let level = |&nth: &usize| self.items[nth].level().map(Level::id);
        let chapter = |members: &[usize]| Part {
            head: level(&members[0]).map_or(self.layout.title.clone(), |it| self.head_of(it)),
            members: members.to_vec(),
            slots: whole.slots.clone(),
            section: whole.section,
        };
        whole.members.chunk_by(|a, b| level(a) == level(b)).map(chapter).collect()
    }

    fn head_of(&self, part: &str) -> String {
        let title = &self.layout.title;
        if title.is_empty() { capitalised(part) } else { format!("{title}: {part}") }
    }

    fn part(
        &self,
        section: Section,
        members: Vec<usize>,
        head: String,
        has_captions: bool,
    ) -> Result<Part, Error> {
        let (Margins { top, bottom, .. }, text_size) =
            (self.margins, slots::text_size(self.layout));
        let foot = if self.has_page_numbers { text_size * 2.9 } else { 0.0 };
        let height = self.layout.paper.height - top - bottom - self.head_height(&head) - foot;
        let area = Area { width: self.width(), height, text_size, has_captions };
        let items = Vec::from_iter(members.iter().map(|&nth| &self.items[nth]));
        let needs = Needs::of(section, &items, self.layout, &self.setter)?;
        let slots = Slots::new(items.len(), &needs, &area, self.layout)?;
        Ok(Part { section, slots, members, head })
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
    let margins =
        layout.margins.unwrap_or(Margins { top: ends, right: LEAST_OUTSIDE, bottom: ends, ..all });
    if margins.top.min(margins.right).min(margins.bottom) < LEAST_OUTSIDE - 0.01 {
        return Err(Error::DoesNotFit("a book's outer margins must be 0.25in or more".into()));
    }
    Ok(margins)
}

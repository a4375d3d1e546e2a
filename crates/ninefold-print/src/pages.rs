//! A whole document: its sections, margins, heads, captions and page numbers.

use std::rc::Rc;

use ninefold::Refusal;

use crate::drawing::{Drawing, Point, Text};
use crate::grid::{self, Filling, Measures};
use crate::paper::{INCH, MM};
use crate::slots::{self, Area, Section, Slots};
use crate::text::{Run, Typesetter, Weight};
use crate::{Error, Item, Layout, Margins};

/// The most pages that each gutter serves, in inches, as print-on-demand printers ask.
const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
const LEAST_OUTSIDE: f32 = 0.25 * INCH;
const QUIET_GREY: f32 = 0.3;
/// Of the size of ordinary text.
const TITLE_SCALE: f32 = 1.9;
const LONGEST_TITLE: usize = 1000;

pub struct Document<'a> {
    pub layout: &'a Layout,
    pub setter: Typesetter,
    items: &'a [Item],
    /// Those of an odd page.
    margins: Margins,
    parts: Vec<Part>,
    has_page_numbers: bool,
}

/// One section's pages.
struct Part {
    section: Section,
    /// Places in the document's items.
    members: Vec<usize>,
    slots: Slots,
    head: String,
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
                document.margins.left = layout.gutter.map_or(inches * INCH, |gutter| gutter.0);
            }
            document.parts = document.find_parts()?;
            if document.page_count() > 1 && !layout.omits_page_numbers {
                document.has_page_numbers = true;
                document.parts = document.find_parts()?;
            }
            if !layout.is_book || document.page_count() <= most_pages {
                break;
            }
        }
        Ok(document)
    }

    pub fn page_count(&self) -> usize {
        self.parts.iter().map(Part::page_count).sum()
    }

    /// Each page is drawn when it is asked for, so a long book needs little memory.
    pub fn pages(&self) -> impl Iterator<Item = Result<Vec<Drawing>, Error>> {
        let pages = self.parts.iter().flat_map(|part| {
            part.members.chunks(part.slots.corners.len()).map(move |members| (part, members))
        });
        pages.zip(1..).map(|((part, members), number)| self.page(part, members, number))
    }

    fn find_parts(&self) -> Result<Vec<Part>, Error> {
        let Layout { title, has_answers, omits_numbers, omits_levels, .. } = self.layout;
        let puzzles =
            Vec::from_iter((0..self.items.len()).filter(|&it| self.items[it].verdict.is_some()));
        let is_named = |&nth: &usize| {
            !(*omits_numbers && *omits_levels) || self.items[nth].refusal().is_some()
        };
        let (has_captions, all) = (puzzles.iter().any(is_named), (0..self.items.len()).collect());
        let mut parts = vec![self.part(Section::Puzzles, all, title.clone(), has_captions)?];
        if *has_answers && !puzzles.is_empty() {
            let head =
                if title.is_empty() { "Answers".into() } else { format!("{title}: answers") };
            parts.push(self.part(Section::Answers, puzzles, head, true)?);
        }
        Ok(parts)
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
        let foot = if self.has_page_numbers { text_size * 2.4 } else { 0.0 };
        let height = self.layout.paper.height - top - bottom - self.head_height(&head) - foot;
        let area = Area { width: self.width(), height, text_size, has_captions };
        let items = Vec::from_iter(members.iter().map(|&nth| &self.items[nth]));
        Ok(Part { section, slots: Slots::new(section, &items, &area, self.layout)?, members, head })
    }

    fn width(&self) -> f32 {
        self.layout.paper.width - self.margins.left - self.margins.right
    }

    fn title_size(&self) -> f32 {
        (slots::text_size(self.layout) * TITLE_SCALE).min(24.0)
    }

    fn head_height(&self, head: &str) -> f32 {
        if head.is_empty() { 0.0 } else { self.title_size() * 1.9 }
    }

    fn page(&self, part: &Part, members: &[usize], number: usize) -> Result<Vec<Drawing>, Error> {
        let is_verso = self.layout.is_book && number.is_multiple_of(2);
        let left = if is_verso { self.margins.right } else { self.margins.left };
        let origin = Point { x: left, y: self.margins.top };
        let head = (!part.head.is_empty()).then(|| self.head(&part.head)).transpose()?;
        let mut page = vec![Drawing { origin, texts: Vec::from_iter(head), ..Drawing::default() }];
        for (&nth, corner) in members.iter().zip(&part.slots.corners) {
            let y = origin.y + self.head_height(&part.head) + corner.y;
            let origin = Point { x: origin.x + corner.x, y };
            page.push(Drawing { origin, texts: self.caption(part, nth)?, ..Drawing::default() });
            page.push(Drawing { origin, ..self.grid(part, nth)? });
        }
        let foot = self.has_page_numbers.then(|| self.foot(number)).transpose()?;
        page.push(Drawing { origin, texts: Vec::from_iter(foot), ..Drawing::default() });
        page.retain(|drawing| !drawing.texts.is_empty() || !drawing.strokes.is_empty());
        Ok(page)
    }

    /// A long title shrinks, as far as ordinary text.
    fn head(&self, head: &str) -> Result<Text, Error> {
        let run = self.setter.set(head, Weight::Bold)?;
        let size = self.title_size().min(self.width() / (run.width + 0.2));
        if size < slots::text_size(self.layout) {
            return Err(Error::DoesNotFit("the title is too long for one line".into()));
        }
        let at = Point { x: (self.width() - run.width * size) / 2.0, y: self.title_size() };
        Ok(Text { run, at, size, grey: 0.0 })
    }

    /// In a book, at the outer corner.
    fn foot(&self, number: usize) -> Result<Text, Error> {
        let (run, size) =
            (self.setter.set(&number.to_string(), Weight::Regular)?, slots::text_size(self.layout));
        let spare = self.width() - run.width * size;
        let x = if self.layout.is_book { spare * (number % 2) as f32 } else { spare / 2.0 };
        let y = self.layout.paper.height - self.margins.top - self.margins.bottom - size * 0.2;
        Ok(Text { run, at: Point { x, y }, size, grey: QUIET_GREY })
    }

    /// The number on the left, and on the right the level, or why there is none.
    fn caption(&self, part: &Part, nth: usize) -> Result<Vec<Text>, Error> {
        let (item, is_answer) = (&self.items[nth], part.section == Section::Answers);
        let Some(verdict) = &item.verdict else { return Ok(Vec::new()) };
        let number = item.number.unwrap_or(nth as u64 + 1);
        let name = match is_answer {
            true => format!("Answer {number}"),
            false if self.layout.omits_numbers => String::new(),
            false => format!("Puzzle {number}"),
        };
        let remark = match verdict {
            Ok(_) if is_answer || self.layout.omits_levels => String::new(),
            Ok((_, level)) => level.id()[..1].to_uppercase() + &level.id()[1..],
            Err(Refusal::Multiple) => "Several solutions".into(),
            Err(Refusal::NoSolution) => "No solution".into(),
            Err(_) => "Not checked".into(),
        };
        let (name, remark) =
            (self.setter.set(&name, Weight::Bold)?, self.setter.set(&remark, Weight::Regular)?);
        let Slots { grid_width, caption_size, .. } = part.slots;
        let size = caption_size.min(grid_width / (name.width + remark.width + 0.6));
        let text = |run: &Rc<Run>, x, grey| Text {
            run: Rc::clone(run),
            at: Point { x, y: -caption_size * 0.5 },
            size,
            grey,
        };
        let texts =
            [text(&name, 0.0, 0.0), text(&remark, grid_width - remark.width * size, QUIET_GREY)];
        Ok(texts.into_iter().filter(|text| !text.run.glyphs.is_empty()).collect())
    }

    fn grid(&self, part: &Part, nth: usize) -> Result<Drawing, Error> {
        let item = &self.items[nth];
        let filling = match (part.section, &item.verdict) {
            (Section::Answers, Some(Ok((solution, _)))) => Filling::Answer(solution),
            (Section::Answers, _) => Filling::Nothing,
            (Section::Puzzles, verdict) => Filling::Open {
                has_pencil_marks: self.layout.has_pencil_marks && verdict.is_some(),
                fields: self.layout.is_fillable.then_some(nth + 1),
            },
        };
        grid::draw(
            item,
            filling,
            &Measures::new(item, part.slots.grid_width, self.layout),
            &self.setter,
        )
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

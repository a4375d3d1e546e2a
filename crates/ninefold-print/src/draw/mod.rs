//! One page as drawings: its heading, its grids with their captions, and its page number.

pub mod grid;
pub mod key;

use std::rc::Rc;

use ninefold::Refusal;

use crate::Error;
use crate::art::kind;
use crate::draw::grid::Filling;
use crate::draw::key::Key;
use crate::drawing::{Drawing, Point, Text};
use crate::plan::measures::Measures;
use crate::plan::slots::{self, Section, Slots};
use crate::plan::{Document, Part};
use crate::typeset::{Run, Weight};
use ninefold::words::capitalised;

const SECONDARY_TEXT_GREY: f32 = 0.3;

impl Document<'_> {
    pub fn page(
        &self,
        part: &Part,
        item_indices: &[usize],
        number: usize,
    ) -> Result<Vec<Drawing>, Error> {
        let is_left_page = self.layout.is_book && number.is_multiple_of(2);
        let left = if is_left_page { self.margins.right } else { self.margins.left };
        let origin = Point { x: left, y: self.margins.top };
        let head = (!part.head.is_empty()).then(|| self.head(&part.head)).transpose()?;
        let mut page = vec![Drawing { origin, texts: Vec::from_iter(head), ..Drawing::default() }];
        for (&nth, corner) in item_indices.iter().zip(&part.slots.corners) {
            let y = origin.y + self.head_height(&part.head) + corner.y;
            let origin = Point { x: origin.x + corner.x, y };
            page.push(Drawing { origin, texts: self.caption(part, nth)?, ..Drawing::default() });
            let drawings = self.grid(part, nth)?.into_iter();
            page.extend(drawings.map(|it| Drawing { origin: origin + it.origin, ..it }));
        }
        let page_number = self.has_page_numbers.then(|| self.page_number(number)).transpose()?;
        page.push(Drawing { origin, texts: Vec::from_iter(page_number), ..Drawing::default() });
        page.retain(|drawing| !drawing.texts.is_empty() || !drawing.figures.is_empty());
        Ok(page)
    }

    /// The page's heading. A long one shrinks to fit, but not below the size of ordinary text.
    fn head(&self, head: &str) -> Result<Text, Error> {
        let run = self.typesetter.set(head, Weight::Bold)?;
        let size = self.title_size().min(self.width() / (run.width + 0.2));
        if size < slots::text_size(self.layout) {
            return Err(Error::DoesNotFit("the title is too long for one line".into()));
        }
        let at = Point { x: (self.width() - run.width * size) / 2.0, y: self.title_size() };
        Ok(Text { run, at, size, grey: 0.0 })
    }

    /// The page number: centred at the foot, or in a book at the outer corner.
    fn page_number(&self, number: usize) -> Result<Text, Error> {
        let (run, size) = (
            self.typesetter.set(&number.to_string(), Weight::Regular)?,
            slots::text_size(self.layout),
        );
        let spare = self.width() - run.width * size;
        let x = if self.layout.is_book { spare * (number % 2) as f32 } else { spare / 2.0 };
        let y = self.layout.paper.height - self.margins.top - self.margins.bottom - size * 0.2;
        Ok(Text { run, at: Point { x, y }, size, grey: SECONDARY_TEXT_GREY })
    }

    /// The line over a grid: its number on the left, and on the right its kind, and its level or why it
    /// has none.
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
            Ok((_, None)) => String::new(),
            Ok((_, Some(level))) => capitalised(level.id()),
            Err(Refusal::Multiple) => "Several solutions".into(),
            Err(Refusal::NoSolution) => "No solution".into(),
            Err(_) => "Not checked".into(),
        };
        let name = self.typesetter.set(&name, Weight::Bold)?;
        let Slots { grid_width, caption_size, .. } = part.slots;
        let sized = |remark: &str| {
            let run = self.typesetter.set(remark, Weight::Regular)?;
            Ok::<_, Error>((caption_size.min(grid_width / (name.width + run.width + 0.6)), run))
        };
        let kind = kind::of(&item.puzzle).filter(|_| !is_answer);
        let with_kind = kind.map(|kind| {
            if remark.is_empty() { kind } else { format!("{kind}, {}", remark.to_lowercase()) }
        });
        // Where there is no room for the kind, the key still names it.
        let (size, remark) = match with_kind.map(|it| sized(&it)).transpose()? {
            Some(fitted) if fitted.0 >= slots::smallest_text(self.layout) => fitted,
            _ => sized(&remark)?,
        };
        if size < slots::smallest_text(self.layout) {
            return Err(Error::DoesNotFit(
                "a caption is wider than its grid; try fewer to a page".into(),
            ));
        }
        let text = |run: &Rc<Run>, x, grey| Text {
            run: Rc::clone(run),
            at: Point { x, y: -caption_size * 0.5 },
            size,
            grey,
        };
        let texts = [
            text(&name, 0.0, 0.0),
            text(&remark, grid_width - remark.width * size, SECONDARY_TEXT_GREY),
        ];
        Ok(texts.into_iter().filter(|text| !text.run.glyphs.is_empty()).collect())
    }

    /// The grid, and under it the setter's prose and a variant's key.
    fn grid(&self, part: &Part, nth: usize) -> Result<[Drawing; 2], Error> {
        let item = &self.items[nth];
        let filling = match (part.section, &item.verdict) {
            (Section::Answers, Some(Ok((solution, _)))) => Filling::Answer(solution),
            (Section::Answers, _) => Filling::Nothing,
            (Section::Puzzles, verdict) => Filling::Open {
                has_pencil_marks: self.layout.has_pencil_marks && verdict.is_some(),
                fields: self.layout.is_fillable.then_some(nth + 1),
            },
        };
        let (mut art, slots, typesetter) = (item.art(), &part.slots, &self.typesetter);
        let key = art.as_mut().map_or(Vec::new(), |art| std::mem::take(&mut art.key));
        let key = Key::new(item.sentences(key, part.section, typesetter), typesetter)?;
        let width = slots.grid_width_above(&key);
        let measures = Measures::new(item, art.as_ref().map(|it| it.room), width, self.layout);
        let grid = grid::draw(item, art.as_ref(), filling, &measures, typesetter)?;
        let key = key.draw(slots.grid_width, slots.key_size, measures.thinnest, typesetter)?;
        Ok([
            Drawing { origin: measures.corner, ..grid },
            Drawing { origin: Point { x: 0.0, y: width }, ..key },
        ])
    }
}

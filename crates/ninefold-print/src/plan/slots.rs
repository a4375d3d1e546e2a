//! Slots: the places on a page where a section's grids stand, and how many there are to a page.

use crate::draw::key::Key;
use crate::drawing::Point;
use crate::plan::needs::Needs;
use crate::{Error, Layout};

const USUAL_COUNTS: [usize; 6] = [1, 2, 4, 6, 9, 12];
pub const LARGE_PRINT: f32 = 16.0;
/// In points. Smaller type cannot be read.
pub const SMALLEST_DIGIT: f32 = 5.0;
/// A grid's greatest share of the area's width. A grid that touches the margins looks crowded.
const WIDEST_SHARE: f32 = 0.95;
/// Slots are narrowed to leave room for the key below, but not under this share of the height
/// available, because a narrower key wraps onto more lines.
const NARROWEST_SHARE: f32 = 0.85;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Puzzles,
    Answers,
}

/// The part of a page that the grids share.
pub struct Area {
    pub width: f32,
    pub height: f32,
    /// The font size of ordinary text. Captions and the gaps between grids are scaled to it.
    pub text_size: f32,
    pub has_captions: bool,
}

#[derive(Clone)]
pub struct Slots {
    /// Each grid's top left corner within the area, in reading order.
    pub corners: Vec<Point>,
    /// The width of a grid, including any clues outside it.
    pub grid_width: f32,
    /// The height of a grid and the key under it.
    height: f32,
    pub caption_size: f32,
    /// The font size of the key.
    pub key_size: f32,
}

impl Slots {
    /// Slots for as many grids to a page as the layout asks for, or else for the largest usual
    /// count at which the grids are comfortable to use.
    pub fn new(
        item_count: usize,
        needs: &Needs,
        area: &Area,
        layout: &Layout,
    ) -> Result<Slots, Error> {
        let (asked, fewest, most) = match needs.section {
            Section::Puzzles => (layout.per_page, 1, 6),
            Section::Answers => (layout.answers_per_page, 4, 12),
        };
        let count = asked.unwrap_or_else(|| {
            let enough = USUAL_COUNTS.into_iter().find(|&count| count >= item_count.max(fewest));
            let counts =
                USUAL_COUNTS.into_iter().filter(|&it| it <= enough.unwrap_or(most).min(most));
            let is_comfortable =
                |&count: &usize| needs.is_comfortable(&Slots::of(count, needs, area, layout));
            counts.rev().find(is_comfortable).unwrap_or(1)
        });
        if !(1..=100).contains(&count) {
            return Err(Error::DoesNotFit("a page holds from 1 to 100 grids".into()));
        }
        let slots = Slots::of(count, needs, area, layout);
        let Some(reason) = needs.why_too_small(&slots) else { return Ok(slots) };
        let what = if needs.section == Section::Puzzles { "grid" } else { "answer" };
        Err(Error::DoesNotFit(match count {
            1 => format!(
                "even with one {what} to a page, {reason}; try larger paper or smaller margins"
            ),
            _ => format!("with {count} {what}s to a page, {reason}; try fewer, or larger paper"),
        }))
    }

    /// The width of the grid above this key. A long key makes its grid smaller than the others.
    pub fn grid_width_above(&self, key: &Key) -> f32 {
        (self.height - key.height(self.grid_width, self.key_size)).min(self.grid_width).max(0.0)
    }

    /// Arranges `count` slots in the rows and columns that make the grids largest.
    fn of(count: usize, needs: &Needs, area: &Area, layout: &Layout) -> Slots {
        let caption_size = match count {
            _ if layout.is_large_print => area.text_size,
            1..=2 => area.text_size * 1.2,
            3..=6 => area.text_size,
            _ => (area.text_size * 0.85).max(7.0),
        };
        let caption = if area.has_captions { caption_size * 1.45 } else { 0.0 };
        let key_size =
            if layout.is_large_print { caption_size } else { (caption_size * 0.7).max(5.5) };
        let gap = caption_size.min(11.0) * 2.0;
        let room = |total: f32, count: usize| (total - gap * (count - 1) as f32) / count as f32;
        let down = |rows: usize| room(area.height, rows) - caption;
        let width_with = |columns: usize| {
            let (across, down) =
                (room(area.width, columns).min(area.width * WIDEST_SHARE), down(count / columns));
            let keys = needs.key_heights(across.min(down), key_size);
            let shortest = keys.reduce(f32::min).unwrap_or(0.0);
            across.min((down - shortest).max(down.min(down * NARROWEST_SHARE)))
        };
        let choices = (1..=count).filter(|&columns| count.is_multiple_of(columns));
        let columns = choices.max_by(|&a, &b| width_with(a).total_cmp(&width_with(b))).unwrap_or(1);
        let (rows, grid_width) = (count / columns, width_with(columns));
        let tallest = needs.key_heights(grid_width, key_size).fold(0.0, f32::max);
        let height = down(rows).min(grid_width + tallest);

        // Spare room widens each gap, to at most double. The rest is split between the two ends.
        let place = |nth: usize, count: usize, total: f32, size: f32| {
            let spare = (room(total, count) - size) * count as f32;
            let wider = (spare / (count + 1) as f32).min(gap);
            (spare - wider * (count - 1) as f32) / 2.0 + nth as f32 * (size + gap + wider)
        };
        let corner = |nth| Point {
            x: place(nth % columns, columns, area.width, grid_width),
            y: place(nth / columns, rows, area.height, height + caption) + caption,
        };
        Slots {
            corners: (0..count).map(corner).collect(),
            grid_width,
            height,
            caption_size,
            key_size,
        }
    }
}

pub fn smallest_text(layout: &Layout) -> f32 {
    if layout.is_large_print { LARGE_PRINT } else { SMALLEST_DIGIT }
}

/// The size of ordinary text.
pub fn text_size(layout: &Layout) -> f32 {
    let usual = (layout.paper.width.min(layout.paper.height) / 58.0).clamp(8.0, 14.0);
    if layout.is_large_print { LARGE_PRINT } else { usual }
}

//! How large a section's grids must be, and how much room the words under them take.

use std::collections::HashSet;

use crate::art::Room;
use crate::key::Key;
use crate::measures::Measures;
use crate::paper::MM;
use crate::slots::{LARGE_PRINT, SMALLEST_DIGIT, Section};
use crate::text::Typesetter;
use crate::{Error, Item, Layout};

/// In points.
const SMALLEST_MARK: f32 = 3.5;
const SMALLEST_CLUE: f32 = 2.8;

pub struct Needs<'a> {
    samples: Vec<Sample<'a>>,
    keys: Vec<Key>,
    pub section: Section,
    layout: &'a Layout,
}

/// One kind of grid.
struct Sample<'a> {
    item: &'a Item,
    has_marks: bool,
    room: Option<Room>,
}

impl<'a> Needs<'a> {
    pub fn of(
        section: Section,
        items: &[&'a Item],
        layout: &'a Layout,
        setter: &Typesetter,
    ) -> Result<Needs<'a>, Error> {
        let (mut samples, mut keys, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for &item in items {
            let (art, wanted) = (item.art(), layout.has_pencil_marks && item.verdict.is_some());
            let has_marks =
                section == Section::Puzzles && (wanted || item.puzzle.has_restrictions());
            samples.push(Sample { item, has_marks, room: art.as_ref().map(|art| art.room) });
            let Some(key) = art.map(|art| art.key) else { continue };
            if seen.insert(String::from_iter(key.iter().map(|entry| entry.words.as_str()))) {
                keys.push(Key::new(key, setter)?);
            }
        }
        samples
            .dedup_by_key(|it| (it.item.puzzle.shape(), it.item.symbols(), it.has_marks, it.room));
        Ok(Needs { samples, keys, section, layout })
    }

    /// Of the tallest.
    pub fn key_height(&self, width: f32, size: f32) -> f32 {
        self.keys.iter().map(|key| key.height(width, size)).fold(0.0, f32::max)
    }

    pub fn is_roomy(&self, grid_width: f32) -> bool {
        let is_roomy = |sample: &Sample| {
            let (Measures { cell, mark_size, .. }, clue_size) = self.measure(sample, grid_width);
            let (comfortable, clear_clue) = match self.section {
                Section::Answers => (4.3, 4.0),
                _ if self.layout.is_large_print => (11.0, 9.0),
                // Small grids are mostly for children, who write large.
                _ if sample.item.puzzle.shape().side() <= 6 => (11.0, 6.0),
                _ => (7.3, 6.0),
            };
            cell >= comfortable * MM
                && clue_size >= clear_clue
                && (!sample.has_marks || mark_size >= 6.0)
        };
        self.samples.iter().all(is_roomy) && self.flaw(grid_width).is_none()
    }

    pub fn flaw(&self, grid_width: f32) -> Option<String> {
        self.samples.iter().find_map(|sample| {
            let (Measures { digit_size, mark_size, .. }, clue_size) =
                self.measure(sample, grid_width);
            let side = sample.item.puzzle.shape().side();
            let (what, size, least) = match self.layout.is_large_print {
                _ if digit_size <= 0.0 && self.key_height(0.0, 1.0) > 0.0 => {
                    return Some("the margins and the rules in words leave no room".into());
                }
                _ if digit_size <= 0.0 => return Some("the margins leave no room".into()),
                true if digit_size < LARGE_PRINT => ("large-print digits", digit_size, LARGE_PRINT),
                _ if digit_size < SMALLEST_DIGIT => ("digits", digit_size, SMALLEST_DIGIT),
                _ if sample.has_marks && mark_size < SMALLEST_MARK => {
                    ("pencil marks", mark_size, SMALLEST_MARK)
                }
                _ if clue_size < SMALLEST_CLUE => ("smallest clues", clue_size, SMALLEST_CLUE),
                _ => return None,
            };
            let size = (size * 10.0).floor() / 10.0;
            Some(format!("a {side}x{side}'s {what} would be {size} points, and need {least}"))
        })
    }

    /// With the size of the smallest clue that is written, which is infinite if there is none.
    fn measure(&self, sample: &Sample, grid_width: f32) -> (Measures, f32) {
        let measures = Measures::new(sample.item, sample.room, grid_width, self.layout);
        let smallest = sample.room.and_then(|room| room.smallest_label);
        let clue_size = smallest.map_or(f32::INFINITY, |size| size * measures.pitch());
        (measures, clue_size)
    }
}

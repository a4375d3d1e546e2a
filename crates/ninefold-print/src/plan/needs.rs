//! How large a section's grids must be, and how much room the words under them take.

use std::collections::HashMap;

use crate::art::Room;
use crate::draw::key::Key;
use crate::paper::MM;
use crate::plan::measures::Measures;
use crate::plan::slots::{LARGE_PRINT, SMALLEST_DIGIT, Section, Slots};
use crate::typeset::Typesetter;
use crate::{Error, Item, Layout};

/// In points.
const SMALLEST_MARK: f32 = 3.5;
const SMALLEST_CLUE: f32 = 2.8;

pub struct Needs<'a> {
    samples: Vec<Sample<'a>>,
    /// Each once. Plain Sudoku has an empty one.
    keys: Vec<Key>,
    pub section: Section,
    layout: &'a Layout,
}

/// One kind of grid.
struct Sample<'a> {
    item: &'a Item,
    has_marks: bool,
    room: Option<Room>,
    /// Its place in [`Needs::keys`].
    key: usize,
}

impl<'a> Needs<'a> {
    pub fn of(
        section: Section,
        items: &[&'a Item],
        layout: &'a Layout,
        setter: &Typesetter,
    ) -> Result<Needs<'a>, Error> {
        let (mut samples, mut keys, mut places) = (Vec::new(), Vec::new(), HashMap::new());
        for &item in items {
            let (art, wanted) = (item.art(), layout.has_pencil_marks && item.verdict.is_some());
            let has_marks =
                section == Section::Puzzles && (wanted || item.puzzle.has_restrictions());
            let (room, mut entries) =
                (art.as_ref().map(|art| art.room), item.sentences(section, setter));
            entries.extend(art.into_iter().flat_map(|art| art.key));
            let words = String::from_iter(entries.iter().map(|entry| entry.words.as_str()));
            let key = *places.entry(words).or_insert(keys.len());
            if key == keys.len() {
                keys.push(Key::new(entries, setter)?);
            }
            samples.push(Sample { item, has_marks, room, key });
        }
        samples.dedup_by_key(|&mut Sample { item, has_marks, room, key }| {
            (item.puzzle.shape(), item.symbols(), has_marks, room, key)
        });
        Ok(Needs { samples, keys, section, layout })
    }

    pub fn key_heights(&self, width: f32, size: f32) -> impl Iterator<Item = f32> {
        self.keys.iter().map(move |key| key.height(width, size))
    }

    pub fn is_roomy(&self, slots: &Slots) -> bool {
        let is_roomy = |sample: &Sample| {
            let (Measures { cell, mark_size, .. }, clue_size) = self.measure(sample, slots);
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
        self.samples.iter().all(is_roomy) && self.flaw(slots).is_none()
    }

    pub fn flaw(&self, slots: &Slots) -> Option<String> {
        self.samples.iter().find_map(|sample| {
            let (Measures { digit_size, mark_size, .. }, clue_size) = self.measure(sample, slots);
            let side = sample.item.puzzle.shape().side();
            // Variants of one size differ in what they need, so say which is at fault.
            let whose = match sample.room.and(sample.item.number) {
                Some(number) => format!("puzzle {number}'s"),
                None => format!("a {side}x{side}'s"),
            };
            let (what, size, least) = match self.layout.is_large_print {
                _ if digit_size <= 0.0 && self.keys[sample.key].height(0.0, 1.0) > 0.0 => {
                    return Some(format!("the margins and {whose} rules in words leave no room"));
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
            Some(format!("{whose} {what} would be {size} points, and need {least}"))
        })
    }

    /// With the size of the smallest clue that is written, which is infinite if there is none.
    fn measure(&self, sample: &Sample, slots: &Slots) -> (Measures, f32) {
        let width = slots.width_over(&self.keys[sample.key]);
        let measures = Measures::new(sample.item, sample.room, width, self.layout);
        let smallest = sample.room.and_then(|room| room.smallest_label);
        let clue_size = smallest.map_or(f32::INFINITY, |size| size * measures.pitch());
        (measures, clue_size)
    }
}

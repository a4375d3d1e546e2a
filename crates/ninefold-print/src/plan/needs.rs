//! How large a section's grids must be, and how much room the words under them take.

use std::collections::HashMap;

use crate::art::Room;
use crate::draw::key::Key;
use crate::paper::MM;
use crate::plan::measures::Measures;
use crate::plan::slots::{LARGE_PRINT, SMALLEST_DIGIT, Section, Slots};
use crate::typeset::Typesetter;
use crate::{Error, Item, Layout};

/// The smallest legible pencil mark and variant's clue, in points.
const SMALLEST_MARK: f32 = 3.5;
const SMALLEST_CLUE: f32 = 2.8;

pub struct Needs<'a> {
    kinds: Vec<GridKind<'a>>,
    /// The distinct keys. A grid with no words under it has an empty key.
    keys: Vec<Key>,
    pub section: Section,
    layout: &'a Layout,
}

/// What decides the room that a grid needs. Consecutive items that are alike in this share one.
struct GridKind<'a> {
    item: &'a Item,
    has_marks: bool,
    room: Option<Room>,
    /// An index into [`Needs::keys`].
    key: usize,
}

impl<'a> Needs<'a> {
    pub fn of(
        section: Section,
        items: &[&'a Item],
        layout: &'a Layout,
        typesetter: &Typesetter,
    ) -> Result<Needs<'a>, Error> {
        let (mut kinds, mut keys, mut places) = (Vec::new(), Vec::new(), HashMap::new());
        for &item in items {
            let (art, wanted) = (item.art(), layout.has_pencil_marks && item.verdict.is_some());
            let has_marks = section == Section::Puzzles && (wanted || item.has_small_digits());
            let room = art.as_ref().map(|art| art.room);
            let entries =
                item.sentences(art.map_or(Vec::new(), |art| art.key), section, typesetter);
            let words = String::from_iter(entries.iter().map(|entry| entry.words.as_str()));
            let key = *places.entry(words).or_insert(keys.len());
            if key == keys.len() {
                keys.push(Key::new(entries, typesetter)?);
            }
            kinds.push(GridKind { item, has_marks, room, key });
        }
        kinds.dedup_by_key(|&mut GridKind { item, has_marks, room, key }| {
            (item.puzzle.shape(), item.symbols(), has_marks, room, key)
        });
        Ok(Needs { kinds, keys, section, layout })
    }

    pub fn key_heights(&self, width: f32, size: f32) -> impl Iterator<Item = f32> {
        self.keys.iter().map(move |key| key.height(width, size))
    }

    /// Whether every grid is large enough to use with ease, and not merely legible.
    pub fn is_comfortable(&self, slots: &Slots) -> bool {
        let is_comfortable = |kind: &GridKind| {
            let (Measures { cell, mark_size, .. }, clue_size) = self.measure(kind, slots);
            let (comfortable_cell_mm, comfortable_clue_size) = match self.section {
                Section::Answers => (4.3, 4.0),
                _ if self.layout.is_large_print => (11.0, 9.0),
                // Small grids are mostly for children, who write large.
                _ if kind.item.puzzle.shape().side() <= 6 => (11.0, 6.0),
                _ => (7.3, 6.0),
            };
            cell >= comfortable_cell_mm * MM
                && clue_size >= comfortable_clue_size
                && (!kind.has_marks || mark_size >= 6.0)
        };
        self.kinds.iter().all(is_comfortable) && self.why_too_small(slots).is_none()
    }

    /// What would be too small to read in these slots, in words. `None` if everything is legible.
    pub fn why_too_small(&self, slots: &Slots) -> Option<String> {
        self.kinds.iter().find_map(|kind| {
            let (Measures { digit_size, mark_size, .. }, clue_size) = self.measure(kind, slots);
            let side = kind.item.puzzle.shape().side();
            // Variants of one size need different amounts of room, so name the puzzle at fault.
            let whose = match kind.room.and(kind.item.number) {
                Some(number) => format!("puzzle {number}'s"),
                None => format!("a {side}x{side}'s"),
            };
            let (what, size, least) = match self.layout.is_large_print {
                _ if digit_size <= 0.0 && self.keys[kind.key].height(0.0, 1.0) > 0.0 => {
                    return Some(format!("the margins and {whose} rules in words leave no room"));
                }
                _ if digit_size <= 0.0 => return Some("the margins leave no room".into()),
                true if digit_size < LARGE_PRINT => ("large-print digits", digit_size, LARGE_PRINT),
                _ if digit_size < SMALLEST_DIGIT => ("digits", digit_size, SMALLEST_DIGIT),
                _ if kind.has_marks && mark_size < SMALLEST_MARK => {
                    ("pencil marks", mark_size, SMALLEST_MARK)
                }
                _ if clue_size < SMALLEST_CLUE => ("smallest clues", clue_size, SMALLEST_CLUE),
                _ => return None,
            };
            let size = (size * 10.0).floor() / 10.0;
            Some(format!("{whose} {what} would be {size} points, and need {least}"))
        })
    }

    /// The grid's measures, and the font size of its smallest clue (infinite if it has no clues).
    fn measure(&self, kind: &GridKind, slots: &Slots) -> (Measures, f32) {
        let width = slots.grid_width_above(&self.keys[kind.key]);
        let measures = Measures::new(kind.item, kind.room, width, self.layout);
        let smallest = kind.room.and_then(|room| room.smallest_label);
        let clue_size = smallest.map_or(f32::INFINITY, |size| size * measures.pitch());
        (measures, clue_size)
    }
}

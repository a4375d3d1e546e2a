//! The words under a variant's grid, broken into lines.

use crate::Error;
use crate::art::Sentence;
use crate::drawing::{Drawing, Point, Text};
use crate::typeset::{Typesetter, Weight};

// These lengths are shares of the font's size.
const LINE_HEIGHT: f32 = 1.3;
const GAP_ABOVE: f32 = 0.45;
const GAP_BETWEEN_ENTRIES: f32 = 0.6;
/// A sample's cell.
const SAMPLE_SCALE: f32 = 2.2;
const SAMPLE_WIDTH: f32 = Sentence::SAMPLE.x * SAMPLE_SCALE + 0.3;

pub struct Key {
    /// Each with the widths of its words.
    entries: Vec<(Sentence, Vec<f32>)>,
    space: f32,
}

/// Some of an entry's words, on one line.
struct Stretch {
    entry: usize,
    words: std::ops::Range<usize>,
    line: usize,
    x: f32,
}

impl Key {
    /// It leaves out what the pictures say well enough.
    pub fn new(entries: Vec<Sentence>, setter: &Typesetter) -> Result<Key, Error> {
        let width = |word: &str| setter.set(word, Weight::Regular).map(|run| run.width);
        let measured = |entry: Sentence| {
            let widths = entry.words.split(' ').map(width).collect::<Result<_, _>>()?;
            Ok((entry, widths))
        };
        let entries = entries.into_iter().filter(|entry| entry.is_needed).map(measured);
        let entries: Vec<_> = entries.collect::<Result<_, Error>>()?;
        // A font need have no space until there are words.
        let space = if entries.is_empty() { 0.0 } else { width(" ")? };
        Ok(Key { entries, space })
    }

    /// Infinite if a word is wider than a line.
    pub fn height(&self, width: f32, size: f32) -> f32 {
        let Some(stretches) = self.stretches(width / size) else { return f32::INFINITY };
        stretches.last().map_or(0.0, |it| (GAP_ABOVE + (it.line + 1) as f32 * LINE_HEIGHT) * size)
    }

    /// Its top left corner is the origin.
    pub fn draw(
        &self,
        width: f32,
        size: f32,
        finest: f32,
        setter: &Typesetter,
    ) -> Result<Drawing, Error> {
        let mut drawing = Drawing::default();
        for Stretch { entry, words, line, x } in self.stretches(width / size).unwrap_or_default() {
            let entry = &self.entries[entry].0;
            let at = Point { x, y: GAP_ABOVE + line as f32 * LINE_HEIGHT + 1.0 };
            if words.start == 0 {
                let rise = (setter.cap_height + Sentence::SAMPLE.y * SAMPLE_SCALE) / 2.0;
                let corner = (at - Point { x: SAMPLE_WIDTH, y: rise }) * size;
                let sample = entry.sample.iter();
                drawing
                    .figures
                    .extend(sample.map(|it| it.placed(corner, SAMPLE_SCALE * size, finest)));
            }
            let text = Vec::from_iter(entry.words.split(' '))[words].join(" ");
            let run = setter.set(&text, Weight::Regular)?;
            drawing.texts.push(Text { run, at: at * size, size, grey: 0.0 });
        }
        Ok(drawing)
    }

    /// An entry shares a line with the one before it only if all of it fits there.
    fn stretches(&self, width: f32) -> Option<Vec<Stretch>> {
        let (mut stretches, mut line, mut x) = (Vec::<Stretch>::new(), 0, 0.0);
        for (entry, (Sentence { sample, .. }, widths)) in self.entries.iter().enumerate() {
            let indent = if sample.is_empty() { 0.0 } else { SAMPLE_WIDTH };
            let whole: f32 = widths.iter().map(|word| word + self.space).sum();
            if entry > 0 && x + indent + whole - self.space > width {
                (line, x) = (line + 1, 0.0);
            }
            x += indent;
            for (nth, word) in widths.iter().enumerate() {
                if nth > 0 && x + word > width {
                    (line, x) = (line + 1, indent);
                }
                match stretches.last_mut() {
                    _ if x + word > width => return None,
                    Some(last) if (last.entry, last.line) == (entry, line) => last.words.end += 1,
                    _ => stretches.push(Stretch { entry, words: nth..nth + 1, line, x }),
                }
                x += word + self.space;
            }
            x += GAP_BETWEEN_ENTRIES;
        }
        Some(stretches)
    }
}

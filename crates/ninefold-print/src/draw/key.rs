//! The key: the sentences under a grid that explain its rules, broken into lines.

use crate::Error;
use crate::art::Sentence;
use crate::drawing::{Drawing, Point, Text};
use crate::typeset::{Typesetter, Weight};

// These lengths are shares of the font's size.
const LINE_HEIGHT: f32 = 1.3;
const GAP_ABOVE: f32 = 0.45;
const GAP_BETWEEN_ENTRIES: f32 = 0.6;
/// The size of one cell in a sample, the small picture before a sentence.
const SAMPLE_SCALE: f32 = 2.2;
const SAMPLE_WIDTH: f32 = Sentence::SAMPLE.x * SAMPLE_SCALE + 0.3;

pub struct Key {
    /// Each sentence, with the width of each of its words.
    entries: Vec<(Sentence, Vec<f32>)>,
    /// The width of a space.
    space: f32,
}

/// The words of one entry that fall on one line.
struct Fragment {
    entry: usize,
    words: std::ops::Range<usize>,
    line: usize,
    x: f32,
}

impl Key {
    pub fn new(entries: Vec<Sentence>, typesetter: &Typesetter) -> Result<Key, Error> {
        let width = |word: &str| typesetter.set(word, Weight::Regular).map(|run| run.width);
        let measured = |entry: Sentence| {
            let widths = entry.words.split(' ').map(width).collect::<Result<_, _>>()?;
            Ok((entry, widths))
        };
        let entries: Vec<_> = entries.into_iter().map(measured).collect::<Result<_, Error>>()?;
        // A user's font may lack a space, which is an error only if there are words to set.
        let space = if entries.is_empty() { 0.0 } else { width(" ")? };
        Ok(Key { entries, space })
    }

    /// The key's height when wrapped to `width`. Infinite if a word is wider than that.
    pub fn height(&self, width: f32, size: f32) -> f32 {
        let Some(fragments) = self.fragments(width / size) else { return f32::INFINITY };
        fragments.last().map_or(0.0, |it| (GAP_ABOVE + (it.line + 1) as f32 * LINE_HEIGHT) * size)
    }

    /// Draws the key, with its top left corner as the origin.
    pub fn draw(
        &self,
        width: f32,
        size: f32,
        thinnest: f32,
        typesetter: &Typesetter,
    ) -> Result<Drawing, Error> {
        let mut drawing = Drawing::default();
        for Fragment { entry, words, line, x } in self.fragments(width / size).unwrap_or_default() {
            let entry = &self.entries[entry].0;
            let at = Point { x, y: GAP_ABOVE + line as f32 * LINE_HEIGHT + 1.0 };
            if words.start == 0 {
                let rise = (typesetter.cap_height + Sentence::SAMPLE.y * SAMPLE_SCALE) / 2.0;
                let corner = (at - Point { x: SAMPLE_WIDTH, y: rise }) * size;
                let sample = entry.sample.iter();
                drawing
                    .figures
                    .extend(sample.map(|it| it.placed(corner, SAMPLE_SCALE * size, thinnest)));
            }
            let text = Vec::from_iter(entry.words.split(' '))[words].join(" ");
            let run = typesetter.set(&text, Weight::Regular)?;
            drawing.texts.push(Text { run, at: at * size, size, grey: 0.0 });
        }
        Ok(drawing)
    }

    /// Breaks the entries into lines. An entry shares a line with the previous entry only if it
    /// fits there whole. `None` if a word is wider than a line.
    fn fragments(&self, width: f32) -> Option<Vec<Fragment>> {
        let (mut fragments, mut line, mut x) = (Vec::<Fragment>::new(), 0, 0.0);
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
                match fragments.last_mut() {
                    _ if x + word > width => return None,
                    Some(last) if (last.entry, last.line) == (entry, line) => last.words.end += 1,
                    _ => fragments.push(Fragment { entry, words: nth..nth + 1, line, x }),
                }
                x += word + self.space;
            }
            x += GAP_BETWEEN_ENTRIES;
        }
        Some(fragments)
    }
}

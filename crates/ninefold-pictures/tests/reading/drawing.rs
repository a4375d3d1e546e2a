//! Draws pictures of puzzles, in code that shares nothing with the program that trains the networks.

use std::io::Cursor;

use ab_glyph::{Font, FontRef};
use image::{ImageFormat, Rgb, RgbImage};
use ninefold::Puzzle;

const FONT: &[u8] = include_bytes!("../../../ninefold-print/fonts/Inter-Regular.ttf");
/// The side of a cell in pixels. The grid has a margin of two cells.
pub const PITCH: f32 = 48.0;

pub struct Drawing {
    pub picture: RgbImage,
}

impl Drawing {
    /// Black on white.
    pub fn of(puzzle: &Puzzle) -> Drawing {
        Drawing::in_colours(puzzle, [255; 3], [20; 3])
    }

    pub fn in_colours(puzzle: &Puzzle, paper: [u8; 3], ink: [u8; 3]) -> Drawing {
        let (shape, side) = (puzzle.shape(), puzzle.shape().side() as f32);
        let size = ((side + 4.0) * PITCH) as u32;
        let mut drawing = Drawing { picture: RgbImage::from_pixel(size, size, Rgb(paper)) };
        let (rows, columns) = shape.boxes().unwrap_or((shape.side(), shape.side()));
        for line in 0..=shape.side() {
            let width = |every| if line.is_multiple_of(every) { 0.07 } else { 0.025 };
            drawing.rectangle([line as f32, side / 2.0], [width(columns), side], ink);
            drawing.rectangle([side / 2.0, line as f32], [side, width(rows)], ink);
        }
        for cell in shape.cells() {
            if let Some(digit) = puzzle.given(cell) {
                drawing.write(cell.row(), cell.column(), &digit.to_string(), ink);
            }
        }
        drawing
    }

    /// In cells from the grid's corner, as x and y.
    pub fn rectangle(&mut self, centre: [f32; 2], size: [f32; 2], colour: [u8; 3]) {
        let [xs, ys] = [0, 1].map(|axis| {
            let edge =
                |sign: f32| ((centre[axis] + 2.0 + sign * size[axis] / 2.0) * PITCH).round() as u32;
            edge(-1.0)..edge(1.0)
        });
        ys.for_each(|y| xs.clone().for_each(|x| self.picture.put_pixel(x, y, Rgb(colour))));
    }

    pub fn write(&mut self, row: usize, column: usize, text: &str, ink: [u8; 3]) {
        self.text([column as f32 + 0.5, row as f32 + 0.5], 0.8, text, ink);
    }

    /// `size` is the font's, in cells.
    pub fn text(&mut self, centre: [f32; 2], size: f32, text: &str, ink: [u8; 3]) {
        let font = FontRef::try_from_slice(FONT).unwrap();
        for (index, character) in text.chars().enumerate() {
            let glyph =
                font.outline_glyph(font.glyph_id(character).with_scale(size * PITCH)).unwrap();
            let along = (index as f32 - (text.len() - 1) as f32 / 2.0) * size * 0.5;
            let left = (centre[0] + 2.0 + along) * PITCH - glyph.px_bounds().width() / 2.0;
            let top = (centre[1] + 2.0) * PITCH - glyph.px_bounds().height() / 2.0;
            glyph.draw(|x, y, share| {
                let pixel = &mut self.picture[(left as u32 + x, top as u32 + y)];
                for (old, new) in pixel.0.iter_mut().zip(ink) {
                    *old = (f32::from(*old) * (1.0 - share) + f32::from(new) * share) as u8;
                }
            });
        }
    }

    pub fn file(&self, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        self.picture.write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    pub fn png(&self) -> Vec<u8> {
        self.file(ImageFormat::Png)
    }
}

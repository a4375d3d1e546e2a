//! What is on a page, in a form that any back end can write. Lengths are points, and y runs down.

use std::rc::Rc;

use crate::text::Run;

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// Marks that move together. Grids of one size repeat their coordinates, which compresses well.
#[derive(Default)]
pub struct Drawing {
    pub origin: Point,
    pub strokes: Vec<Stroke>,
    pub texts: Vec<Text>,
    pub fields: Vec<Field>,
}

/// Black lines of one width, with square ends that stop at their points.
pub struct Stroke {
    pub width: f32,
    pub lines: Vec<[Point; 2]>,
    /// Outlines of rectangles, by their top left and bottom right corners.
    pub frames: Vec<[Point; 2]>,
}

pub struct Text {
    pub run: Rc<Run>,
    /// The left end of the baseline.
    pub at: Point,
    pub size: f32,
    /// 0 is black, and 1 white.
    pub grey: f32,
}

/// A square to type a digit in.
pub struct Field {
    pub name: String,
    pub corner: Point,
    pub side: f32,
    pub text_size: f32,
    pub most_characters: usize,
}

/// A hundredth of a point is finer than any printer, and keeps the files short.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

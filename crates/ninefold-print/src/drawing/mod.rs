//! What is on a page, in a form that any back end can write. Lengths are points, and y runs down.

pub mod figure;
pub mod ink;

use std::ops::{Add, Mul, Sub};
use std::rc::Rc;

use crate::drawing::figure::Figure;
use crate::typeset::Run;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The way to another point, with length 1. To itself, that is rightward.
    pub fn toward(self, other: Point) -> Point {
        let way = other - self;
        let length = (way.x * way.x + way.y * way.y).sqrt();
        if length > 0.0 { way * (1.0 / length) } else { Point { x: 1.0, y: 0.0 } }
    }

    /// By a quarter, clockwise.
    pub fn turned(self) -> Point {
        Point { x: -self.y, y: self.x }
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        Point { x: self.x * factor, y: self.y * factor }
    }
}

/// Marks that move together. Grids of one size repeat their coordinates, which compresses well.
/// They are listed from back to front.
#[derive(Default)]
pub struct Drawing {
    pub origin: Point,
    pub figures: Vec<Figure>,
    pub texts: Vec<Text>,
    pub fields: Vec<Field>,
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

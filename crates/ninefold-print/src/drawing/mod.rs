//! What is on a page, in a form that any back end can write. Lengths are points, and y runs down.

pub mod as_svg;
pub mod figure;
pub mod ink;
#[cfg(feature = "documents")]
mod page;

use std::ops::{Add, Mul, Sub};

#[cfg(feature = "documents")]
pub use page::{Drawing, Field, Text, rounded};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The unit vector from this point toward `other`. It points right if the two are equal.
    pub fn toward(self, other: Point) -> Point {
        let offset = other - self;
        let length = (offset.x * offset.x + offset.y * offset.y).sqrt();
        if length > 0.0 { offset * (1.0 / length) } else { Point { x: 1.0, y: 0.0 } }
    }

    /// This vector, rotated clockwise by a quarter turn.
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

//! A smooth surface through a lattice, along which the grid is straightened.

use glam::{Mat2, Vec2, ivec2, vec2};
use image::imageops::interpolate_bilinear;
use image::{Rgb, RgbImage};

use super::lattice::Lattice;
use crate::decode::dimensions;

/// Where each cell's centre lies in the picture, for a square grid and one more cell all round.
#[derive(Clone, Debug)]
pub struct Mesh {
    pub side: usize,
    /// In reading order.
    nodes: Vec<Vec2>,
}

impl Mesh {
    pub fn through(lattice: &Lattice, side: usize) -> Mesh {
        let range = -1..=side as i32;
        let indexes = range.clone().flat_map(|y| range.clone().map(move |x| ivec2(x, y)));
        Mesh { side, nodes: indexes.map(|it| smoothed(lattice, it.as_vec2())).collect() }
    }

    /// The place in the picture of a point of the grid, which runs from 0 to `side` each way.
    pub fn place(&self, point: Vec2) -> Vec2 {
        let first = (point + 0.5).floor().clamp(Vec2::ZERO, Vec2::splat(self.side as f32));
        let share = point + 0.5 - first;
        let along_row = |row: usize| {
            let index = row * (self.side + 2) + first.x as usize;
            self.nodes[index].lerp(self.nodes[index + 1], share.x)
        };
        along_row(first.y as usize).lerp(along_row(first.y as usize + 1), share.y)
    }

    /// The point of the grid at the centre of the cell that has this index in reading order.
    pub fn centre_of(&self, cell: usize) -> Vec2 {
        vec2((cell % self.side) as f32, (cell / self.side) as f32) + 0.5
    }

    /// The mean distance between neighbouring cells.
    pub fn pitch(&self) -> f32 {
        let side = self.side as f32;
        let diagonal = |from, to| self.place(vec2(from, 0.0)).distance(self.place(vec2(to, side)));
        (diagonal(0.0, side) + diagonal(side, 0.0)) / (2.0 * side * std::f32::consts::SQRT_2)
    }

    /// The mesh that shows the grid a quarter turn further clockwise.
    pub fn turned(&self) -> Mesh {
        let size = self.side + 2;
        let old = |index: usize| self.nodes[(size - 1 - index % size) * size + index / size];
        Mesh { side: self.side, nodes: (0..size * size).map(old).collect() }
    }

    /// The mesh in a copy of the picture that is this many times as wide and as high.
    pub fn scaled(&self, scale: Vec2) -> Mesh {
        Mesh { side: self.side, nodes: self.nodes.iter().map(|node| node * scale).collect() }
    }

    /// A square picture in which each pixel shows the point of the grid that `point_at` gives for it.
    pub fn straighten(
        &self,
        picture: &RgbImage,
        size: u32,
        point_at: impl Fn(Vec2) -> Vec2,
    ) -> RgbImage {
        let last = dimensions(picture) - 1.0;
        RgbImage::from_fn(size, size, |x, y| {
            let place = self.place(point_at(vec2(x as f32, y as f32) + 0.5)) - 0.5;
            let place = place.clamp(Vec2::ZERO, last);
            interpolate_bilinear(picture, place.x, place.y).unwrap_or(Rgb([0; 3]))
        })
    }
}

/// The place of a cell according to the flat grid that best fits the cells near it. This evens out
/// the finder's errors, fills in the cells that it missed, and goes on past the edge.
fn smoothed(lattice: &Lattice, index: Vec2) -> Vec2 {
    let weighted = || {
        lattice.cells.iter().map(|(cell, centre)| {
            let nearness = 1.0 / (2.0 + cell.as_vec2().distance_squared(index));
            (centre.strength * nearness * nearness * nearness, cell.as_vec2(), centre.place)
        })
    };
    let total: f32 = weighted().map(|(weight, ..)| weight).sum();
    let mean_cell = weighted().map(|(weight, cell, _)| weight * cell).sum::<Vec2>() / total;
    let mean_place = weighted().map(|(weight, _, place)| weight * place).sum::<Vec2>() / total;
    // Least squares: the steps are the covariance of places with cells, over that of the cells.
    let (mut of_places, mut of_cells) = (Mat2::ZERO, Mat2::ZERO);
    for (weight, cell, place) in weighted() {
        let away = (cell - mean_cell) * weight / total;
        let times_away = |it: Vec2| Mat2::from_cols(it * away.x, it * away.y);
        of_places += times_away(place - mean_place);
        of_cells += times_away(cell - mean_cell);
    }
    mean_place + of_places * of_cells.inverse() * (index - mean_cell)
}

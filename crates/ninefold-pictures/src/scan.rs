//! Takes a picture through each stage, up to the likelihoods of its cells.

use std::fmt;

use image::{DynamicImage, RgbImage};
use ninefold::Shape;

use crate::decode::decode;
use crate::find::{Mesh, find};
use crate::inks::weigh_inks;
use crate::look::{Sight, look};
use crate::{Reading, Refusal, kind, settle};

/// Digits are in the same style if their likelihoods of being an entry are this near.
const SAME_STYLE: f32 = 0.25;

/// The grid in a picture, found and looked at.
#[derive(Clone)]
pub struct Scan {
    picture: RgbImage,
    mesh: Mesh,
    sights: Vec<Sight>,
    shape: Shape,
    other_grids: usize,
}

impl Scan {
    /// Finds the largest and most central grid in a JPEG, PNG, WebP or GIF file.
    pub fn of(bytes: &[u8]) -> Result<Scan, Refusal> {
        let picture = decode(bytes)?;
        let found = find(&picture)?;
        let (mesh, mut sights) = look(&picture, found.mesh.clone());
        let shape = kind::shape_of(&sights, mesh.side)?;
        weigh_inks(&picture, &mesh, shape, &mut sights);
        take_one_style_for_givens(&mut sights);
        for (cell, sight) in sights.iter_mut().enumerate() {
            if !found.has_cell_at(mesh.place(mesh.centre_of(cell))) {
                sight.allow_for_being_hidden();
            }
        }
        Ok(Scan { picture, mesh, sights, shape, other_grids: found.others })
    }

    /// The grid's side and boxes. Where it shows no boxes, it has the usual ones.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// How many other grids the picture shows that are whole, or more prominent.
    pub fn other_grids(&self) -> usize {
        self.other_grids
    }

    /// The likeliest reading that is a sound puzzle.
    pub fn read(&self) -> Reading {
        settle::settle(&self.sights, self.shape)
    }

    /// As [`read`](Scan::read), with other boxes. Gives nothing if `shape` has another side.
    pub fn read_as(&self, shape: Shape) -> Option<Reading> {
        (shape.side() == self.shape.side()).then(|| settle::settle(&self.sights, shape))
    }

    /// The grid alone, upright and square, as `size` rows of `size` pixels in RGBA.
    pub fn straightened(&self, size: u16) -> Vec<u8> {
        let cells_per_pixel = self.mesh.side as f32 / f32::from(size);
        let square = self.mesh.straighten(&self.picture, size.into(), |it| it * cells_per_pixel);
        DynamicImage::from(square).into_rgba8().into_raw()
    }
}

/// If no digit looks much more like an entry than the others, none is. Otherwise the solver could mend
/// a misprint by calling it the only entry.
fn take_one_style_for_givens(sights: &mut [Sight]) {
    let digits = Vec::from_iter(sights.iter_mut().filter(|it| it.signs[0] < 0.5));
    let least = digits.iter().map(|it| it.entry).fold(1.0, f32::min);
    if digits.iter().all(|it| it.entry < least + SAME_STYLE) {
        digits.into_iter().for_each(|it| it.entry = 0.0);
    }
}

impl fmt::Debug for Scan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scan").field("shape", &self.shape).finish_non_exhaustive()
    }
}

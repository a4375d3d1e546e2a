//! Measures the colours of a cell's digit and of the ground behind it.

use glam::Vec3;
use image::RgbImage;

use crate::find::Mesh;

/// The middle of a cell is measured, since a line or a frame may lie at its edge.
const SHARE_OF_THE_SIDE: f32 = 0.66;
const SAMPLES_ACROSS: u32 = 28;
/// How many of the samples, the least like the ground, are taken for pure ink.
const INK_SAMPLES: usize = 14;

/// Red, green and blue run from 0 to 255.
#[derive(Clone, Copy, Debug)]
pub struct Colours {
    pub ground: Vec3,
    ink: Vec3,
}

impl Colours {
    /// Measures the cell that has this index in reading order.
    pub fn of(picture: &RgbImage, mesh: &Mesh, cell: usize) -> Colours {
        let centre = mesh.centre_of(cell);
        let point_at = |pixel| centre + (pixel / SAMPLES_ACROSS as f32 - 0.5) * SHARE_OF_THE_SIDE;
        let square = mesh.straighten(picture, SAMPLES_ACROSS, point_at);
        let mut samples = Vec::from_iter(square.pixels().map(|it| Vec3::from(it.0.map(f32::from))));
        samples.sort_by(|one, other| one.element_sum().total_cmp(&other.element_sum()));
        let ground = samples[samples.len() / 2];
        samples.sort_by(|one, other| other.distance(ground).total_cmp(&one.distance(ground)));
        Colours { ground, ink: samples[..INK_SAMPLES].iter().sum::<Vec3>() / INK_SAMPLES as f32 }
    }

    pub fn is_light_on_dark(self) -> bool {
        self.ink.element_sum() > self.ground.element_sum()
    }

    /// How far the two inks are apart. A thin stroke is blended with its ground, so each ink may really
    /// be somewhat stronger than it was measured.
    pub fn ink_distance(self, other: Colours) -> f32 {
        let inks = |it: Colours| [1.0, 1.07, 1.14, 1.21].map(|by| it.ground.lerp(it.ink, by));
        let pairs = inks(self).into_iter().flat_map(|one| inks(other).map(|it| it.distance(one)));
        pairs.fold(f32::MAX, f32::min)
    }
}

//! Asks the finder network for the centre of everything that looks like a grid's cell.

use std::sync::LazyLock;

use glam::{Vec2, vec2};
use image::RgbImage;

use crate::decode::{dimensions, scaled};
use crate::network::{Network, sigmoid};

static FINDER: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../../weights/finder.safetensors")));

/// The finder answers for every eighth pixel of each eighth row.
const STRIDE: usize = 8;
/// Training took this from the logarithm of each pitch, so that the outputs are near 0.
const USUAL_LOG_PITCH: f32 = 3.5;
const LEAST_STRENGTH: f32 = 0.2;

/// The centre of a cell, in the picture's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Centre {
    pub place: Vec2,
    /// The distance to the next cell's centre.
    pub pitch: f32,
    /// How sure the finder is, from 0 to 1.
    pub strength: f32,
}

/// The strongest come first. The finder sees cells of 13 to 76 pixels in the scaled picture.
pub fn centres(picture: &RgbImage, scale: f32) -> Vec<Centre> {
    let view = scaled(picture, scale);
    let to_picture = dimensions(picture) / dimensions(&view);
    let answers = FINDER.run(&view);

    let mut votes = Vec::new();
    for (y, x) in (0..answers.height).flat_map(|y| (0..answers.width).map(move |x| (y, x))) {
        let answer = answers.at(x, y);
        let (strength, pitch) = (sigmoid(answer[0]), (answer[3] + USUAL_LOG_PITCH).exp());
        if strength > LEAST_STRENGTH {
            let voter = vec2((x * STRIDE) as f32, (y * STRIDE) as f32) + 0.5;
            let place = (voter + vec2(answer[1], answer[2]) * pitch) * to_picture;
            votes.push(Centre { place, pitch: pitch / scale, strength });
        }
    }
    let mut centres = merged(votes);
    // A cell that the picture's edge cuts through may have lost its digit.
    centres
        .retain(|it| it.place.min(dimensions(picture) - it.place).min_element() > 0.25 * it.pitch);
    centres
}

/// A large cell gets several votes, which become one at their mean place.
fn merged(mut votes: Vec<Centre>) -> Vec<Centre> {
    votes.sort_by(|one, other| other.strength.total_cmp(&one.strength));
    let mut centres: Vec<(Centre, f32)> = Vec::new();
    for vote in votes {
        let is_near = |it: &Centre| it.place.distance(vote.place) < 0.45 * it.pitch;
        let weight = vote.strength * vote.strength;
        match centres.iter_mut().find(|(centre, _)| is_near(centre)) {
            Some((centre, total)) => {
                *total += weight;
                centre.place = centre.place.lerp(vote.place, weight / *total);
            }
            None => centres.push((vote, weight)),
        }
    }
    centres.into_iter().map(|(centre, _)| centre).collect()
}

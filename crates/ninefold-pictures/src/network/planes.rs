//! The numbers that pass between a network's layers.

use image::RgbImage;

/// A picture with any number of channels. Each pixel's channels lie together, in reading order.
#[derive(Clone, Debug, PartialEq)]
pub struct Planes {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

impl Planes {
    pub fn zeros(width: usize, height: usize, channels: usize) -> Planes {
        Planes { width, height, channels, values: vec![0.0; width * height * channels] }
    }

    /// The picture with a mean of 0 and a spread near 1, whatever its brightness and contrast.
    pub fn standardised(picture: &RgbImage) -> Planes {
        let bytes = picture.as_raw();
        let mean_of_power = |power| {
            bytes.iter().map(|&it| u64::from(it).pow(power)).sum::<u64>() as f64
                / bytes.len() as f64
        };
        let mean = mean_of_power(1);
        // The 5 keeps a blank picture's noise from being magnified.
        let spread = (mean_of_power(2) - mean * mean).max(0.0).sqrt() + 5.0;
        let values =
            bytes.iter().map(|&it| (f32::from(it) - mean as f32) / spread as f32).collect();
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        Planes { width, height, channels: 3, values }
    }

    #[inline(always)]
    pub fn at(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.width + x) * self.channels..][..self.channels]
    }

    /// With `border` pixels of zeros all round, and `extra` more on the right.
    pub fn padded(&self, border: usize, extra: usize) -> Planes {
        let width = self.width + 2 * border + extra;
        let mut padded = Planes::zeros(width, self.height + 2 * border, self.channels);
        let rows = padded.values.chunks_mut(width * self.channels).skip(border);
        for (to, from) in rows.zip(self.values.chunks(self.width * self.channels)) {
            to[border * self.channels..][..from.len()].copy_from_slice(from);
        }
        padded
    }

    /// Each pixel's own channels, then each channel's mean over all pixels, and then its maximum.
    pub fn with_context(&self) -> Planes {
        let channel = |index| self.values.iter().skip(index).step_by(self.channels).copied();
        let pixels = (self.width * self.height) as f32;
        let means = (0..self.channels).map(|it| channel(it).sum::<f32>() / pixels);
        let maxima = (0..self.channels).map(|it| channel(it).fold(f32::MIN, f32::max));
        let context = Vec::from_iter(means.chain(maxima));
        let values = self.values.chunks(self.channels).flat_map(|own| [own, &context].concat());
        Planes { channels: 3 * self.channels, values: values.collect(), ..*self }
    }
}

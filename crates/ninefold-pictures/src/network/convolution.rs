//! The one operation that takes a network's time.
//!
//! Every sum is added up in one order, and no multiplication is fused with an addition, so each
//! processor gets the same result to the last bit.

use fearless_simd::{Level, Simd, SimdBase, dispatch, f32x16};

use super::Planes;

/// How many output channels are computed together. Each layer has a multiple of this many.
const LANES: usize = 16;
/// How many pixels of a row are computed together, so that they share the loading of each weight.
const PIXELS: usize = 4;

pub struct Convolution {
    /// The side of the square of pixels that one output sees.
    size: usize,
    pub stride: usize,
    dilation: usize,
    /// Ordered by group of outputs, then by row and column in the square, then by input channel.
    weights: Vec<[f32; LANES]>,
    biases: Vec<f32>,
}

impl Convolution {
    /// `weights` is ordered by row and column in the square, then by input, then by output.
    pub fn new(
        size: usize,
        stride: usize,
        dilation: usize,
        weights: &[f32],
        biases: Vec<f32>,
    ) -> Convolution {
        let (vectors, groups) = (weights.as_chunks().0, biases.len() / LANES);
        let regrouped = (0..groups).flat_map(|group| vectors.iter().skip(group).step_by(groups));
        Convolution { size, stride, dilation, weights: regrouped.copied().collect(), biases }
    }

    pub fn run(&self, input: &Planes) -> Planes {
        let (width, height) =
            (input.width.div_ceil(self.stride), input.height.div_ceil(self.stride));
        let mut output = Planes::zeros(width, height, self.biases.len());
        // A row's last group of pixels may reach past its end.
        let padded = input.padded(self.size / 2 * self.dilation, PIXELS * self.stride);
        dispatch!(Level::new(), simd => self.fill(simd, &padded, &mut output));
        output
    }

    #[inline(always)]
    fn fill<S: Simd>(&self, simd: S, padded: &Planes, output: &mut Planes) {
        let channels = output.channels;
        for (y, row) in output.values.chunks_mut(output.width * channels).enumerate() {
            for (index, pixels) in row.chunks_mut(PIXELS * channels).enumerate() {
                for group in 0..channels / LANES {
                    let sums = self.sums(simd, padded, index * PIXELS, y, group);
                    for (pixel, sum) in pixels.chunks_mut(channels).zip(sums) {
                        sum.store_slice(&mut pixel[group * LANES..][..LANES]);
                    }
                }
            }
        }
    }

    /// One group of channels, for the output's pixels from `x`, `y` rightward.
    #[inline(always)]
    fn sums<S: Simd>(
        &self,
        simd: S,
        padded: &Planes,
        x: usize,
        y: usize,
        group: usize,
    ) -> [f32x16<S>; PIXELS] {
        let (taps, inputs, stride) = (self.size * self.size, padded.channels, self.stride);
        let mut sums = [f32x16::from_slice(simd, &self.biases[group * LANES..][..LANES]); PIXELS];
        for tap in 0..taps {
            let weights = &self.weights[(group * taps + tap) * inputs..][..inputs];
            let left = x * stride + tap % self.size * self.dilation;
            let top = y * stride + tap / self.size * self.dilation;
            let pixels: [_; PIXELS] = std::array::from_fn(|it| padded.at(left + it * stride, top));
            for input in 0..inputs {
                let weight = f32x16::from_slice(simd, &weights[input]);
                for (sum, pixel) in sums.iter_mut().zip(pixels) {
                    *sum += weight * pixel[input];
                }
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn it_agrees_with_the_definition_to_the_last_bit() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut numbers =
            |count| Vec::from_iter((0..count).map(|_| random.random_range(-1.0..1.0)));
        for (size, stride, dilation, width) in
            [(1, 1, 1, 5), (3, 2, 1, 9), (3, 2, 1, 1), (3, 1, 4, 6)]
        {
            let input = Planes { width, height: 7, channels: 3, values: numbers(width * 7 * 3) };
            let (weights, biases) = (numbers(size * size * 3 * 32), numbers(32));
            let output =
                Convolution::new(size, stride, dilation, &weights, biases.clone()).run(&input);
            assert_eq!(
                (output.width, output.height),
                (width.div_ceil(stride), 7_usize.div_ceil(stride))
            );

            let seen = |place: usize, tap: usize, end| {
                (place * stride + tap * dilation)
                    .checked_sub(size / 2 * dilation)
                    .filter(|&it| it < end)
            };
            for (index, &value) in output.values.iter().enumerate() {
                let (channel, x, y) =
                    (index % 32, index / 32 % output.width, index / 32 / output.width);
                let mut sum = biases[channel];
                for (term, row) in weights.chunks(32).enumerate() {
                    if let Some((x, y)) =
                        seen(x, term / 3 % size, width).zip(seen(y, term / 3 / size, 7))
                    {
                        sum += row[channel] * input.at(x, y)[term % 3];
                    }
                }
                assert_eq!(value, sum);
            }
        }
    }
}

//! Runs a stack of convolutions, as `training/networks.py` defines and saves it.
//!
//! The weights are built into the crate, so a fault in them is a fault of the build, and panics.

mod convolution;
mod planes;

use image::RgbImage;
use safetensors::SafeTensors;

use convolution::Convolution;
pub use planes::Planes;

pub struct Network(Vec<Layer>);

struct Layer {
    convolution: Convolution,
    /// Whether it also sees each channel's mean and maximum over the whole picture.
    has_context: bool,
}

impl Network {
    pub fn load(file: &[u8]) -> Network {
        let file = SafeTensors::deserialize(file).expect("the weights are whole");
        let layer = |index: usize| {
            let tensor = |name| file.tensor(&format!("{index}.{name}")).ok();
            let floats = |name| {
                let words = tensor(name)?.data().as_chunks().0.iter();
                Some(Vec::from_iter(words.map(|&word| f32::from_le_bytes(word))))
            };
            let (bytes, scales, biases) =
                (tensor("weights")?, floats("scales")?, floats("biases")?);
            let &[stride, dilation, has_context] = tensor("plan")?.data() else { return None };
            let scaled = bytes.data().iter().zip(scales.iter().cycle());
            let weights = Vec::from_iter(scaled.map(|(&it, scale)| f32::from(it as i8) * scale));
            let convolution = Convolution::new(
                bytes.shape()[0],
                stride.into(),
                dilation.into(),
                &weights,
                biases,
            );
            Some(Layer { convolution, has_context: has_context == 1 })
        };
        Network((0..).map_while(layer).collect())
    }

    pub fn run(&self, picture: &RgbImage) -> Planes {
        let (last, hidden) = self.0.split_last().expect("a network has layers");
        let features =
            hidden.iter().fold(Planes::standardised(picture), |it, layer| layer.run(&it));
        last.convolution.run(&features)
    }
}

impl Layer {
    /// A convolution and a ReLU. Where the output has the input's shape, the input is added to it.
    fn run(&self, input: &Planes) -> Planes {
        let mut output = match self.has_context {
            true => self.convolution.run(&input.with_context()),
            false => self.convolution.run(input),
        };
        output.values.iter_mut().for_each(|value| *value = value.max(0.0));
        if output.channels == input.channels && self.convolution.stride == 1 {
            output.values.iter_mut().zip(&input.values).for_each(|(value, old)| *value += old);
        }
        output
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

pub fn softmax<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let greatest = logits.into_iter().fold(f32::MIN, f32::max);
    let odds = logits.map(|it| (it - greatest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|it| it / total)
}

/// The index of the greatest likelihood.
pub fn likeliest(likelihoods: &[f32]) -> u8 {
    let indexes = 0..likelihoods.len();
    indexes.max_by(|&one, &other| likelihoods[one].total_cmp(&likelihoods[other])).unwrap_or(0)
        as u8
}

//! The small convolutional networks. `training/network.py` defines them, and they are trained there.

use super::photo::Plane;

/// The side of their input in pixels, and the range of values that they were trained on.
pub const SIDE: usize = 32;
const INK_RANGE: (f32, f32) = (-1.0, 2.0);

/// A layer's kernel side, its output channels, and whether max pooling follows it.
type Shape = (usize, usize, bool);
const FOR_HANDWRITING: &[Shape] =
    &[(3, 16, true), (3, 32, true), (3, 48, false), (3, 64, true), (4, 80, false)];
const FOR_PRINT: &[Shape] = &[(3, 16, true), (3, 32, true), (3, 48, true), (4, 80, false)];
/// Only kernels of this side are padded, and so keep the picture's size.
const PADDED: usize = 3;

/// In each network, class 0 is an empty cell.
pub struct Networks {
    /// Reads a cell of a grid up to 9×9. Its classes are each printed digit, then each written one.
    pub digits: Network,
    /// Reads a cell of a larger grid. Its classes are the numbers 0 to 16, then the letters A to P.
    pub symbols: Network,
    /// Reads a cell's corner. Its classes are the sums 1 to 45.
    pub sums: Network,
}

impl Networks {
    pub fn load() -> Self {
        Self {
            digits: Network::load(include_bytes!("weights/digits.bin"), FOR_HANDWRITING, 19),
            symbols: Network::load(include_bytes!("weights/symbols.bin"), FOR_PRINT, 34),
            sums: Network::load(include_bytes!("weights/sums.bin"), FOR_PRINT, 46),
        }
    }
}

pub struct Prediction {
    /// The probability of each class.
    pub classes: Vec<f32>,
    /// The probability that the digit is the right way up.
    pub upright: f32,
}

struct Layer {
    kernel: usize,
    is_pooled: bool,
    gains: Vec<f32>,
    biases: Vec<f32>,
    /// Indexed by the kernel's row and column, then by input channel, then by output channel.
    weights: Vec<f32>,
}

/// A square picture with several values for each pixel.
struct FeatureMap {
    side: usize,
    values: Vec<f32>,
}

impl FeatureMap {
    fn channels(&self) -> usize {
        self.values.len() / (self.side * self.side)
    }

    fn at(&self, x: usize, y: usize) -> Option<&[f32]> {
        let channels = self.channels();
        (x < self.side && y < self.side)
            .then(|| &self.values[(y * self.side + x) * channels..][..channels])
    }

    /// Keeps the greatest value of each 2×2 block.
    fn max_pooled(&self) -> Self {
        let (side, channels) = (self.side / 2, self.channels());
        let mut values = vec![f32::MIN; side * side * channels];
        for (at, pixel) in self.values.chunks_exact(channels).enumerate() {
            let target = at / self.side / 2 * side + at % self.side / 2;
            let kept = values[target * channels..].iter_mut();
            kept.zip(pixel).for_each(|(most, value)| *most = most.max(*value));
        }
        Self { side, values }
    }
}

impl Layer {
    fn apply(&self, input: &FeatureMap) -> FeatureMap {
        let padding = usize::from(self.kernel == PADDED);
        let (side, outputs) = (input.side + 2 * padding + 1 - self.kernel, self.gains.len());
        let mut values = vec![0.0; side * side * outputs];
        for (at, sums) in values.chunks_exact_mut(outputs).enumerate() {
            for (tap, weights) in self.weights.chunks_exact(input.channels() * outputs).enumerate()
            {
                let (x, y) = (at % side + tap % self.kernel, at / side + tap / self.kernel);
                let pixel = input.at(x.wrapping_sub(padding), y.wrapping_sub(padding));
                for (&value, weights) in
                    pixel.unwrap_or_default().iter().zip(weights.chunks_exact(outputs))
                {
                    if value != 0.0 {
                        sums.iter_mut()
                            .zip(weights)
                            .for_each(|(sum, weight)| *sum += value * weight);
                    }
                }
            }
        }
        let sums = FeatureMap { side, values };
        let mut output = if self.is_pooled { sums.max_pooled() } else { sums };
        for pixel in output.values.chunks_exact_mut(outputs) {
            for ((value, gain), bias) in pixel.iter_mut().zip(&self.gains).zip(&self.biases) {
                *value = *value * gain + bias;
            }
        }
        output
    }
}

pub struct Network(Vec<Layer>);

impl Network {
    /// The last layer has an output for each class, and one for being upright.
    fn load(mut rest: &[u8], hidden: &[Shape], classes: usize) -> Self {
        let mut inputs = 1;
        let mut take = |bytes: usize| rest.split_off(..bytes).expect("the weights fit the shapes");
        let floats =
            |bytes: &[u8]| bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let shapes = hidden.iter().copied().chain([(1, classes + 1, false)]);
        let layers = shapes.map(|(kernel, outputs, is_pooled)| {
            let [gains, biases] = [(); 2].map(|()| floats(take(outputs * size_of::<f32>())));
            let bytes = take(kernel * kernel * inputs * outputs);
            inputs = outputs;
            let weights = bytes.iter().map(|byte| f32::from(byte.cast_signed())).collect();
            Layer { kernel, is_pooled, gains, biases, weights }
        });
        Self(layers.collect())
    }

    /// In `ink`, 0 is paper and 1 is as dark as a clue.
    pub fn predict(&self, ink: &Plane) -> Prediction {
        let values = ink.values.iter().map(|value| value.clamp(INK_RANGE.0, INK_RANGE.1)).collect();
        let mut features = self.0[0].apply(&FeatureMap { side: SIDE, values });
        for layer in &self.0[1..] {
            features.values.iter_mut().for_each(|value| *value = value.max(0.0));
            features = layer.apply(&features);
        }
        let (upright, scores) = features.values.split_last().expect("a layer has outputs");
        let highest = scores.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = scores.iter().map(|score| (score - highest).exp()).sum();
        Prediction {
            classes: scores.iter().map(|score| (score - highest).exp() / total).collect(),
            upright: (1.0 + (-upright).exp()).recip(),
        }
    }
}

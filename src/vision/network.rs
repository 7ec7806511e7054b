//! The small convolutional network that reads one cell. `training/network.py` defines and trains it.

use std::array;

use super::photo::Plane;
use crate::sudoku::Digit;

/// The side of its input in pixels, and the range of values that it was trained on.
pub const SIDE: usize = 32;
const INK_RANGE: (f32, f32) = (-1.0, 2.0);
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// Each layer's kernel side, its output channels, and whether max pooling follows it.
const SHAPES: [(usize, usize, bool); 6] =
    [(3, 16, true), (3, 32, true), (3, 48, false), (3, 64, true), (4, 80, false), (1, 20, false)];
/// Only kernels of this side are padded, and so keep the picture's size.
const PADDED: usize = 3;
const DIGITS: usize = 9;
/// The classes are an empty cell, each printed digit, and then each handwritten one.
const CLASSES: usize = 1 + 2 * DIGITS;

/// The probability of each thing that a cell may hold. Pencil marks count as empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub empty: f32,
    pub clue: [f32; DIGITS],
    pub entry: [f32; DIGITS],
}

impl Odds {
    pub(super) const EMPTY: Self = Self { empty: 1.0, clue: [0.0; DIGITS], entry: [0.0; DIGITS] };

    pub fn of_a_clue(&self) -> f32 {
        self.clue.iter().sum()
    }

    pub fn of_an_entry(&self) -> f32 {
        self.entry.iter().sum()
    }

    /// The probability of a digit, whether as a clue or as an entry.
    pub fn of(&self, digit: Digit) -> f32 {
        self.clue[digit.index()] + self.entry[digit.index()]
    }

    pub fn likeliest_digit(&self) -> Digit {
        Digit::all().max_by(|&a, &b| self.of(a).total_cmp(&self.of(b))).expect("there are digits")
    }

    pub fn has_digit(&self) -> bool {
        self.empty < 0.5
    }

    /// Sets the probability that the cell's digit, if it has one, is a clue.
    pub(super) fn set_clue_share(&mut self, share: f32) {
        let either: [f32; DIGITS] = array::from_fn(|at| self.clue[at] + self.entry[at]);
        (self.clue, self.entry) =
            (either.map(|one| one * share), either.map(|one| one * (1.0 - share)));
    }
}

pub struct Prediction {
    pub odds: Odds,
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
    pub fn load() -> Self {
        let (mut rest, mut inputs) = (WEIGHTS, 1);
        let mut take = |bytes: usize| rest.split_off(..bytes).expect("the weights fit the shapes");
        let floats =
            |bytes: &[u8]| bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let layers = SHAPES.map(|(kernel, outputs, is_pooled)| {
            let [gains, biases] = [(); 2].map(|()| floats(take(outputs * size_of::<f32>())));
            let bytes = take(kernel * kernel * inputs * outputs);
            inputs = outputs;
            let weights = bytes.iter().map(|byte| f32::from(byte.cast_signed())).collect();
            Layer { kernel, is_pooled, gains, biases, weights }
        });
        Self(layers.into())
    }

    /// In `ink`, 0 is paper and 1 is as dark as a clue.
    pub fn predict(&self, ink: &Plane) -> Prediction {
        let values = ink.values.iter().map(|value| value.clamp(INK_RANGE.0, INK_RANGE.1)).collect();
        let mut features = self.0[0].apply(&FeatureMap { side: SIDE, values });
        for layer in &self.0[1..] {
            features.values.iter_mut().for_each(|value| *value = value.max(0.0));
            features = layer.apply(&features);
        }
        let scores = &features.values[..CLASSES];
        let highest = scores.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = scores.iter().map(|score| (score - highest).exp()).sum();
        let share = |class: usize| (scores[class] - highest).exp() / total;
        let digits = |first: usize| array::from_fn(|at| share(first + at));
        let odds = Odds { empty: share(0), clue: digits(1), entry: digits(1 + DIGITS) };
        Prediction { odds, upright: (1.0 + (-features.values[CLASSES]).exp()).recip() }
    }
}

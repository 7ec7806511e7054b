//! Tells print from handwriting, by expectation–maximisation. The cells that the network is sure of
//! show what each looks like in this picture, and that decides the rest.

use std::array;

use super::style::Style;
use crate::vision::odds::Odds;

const FEATURES: usize = 6;
/// The least spread of each feature within a cluster, and the prior spread for handwriting.
const LEAST_SPREAD: [f32; FEATURES] = [0.04, 0.04, 0.1, 0.08, 0.025, 0.025];
const WIDE_SPREAD: [f32; FEATURES] = [0.2, 0.2, 0.35, 0.3, 0.12, 0.07];
const ROUNDS: usize = 4;
/// The network's odds of print against handwriting are capped at this, as people's writing varies.
const MOST_ODDS: f32 = 500.0;
/// The prior counts as this many digits.
const PRIOR_WEIGHT: f32 = 1.0;
/// If almost nothing is print, the puzzle was copied by hand, and a digit is this likely a clue.
const COPIED: f32 = 0.97;

/// Wide writing above this level is usually a pair of pencil marks, and this likely to be one digit.
const HIGH_LEVEL: f32 = 0.5;
const WIDE_ENTRY: f32 = 0.25;

type Features = [f32; FEATURES];

fn features(style: &Style) -> Features {
    let [red, _, blue] = style.hue;
    let weight = style.stroke_width.max(f32::EPSILON).ln();
    [red, blue, style.contrast.ln(), weight, style.height, style.level]
}

/// What the printed digits look like, or the handwritten ones.
struct Cluster {
    count: f32,
    middle: Features,
    spread: Features,
}

impl Cluster {
    /// Fits a cluster to the digits. Each belongs to it in proportion to its weight.
    fn of(
        digits: &[Features],
        weights: &[f32],
        prior_mean: Features,
        prior_spread: Features,
    ) -> Self {
        let count = weights.iter().sum::<f32>() + PRIOR_WEIGHT;
        let mean = |prior: f32, value: &dyn Fn(&Features) -> f32| {
            let sum: f32 =
                digits.iter().zip(weights).map(|(digit, weight)| weight * value(digit)).sum();
            (sum + PRIOR_WEIGHT * prior) / count
        };
        let middle: Features = array::from_fn(|at| mean(prior_mean[at], &|digit| digit[at]));
        let spread = array::from_fn(|at| {
            mean(prior_spread[at], &|digit| (digit[at] - middle[at]).abs()).max(LEAST_SPREAD[at])
        });
        Self { count, middle, spread }
    }

    /// Uses Student's t with three degrees of freedom, so that one odd feature doesn't decide.
    fn likelihood(&self, digit: &Features) -> f32 {
        let of_feature = |at: usize| {
            let distance = (digit[at] - self.middle[at]) / self.spread[at];
            (1.0 + distance * distance / 3.0).powi(-2) / self.spread[at]
        };
        self.count * (0..FEATURES).map(of_feature).product::<f32>()
    }
}

pub fn is_present(odds: &[Odds]) -> bool {
    odds.iter().any(|odds| odds.of_an_entry() > 0.5)
}

pub fn adjust(odds: &mut [Odds], styles: &[Style], fewest_clues: usize) {
    let cells = odds.iter_mut().zip(styles.iter().map(features));
    let (mut filled, digits): (Vec<_>, Vec<_>) = cells.filter(|(odds, _)| odds.has_digit()).unzip();
    let seen: Vec<f32> = filled
        .iter()
        .map(|odds| (odds.of_a_clue() / odds.of_an_entry()).clamp(MOST_ODDS.recip(), MOST_ODDS))
        .collect();
    let as_share = |odds: f32| 1.0 - (1.0 + odds).recip();
    let mut printed: Vec<f32> = seen.iter().copied().map(as_share).collect();
    let usual = array::from_fn(|at| {
        digits.iter().map(|digit| digit[at]).sum::<f32>() / digits.len() as f32
    });
    for _ in 0..ROUNDS {
        let written: Vec<f32> = printed.iter().map(|share| 1.0 - share).collect();
        let print = Cluster::of(&digits, &printed, usual, LEAST_SPREAD);
        let hand = Cluster::of(&digits, &written, usual, WIDE_SPREAD);
        let share = |(digit, seen)| {
            as_share(seen * print.likelihood(digit) / hand.likelihood(digit).max(f32::MIN_POSITIVE))
        };
        printed = digits.iter().zip(&seen).map(share).collect();
    }
    let is_copied = printed.iter().sum::<f32>() < fewest_clues as f32 / 3.0;
    for (odds, share) in filled.iter_mut().zip(printed) {
        odds.set_clue_share(if is_copied { COPIED } else { share });
    }
    for (odds, style) in odds.iter_mut().zip(styles) {
        if style.is_wide && style.level < HIGH_LEVEL && odds.of_an_entry() > 0.5 {
            odds.entry = odds.entry.map(|one| one * WIDE_ENTRY);
            odds.empty = 1.0 - odds.of_a_clue() - odds.of_an_entry();
        }
    }
}

//! Print against handwriting. The cells that the network is sure of show what each looks like in this
//! picture, and that settles the rest.

use std::array;

use super::{FEWEST_CLUES, Style};
use crate::vision::network::Odds;

const TRAITS: usize = 6;
/// How much each trait varies, at the least, within one kind of digit, and among all that is written.
const LEAST_SPREAD: [f32; TRAITS] = [0.04, 0.04, 0.1, 0.08, 0.025, 0.025];
const WIDE_SPREAD: [f32; TRAITS] = [0.2, 0.2, 0.35, 0.3, 0.12, 0.07];
const ROUNDS: usize = 4;
/// The network's opinion of the kind counts for no more than these odds, as hands vary so much.
const SUREST: f32 = 500.0;
/// What is assumed before any digit is seen counts as so many digits.
const ASSUMED: f32 = 1.0;
/// With this chance, a digit is a clue in a puzzle that was copied out by hand.
const COPIED: f32 = 0.97;

type Traits = [f32; TRAITS];

fn traits(style: &Style) -> Traits {
    let [red, _, blue] = style.hue;
    [
        red,
        blue,
        style.contrast.ln(),
        style.stroke_width.max(f32::EPSILON).ln(),
        style.height,
        style.level,
    ]
}

/// What one kind of digit looks like.
struct Kind {
    count: f32,
    middle: Traits,
    spread: Traits,
}

impl Kind {
    /// Each digit belongs to it by its weight.
    fn of(
        digits: &[Traits],
        weights: &[f32],
        assumed_middle: Traits,
        assumed_spread: Traits,
    ) -> Self {
        let count = weights.iter().sum::<f32>() + ASSUMED;
        let mean = |assumed: f32, value: &dyn Fn(&Traits) -> f32| {
            let sum: f32 =
                digits.iter().zip(weights).map(|(digit, weight)| weight * value(digit)).sum();
            (sum + ASSUMED * assumed) / count
        };
        let middle: Traits = array::from_fn(|at| mean(assumed_middle[at], &|digit| digit[at]));
        let spread = array::from_fn(|at| {
            mean(assumed_spread[at], &|digit| (digit[at] - middle[at]).abs()).max(LEAST_SPREAD[at])
        });
        Self { count, middle, spread }
    }

    /// By Student's t with three degrees of freedom, so that one odd trait doesn't decide.
    fn likelihood(&self, digit: &Traits) -> f32 {
        let of_trait = |at: usize| {
            let distance = (digit[at] - self.middle[at]) / self.spread[at];
            (1.0 + distance * distance / 3.0).powi(-2) / self.spread[at]
        };
        self.count * (0..TRAITS).map(of_trait).product::<f32>()
    }
}

pub fn are_used(odds: &[Odds]) -> bool {
    odds.iter().any(|odds| odds.of_an_entry() > 0.5)
}

pub fn weigh(odds: &mut [Odds], styles: &[Style]) {
    let (mut filled, digits): (Vec<&mut Odds>, Vec<Traits>) =
        odds.iter_mut().zip(styles.iter().map(traits)).filter(|(odds, _)| odds.has_digit()).unzip();
    let seen: Vec<f32> = filled
        .iter()
        .map(|odds| (odds.of_a_clue() / odds.of_an_entry()).clamp(SUREST.recip(), SUREST))
        .collect();
    let as_share = |odds: f32| 1.0 - (1.0 + odds).recip();
    let mut printed: Vec<f32> = seen.iter().copied().map(as_share).collect();
    let usual = array::from_fn(|at| {
        digits.iter().map(|digit| digit[at]).sum::<f32>() / digits.len() as f32
    });
    for _ in 0..ROUNDS {
        let written: Vec<f32> = printed.iter().map(|share| 1.0 - share).collect();
        let print = Kind::of(&digits, &printed, usual, LEAST_SPREAD);
        let hand = Kind::of(&digits, &written, usual, WIDE_SPREAD);
        let share = |(digit, seen)| {
            as_share(seen * print.likelihood(digit) / hand.likelihood(digit).max(f32::MIN_POSITIVE))
        };
        printed = digits.iter().zip(&seen).map(share).collect();
    }
    let is_copied = printed.iter().sum::<f32>() < FEWEST_CLUES as f32 / 3.0;
    for (odds, share) in filled.iter_mut().zip(printed) {
        odds.set_clue_share(if is_copied { COPIED } else { share });
    }
}

//! The steps of a solve as a short list, with each run of singles folded into one row.

use std::ops::RangeInclusive;

use super::watch::is_single;
use crate::sudoku::{logic::Step, words};

#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    /// The numbers of its steps, from 1.
    pub steps: RangeInclusive<u64>,
    pub name: String,
    /// What a lone step finds.
    pub result: String,
}

pub fn legs(steps: &[Step]) -> Vec<Leg> {
    let mut before = 0;
    let leg = |run: &[Step]| {
        let steps = before + 1..=before + run.len() as u64;
        before = *steps.end();
        match run {
            [only] => Leg { steps, name: only.technique.name().into(), result: only.conclusion() },
            _ => {
                Leg { steps, name: words::count(run.len() as u64, "single"), result: String::new() }
            }
        }
    };
    steps.chunk_by(|one, next| is_single(one) && is_single(next)).map(leg).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::*;

    #[test]
    fn every_step_is_in_one_leg_and_only_singles_are_folded() {
        assert_eq!(
            legs(&steps_of(easy())),
            [Leg { steps: 1..=51, name: "51 singles".into(), result: String::new() }]
        );
        let steps = steps_of(chains());
        let legs = legs(&steps);
        assert!(legs.iter().flat_map(|leg| leg.steps.clone()).eq(1..=steps.len() as u64));
        for (number, step) in (1..).zip(&steps).filter(|(_, step)| !is_single(step)) {
            assert!(
                legs.iter()
                    .any(|leg| leg.steps == (number..=number) && leg.name == step.technique.name())
            );
        }
    }
}

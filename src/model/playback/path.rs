//! The steps of a solve as a short list, with each run of singles folded into one row.

use std::ops::RangeInclusive;

use super::watch::is_single;
use crate::sudoku::{logic::Step, words};

#[derive(Clone, Debug, PartialEq)]
pub struct PathRow {
    /// The numbers of its steps, from 1.
    pub steps: RangeInclusive<u64>,
    pub name: String,
    /// What a lone step finds.
    pub result: String,
}

pub fn rows(steps: &[Step]) -> Vec<PathRow> {
    let mut before = 0;
    let row = |run: &[Step]| {
        let steps = before + 1..=before + run.len() as u64;
        before = *steps.end();
        match run {
            [only] => {
                PathRow { steps, name: only.technique.name().into(), result: only.conclusion() }
            }
            _ => PathRow {
                steps,
                name: words::count(run.len() as u64, "single"),
                result: String::new(),
            },
        }
    };
    steps.chunk_by(|one, next| is_single(one) && is_single(next)).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::*;

    #[test]
    fn every_step_is_in_one_leg_and_only_singles_are_folded() {
        assert_eq!(
            rows(&steps_of(easy())),
            [PathRow { steps: 1..=51, name: "51 singles".into(), result: String::new() }]
        );
        let steps = steps_of(chains());
        let rows = rows(&steps);
        assert!(rows.iter().flat_map(|row| row.steps.clone()).eq(1..=steps.len() as u64));
        for (number, step) in (1..).zip(&steps).filter(|(_, step)| !is_single(step)) {
            assert!(
                rows.iter()
                    .any(|row| row.steps == (number..=number) && row.name == step.technique.name())
            );
        }
    }
}

//! Reading a step's proof, one statement at a time.

use std::ops::Range;

use crate::sudoku::logic::{Step, proof::Proof};

/// A step, and how many statements of its proof have been told. With none, it is all conclusion.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub step: &'a Step,
    pub told: usize,
}

/// Where the reader is, for the buttons that move them on.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub told: usize,
    pub statements: usize,
    pub words: String,
}

impl<'a> Reading<'a> {
    /// The proof, and the statements of the present case that have been told. `None` before the first.
    pub fn so_far(self) -> Option<(&'a Proof, Range<usize>)> {
        let proof = self.step.proof.as_ref()?;
        let case = proof
            .cases()
            .into_iter()
            .find(|case| (case.start + 1..=case.end).contains(&self.told))?;
        Some((proof, case.start..self.told))
    }

    pub fn is_at_end(self) -> bool {
        self.step.proof.as_ref().is_none_or(|proof| self.told == proof.statements().len())
    }

    pub fn sentence(self) -> String {
        match self.so_far() {
            None => self.step.text.clone(),
            Some((proof, told)) if self.is_at_end() => {
                format!(
                    "{} {} So {}",
                    proof.sentence(told.end - 1),
                    proof.ending(),
                    self.step.conclusion()
                )
            }
            Some((proof, told)) => proof.sentence(told.end - 1),
        }
    }

    /// `None` if the step has no proof.
    pub fn bookmark(self) -> Option<Bookmark> {
        let proof = self.step.proof.as_ref()?;
        let (statements, cases) = (proof.statements().len(), proof.cases());
        let words = match (1..).zip(&cases).find(|(_, case)| self.told <= case.end) {
            _ if self.told == 0 => format!("Check it in {statements} statements"),
            Some((number, case)) if cases.len() > 1 => {
                format!(
                    "Case {number} of {}: statement {} of {}",
                    cases.len(),
                    self.told - case.start,
                    case.len()
                )
            }
            _ => format!("Statement {} of {statements}", self.told),
        };
        Some(Bookmark { told: self.told, statements, words })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{scenes, testing::*},
        sudoku::{
            logic::{Solver, Technique},
            picture::{Decoration, Picture},
        },
    };

    #[test]
    fn a_proof_is_told_and_drawn_one_case_and_one_link_at_a_time() {
        let (position, step) =
            Solver::new(&escargot()).unwrap().example(Technique::UnitForcing, true).unwrap();
        let drawn = |told| {
            let mut picture = Picture::of_clues(position.grid());
            scenes::show_step(&mut picture, &position, Reading { step: &step, told }, true);
            let count =
                |test: fn(&&Decoration) -> bool| picture.decorations.iter().filter(test).count();
            [
                count(|it| matches!(it, Decoration::Claim { .. })),
                count(|it| matches!(it, Decoration::Arrow { .. })),
            ]
        };
        let cases = step.proof.as_ref().unwrap().cases();
        let second = cases[1].start + 1;
        assert_eq!([0, 1, 2, second].map(drawn), [[0, 0], [1, 0], [2, 1], [1, 0]]);

        let reading = |told| Reading { step: &step, told };
        assert!(reading(second).sentence().starts_with("Suppose that"));
        assert!(reading(second).bookmark().unwrap().words.starts_with("Case 2 of"));
        assert!(reading(cases[cases.len() - 1].end).sentence().ends_with(&step.conclusion()));
    }
}

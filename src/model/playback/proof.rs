//! Reading a step's proof, one statement at a time.

use std::ops::Range;

use crate::sudoku::logic::{
    Step,
    proof::{Claim, Proof, Statement},
};

/// How many statements of a proof have been told, and how many of the last one's inner proof.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ProofPlace {
    pub outer: usize,
    pub inner: usize,
}

/// A step, and how much of its proof has been shown. At the start, only the conclusion is.
#[derive(Clone, Copy)]
pub struct ProofReader<'a> {
    pub step: &'a Step,
    pub told: ProofPlace,
}

/// Where the reader is, and where each button takes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub words: String,
    pub back: Option<ProofPlace>,
    pub next: Option<ProofPlace>,
    pub next_label: &'static str,
    /// Into an inner proof or out of it, with that button's label.
    pub aside: Option<(ProofPlace, &'static str)>,
}

impl ProofPlace {
    pub const NOTHING: Self = Self::outer(0);

    pub const fn outer(outer: usize) -> Self {
        Self { outer, inner: 0 }
    }
}

impl<'a> ProofReader<'a> {
    /// Each place that the reader can be at, in order.
    #[cfg(any(feature = "ssr", test))]
    pub fn all(step: &'a Step) -> impl Iterator<Item = Self> {
        let statements = step.proof.iter().flat_map(Proof::statements);
        let places = (1..).zip(statements).flat_map(|(outer, statement)| {
            (0..=statement.inner().map_or(0, Proof::length))
                .map(move |inner| ProofPlace { outer, inner })
        });
        [ProofPlace::NOTHING].into_iter().chain(places).map(move |told| Self { step, told })
    }

    /// The proof that is being read, which may be an inner one, and the statements of its present
    /// case that have been told. `None` before the first.
    pub fn so_far(self) -> Option<(&'a Proof, Range<usize>)> {
        let (proof, told) = match self.told {
            ProofPlace { outer, inner: 0 } => (self.step.proof.as_ref()?, outer),
            ProofPlace { inner, .. } => (self.statement()?.inner()?, inner),
        };
        let case =
            proof.cases().into_iter().find(|case| (case.start + 1..=case.end).contains(&told))?;
        Some((proof, case.start..told))
    }

    /// What the inner proof that is being read takes from the outer one.
    pub fn given(self) -> impl Iterator<Item = Claim> {
        let needs = self.statement().filter(|_| self.told.inner > 0).map(|outer| &outer.from);
        let statements = self.step.proof.as_ref().map_or(&[][..], Proof::statements);
        needs.into_iter().flatten().map(move |&at| statements[at].claim)
    }

    pub fn sentence(self) -> String {
        let Some((proof, told)) = self.so_far() else { return self.step.text.clone() };
        let sentence = proof.sentence(told.end - 1);
        match self.statement() {
            _ if told.end < proof.statements().len() => sentence,
            Some(outer) if self.told.inner > 0 => {
                format!("{sentence} {} So {}.", proof.ending(), outer.claim)
            }
            _ => format!("{sentence} {} So {}", proof.ending(), self.step.conclusion()),
        }
    }

    /// `None` if the step has no proof.
    pub fn bookmark(self) -> Option<Bookmark> {
        let (ProofPlace { outer, inner }, proof) = (self.told, self.step.proof.as_ref()?);
        let inner_length = self.statement().and_then(Statement::inner).map(Proof::length);
        let onward = (outer < proof.statements().len()).then_some(ProofPlace::outer(outer + 1));
        let (back, next, aside) = match inner_length {
            Some(length) if inner > 0 => {
                let within = (inner < length).then_some(ProofPlace { outer, inner: inner + 1 });
                let out = ProofPlace::outer(outer);
                (
                    Some(ProofPlace { outer, inner: inner - 1 }),
                    within.or(onward).or(Some(out)),
                    Some((out, "Close")),
                )
            }
            _ => {
                let into = inner_length.map(|_| (ProofPlace { outer, inner: 1 }, "Open"));
                (outer.checked_sub(1).map(ProofPlace::outer), onward, into)
            }
        };
        let words = match self.so_far() {
            None => format!("Check it in {} statements", proof.statements().len()),
            Some((proof, told)) if inner > 0 => {
                format!("Inner chain, {}", place(proof, told).to_lowercase())
            }
            Some((proof, told)) => place(proof, told),
        };
        Some(Bookmark {
            words,
            back,
            next,
            next_label: if outer == 0 { "Why?" } else { "Next" },
            aside,
        })
    }

    /// The outer statement that was told last.
    fn statement(self) -> Option<&'a Statement> {
        self.step.proof.as_ref()?.statements().get(self.told.outer.checked_sub(1)?)
    }
}

/// "Case 2 of 3: statement 4 of 9".
fn place(proof: &Proof, told: Range<usize>) -> String {
    let cases = proof.cases();
    match (1..).zip(&cases).find(|(_, case)| case.start == told.start) {
        Some((number, case)) if cases.len() > 1 => {
            format!("Case {number} of {}: statement {} of {}", cases.len(), told.len(), case.len())
        }
        _ => format!("Statement {} of {}", told.len(), proof.statements().len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{playback::step_scenes, testing::*},
        picture::{Decoration, Picture},
        sudoku::logic::{Solver, Technique},
    };

    #[test]
    fn a_proof_is_told_and_drawn_one_case_and_one_link_at_a_time() {
        let (position, step) =
            Solver::new(escargot()).unwrap().example(Technique::UnitForcing, true).unwrap();
        let drawn = |told| {
            let mut picture = Picture::of_clues(&escargot());
            step_scenes::show_step(
                &mut picture,
                &position,
                ProofReader { step: &step, told: ProofPlace::outer(told) },
                true,
            );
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

        let reading = |told| ProofReader { step: &step, told: ProofPlace::outer(told) };
        let longest = cases.iter().max_by_key(|case| case.len()).unwrap();
        let mut picture = Picture::of_clues(&escargot());
        step_scenes::show_step(&mut picture, &position, reading(longest.end), true);
        let fading = picture.decorations.iter().filter_map(|one| match one {
            Decoration::Arrow { is_faint, .. } => Some(*is_faint),
            _ => None,
        });
        let mut fading: Vec<bool> = fading.collect();
        fading.dedup();
        assert_eq!(fading, [true, false]);
        assert!(reading(second).sentence().starts_with("Suppose that"));
        assert!(reading(second).bookmark().unwrap().words.starts_with("Case 2 of"));
        assert!(reading(cases[cases.len() - 1].end).sentence().ends_with(&step.conclusion()));
    }

    #[test]
    fn an_inner_proof_opens_and_leads_back_to_the_outer_one() {
        let (_, step) =
            Solver::new(escargot()).unwrap().example(Technique::NestedChains, true).unwrap();
        let mark = |told| ProofReader { step: &step, told }.bookmark().unwrap();
        let nested =
            ProofReader::all(&step).find(|reading| mark(reading.told).aside.is_some()).unwrap();
        let (first, label) = mark(nested.told).aside.unwrap();
        assert_eq!((label, mark(first).aside), ("Open", Some((nested.told, "Close"))));
        assert_eq!(mark(first).back, Some(nested.told));
        assert!(mark(first).words.starts_with("Inner chain, statement 1 of"));

        let inside = std::iter::successors(Some(first), |&told| mark(told).next);
        let last = ProofReader {
            step: &step,
            told: inside.take_while(|told| told.inner > 0).last().unwrap(),
        };
        let claim = nested.statement().unwrap().claim;
        assert!(last.sentence().ends_with(&format!("So {claim}.")));
        assert_eq!(mark(last.told).next, mark(nested.told).next);
        assert!(last.given().count() > 0 && nested.given().count() == 0);
    }
}

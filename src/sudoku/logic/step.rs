//! One deduction, with all that is needed to draw it and to explain it.

use serde::{Deserialize, Serialize};

use super::{
    Candidate, Position, Rating, Technique,
    lists::{and, or},
    proof::Proof,
};
use crate::sudoku::{Candidates, Cell, Cells, Unit};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Vec<Candidate>,
    pub eliminate: Vec<Candidate>,
    /// The cells of the pattern, and the candidates in them that matter.
    pub cells: Cells,
    pub pattern: Vec<Candidate>,
    pub links: Vec<Link>,
    /// The cells that the text calls set A, set B and so on.
    #[serde(default)]
    pub(crate) sets: Vec<Cells>,
    /// The unit to look at, if there is just one.
    pub unit: Option<Unit>,
    /// All of the reasoning or, if there is a proof, its outline.
    pub text: String,
    /// Only a chain or a net has a proof.
    pub proof: Option<Proof>,
}

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub is_strong: bool,
}

impl Position {
    pub fn apply(&mut self, step: &Step) {
        step.eliminate.iter().for_each(|&candidate| self.strike(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }
}

impl Step {
    /// What it finds, as a sentence without the reasons: "r2c3 is 9."
    #[cfg(any(feature = "pages", test))]
    pub(crate) fn conclusion(&self) -> String {
        let Self { place, eliminate, .. } = self;
        format!("{}.", if eliminate.is_empty() { and(place) } else { exclusions(eliminate) })
    }

    /// `reason` is one or more sentences, without the last full stop.
    pub(super) fn placing(
        technique: Technique,
        rating: Rating,
        reason: String,
        placed: Candidate,
    ) -> Self {
        let text = format!("{reason}, so {placed}.");
        Self { place: vec![placed], ..Self::new(technique, rating, text) }
    }

    pub(super) fn eliminating(
        technique: Technique,
        rating: Rating,
        reason: String,
        eliminated: Vec<Candidate>,
    ) -> Self {
        let mut by_cell = [Candidates::NONE; 81];
        eliminated.iter().for_each(|one| by_cell[one.cell.index()] |= one.digit.into());
        let in_order = Cell::all()
            .zip(by_cell)
            .flat_map(|(cell, digits)| digits.map(move |digit| Candidate { cell, digit }));
        let eliminated: Vec<Candidate> = in_order.collect();
        let text = format!("{reason}. So {}.", exclusions(&eliminated));
        Self { eliminate: eliminated, ..Self::new(technique, rating, text) }
    }

    fn new(technique: Technique, rating: Rating, text: String) -> Self {
        let (place, eliminate, pattern, links) = Default::default();
        Self {
            technique,
            rating,
            place,
            eliminate,
            cells: Cells::NONE,
            pattern,
            links,
            sets: Vec::new(),
            unit: None,
            text,
            proof: None,
        }
    }

    pub(super) fn showing(mut self, position: &Position, cells: Cells, digits: Candidates) -> Self {
        self.cells |= cells;
        self.pattern.extend(position.among(cells, digits));
        self
    }

    pub(super) fn showing_sets(self, position: &Position, sets: &[Cells]) -> Self {
        let cells = sets.iter().copied().flatten().collect();
        Self { sets: sets.to_vec(), ..self.showing(position, cells, Candidates::ALL) }
    }

    pub(super) fn proved_by(mut self, proof: Proof) -> Self {
        self.pattern =
            proof.statements().iter().map(|statement| statement.claim.candidate).collect();
        self.cells = self.pattern.iter().map(|candidate| candidate.cell).collect();
        self.links = proof.links(0..proof.statements().len()).collect();
        Self { proof: Some(proof), ..self }
    }

    pub(super) fn within(self, unit: Unit) -> Self {
        Self { unit: Some(unit), ..self }
    }
}

/// For example, "r1c2 and r1c3 can't be 4, and r2c2 can't be 4 or 7".
fn exclusions(eliminated: &[Candidate]) -> String {
    let mut groups: Vec<(Candidates, Cells)> = Vec::new();
    for in_cell in eliminated.chunk_by(|a, b| a.cell == b.cell) {
        let digits = in_cell.iter().map(|candidate| candidate.digit).collect();
        match groups.iter_mut().find(|(same, _)| *same == digits) {
            Some((_, cells)) => *cells |= in_cell[0].cell.into(),
            None => groups.push((digits, in_cell[0].cell.into())),
        }
    }
    let clause =
        |&(digits, cells): &(Candidates, Cells)| format!("{} can't be {}", and(cells), or(digits));
    groups.iter().map(clause).collect::<Vec<_>>().join(", and ")
}

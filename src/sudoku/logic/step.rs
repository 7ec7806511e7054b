//! One deduction, with all that is needed to draw it and to explain it.

use serde::{Deserialize, Serialize};

use super::{
    Candidate, Rating, Technique,
    geometry::Unit,
    lists::{and, or},
    proof::Proof,
};
use crate::sudoku::{
    Digits,
    variant::{Cell, Source},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Vec<Candidate>,
    pub eliminate: Vec<Candidate>,
    /// The cells of the pattern in reading order, and the candidates in them that matter.
    pub cells: Vec<Cell>,
    pub pattern: Vec<Candidate>,
    pub links: Vec<Link>,
    /// The cells that the text calls set A, set B and so on.
    pub(crate) sets: Vec<Vec<Cell>>,
    /// Where to look for it, if that has a name.
    pub focus: Option<Focus>,
    /// The units and rules that it rests on, besides the position's candidates.
    pub uses: Vec<Source>,
    /// All of the reasoning or, if there is a proof, its outline.
    pub text: String,
    /// Only a chain or a net has a proof.
    pub proof: Option<Proof>,
    /// What it finds, if the text puts that as what is left, and not as what is eliminated.
    pub(super) leaves: Option<String>,
    /// The one unit to look at, and any others that the step needs. A solver turns them into
    /// `focus` and `uses`, which a rating can do without.
    #[serde(skip)]
    pub(super) unit: Option<Unit>,
    #[serde(skip)]
    pub(super) other_units: Vec<Unit>,
}

/// A unit, a rule or an area, such as "the cage of 7 at r1c1" or "rows 1 and 2".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Focus {
    pub name: String,
    pub cells: Vec<Cell>,
}

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub is_strong: bool,
}

impl Step {
    /// What it finds, as a sentence without the reasons: "r2c3 is 9."
    pub fn conclusion(&self) -> String {
        match &self.leaves {
            Some(left) => format!("{left}."),
            None if self.eliminate.is_empty() => format!("{}.", and(&self.place)),
            None => format!("{}.", exclusions(&self.eliminate)),
        }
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
        mut eliminated: Vec<Candidate>,
    ) -> Self {
        eliminated.sort_unstable();
        eliminated.dedup();
        let text = format!("{reason}. So {}.", exclusions(&eliminated));
        Self { eliminate: eliminated, ..Self::new(technique, rating, text) }
    }

    pub(super) fn new(technique: Technique, rating: Rating, text: String) -> Self {
        Self {
            technique,
            rating,
            place: Vec::new(),
            eliminate: Vec::new(),
            cells: Vec::new(),
            pattern: Vec::new(),
            links: Vec::new(),
            sets: Vec::new(),
            focus: None,
            uses: Vec::new(),
            text,
            proof: None,
            leaves: None,
            unit: None,
            other_units: Vec::new(),
        }
    }

    pub(super) fn proved_by(mut self, proof: Proof) -> Self {
        self.pattern = proof.statements().iter().map(|one| one.claim.candidate).collect();
        self.cells = self.pattern.iter().map(|candidate| candidate.cell).collect();
        self.cells.sort_unstable();
        self.cells.dedup();
        self.links = proof.links(0..proof.statements().len()).collect();
        Self { proof: Some(proof), ..self }
    }

    pub(super) fn within(self, unit: Unit) -> Self {
        Self { unit: Some(unit), ..self }
    }

    /// Names more units that must hold a digit for the step to follow.
    pub(super) fn needing(mut self, units: impl IntoIterator<Item = Unit>) -> Self {
        self.other_units.extend(units);
        self
    }
}

/// For example, "r1c2 and r1c3 can't be 4, and r2c2 can't be 4 or 7".
fn exclusions(eliminated: &[Candidate]) -> String {
    let by_cell = eliminated.chunk_by(|a, b| a.cell == b.cell);
    let digits = |own: &[Candidate]| own.iter().map(|one| one.digit).collect::<Digits>();
    clauses(by_cell.map(|own| (own[0].cell, digits(own))), |lost| format!("can't be {}", or(lost)))
}

/// A clause for each set of cells that have the same finding, which `in_words` makes a predicate.
pub(super) fn clauses<T: PartialEq>(
    cells: impl Iterator<Item = (Cell, T)>,
    in_words: impl Fn(T) -> String,
) -> String {
    let mut groups: Vec<(Vec<Cell>, T)> = Vec::new();
    for (cell, finding) in cells {
        match groups.iter_mut().find(|group| group.1 == finding) {
            Some((cells, _)) => cells.push(cell),
            None => groups.push((vec![cell], finding)),
        }
    }
    let clause = |(cells, finding): (Vec<Cell>, T)| format!("{} {}", and(cells), in_words(finding));
    groups.into_iter().map(clause).collect::<Vec<_>>().join(", and ")
}

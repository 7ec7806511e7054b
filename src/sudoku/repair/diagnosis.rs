//! What was found to be wrong with a puzzle, and how to say it.

use serde::{Deserialize, Serialize};

use super::edit::{Edit, Part, Repair};
use crate::sudoku::{AnyPuzzle, engine::Verdict, variant::Answer, words};

/// More removable parts than this point to nothing in particular.
const MOST_REMOVABLE_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnosis {
    pub answer: Answer,
    /// Every repair, with the likeliest first.
    pub repairs: Vec<Repair>,
    /// For a classic with no solution or repair: a minimal set of clues that can't all be right.
    pub conflict: Vec<Part>,
    /// For a variant in that state: each clue or rule whose removal leaves a solution.
    pub removable: Vec<Part>,
    /// False if the search was stopped before every edit was tried.
    pub is_complete: bool,
}

/// A clue or a rule to look at again, with its repairs.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    pub part: Part,
    pub repairs: Vec<Repair>,
}

impl Diagnosis {
    pub(super) fn new(answer: Answer) -> Self {
        let (repairs, conflict, removable) = Default::default();
        Self { answer, repairs, conflict, removable, is_complete: true }
    }

    /// The repairs, grouped by what they change and in the same order.
    pub fn suspects(&self) -> Vec<Suspect> {
        let mut suspects: Vec<Suspect> = Vec::new();
        for &repair in &self.repairs {
            match suspects.iter_mut().find(|suspect| suspect.part == repair.part()) {
                Some(suspect) => suspect.repairs.push(repair),
                None => suspects.push(Suspect { part: repair.part(), repairs: vec![repair] }),
            }
        }
        suspects
    }

    /// What to look at when there is no repair.
    pub fn parts_to_check(&self) -> &[Part] {
        match self.removable.len() {
            1..=MOST_REMOVABLE_NAMED => &self.removable,
            _ => &self.conflict,
        }
    }

    /// What to say when there is no repair, if anything is known.
    pub fn without_repair(&self, puzzle: &AnyPuzzle) -> Option<String> {
        const NO_EDIT: &str = "No single edit gives it one solution.";
        let list = |name: fn(Part, &AnyPuzzle) -> String| {
            words::list(self.parts_to_check().iter().map(|&part| name(part, puzzle)), "and")
        };
        Some(match self.answer.verdict {
            _ if !self.conflict.is_empty() => {
                format!("{NO_EDIT} These clues can't all be right: {}.", list(Part::name))
            }
            _ if !self.parts_to_check().is_empty() => format!("Check {}.", list(Part::full_name)),
            Verdict::Multiple if !self.is_complete => return None,
            Verdict::Multiple if puzzle.rule_names().is_empty() => {
                format!("{NO_EDIT} More than one clue is missing or wrong.")
            }
            Verdict::Multiple => format!("{NO_EDIT} A rule or several clues may be missing."),
            _ if self.is_complete => "No change to one clue or sum mends it.".into(),
            _ => "No mistyped clue or sum was found in the time.".into(),
        })
    }

    /// What to say of the suspects after the first `shown`, if there are any.
    pub fn less_likely(&self, puzzle: &AnyPuzzle, shown: usize) -> Option<String> {
        const NAMED: usize = 12;
        let suspects = self.suspects();
        let rest = suspects.get(shown..).filter(|rest| !rest.is_empty())?;
        let named = rest.iter().take(NAMED).map(|suspect| suspect.part.name(puzzle));
        let unnamed = (rest.len() > NAMED).then(|| format!("{} more", rest.len() - NAMED));
        let label = if puzzle.classic().is_some() { "Less likely" } else { "Other suspects" };
        Some(format!("{label}: {}.", words::list(named.chain(unnamed), "and")))
    }
}

impl Suspect {
    /// Such as "Check r9c1: with a 3 or a 4 there the puzzle has one solution."
    pub fn sentence(&self, puzzle: &AnyPuzzle) -> String {
        let puts = self
            .repairs
            .iter()
            .filter(|repair| !matches!(repair.edit, Edit::Remove | Edit::Move(_)));
        let mut numbers: Vec<u16> = puts.map(|repair| repair.digit).collect();
        numbers.sort_unstable();
        let a_digit = |&digit: &u16| format!("{} {digit}", words::article(digit.into()));
        let digits = words::list(numbers.iter().map(a_digit), "or");
        let mut ways: Vec<String> = Vec::new();
        for repair in &self.repairs {
            let way = match repair.edit {
                Edit::Change | Edit::Add => format!("with {digits} there"),
                Edit::Remove => "left empty".into(),
                Edit::Move(to) => format!("with its {} in {}", repair.digit, puzzle.cell_name(to)),
                Edit::Sum(_) => format!("with a sum of {}", words::list(&numbers, "or")),
            };
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        let (name, pause) = (self.part.name(puzzle), if ways.len() > 1 { "," } else { "" });
        format!("Check {name}: {}{pause} the puzzle has one solution.", ways.join(", or "))
    }
}

//! What is wrong with a puzzle, and which one clue or sum could be changed to mend it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Answer, Puzzle, Solver, rules};
use crate::sudoku::engine::Verdict;

/// Every trial gets so many turns of the solver. Those that need more go again with more.
const FIRST_TURNS: u64 = 8;
const MORE_TURNS: u64 = 8;

pub struct Diagnosis {
    /// `None` if there was no time for it.
    pub answer: Option<Answer>,
    /// The rules and units that the clues alone go against.
    pub broken: Vec<String>,
    pub repairs: Vec<Repair>,
    /// With no solution and no repair: the clues and rules without any one of which there is one.
    pub suspects: Vec<(Part, String)>,
    /// False if time ran out before every edit was tried.
    pub is_complete: bool,
}

/// One edit that gives exactly one solution.
#[derive(Serialize)]
pub struct Repair {
    /// `change` or `remove` for a clue, and `sum`.
    pub kind: &'static str,
    /// The clue's, or the rule's first.
    pub cell: String,
    /// The new clue or sum, or the clue that is removed.
    pub digit: u16,
    pub text: String,
    pub puzzle: String,
    #[serde(skip)]
    pub part: Part,
}

/// By its place among the cells, or among the rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Clue(usize),
    Rule(usize),
}

/// A part with another number, or with `None` left out.
type Edit = (Part, Option<u16>);

pub fn diagnose(puzzle: &Puzzle, mut should_stop: impl FnMut() -> bool) -> Diagnosis {
    let answer = Solver::new(puzzle).run_until(&mut should_stop);
    let verdict = answer.as_ref().map(|answer| answer.verdict);
    let (broken, repairs, suspects) = (puzzle.broken_rules(), Vec::new(), Vec::new());
    let mut diagnosis =
        Diagnosis { is_complete: answer.is_some(), answer, broken, repairs, suspects };
    if verdict.is_none_or(|verdict| verdict == Verdict::Unique) {
        return diagnosis;
    }
    let has_solutions = verdict == Some(Verdict::Multiple);
    let clues = (0..puzzle.clues().len()).filter(|&cell| puzzle.clues()[cell] != 0).map(Part::Clue);
    let parts = clues.chain((0..puzzle.0.rules.len()).map(Part::Rule));
    // Only a part that can be left out can be changed.
    let (mut edits, mut turns): (Vec<Edit>, _) =
        (parts.map(|part| (part, None)).collect(), FIRST_TURNS);
    while !edits.is_empty() && !should_stop() {
        let mut unsettled = Vec::new();
        while let Some(edit @ (part, number)) = edits.pop() {
            if should_stop() {
                unsettled.push(edit);
                break;
            }
            let (edited, mut taken) = (part.edited(puzzle, number), 0..turns);
            let answer = Solver::new(&edited).run_until(|| taken.next().is_none() || should_stop());
            let Some(Answer { verdict, values }) = answer else {
                unsettled.insert(0, edit);
                continue;
            };
            if verdict == Verdict::Unique {
                diagnosis.repairs.extend(part.repair(puzzle, number, &edited));
            }
            if values.is_some() && number.is_none() {
                edits.extend(
                    part.numbers(puzzle).into_iter().flatten().map(|number| (part, Some(number))),
                );
                if !has_solutions {
                    diagnosis.suspects.insert(0, (part, part.name(puzzle)));
                }
            }
        }
        (edits, turns) = (unsettled, turns.saturating_mul(MORE_TURNS));
    }
    diagnosis.repairs.reverse();
    if !diagnosis.repairs.is_empty() {
        diagnosis.suspects.clear();
    }
    Diagnosis { is_complete: edits.is_empty(), ..diagnosis }
}

impl Part {
    fn name(self, puzzle: &Puzzle) -> String {
        match self {
            Self::Clue(at) => format!("the {} in {}", puzzle.clues()[at], puzzle.0.size.cell(at)),
            Self::Rule(at) => puzzle.0.rules[at].to_string(),
        }
    }

    /// The numbers that it could have, if it has one that a slip could change.
    fn numbers(self, puzzle: &Puzzle) -> Option<RangeInclusive<u16>> {
        let side = puzzle.side() as u16;
        let Self::Rule(at) = self else { return Some(1..=side) };
        let rule = &puzzle.0.rules[at];
        let least = u16::from(rule.kind != &rules::SANDWICH);
        rule.sum()
            .filter(|_| rule.kind != &rules::XV)
            .map(|_| least..=side * rule.cells.len() as u16)
    }

    fn edited(self, puzzle: &Puzzle, number: Option<u16>) -> Puzzle {
        let mut edited = puzzle.0.clone();
        match (self, number) {
            (Self::Clue(cell), _) => edited.clues[cell] = number.unwrap_or(0) as u8,
            (Self::Rule(at), Some(sum)) => edited.rules[at].numbers = vec![sum],
            (Self::Rule(at), None) => _ = edited.rules.remove(at),
        }
        Puzzle(edited)
    }

    /// Leaving out a rule is no repair.
    fn repair(self, puzzle: &Puzzle, number: Option<u16>, edited: &Puzzle) -> Option<Repair> {
        let (kind, cell, digit, text) = match self {
            Self::Clue(at) => {
                let (cell, clue) = (puzzle.0.size.cell(at), puzzle.clues()[at]);
                match number {
                    Some(digit) => {
                        ("change", cell, digit, format!("Change the {clue} in {cell} to {digit}."))
                    }
                    None => {
                        ("remove", cell, clue.into(), format!("Remove the {clue} from {cell}."))
                    }
                }
            }
            Self::Rule(at) => {
                let (rule, sum) = (&puzzle.0.rules[at], number?);
                ("sum", rule.cells[0], sum, format!("Change {rule} to {sum}."))
            }
        };
        let (cell, puzzle) = (cell.to_string(), edited.to_string());
        Some(Repair { kind, cell, digit, text, puzzle, part: self })
    }
}

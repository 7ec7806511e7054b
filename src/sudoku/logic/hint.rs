//! The next step from a player's own position.

use serde::{Deserialize, Serialize};

use super::{Candidate, Position, Solver, Step, Technique, proof::Proof};
use crate::sudoku::{
    AnyPuzzle,
    engine::Verdict,
    variant::Cell,
    verdict::{self, Answer},
};

/// A proof of no more statements than this is as easy to check as a pattern.
const SHORT_PROOF: usize = 6;

/// What a player wants to know of their position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintRequest {
    pub puzzle: AnyPuzzle,
    /// The puzzle's verdict, which can take far longer to find than a hint.
    pub answer: Answer,
    /// For each cell, the player's digit or 0.
    pub entries: Vec<u8>,
    /// The candidates that the player has already ruled out.
    pub eliminated: Vec<Candidate>,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Next,
    /// A step by the technique that is being practised or, if none is open, the next step.
    NextBy(Technique),
    /// The next step, using nested chains where there would otherwise be only trial and error.
    Deep,
    All,
    WhyNot(Candidate),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hint {
    /// The clues themselves have no solution.
    Unsolvable,
    /// Digits of the player's that belong to no solution.
    Wrong(Vec<Cell>),
    /// Cells where the player has eliminated the right candidate.
    StruckOut(Vec<Cell>),
    Step(Box<Step>),
    Finished,
    Steps(Vec<Step>),

    // The rest answer `Question::WhyNot`.
    /// A step that eliminates the candidate.
    Because(Box<Step>),
    /// This peer holds the digit.
    HeldBy(Cell),
    /// The candidate is part of a solution.
    Possible,
    /// The candidate is false, but only a search shows that.
    Unproved,
}

impl HintRequest {
    /// Asks for the next step, for a player who has entered and eliminated nothing.
    pub fn new(puzzle: impl Into<AnyPuzzle>) -> Self {
        let puzzle = puzzle.into();
        let (answer, entries) = (verdict::solve(&puzzle), vec![0; puzzle.area()]);
        Self { puzzle, answer, entries, eliminated: Vec::new(), question: Question::Next }
    }

    /// A solution that has these digits, of which 0 is none, if there is any.
    fn solution_with(&self, digits: &[u8]) -> Option<Vec<u8>> {
        let known = self.answer.values.as_ref()?;
        let agrees = digits.iter().zip(known).all(|(&digit, &own)| digit == 0 || digit == own);
        match self.answer.verdict {
            _ if agrees => Some(known.clone()),
            Verdict::Unique => None,
            _ => verdict::solve(&self.puzzle.with_clues(self.puzzle.clues_over(digits))).values,
        }
    }

    /// The player's digits that no solution has.
    fn wrong_digits(&self, board: &[u8], known: &[u8]) -> Vec<Cell> {
        let differing = (0..board.len()).filter(|&cell| ![0, known[cell]].contains(&board[cell]));
        let is_impossible = |&cell: &usize| {
            self.solution_with(&self.puzzle.with(cell, board[cell]).clues()).is_none()
        };
        let impossible: Vec<usize> = differing.clone().filter(is_impossible).collect();
        // With several solutions, digits may each be possible and still not go together.
        let wrong = if impossible.is_empty() { differing.collect() } else { impossible };
        wrong.into_iter().map(|cell| self.puzzle.size().cell(cell)).collect()
    }

    /// A solver at the player's position, or the hint that says what is wrong with the position.
    fn solver(&self) -> Result<Solver, Hint> {
        let known = self.answer.values.as_ref().ok_or(Hint::Unsolvable)?;
        let (board, size) = (self.puzzle.clues_over(&self.entries), self.puzzle.size());
        let solution = self.solution_with(&board);
        let solution = solution.ok_or_else(|| Hint::Wrong(self.wrong_digits(&board, known)))?;

        let mut position = Position::of(self.puzzle.with_clues(board));
        let mut lost = Vec::new();
        for &one in self.eliminated.iter().filter(|one| size.contains(one.cell)) {
            let index = size.index(one.cell);
            if self.question == Question::WhyNot(one) || position.digits()[index] != 0 {
                continue;
            } else if solution[index] == one.digit {
                lost.push(one.cell);
            } else {
                position.strike(one);
            }
        }
        match self.answer.verdict == Verdict::Unique {
            true if !lost.is_empty() => Err(Hint::StruckOut(lost)),
            is_unique => {
                Ok(Solver::from_position(&self.puzzle, &position, Some(solution), is_unique))
            }
        }
    }

    fn why_not(&self, solver: &Solver, candidate @ Candidate { cell, digit }: Candidate) -> Hint {
        let (position, size) = (solver.position(), self.puzzle.size());
        let mut digits = position.digits().to_vec();
        let holders = position.rules.peers(size.index(cell)).filter(|&peer| digits[peer] == digit);
        if let Some(peer) = holders.min() {
            return Hint::HeldBy(size.cell(peer));
        }
        digits[size.index(cell)] = digit;
        if self.solution_with(&digits).is_some() {
            return Hint::Possible;
        }
        let open = solver.available();
        let is_direct =
            |step: &&Step| step.technique.is_of_a_rule() && step.eliminate.contains(&candidate);
        let placing = open
            .iter()
            .take_while(|step| !is_direct(step))
            .find_map(|step| solver.ruling_out(step, candidate));
        if let Some(step) = placing.filter(|step| step.proof.is_none()) {
            return Hint::Because(step.into());
        }
        let steps = open.into_iter().filter(|step| step.eliminate.contains(&candidate));
        let length = |step: &Step| match &step.proof {
            None if step.technique.is_of_a_rule() => 0,
            proof => proof.as_ref().map_or(SHORT_PROOF, Proof::length),
        };
        let shortest = steps.chain(solver.refutations(candidate)).min_by_key(length);
        shortest.map_or(Hint::Unproved, |step| Hint::Because(step.into()))
    }
}

/// Answers a player's question, or says what is wrong with their position.
///
/// ```
/// use ninefold::sudoku::{classics, logic::{Hint, HintRequest, hint}};
///
/// let mut request = HintRequest::new(classics::WIKIPEDIA.clues());
/// assert!(matches!(hint(&request), Hint::Step(_)));
///
/// request.entries[2] = 1;
/// let Hint::Wrong(cells) = hint(&request) else { panic!() };
/// assert_eq!(cells[0].to_string(), "r1c3");
/// ```
pub fn hint(request: &HintRequest) -> Hint {
    let mut solver = match request.solver() {
        Ok(solver) => solver,
        Err(fault) => return fault,
    };
    let step = match request.question {
        Question::Next => solver.next(),
        Question::NextBy(technique) => {
            let next = solver.clone().next();
            let is_another = next.as_ref().is_some_and(|step| step.technique != technique);
            is_another.then(|| solver.step_by_technique(technique)).flatten().or(next)
        }
        Question::Deep => solver.deep().next(),
        Question::All => return Hint::Steps(solver.available()),
        Question::WhyNot(candidate) => return request.why_not(&solver, candidate),
    };
    step.map_or(Hint::Finished, |step| Hint::Step(step.into()))
}

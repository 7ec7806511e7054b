//! What a player can ask of a position: the next step, every step, or why a candidate is false.

use serde::{Deserialize, Serialize};

use super::{Candidate, Hint, Solver, Step, chains, hint, proof::Proof};
use crate::sudoku::{Cell, Grid, engine};

/// A proof of no more statements than this is as easy to check as a pattern.
const SHORT_PROOF: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Next,
    /// The next step, using nested chains where there would otherwise be only trial and error.
    Deep,
    All,
    WhyNot(Candidate),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The next step, or whatever is wrong with the position.
    Hint(Hint),
    Steps(Vec<Step>),
    /// A step that eliminates the candidate.
    Because(Box<Step>),
    /// This peer holds the digit.
    HeldBy(Cell),
    /// The candidate is part of a solution.
    Possible,
    /// The candidate is false, but only a search shows that.
    Unproved,
}

/// Answers a question about a player's position, which is given as for a [`hint`].
pub fn answer(clues: &Grid, entries: &Grid, eliminated: &[Candidate], question: Question) -> Reply {
    let is_asked_about = |&one: &Candidate| question == Question::WhyNot(one);
    let eliminated: Vec<Candidate> =
        eliminated.iter().copied().filter(|one| !is_asked_about(one)).collect();
    match (question, hint::solver_at(clues, entries, &eliminated)) {
        (Question::Next, _) => Reply::Hint(hint(clues, entries, &eliminated)),
        (_, Err(fault)) => Reply::Hint(fault),
        (Question::Deep, Ok(solver)) => {
            Reply::Hint(solver.deep().next().map_or(Hint::Finished, |step| Hint::Step(step.into())))
        }
        (Question::All, Ok(solver)) => Reply::Steps(solver.available()),
        (Question::WhyNot(candidate), Ok(solver)) => why_not(&solver, candidate),
    }
}

fn why_not(solver: &Solver, candidate @ Candidate { cell, digit }: Candidate) -> Reply {
    let grid = solver.position().grid();
    if let Some(peer) = cell.peers().find(|&peer| grid[peer] == Some(digit)) {
        return Reply::HeldBy(peer);
    } else if engine::solve(&grid.with(cell, Some(digit))).solution.is_some() {
        return Reply::Possible;
    }
    let open = solver.available();
    let is_rival = |step: &&Step| step.place.iter().any(|placed| placed.excludes(candidate));
    if let Some(placing) = open.iter().find(is_rival).filter(|step| step.proof.is_none()) {
        let text = format!("{} That rules out {digit} in {cell}.", placing.text);
        return Reply::Because(Step { text, eliminate: vec![candidate], ..placing.clone() }.into());
    }
    let steps = open.into_iter().filter(|step| step.eliminate.contains(&candidate));
    let length = |step: &Step| step.proof.as_ref().map_or(SHORT_PROOF, Proof::length);
    let shortest =
        steps.chain(chains::refutations(solver.position(), candidate)).min_by_key(length);
    shortest.map_or(Reply::Unproved, |step| Reply::Because(step.into()))
}

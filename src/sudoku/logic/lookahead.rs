//! Chooses the step that leads soonest to a digit.
//!
//! Cages and other rules allow dozens of eliminations at any moment, and few of them matter. So on
//! a copy of the board, all the steps of the easiest technique are taken at once, over and over,
//! until one places a digit. Going back from that through what each step needed gives the first.

use super::{
    Candidate, Step, Technique,
    board::Board,
    cells::{Capacity, Cells},
    collector::Collector,
    order::{Finder, State},
};
use crate::sudoku::Digits;

/// `None` if these finders never come to a digit.
pub fn first_step<C: Capacity>(state: &State<C>, finders: &[Finder]) -> Option<Step> {
    // Each step that was taken, with the candidates that it was the first to eliminate.
    let mut taken: Vec<(Step, Vec<Candidate>)> = Vec::new();
    let mut ahead = state.clone();
    loop {
        let mut steps = finders.iter().find_map(|finder| sweep(*finder, &ahead))?;
        if let Some(at) = steps.iter().position(|step| !step.place.is_empty()) {
            return Some(first_needed(steps.swap_remove(at), taken, &state.board));
        }
        for step in steps {
            let board = &mut ahead.board;
            let is_open = |one: &Candidate| board.candidates(one.cell).contains(one.digit);
            let eliminated = step.eliminate.iter().copied().filter(is_open).collect();
            board.apply(&step);
            taken.push((step, eliminated));
        }
    }
}

/// The finder's steps, unless it has none. If they differ in rating, only the easiest.
fn sweep<C: Capacity>(finder: Finder, state: &State<C>) -> Option<Vec<Step>> {
    let find = |out: &mut Collector| finder.find(state, out);
    let steps = match finder.is_quick() {
        true => Collector::all_until_a_digit(find),
        false => Vec::from_iter(Collector::easiest(find)),
    };
    (!steps.is_empty()).then_some(steps)
}

fn first_needed<C: Capacity>(
    mut step: Step,
    mut taken: Vec<(Step, Vec<Candidate>)>,
    board: &Board<C>,
) -> Step {
    loop {
        let (cells, digits) = read_by(&step, board);
        let is_read = |one: &Candidate| cells.contains(one.cell) && digits.contains(one.digit);
        let Some(at) = taken.iter().position(|(_, gone)| gone.iter().any(is_read)) else {
            return step;
        };
        taken.truncate(at + 1);
        step = taken.swap_remove(at).0;
    }
}

/// The cells and digits whose candidates the step depends on. It may name too many.
fn read_by<C: Capacity>(step: &Step, board: &Board<C>) -> (Cells<C>, Digits) {
    let cells: Cells<C> = step.cells.iter().copied().collect();
    let units = board.cells_of_all(step.unit.into_iter().chain(step.other_units.iter().copied()));
    let own_digits = step.place.iter().chain(&step.eliminate).map(|one| one.digit).collect();
    match step.technique {
        Technique::RuleOf45 | Technique::LastInCage => (Cells::NONE, Digits::NONE),
        Technique::NakedSingle | Technique::NakedPair | Technique::NakedTriple => {
            (cells, Digits::ANY)
        }
        Technique::HiddenSingle
        | Technique::DirectPointing
        | Technique::DirectClaiming
        | Technique::Pointing
        | Technique::Claiming
        | Technique::Intersection => (units, own_digits),
        _ => (cells | units, Digits::ANY),
    }
}

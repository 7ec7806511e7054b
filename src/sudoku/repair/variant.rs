//! Finding a variant's repairs. Any one trial may be slow, so they share the time.

use std::ops::RangeInclusive;

use super::{
    clues_to_add,
    diagnosis::Diagnosis,
    edit::{Edit, Part, Repair},
};
use crate::sudoku::{
    engine::Verdict,
    solutions::Solutions,
    variant::{Answer, Puzzle, Solver, rules},
};

/// Every trial first gets this many turns of the solver.
const FIRST_TURNS: u64 = 8;
/// The trials that were left unsettled go again with this many times as many turns.
const MORE_TURNS: u64 = 8;

/// An edit to try: a clue or rule with another number or, with `None`, removed.
type Trial = (Part, Option<u16>);

pub fn diagnose(
    puzzle: &Puzzle,
    solutions: &Solutions,
    diagnosis: &mut Diagnosis,
    mut should_stop: impl FnMut() -> bool,
) {
    let clues = (0..puzzle.clues.len()).filter(|&cell| puzzle.clues[cell] != 0).map(Part::Clue);
    let parts = clues.chain((0..puzzle.rules.len()).map(Part::Rule));
    // If leaving a part out gives no solution, no other number for it can, so that is tried first.
    let mut trials: Vec<Trial> = parts.map(|part| (part, None)).collect();
    let added = clues_to_add(solutions).into_iter().filter(|one| puzzle.clues[one.cell] == 0);
    trials.extend(added.map(|one| (Part::Clue(one.cell), Some(one.digit.into()))));
    let mut turns = FIRST_TURNS;
    while !trials.is_empty() && !should_stop() {
        let mut unsettled = Vec::new();
        while let Some(trial @ (part, number)) = trials.pop() {
            if should_stop() {
                unsettled.push(trial);
                break;
            }
            let mut taken = 0..turns;
            let answer = Solver::new(&edited(puzzle, trial))
                .run_until(|| taken.next().is_none() || should_stop());
            let Some(Answer { verdict, values }) = answer else {
                unsettled.insert(0, trial);
                continue;
            };
            if verdict == Verdict::Unique {
                diagnosis.repairs.extend(repair(puzzle, trial));
            }
            if values.is_some() && number.is_none() {
                trials.extend(
                    numbers(puzzle, part).into_iter().flatten().map(|number| (part, Some(number))),
                );
                if diagnosis.answer.values.is_none() {
                    diagnosis.removable.insert(0, part);
                }
            }
        }
        (trials, turns) = (unsettled, turns.saturating_mul(MORE_TURNS));
    }
    diagnosis.repairs.reverse();
    diagnosis.repairs.sort_by_key(|&repair| rank(puzzle, repair));
    if !diagnosis.repairs.is_empty() {
        diagnosis.removable.clear();
    }
    diagnosis.is_complete = trials.is_empty();
}

/// The likelier repairs rank lower. Most patterns of clues look the same after a half turn.
fn rank(puzzle: &Puzzle, repair: Repair) -> u8 {
    match repair.edit {
        Edit::Add if puzzle.clues[puzzle.clues.len() - 1 - repair.cell] != 0 => 0,
        Edit::Sum(_) => 1,
        Edit::Add => 2,
        _ => 3,
    }
}

/// The numbers that a part could have, if it has one that a slip could change.
fn numbers(puzzle: &Puzzle, part: Part) -> Option<RangeInclusive<u16>> {
    let side = puzzle.side() as u16;
    let Part::Rule(place) = part else { return Some(1..=side) };
    let rule = &puzzle.rules[place];
    let least = u16::from(rule.kind != &rules::SANDWICH);
    rule.sum().filter(|_| rule.kind != &rules::XV).map(|_| least..=side * rule.cells.len() as u16)
}

fn edited(puzzle: &Puzzle, trial: Trial) -> Puzzle {
    let mut edited = puzzle.clone();
    match trial {
        (Part::Clue(cell), digit) => edited.clues[cell] = digit.unwrap_or(0) as u8,
        (Part::Rule(place), Some(sum)) => edited.rules[place].numbers = vec![sum],
        (Part::Rule(place), None) => _ = edited.rules.remove(place),
    }
    edited
}

/// Leaving out a rule is no repair.
fn repair(puzzle: &Puzzle, trial: Trial) -> Option<Repair> {
    Some(match trial {
        (Part::Clue(cell), Some(digit)) => {
            let edit = if puzzle.clues[cell] == 0 { Edit::Add } else { Edit::Change };
            Repair { edit, cell, digit }
        }
        (Part::Clue(cell), None) => {
            Repair { edit: Edit::Remove, cell, digit: puzzle.clues[cell].into() }
        }
        (Part::Rule(place), sum) => Repair {
            edit: Edit::Sum(place),
            cell: puzzle.size.index(puzzle.rules[place].named_cell()?),
            digit: sum?,
        },
    })
}

//! Aligned exclusion: try every way to fill two or three cells, and drop the ways that would empty
//! an *excluder*, which is a cell with few candidates that sees them all.

use super::{
    Candidate, Position, Rating, Step, Technique,
    collector::Collector,
    lists::{MOST_NAMED, and, or},
};
use crate::sudoku::{Candidates, Cell, Cells};

pub fn find(position: &Position, size: usize, out: &mut Collector) {
    let small = position.with_at_most(size);
    pick(&mut Vec::new(), position.empty(), small, size, &mut |cells, excluders| {
        let chosen: Cells = cells.iter().copied().collect();
        // Sukaku Explainer counts a triplet only if a cell with few candidates sees another of it.
        let is_linked =
            size == 2 || (chosen & small).any(|cell| !(cell.peers() & chosen).is_empty());
        out.offer_in_turn(
            is_linked.then(|| exclusion(position, cells, excluders)).flatten().into_iter(),
        );
        out.has_enough()
    });
}

/// Calls `stop` with each set of `size` cells that two excluders see, until it returns true.
fn pick(
    cells: &mut Vec<Cell>,
    mut open: Cells,
    excluders: Cells,
    size: usize,
    stop: &mut dyn FnMut(&[Cell], Cells) -> bool,
) -> bool {
    if cells.len() == size {
        return stop(cells, excluders);
    }
    while let Some(next) = open.next() {
        let excluders = excluders & next.peers();
        if !excluders.is_empty() && excluders.single().is_none() {
            cells.push(next);
            let has_stopped = pick(cells, open, excluders, size, stop);
            cells.pop();
            if has_stopped {
                return true;
            }
        }
    }
    false
}

fn exclusion(position: &Position, cells: &[Cell], excluders: Cells) -> Option<Step> {
    let mut possible = [Candidates::NONE; 3];
    fill(position, cells, excluders, [Candidates::NONE; 3], 0, &mut possible);
    let (cell, digits) = cells
        .iter()
        .zip(possible)
        .map(|(&cell, possible)| (cell, position.candidates(cell) - possible))
        .find(|&(_, lost)| !lost.is_empty())?;
    let chosen: Cells = cells.iter().copied().collect();
    let excluders: Cells = excluders
        .filter(|&one| (position.candidates(one) - position.digits_in(chosen)).is_empty())
        .collect();
    let reason = format!(
        "With {} in {cell}, every way to fill {} repeats a digit or leaves nothing for {}",
        or(digits),
        and(chosen - cell.into()),
        if excluders.len() > MOST_NAMED { "a marked cell".into() } else { or(excluders) },
    );
    let (technique, rating) = match cells.len() {
        2 => (Technique::AlignedPair, 62),
        _ => (Technique::AlignedTriplet, 75),
    };
    let eliminated = digits.map(|digit| Candidate { cell, digit }).collect();
    let step = Step::eliminating(technique, Rating(rating), reason, eliminated);
    Some(step.showing(position, chosen | excluders, Candidates::ALL))
}

/// Adds to `possible` the digits of each way to fill the cells that leaves every excluder a digit.
fn fill(
    position: &Position,
    cells: &[Cell],
    excluders: Cells,
    mut filled: [Candidates; 3],
    at: usize,
    possible: &mut [Candidates; 3],
) {
    let Some(&cell) = cells.get(at) else {
        let used = filled[0] | filled[1] | filled[2];
        let is_new = (0..3).any(|at| !(filled[at] - possible[at]).is_empty());
        if is_new
            && excluders
                .into_iter()
                .all(|excluder| !(position.candidates(excluder) - used).is_empty())
        {
            (0..3).for_each(|at| possible[at] |= filled[at]);
        }
        return;
    };
    let seen = (0..at).filter(|&earlier| cell.peers().contains(cells[earlier]));
    for digit in seen.fold(position.candidates(cell), |open, earlier| open - filled[earlier]) {
        filled[at] = digit.into();
        fill(position, cells, excluders, filled, at + 1, possible);
    }
}

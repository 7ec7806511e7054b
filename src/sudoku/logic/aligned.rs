//! Aligned exclusion: try every way to fill two or three cells, and drop the ways that would empty
//! a cell that sees them all.

use super::{
    Candidate, Position, Rating, Step, Technique,
    finds::Finds,
    step::{MOST_NAMED, and, or},
};
use crate::sudoku::{Candidates, Cell, Cells};

pub fn find(position: &Position, size: usize, finds: &mut Finds) {
    let small = position.with_at_most(size);
    pick(&mut Vec::new(), position.empty(), small, size, &mut |cells, witnesses| {
        let chosen: Cells = cells.iter().copied().collect();
        // The scale's triplets have a small cell in sight of another of the three.
        let is_linked =
            size == 2 || (chosen & small).any(|cell| !(cell.peers() & chosen).is_empty());
        finds.offer_in_turn(
            is_linked.then(|| exclusion(position, cells, witnesses)).flatten().into_iter(),
        );
        finds.is_content()
    });
}

/// Shows `stop` each choice of cells that two or more small cells all see, until it returns true.
fn pick(
    cells: &mut Vec<Cell>,
    mut open: Cells,
    witnesses: Cells,
    size: usize,
    stop: &mut dyn FnMut(&[Cell], Cells) -> bool,
) -> bool {
    if cells.len() == size {
        return stop(cells, witnesses);
    }
    while let Some(next) = open.next() {
        let witnesses = witnesses & next.peers();
        if !witnesses.is_empty() && witnesses.single().is_none() {
            cells.push(next);
            let has_stopped = pick(cells, open, witnesses, size, stop);
            cells.pop();
            if has_stopped {
                return true;
            }
        }
    }
    false
}

fn exclusion(position: &Position, cells: &[Cell], witnesses: Cells) -> Option<Step> {
    let mut possible = [Candidates::NONE; 3];
    fill(position, cells, witnesses, [Candidates::NONE; 3], 0, &mut possible);
    let (cell, digits) = cells
        .iter()
        .zip(possible)
        .map(|(&cell, possible)| (cell, position.candidates(cell) - possible))
        .find(|&(_, lost)| !lost.is_empty())?;
    let chosen: Cells = cells.iter().copied().collect();
    let witnesses: Cells = witnesses
        .filter(|&one| (position.candidates(one) - position.digits_in(chosen)).is_empty())
        .collect();
    let reason = format!(
        "With {} in {cell}, every way to fill {} repeats a digit or leaves nothing for {}",
        or(digits),
        and(chosen - cell.into()),
        if witnesses.len() > MOST_NAMED { "a marked cell".into() } else { or(witnesses) },
    );
    let (technique, rating) = if cells.len() == 2 {
        (Technique::AlignedPair, 62)
    } else {
        (Technique::AlignedTriplet, 75)
    };
    let struck = digits.map(|digit| Candidate { cell, digit }).collect();
    Some(Step::striking(technique, Rating(rating), reason, struck).showing(
        position,
        chosen | witnesses,
        Candidates::ALL,
    ))
}

/// Adds to `possible` the digits of each filling that empties no witness.
fn fill(
    position: &Position,
    cells: &[Cell],
    witnesses: Cells,
    mut filled: [Candidates; 3],
    at: usize,
    possible: &mut [Candidates; 3],
) {
    let Some(&cell) = cells.get(at) else {
        let used = filled[0] | filled[1] | filled[2];
        let is_new = (0..3).any(|at| !(filled[at] - possible[at]).is_empty());
        if is_new
            && witnesses
                .into_iter()
                .all(|witness| !(position.candidates(witness) - used).is_empty())
        {
            (0..3).for_each(|at| possible[at] |= filled[at]);
        }
        return;
    };
    let seen = (0..at).filter(|&earlier| cell.peers().contains(cells[earlier]));
    for digit in seen.fold(position.candidates(cell), |open, earlier| open - filled[earlier]) {
        filled[at] = digit.into();
        fill(position, cells, witnesses, filled, at + 1, possible);
    }
}

//! Aligned exclusion: try every way to fill two or three cells, and drop the ways that would empty
//! an *excluder*, which is a cell with few candidates that sees them all.

use super::{
    Board, Candidate, Capacity, Cell, Cells, Collector, Digits, MOST_NAMED, Rating, Step,
    Technique, and, or,
};

pub fn find<C: Capacity>(board: &Board<C>, size: usize, out: &mut Collector) {
    let small = board.with_at_most(size);
    pick(board, &mut Vec::new(), board.empty(), small, size, &mut |cells, excluders| {
        let chosen: Cells<C> = cells.iter().copied().collect();
        // Sukaku Explainer counts a triplet only if a cell with few candidates sees another of it.
        let is_linked =
            size == 2 || (chosen & small).any(|cell| board.peers(cell).intersects(chosen));
        out.offer_in_turn(
            is_linked.then(|| exclusion(board, cells, excluders)).flatten().into_iter(),
        );
        out.has_enough()
    });
}

/// Calls `stop` with each set of `size` cells that two excluders see, until it returns true.
fn pick<C: Capacity>(
    board: &Board<C>,
    cells: &mut Vec<Cell>,
    mut open: Cells<C>,
    excluders: Cells<C>,
    size: usize,
    stop: &mut dyn FnMut(&[Cell], Cells<C>) -> bool,
) -> bool {
    if cells.len() == size {
        return stop(cells, excluders);
    }
    while let Some(next) = open.next() {
        let excluders = excluders & board.peers(next);
        if !excluders.without_first().is_empty() {
            cells.push(next);
            let has_stopped = pick(board, cells, open, excluders, size, stop);
            cells.pop();
            if has_stopped {
                return true;
            }
        }
    }
    false
}

fn exclusion<C: Capacity>(board: &Board<C>, cells: &[Cell], excluders: Cells<C>) -> Option<Step> {
    let chosen: Cells<C> = cells.iter().copied().collect();
    let digits_chosen = board.digits_in(chosen);
    let excluders: Cells<C> =
        excluders.filter(|&one| digits_chosen.covers(board.candidates(one))).collect();
    let mut possible = [Digits::NONE; 3];
    fill(board, cells, excluders, [Digits::NONE; 3], 0, &mut possible);
    let (cell, digits) = cells
        .iter()
        .zip(possible)
        .map(|(&cell, possible)| (cell, board.candidates(cell) - possible))
        .find(|&(_, lost)| !lost.is_empty())?;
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
    Some(step.showing(board, chosen | excluders, Digits::ANY))
}

/// Adds to `possible` the digits of each way to fill the cells that leaves every excluder a digit.
fn fill<C: Capacity>(
    board: &Board<C>,
    cells: &[Cell],
    mut excluders: Cells<C>,
    mut filled: [Digits; 3],
    at: usize,
    possible: &mut [Digits; 3],
) {
    let to_try = |own: usize| if own < at { filled[own] } else { board.candidates(cells[own]) };
    if (0..cells.len()).all(|own| possible[own].covers(to_try(own))) {
        return;
    }
    let Some(&cell) = cells.get(at) else {
        let used = filled[0] | filled[1] | filled[2];
        if excluders.all(|excluder| !used.covers(board.candidates(excluder))) {
            (0..3).for_each(|at| possible[at] |= filled[at]);
        }
        return;
    };
    let seen = (0..at).filter(|&earlier| board.peers(cell).contains(cells[earlier]));
    for digit in seen.fold(board.candidates(cell), |open, earlier| open - filled[earlier]) {
        filled[at] = Digits::only(digit);
        fill(board, cells, excluders, filled, at + 1, possible);
    }
}

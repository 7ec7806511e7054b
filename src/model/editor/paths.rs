//! The cells that a drag goes through, and what they make of a line or a cage.

use std::iter::successors;

use crate::sudoku::variant::Size;

/// The cells on the way from one to another, without the first.
pub fn walk(size: Size, from: usize, to: usize) -> impl Iterator<Item = usize> + use<> {
    let goal = size.cell(to);
    let cells = successors(Some(size.cell(from)), move |&at| {
        (at != goal)
            .then(|| at.moved(((goal.row - at.row).signum(), (goal.column - at.column).signum())))
    });
    cells.skip(1).map(move |at| size.index(at))
}

/// Adds a cell to a path. Going back shortens it.
pub fn step(path: &mut Vec<usize>, cell: usize) {
    match path[..] {
        [.., before, _] if before == cell => _ = path.pop(),
        [.., last] if last == cell => {}
        _ => path.push(cell),
    }
}

/// Whether the path goes back over the last of these cells, in order.
pub fn retraces(cells: &[usize], path: &[usize]) -> bool {
    cells.iter().rev().take(path.len()).eq(path)
}

/// A line after a drag from its last cell. Drawing over all of it backwards turns it round.
pub fn line(before: &[usize], path: &[usize]) -> Vec<usize> {
    let shared = before.iter().rev().zip(path).take_while(|(old, new)| old == new).count();
    match before.len() - shared {
        0 => path.to_vec(),
        kept => [&before[..kept], &path[shared.saturating_sub(1)..]].concat(),
    }
}

/// The cells from before, and then each new one.
pub fn patch(before: &[usize], added: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut cells = before.to_vec();
    for cell in added {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}

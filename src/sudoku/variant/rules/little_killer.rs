//! The digits along a diagonal add up to a sum in the margin.

use super::{Cell, Draft, Kind, MANY, Rule, weighted};

/// Its cells run from the clue to the far edge.
pub const LITTLE_KILLER: Kind = Kind {
    numbers: 1..=1,
    cells: 1..=MANY,
    fault: |rule, puzzle| {
        rule.diagonal_step(puzzle).is_none().then(|| "isn't a diagonal from edge to edge".into())
    },
    compile: |rule, grid| grid.sum(weighted(&rule.cells, 1), rule.numbers[0].into()),
    ..Kind::named("little-killer", "diagonal sum")
};

impl Rule {
    /// The step from each of its cells to the next, if they are a whole diagonal.
    pub fn diagonal_step(&self, puzzle: &Draft) -> Option<(i16, i16)> {
        let first: Cell = *self.cells.first()?;
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().find(|&(down, right)| {
            !puzzle.size.contains(first.moved((-down, -right)))
                && puzzle.size.ray(first, (down, right)) == self.cells
        })
    }
}

//! The digits along a diagonal add up to a sum in the margin.

use super::{Cell, MANY, Order, Puzzle, Rule, RuleFault, RuleKind, weighted};

/// Its cells run from the clue to the far edge.
pub const LITTLE_KILLER: RuleKind = RuleKind {
    numbers: 1..=1,
    cells: 1..=MANY,
    order: Order::Reversible,
    fault: |rule, puzzle| rule.diagonal_step(puzzle).is_none().then_some(RuleFault::NotADiagonal),
    compile: |rule, grid| grid.sum(weighted(&rule.cells, 1), rule.numbers[0].into()),
    meaning: "The digits on the diagonal that an outside arrow points along add up to its number. They may repeat.",
    ..RuleKind::named("little-killer", "diagonal sum")
};

impl Rule {
    /// The step from each of its cells to the next, if they are a whole diagonal.
    pub fn diagonal_step(&self, puzzle: &Puzzle) -> Option<(i16, i16)> {
        let first: Cell = *self.cells.first()?;
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().find(|&(down, right)| {
            !puzzle.size.contains(first.moved((-down, -right)))
                && puzzle.size.ray(first, (down, right)) == self.cells
        })
    }
}

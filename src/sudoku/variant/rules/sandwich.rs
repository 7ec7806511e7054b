//! The digits between the lowest and the highest in a row or a column have a given sum.

use super::{Digits, MANY, Puzzle, Rule, RuleFault, RuleKind, only};

/// On a larger grid there are too many ways to make a sandwich.
const LARGEST_SIDE: usize = 16;
/// One at each end.
const MOST_ON_A_LINE: usize = 2;

/// Its cells are the whole row or column, in reading order.
pub const SANDWICH: RuleKind = RuleKind {
    numbers: 1..=1,
    cells: 1..=MANY,
    fault,
    compile: |rule, grid| {
        let side = grid.size.side();
        let crusts = [only(1), only(side as u16)];
        let others = grid.size.digits() - crusts[0] - crusts[1];
        let mut cases = Vec::new();
        for width in 0..side - 1 {
            for filling in others.adding_up(width, rule.numbers[0].into(), usize::MAX) {
                for start in 0..side - width - 1 {
                    for [first, last] in [crusts, [crusts[1], crusts[0]]] {
                        let mut case: Vec<Digits> = vec![others - filling; side];
                        case[start + 1..][..width].fill(filling);
                        (case[start], case[start + width + 1]) = (first, last);
                        cases.push(case);
                    }
                }
            }
        }
        grid.cases(&rule.cells, cases);
    },
    meaning: "A number beside a row or column is the sum of the digits between its lowest digit and its highest.",
    ..RuleKind::named("sandwich", "sandwich")
};

fn fault(rule: &Rule, puzzle: &Puzzle) -> Option<RuleFault> {
    let (size, first) = (puzzle.size, rule.cells[0]);
    let cells = || rule.cells.iter().copied();
    if size.side() > LARGEST_SIDE {
        Some(RuleFault::GridTooLarge { most: LARGEST_SIDE })
    } else if !cells().eq(size.row(first.row)) && !cells().eq(size.column(first.column)) {
        Some(RuleFault::NotAWholeLine)
    } else {
        let alike = puzzle.rules_of(rule.kind).filter(|other| other.cells == rule.cells);
        (alike.count() > MOST_ON_A_LINE).then_some(RuleFault::TooManyOnALine)
    }
}

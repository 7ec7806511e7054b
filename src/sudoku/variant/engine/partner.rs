//! A second searcher, whose moves cost more and see further.

use super::{Turn, descent::Descent, learner::Learner, network::Network, weights::Weights};
use crate::sudoku::variant::{Puzzle, conditions::Condition};

/// They take about as long as a turn of the plain descent.
const WEIGHED_MOVES_IN_A_TURN: u32 = 2;

pub enum Partner {
    Learning(Learner),
    Weighing(Descent),
}

impl Partner {
    /// `None` if neither kind suits the puzzle.
    pub fn new(puzzle: &Puzzle, conditions: &[Condition], first: &Descent) -> Option<Self> {
        let size = puzzle.0.size;
        match Weights::new(size, conditions) {
            Some(weights) => Some(Self::Weighing(Descent::new(
                Network::new(size, conditions),
                puzzle.clues(),
                Some(weights),
            ))),
            None => Learner::new(first.network(), first.root()).map(Self::Learning),
        }
    }

    pub fn take_turn(&mut self) -> Turn {
        match self {
            Self::Learning(learner) => learner.take_turn(),
            Self::Weighing(descent) => descent.take_turn(WEIGHED_MOVES_IN_A_TURN),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::sudoku::Random;

    fn all_solutions(mut take_turn: impl FnMut() -> Turn) -> BTreeSet<Vec<u8>> {
        let mut found = BTreeSet::new();
        loop {
            match take_turn() {
                Turn::Unfinished => {}
                Turn::Found(solution) => assert!(found.insert(solution)),
                Turn::Exhausted => return found,
            }
        }
    }

    #[test]
    fn a_puzzle_that_would_take_too_many_clauses_gets_no_learner() {
        let has_partner = |rules: &str| {
            let puzzle: Puzzle = format!("sudoku25:{rules}").parse().unwrap();
            let conditions = puzzle.conditions();
            let plain =
                Descent::new(Network::new(puzzle.0.size, &conditions), puzzle.clues(), None);
            Partner::new(&puzzle, &conditions, &plain).is_some()
        };
        let renban = |(row, start): (usize, usize)| {
            let cells = (start..start + 12).map(|column| format!("r{row}c{column}"));
            format!("/renban:{}", cells.collect::<String>())
        };
        let starts = (1..=25).flat_map(|row| (1..=14).map(move |start| (row, start)));
        let lines: String = starts.map(renban).collect();
        assert!(has_partner("/anti-knight/non-consecutive"));
        assert!(!has_partner(&format!("{lines}/non-consecutive")));
    }

    // A small puzzle is settled before its partner is called, so the tests of verdicts never meet one.
    #[test]
    fn each_kind_finds_the_same_solutions_as_the_plain_descent() {
        let rules =
            ["arrow", "pill-arrow:2", "region-sum", "renban", "thermo", "killer:9", "palindrome"];
        let (mut random, mut solved) = (Random::new(1), [0, 0]);
        for _ in 0..1000 {
            let mut line = String::from("sudoku4:");
            for _ in 0..2 {
                line += &format!("/{}:", rules[random.below(rules.len())]);
                let cells = random.shuffled(0..16);
                line.extend(
                    cells[..3 + random.below(2)]
                        .iter()
                        .map(|at| format!("r{}c{}", at / 4 + 1, at % 4 + 1)),
                );
            }
            let puzzle: Puzzle = line.parse().unwrap();
            let conditions = puzzle.conditions();
            let mut plain =
                Descent::new(Network::new(puzzle.0.size, &conditions), puzzle.clues(), None);
            if let Some(mut partner) = Partner::new(&puzzle, &conditions, &plain) {
                let expected = all_solutions(|| plain.take_turn(100));
                assert_eq!(all_solutions(|| partner.take_turn()), expected, "{line}");
                solved[usize::from(matches!(partner, Partner::Learning(_)))] += expected.len();
            }
        }
        assert!(solved.iter().all(|&count| count > 20), "{solved:?}");
    }
}

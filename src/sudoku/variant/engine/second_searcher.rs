//! The searcher that joins in on a hard puzzle. Its moves cost more, and prune more.

use super::{cdcl::Cdcl, dfs::Dfs, relaxation::Relaxation, turn::Turn};
use crate::sudoku::variant::conditions::Condition;

/// This many moves with the relaxation take about as long as a turn without it.
const RELAXED_MOVES_IN_A_TURN: u32 = 4;

pub enum SecondSearcher {
    Cdcl(Cdcl),
    Relaxed(Dfs),
}

impl SecondSearcher {
    /// `None` if neither kind suits the puzzle.
    pub fn new(conditions: &[Condition], first: &Dfs) -> Option<Self> {
        match Relaxation::new(first.propagation().size, conditions) {
            Some(relaxation) => {
                let propagation = first.propagation().clone();
                Some(Self::Relaxed(Dfs::new(propagation, first.root(), Some(relaxation))))
            }
            None => Cdcl::new(first.propagation(), first.root()).map(Self::Cdcl),
        }
    }

    pub fn take_turn(&mut self) -> Turn {
        match self {
            Self::Cdcl(cdcl) => cdcl.take_turn(),
            Self::Relaxed(dfs) => dfs.take_turn(RELAXED_MOVES_IN_A_TURN),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{super::searchers::Searchers, *};
    use crate::sudoku::{Random, variant::Puzzle};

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
    fn a_puzzle_that_would_take_too_many_clauses_gets_no_cdcl() {
        let has_second = |rules: &str| {
            let puzzle: Puzzle = format!("sudoku25:{rules}").parse().unwrap();
            let Searchers { conditions, dfs, .. } = Searchers::new(&puzzle);
            SecondSearcher::new(&conditions, &dfs).is_some()
        };
        let renban = |(row, start): (usize, usize)| {
            let cells = (start..start + 12).map(|column| format!("r{row}c{column}"));
            format!("/renban:{}", cells.collect::<String>())
        };
        let starts = (1..=25).flat_map(|row| (1..=14).map(move |start| (row, start)));
        let lines: String = starts.map(renban).collect();
        assert!(has_second("/anti-knight/non-consecutive"));
        assert!(!has_second(&format!("{lines}/non-consecutive")));
    }

    // The tests of verdicts miss this code: their puzzles end before a second searcher starts.
    #[test]
    fn each_kind_finds_the_same_solutions_as_the_plain_dfs() {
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
            let Searchers { conditions, dfs: mut plain, .. } = Searchers::new(&puzzle);
            if let Some(mut second) = SecondSearcher::new(&conditions, &plain) {
                let expected = all_solutions(|| plain.take_turn(100));
                assert_eq!(all_solutions(|| second.take_turn()), expected, "{line}");
                solved[usize::from(matches!(second, SecondSearcher::Cdcl(_)))] += expected.len();
            }
        }
        assert!(solved.iter().all(|&count| count > 20), "{solved:?}");
    }
}

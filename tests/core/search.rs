use ninefold::sudoku::{
    Cell, Grid, classics, engine,
    search::{BUDGET, Counts, Move, MoveKind, Outcome, Search, Strategy},
};
use proptest::{prop_assert, prop_assert_eq, proptest};

use crate::support::*;

/// Forced, guesses, backtracks and depth, for each classic and each strategy.
#[rustfmt::skip]
const COUNTS: [[[u64; 4]; 4]; 7] = [
    [[0, 4208, 4157, 51], [51, 0, 0, 0], [51, 0, 0, 0], [51, 0, 0, 0]],
    [[0, 69175316, 69175252, 64], [33173, 12094, 12082, 23], [2427, 618, 607, 15], [64, 0, 0, 0]],
    [[0, 8969, 8911, 58], [195, 22, 12, 10], [1246, 164, 155, 10], [359, 43, 37, 8]],
    [[0, 49558, 49498, 60], [8251, 1850, 1837, 21], [7762, 1497, 1486, 14], [1204, 205, 196, 12]],
    [[0, 262014, 261954, 60], [4115, 588, 578, 15], [3362, 428, 421, 11], [982, 97, 89, 10]],
    [[0, 304053, 303993, 60], [10783, 2025, 2016, 15], [5844, 1330, 1319, 14], [706, 74, 69, 9]],
    [[0, 1114771, 1114711, 60], [2072, 490, 479, 19], [3886, 465, 455, 12], [453, 67, 56, 13]],
];

/// Plays moves onto a grid, knowing only what each kind of move means.
pub struct Replay {
    pub grid: Grid,
    placed: Vec<(Cell, MoveKind)>,
}

impl Replay {
    pub fn new(grid: Grid) -> Self {
        Self { grid, placed: Vec::new() }
    }

    pub fn play(&mut self, made: Move) {
        if made.kind() == MoveKind::Backtrack {
            assert_eq!(self.grid[made.cell], Some(made.digit));
            let guess = self.placed.iter().rposition(|&(_, kind)| kind == MoveKind::Guess).unwrap();
            assert_eq!(self.placed[guess].0, made.cell);
            for (cell, _) in self.placed.drain(guess..) {
                self.grid[cell] = None;
            }
        } else {
            assert_eq!(self.grid[made.cell].replace(made.digit), None);
            self.placed.push((made.cell, made.kind()));
        }
        let standing = self.placed.iter().filter(|&&(_, kind)| kind == MoveKind::Guess).count();
        assert_eq!(standing, usize::from(made.depth));
    }
}

#[test]
fn counts_on_the_classics() {
    for (classic, row) in classics::ALL.iter().zip(COUNTS) {
        for (strategy, expected) in Strategy::ALL.into_iter().zip(row) {
            let mut search = Search::new(&classic.clues().try_into().unwrap(), strategy);
            search.run_to(BUDGET);
            let Counts { forced, guesses, backtracks, depth } = search.counts();
            let counts = [forced, guesses, backtracks, depth.into()];
            assert_eq!(counts, expected, "{} by {strategy}", classic.title);
            assert!(solves(&search.grid(), &classic.clues()));
        }
    }
}

#[test]
fn a_full_grid_takes_no_move() {
    let full = engine::solve(&Grid::EMPTY).solution.unwrap().try_into().unwrap();
    for strategy in Strategy::ALL {
        let mut search = Search::new(&full, strategy);
        assert_eq!(search.outcome(0), Some(Outcome::Solved));
        assert_eq!(search.next(), None);
    }
}

#[test]
fn each_kind_of_move_has_a_sentence() {
    let sentences = |classic: &classics::FamousPuzzle, strategy| -> Vec<String> {
        let search = Search::new(&classic.clues().try_into().unwrap(), strategy);
        search.map(|made| made.to_string()).collect()
    };
    assert_eq!(sentences(&classics::WIKIPEDIA, Strategy::MOST_CROWDED)[0], "r5c5 can only be 5");
    let naive = sentences(&classics::WIKIPEDIA, Strategy::BACKTRACKING);
    assert_eq!(naive[0], "Guess 1 in r1c3, one of 1, 2 and 4 (depth 1)");
    assert_eq!(naive[5], "Nothing fits r1c9: take back the 9 in r1c8");
    assert_eq!(naive[6], "Every candidate of r1c8 has failed: take back the 8 in r1c7");
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_trace_is_legal_and_agrees_with_the_engine(seed: u64, clues in 28..60_usize) {
        let puzzle = random_puzzle(seed, clues);
        for strategy in Strategy::ALL {
            let mut search = Search::new(&puzzle, strategy);
            let mut replay = Replay::new(*puzzle);
            for made in &mut search {
                replay.play(made);
                prop_assert!(is_legal(&replay.grid));
            }
            prop_assert_eq!(replay.grid, search.grid());
            let solvable = engine::solve(&puzzle).solution.is_some();
            let outcome = if solvable { Outcome::Solved } else { Outcome::NoSolution };
            prop_assert_eq!(search.outcome(BUDGET), Some(outcome));
            prop_assert_eq!(solves(&replay.grid, &puzzle), solvable);
        }
    }
}

//! Every mix of a strategy's three choices, and steered runs, against a plain recursive search that
//! shares no code with the product's.

use std::cmp::Reverse;

use ninefold::sudoku::{
    CellDigit, Grid, Puzzle, Random, classics,
    search::{
        AwaitedGuess, BUDGET, CellOrder, MoveKind, Outcome, Propagation, Search, Strategy,
        Timeline, ValueOrder,
    },
    variant,
};

use crate::support::random_puzzle;

const MOST_MOVES: usize = 250;

type Move = (MoveKind, usize, u8);

pub fn every_mix() -> Vec<Strategy> {
    let mut mixes = Vec::new();
    for propagation in Propagation::ALL {
        for cell_order in CellOrder::ALL {
            mixes.extend(ValueOrder::ALL.map(|value_order| Strategy {
                propagation,
                cell_order,
                value_order,
            }));
        }
    }
    mixes
}

struct Plain {
    strategy: Strategy,
    board: Vec<u8>,
    /// The rows, the columns and the boxes.
    units: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
    /// If there is one, it chooses the guesses in place of the strategy.
    person: Option<Random>,
    moves: Vec<Move>,
}

impl Plain {
    fn run(
        board: Vec<u8>,
        boxes: (usize, usize),
        strategy: Strategy,
        person: Option<u64>,
    ) -> Vec<Move> {
        let (height, width) = boxes;
        let side = height * width;
        let unit_of = |kind, cell: usize| {
            [cell / side, cell % side, cell / side / height * height + cell % side / width][kind]
        };
        let units: Vec<Vec<usize>> = (0..3 * side)
            .map(|n| (0..side * side).filter(|&cell| unit_of(n / side, cell) == n % side).collect())
            .collect();
        let sees = |a, b| a != b && (0..3).any(|kind| unit_of(kind, a) == unit_of(kind, b));
        let peers = (0..side * side).map(|a| (0..side * side).filter(|&b| sees(a, b)).collect());
        let (peers, person) = (peers.collect(), person.map(Random::new));
        let mut plain = Self { strategy, board, units, peers, person, moves: Vec::new() };
        plain.search();
        plain.moves.truncate(MOST_MOVES);
        plain.moves
    }

    fn digits(&self) -> std::ops::RangeInclusive<u8> {
        1..=self.units[0].len() as u8
    }

    fn fits(&self, cell: usize, digit: u8) -> bool {
        self.board[cell] == 0 && self.peers[cell].iter().all(|&peer| self.board[peer] != digit)
    }

    fn candidates(&self, cell: usize) -> Vec<u8> {
        self.digits().filter(|&digit| self.fits(cell, digit)).collect()
    }

    fn empty_among(&self, cells: &[usize]) -> usize {
        cells.iter().filter(|&&cell| self.board[cell] == 0).count()
    }

    /// Each digit that a unit lacks, with its places there.
    fn places(&self) -> Vec<(u8, Vec<usize>)> {
        let mut all = Vec::new();
        for unit in &self.units {
            for digit in self.digits().filter(|&d| unit.iter().all(|&cell| self.board[cell] != d)) {
                all.push((digit, unit.iter().copied().filter(|&c| self.fits(c, digit)).collect()));
            }
        }
        all
    }

    /// Whether it solved the puzzle or has made enough moves.
    fn search(&mut self) -> bool {
        let empty: Vec<usize> = (0..self.board.len()).filter(|&c| self.board[c] == 0).collect();
        if empty.is_empty() || self.moves.len() >= MOST_MOVES {
            return true;
        }
        let level = self.strategy.propagation;
        let with = |count| empty.iter().copied().find(|&c| self.candidates(c).len() == count);
        let places = if level == Propagation::HiddenSingles { self.places() } else { Vec::new() };
        if level != Propagation::None && with(0).is_some()
            || places.iter().any(|(_, cells)| cells.is_empty())
        {
            return false;
        }
        let naked = with(1).filter(|_| level >= Propagation::NakedSingles);
        let hidden = places.iter().find(|(_, cells)| cells.len() == 1);
        let forced = naked.map(|cell| (cell, self.candidates(cell)[0]));
        if let Some((cell, digit)) = forced.or(hidden.map(|(digit, cells)| (cells[0], *digit))) {
            return self.put(MoveKind::Forced, cell, digit);
        }
        let (cell, digits) = self.guesses(&empty);
        digits.into_iter().any(|digit| {
            self.put(MoveKind::Guess, cell, digit) || {
                self.moves.push((MoveKind::Backtrack, cell, digit));
                false
            }
        })
    }

    fn put(&mut self, kind: MoveKind, cell: usize, digit: u8) -> bool {
        self.moves.push((kind, cell, digit));
        self.board[cell] = digit;
        let is_over = self.search();
        self.board[cell] = 0;
        is_over
    }

    fn guesses(&mut self, empty: &[usize]) -> (usize, Vec<u8>) {
        if let Some(mut person) = self.person.take() {
            let cell = empty[person.below(empty.len())];
            let digits = person.shuffled(self.candidates(cell));
            self.person = Some(person);
            return (cell, digits);
        }
        let rank = |&cell: &usize| {
            let own = self.units.iter().filter(|unit| unit.contains(&cell));
            let openness: usize = own.map(|unit| self.empty_among(unit)).sum();
            let (count, degree) =
                (self.candidates(cell).len(), self.empty_among(&self.peers[cell]));
            match self.strategy.cell_order {
                CellOrder::First => (0, 0, Reverse(0)),
                CellOrder::FewestCandidates => (count, 0, Reverse(0)),
                CellOrder::MostCrowded => (0, openness, Reverse(0)),
                CellOrder::FewestThenCrowded => (count, openness, Reverse(0)),
                CellOrder::HighestDegree => (0, 0, Reverse(degree)),
                other => panic!("no plain search has {other}"),
            }
        };
        let cell = empty.iter().copied().min_by_key(rank).unwrap();
        let mut digits = self.candidates(cell);
        if self.strategy.value_order == ValueOrder::LeastConstraining {
            digits.sort_by_key(|&d| self.peers[cell].iter().filter(|&&p| self.fits(p, d)).count());
        }
        (cell, digits)
    }
}

fn classic_moves(search: Search) -> Vec<Move> {
    search.map(|made| (made.kind(), made.cell.index(), made.digit.get())).take(MOST_MOVES).collect()
}

fn variant_moves(search: variant::search::Search) -> Vec<Move> {
    search.map(|made| (made.kind(), made.cell.into(), made.digit)).take(MOST_MOVES).collect()
}

fn numbers(grid: &Grid) -> Vec<u8> {
    grid.to_string().bytes().map(|byte| byte - b'0').collect()
}

fn guesses_in(moves: &[Move]) -> Vec<CellDigit> {
    let guesses = moves.iter().filter(|(kind, ..)| *kind == MoveKind::Guess);
    guesses.map(|&(_, cell, digit)| CellDigit { cell, digit }).collect()
}

fn escargot() -> Puzzle {
    classics::AI_ESCARGOT.clues().try_into().unwrap()
}

const SIX: &str = "sudoku6:1.......2.....3.......4..5.........6";

fn six() -> (variant::Puzzle, Vec<u8>) {
    let puzzle: ninefold::sudoku::AnyPuzzle = SIX.parse().unwrap();
    (puzzle.variant().unwrap().clone(), puzzle.clues())
}

#[test]
fn every_mix_makes_the_moves_of_a_plain_search() {
    let (six, clues) = six();
    for strategy in every_mix() {
        for puzzle in [escargot(), random_puzzle(1, 30), random_puzzle(2, 45)] {
            let expected = Plain::run(numbers(&puzzle), (3, 3), strategy, None);
            assert_eq!(classic_moves(Search::new(&puzzle, strategy)), expected, "{strategy:?}");
        }
        let search = variant::search::Search::new(&six, strategy).unwrap();
        let expected = Plain::run(clues.clone(), (2, 3), strategy, None);
        assert_eq!(variant_moves(search), expected, "{strategy:?}");
    }
}

#[test]
fn a_steered_search_makes_the_moves_of_a_plain_one_with_the_same_guesses() {
    let (six, clues) = six();
    for (seed, &propagation) in (0..12).zip(Propagation::ALL[1..].iter().cycle()) {
        let strategy = Strategy { propagation, ..Strategy::default() };
        let expected = Plain::run(numbers(&escargot()), (3, 3), strategy, Some(seed));
        let search = Search::new(&escargot(), strategy).steered(&guesses_in(&expected)).unwrap();
        assert_eq!(classic_moves(search), expected, "{seed}");

        let expected = Plain::run(clues.clone(), (2, 3), strategy, Some(seed));
        let search = variant::search::Search::new(&six, strategy).unwrap();
        assert_eq!(variant_moves(search.steered(&guesses_in(&expected)).unwrap()), expected);
    }
}

#[test]
fn a_steered_search_waits_at_each_guess_and_refuses_one_that_is_not_open() {
    let start = || Search::new(&escargot(), Strategy::default());
    let moves = classic_moves(start());
    let backtrack = moves.iter().position(|(kind, ..)| *kind == MoveKind::Backtrack).unwrap();
    let retry = backtrack + moves[backtrack..].iter().position(|m| m.0 == MoveKind::Guess).unwrap();
    let guesses = guesses_in(&moves[..retry]);

    let mut timeline = Timeline::of(start().steered(&guesses).unwrap(), BUDGET);
    timeline.record(BUDGET);
    assert_eq!(
        (timeline.outcome(), timeline.counts().moves()),
        (Some(Outcome::Waiting), retry as u64)
    );
    let Some(AwaitedGuess::Retry { cell, untried }) = timeline.frame(BUDGET).awaited else {
        panic!()
    };
    let (_, failed_cell, failed) = moves[retry - 1];
    assert!(cell == failed_cell && untried.contains(moves[retry].2) && !untried.contains(failed));

    let refused = |cell, digit| {
        let guesses = [&guesses[..], &[CellDigit { cell, digit }]].concat();
        start().steered(&guesses).err().map(|error| error.0)
    };
    let others = [(cell, failed), (cell, 0), (cell, 10), (0, 1), (80, 2), (81, 1)];
    assert_eq!(others.map(|(cell, digit)| refused(cell, digit)), [Some(guesses.len() + 1); 6]);
    assert_eq!(refused(cell, moves[retry].2), None);
}

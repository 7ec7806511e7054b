//! A depth-first search that guesses where it has lately met conflicts, and now and then starts
//! again, so that its first guesses gain from what it has found out.

use std::mem;

use super::{
    Turn,
    blame::Blame,
    board::{Board, Conflict, Place},
    network::Network,
    weights::Weights,
};
use crate::sudoku::variant::Digits;

/// The moves before the first restart. Each later stretch is half as long again.
const FIRST_STRETCH: u64 = 100;

pub struct Descent {
    network: Network,
    board: Box<Board>,
    blame: Blame,
    weights: Option<Weights>,
    /// The way from the root to the board.
    branch: Vec<Step>,
    /// The board before each standing guess, end to end.
    saved: Vec<Digits>,
    /// The branches that restarts cut short. They say what needn't be searched again.
    abandoned: Vec<Vec<Step>>,
    /// Whether the board is a dead end, or a solution that has been given out.
    must_go_back: bool,
    stretch: u64,
    moves_in_stretch: u64,
}

#[derive(Clone, Copy)]
struct Step {
    place: Place,
    digit: Digits,
    /// Otherwise it was a guess, all that follows from it has been searched, and it is struck out.
    is_guess: bool,
}

impl Descent {
    pub fn new(mut network: Network, clues: &[u8], weights: Option<Weights>) -> Self {
        let given = |(&limit, &clue): (&Digits, &u8)| {
            if clue == 0 { limit } else { limit & Digits::only(clue) }
        };
        let candidates: Vec<Digits> = network.limits.iter().zip(clues).map(given).collect();
        let mut board = Board::new(&candidates);
        Self {
            must_go_back: network.settle(&mut board).is_err(),
            blame: Blame::new(&network),
            network,
            board,
            weights,
            branch: Vec::new(),
            saved: Vec::new(),
            abandoned: Vec::new(),
            stretch: FIRST_STRETCH,
            moves_in_stretch: 0,
        }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The candidates that are left with no guess standing.
    pub fn root(&self) -> &[Digits] {
        self.saved.get(..self.network.size.area()).unwrap_or(self.board.candidates())
    }

    pub fn take_turn(&mut self, moves: u32) -> Turn {
        for _ in 0..moves {
            self.moves_in_stretch += 1;
            if self.moves_in_stretch > self.stretch && !self.must_go_back && !self.saved.is_empty()
            {
                self.restart();
            }
            let step = if self.must_go_back {
                let Some(step) = self.take_back_guess() else { return Turn::Exhausted };
                step
            } else if let Some(place) = self.blame.worst(self.board.candidates()) {
                self.saved.extend_from_slice(self.board.candidates());
                self.weights.iter_mut().for_each(Weights::save);
                Step { place, digit: Digits::only(self.board[place].lowest()), is_guess: true }
            } else {
                self.must_go_back = true;
                return Turn::Found(
                    self.board.candidates().iter().map(|digits| digits.lowest()).collect(),
                );
            };
            self.must_go_back = self.take(step).is_err();
            if self.must_go_back {
                self.blame.lay(step.place, self.board.before_step(), self.board.candidates());
            }
        }
        Turn::Unfinished
    }

    /// Gives the step that strikes it out.
    fn take_back_guess(&mut self) -> Option<Step> {
        let at = self.branch.iter().rposition(|step| step.is_guess)?;
        let guess = self.branch[at];
        self.branch.truncate(at);
        self.go_back_to(self.saved.len() / self.network.size.area() - 1);
        Some(Step { is_guess: false, ..guess })
    }

    /// Keeps so many guesses.
    fn go_back_to(&mut self, depth: usize) {
        let area = self.network.size.area();
        self.board.restore(&self.saved[depth * area..][..area]);
        self.saved.truncate(depth * area);
        self.weights.iter_mut().for_each(|weights| weights.go_back_to(depth));
    }

    fn take(&mut self, step: Step) -> Result<(), Conflict> {
        self.board.begin_step();
        self.branch.push(step);
        self.board
            .keep(step.place, if step.is_guess { step.digit } else { Digits::ANY - step.digit });
        while self.board.has_changed() {
            self.network.settle(&mut self.board)?;
            self.strike_out_what_was_searched();
            if let Some(weights) = self.weights.as_mut().filter(|_| !self.board.has_changed()) {
                weights.run(&mut self.board)?;
            }
        }
        Ok(())
    }

    /// What an old branch struck out holds for as long as the guesses above it do.
    fn strike_out_what_was_searched(&mut self) {
        for branch in &self.abandoned {
            for &Step { place, digit, is_guess } in branch {
                if !is_guess {
                    self.board.strike(place, digit);
                } else if self.board[place] != digit {
                    break;
                }
            }
        }
    }

    fn restart(&mut self) {
        (self.stretch, self.moves_in_stretch) = (self.stretch + self.stretch / 2, 0);
        self.abandoned.push(mem::take(&mut self.branch));
        self.go_back_to(0);
    }
}

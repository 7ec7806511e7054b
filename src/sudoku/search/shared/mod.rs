//! A search, its timeline and its tree, for any kind of puzzle. A [`Domain`] supplies the board.

mod choose;
mod dfs;
pub mod phrases;
mod steering;
mod strategy;
mod timeline;
mod tree;

use std::{
    fmt::Debug,
    ops::{AddAssign, SubAssign},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use dfs::Search;
pub use steering::{AwaitedGuess, ImpossibleGuess};
pub use strategy::{CellOrder, Propagation, Strategy, ValueOrder};
pub use timeline::{Depths, Frame, Landmark, Timeline};
pub use tree::{Node, PlacedNode, Tree};

pub trait Value: Copy + Debug + Eq + Serialize + DeserializeOwned {}

impl<T: Copy + Debug + Eq + Serialize + DeserializeOwned> Value for T {}

pub trait Domain: Copy + Debug + Default + Eq {
    type Cell: Value;
    type Digit: Value;
    /// A set of digits, which iterates from low to high.
    type Digits: Copy + Iterator<Item = Self::Digit>;
    /// An integer that is wide enough to count the board's cells.
    type Depth: Value + Default + Ord + AddAssign + SubAssign + From<bool> + Into<u64>;
    type Reason: Value;
    type DeadEnd: Value;
    type Board: Clone;

    const DEEPEST: Self::Depth;

    fn cells(board: &Self::Board) -> usize;
    fn index(cell: Self::Cell) -> usize;
    fn value(digit: Self::Digit) -> u8;
    fn above(digits: Self::Digits, digit: Self::Digit) -> Self::Digits;

    /// The cell with this index, if there is one and it is empty.
    fn empty_cell(board: &Self::Board, index: usize) -> Option<Self::Cell>;
    fn candidates(board: &Self::Board, cell: Self::Cell) -> Self::Digits;
    /// How many candidates this digit would eliminate from the other empty cells.
    fn eliminations(board: &Self::Board, cell: Self::Cell, digit: Self::Digit) -> usize;
    /// The first dead end or, failing that, the first forced move.
    fn propagate(propagation: Propagation, board: &Self::Board) -> Option<Choice<Self>>;
    /// `None` on a full board.
    fn cell_to_guess(order: CellOrder, board: &Self::Board) -> Option<Self::Cell>;
    fn place(board: &mut Self::Board, placement: Placement<Self>);
    /// Removes the latest guess and every digit placed since, and returns the guess.
    fn take_back_guess(board: &mut Self::Board) -> Option<(Self::Cell, Self::Digit)>;
    fn trail(board: &Self::Board) -> impl Iterator<Item = Placement<Self>>;
    fn kind_of(reason: Self::Reason) -> MoveKind;
    fn backtrack(dead_end: Self::DeadEnd) -> Self::Reason;
    /// The reason for a guess among these candidates.
    fn one_of(candidates: Self::Digits) -> Self::Reason;
    fn no_candidate(board: &Self::Board, cell: Self::Cell) -> Self::DeadEnd;
    fn all_tried(cell: Self::Cell) -> Self::DeadEnd;
    fn is_all_tried(dead_end: Self::DeadEnd) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveKind {
    Forced,
    Guess,
    Backtrack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Solved,
    /// Every guess failed.
    NoSolution,
    OverBudget,
    /// A person is steering it, and has yet to choose the next guess.
    Waiting,
}

pub enum Choice<K: Domain> {
    Place(K::Cell, K::Digit, K::Reason),
    Fail(K::DeadEnd),
    Wait(AwaitedGuess),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Placement<K: Domain> {
    pub cell: K::Cell,
    pub digit: K::Digit,
    pub guessed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Move<K: Domain> {
    pub cell: K::Cell,
    pub digit: K::Digit,
    /// The number of guesses on the board after this move.
    pub depth: K::Depth,
    pub reason: K::Reason,
}

impl<K: Domain> Move<K> {
    #[inline]
    pub fn kind(self) -> MoveKind {
        K::kind_of(self.reason)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Counts<K: Domain> {
    pub forced: u64,
    pub guesses: u64,
    pub backtracks: u64,
    /// The most guesses that were on the board at one time.
    pub depth: K::Depth,
}

impl<K: Domain> Counts<K> {
    #[inline]
    pub fn moves(self) -> u64 {
        self.forced + self.guesses + self.backtracks
    }
}

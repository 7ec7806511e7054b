//! A search, its timeline and its tree, for any kind of puzzle. A [`Domain`] supplies the board.

mod dfs;
pub mod phrases;
mod strategy;
mod timeline;
mod tree;

use std::{
    fmt::Debug,
    ops::{AddAssign, SubAssign},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use dfs::Search;
pub use strategy::Strategy;
pub use timeline::{Depths, Frame, Landmark, Timeline};
pub use tree::{Node, PlacedNode, Tree};

pub trait Value: Copy + Debug + Eq + Serialize + DeserializeOwned {}

impl<T: Copy + Debug + Eq + Serialize + DeserializeOwned> Value for T {}

pub trait Domain: Copy + Debug + Default + Eq {
    type Cell: Value;
    type Digit: Value;
    /// An integer that is wide enough to count the board's cells.
    type Depth: Value + Default + Ord + AddAssign + SubAssign + From<bool> + Into<u64>;
    type Reason: Value;
    type DeadEnd: Value;
    type Board: Clone;

    const DEEPEST: Self::Depth;

    fn cells(board: &Self::Board) -> usize;
    fn index(cell: Self::Cell) -> usize;
    fn value(digit: Self::Digit) -> u8;
    /// The next move, or `None` on a full board.
    fn choose(strategy: Strategy, board: &Self::Board) -> Option<Choice<Self>>;
    /// The next move after this guess was taken back.
    fn retry(board: &Self::Board, cell: Self::Cell, failed: Self::Digit) -> Choice<Self>;
    fn place(board: &mut Self::Board, placement: Placement<Self>);
    /// Removes the latest guess and every digit placed since, and returns the guess.
    fn take_back_guess(board: &mut Self::Board) -> Option<(Self::Cell, Self::Digit)>;
    fn trail(board: &Self::Board) -> impl Iterator<Item = Placement<Self>>;
    fn kind_of(reason: Self::Reason) -> MoveKind;
    fn backtrack(dead_end: Self::DeadEnd) -> Self::Reason;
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
}

pub enum Choice<K: Domain> {
    Place(K::Cell, K::Digit, K::Reason),
    Fail(K::DeadEnd),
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

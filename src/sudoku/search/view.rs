//! A search as a page shows it, in types that are the same for every kind of puzzle.

use serde::{Deserialize, Serialize};

use super::{AwaitedGuess, Outcome, shared, shared::Domain};
use crate::sudoku::variant::search::Variant;

// A variant's cells and depths are wide enough for any puzzle, so its types serve for all.
pub type Counts = shared::Counts<Variant>;
pub type Depths = shared::Depths<Variant>;
pub type Node = shared::Node<Variant>;
pub type PlacedNode = shared::PlacedNode<Variant>;
pub type Placement = shared::Placement<Variant>;

pub const BEFORE_ANY_MOVE: &str = "The clues, before any move.";

/// How far the recording of a run has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub counts: Counts,
    /// `None` while there is more to record.
    pub outcome: Option<Outcome>,
    /// The time spent searching, as its caller measured it.
    pub seconds: f64,
}

/// The board after some number of moves, and all that explains it. A cell is its index in reading
/// order. A backtrack still shows the board that failed, with its dead end and the digits to
/// remove.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub counts: Counts,
    /// The search's digits, in the order that they were placed.
    pub trail: Vec<Placement>,
    /// If the last move was a backtrack, the guess and then the digits that went with it.
    pub undone: Vec<Placement>,
    /// For each cell, how many digits it has been given after its first.
    pub rewrites: Vec<u32>,
    /// For each cell, its candidates. Bit 0 is the digit 1.
    pub candidates: Vec<u32>,
    /// The cells of the dead end, if one is shown.
    pub stuck: Vec<usize>,
    /// The filled cells that caused that dead end or, if there is none, the last move.
    pub causes: Vec<usize>,
    /// In a variant, the rule or the unit that caused the dead end or the last move.
    pub cited_rule: Option<CitedRule>,
    /// For each guess on the board, the digits that are still to be tried in its cell, in order.
    pub untried: Vec<Vec<u8>>,
    /// The guess that a steered search is waiting for, if this is as far as it has got.
    pub awaited: Option<AwaitedGuess>,
    /// What kind of move the last one was, and what kind of dead end comes next.
    pub reason: Option<MoveReason>,
    pub dead_end_kind: Option<DeadEndKind>,
    pub sentence: String,
    /// In words, what stops the search from going on from this board.
    pub dead_end: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CitedRule {
    pub name: String,
    /// The rule's index among the puzzle's rules. `None` for a unit.
    pub rule: Option<usize>,
    pub cells: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MoveReason {
    OnlyCandidate,
    OnlyPlace,
    Guess,
    Backtrack,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DeadEndKind {
    NoCandidate,
    NoPlace,
    AllTried,
}

/// The last move, in words.
pub enum LastMove {
    Placed(String),
    /// `cause` is in the past tense, since the board no longer has that dead end.
    TakenBack {
        cell: String,
        cause: String,
    },
}

impl Moment {
    /// Fills in the fields that don't depend on the kind of puzzle.
    pub(crate) fn of<K: Domain>(
        frame: &shared::Frame<K>,
        last: Option<LastMove>,
        dead_end: Option<String>,
    ) -> Self {
        let widened = |all: &[shared::Placement<K>]| all.iter().map(|one| one.wide()).collect();
        let mut moment = Self {
            counts: frame.counts.wide(),
            trail: widened(&frame.trail),
            undone: widened(&frame.undone),
            rewrites: frame.rewrites.clone(),
            untried: frame.untried.clone(),
            awaited: frame.awaited,
            dead_end,
            ..Self::default()
        };
        moment.sentence = moment.describe(last);
        moment
    }

    /// The cell that the last move filled, unless it was a backtrack.
    pub fn latest(&self) -> Option<Placement> {
        self.trail.last().copied().filter(|_| self.undone.is_empty())
    }

    fn describe(&self, last: Option<LastMove>) -> String {
        match (last, &self.dead_end) {
            (None, None) => BEFORE_ANY_MOVE.into(),
            (None, Some(dead_end)) => format!("{dead_end}: a dead end."),
            (Some(LastMove::Placed(last)), None) => format!("{last}."),
            (Some(LastMove::Placed(last)), Some(dead_end)) => {
                format!("{last}. {dead_end}: a dead end.")
            }
            (Some(LastMove::TakenBack { cell, cause }), next) => {
                let digit = self.undone.first().map_or(0, |guess| guess.digit);
                let with = match self.undone.len().saturating_sub(1) {
                    0 => String::new(),
                    1 => ", with the digit that it forced".into(),
                    forced => format!(", with the {forced} digits that it forced"),
                };
                let none_left = if next.is_some() { " It was that cell's last try." } else { "" };
                format!(
                    "The guess {digit} in {cell} failed: {cause}. It is taken back{with}.{none_left}"
                )
            }
        }
    }
}

fn wide<K: Domain>(depth: K::Depth) -> u16 {
    depth.into() as u16
}

impl<K: Domain> shared::Counts<K> {
    pub(crate) fn wide(self) -> Counts {
        let Self { forced, guesses, backtracks, depth } = self;
        Counts { forced, guesses, backtracks, depth: wide::<K>(depth) }
    }
}

impl<K: Domain> shared::Placement<K> {
    fn wide(self) -> Placement {
        let Self { cell, digit, guessed } = self;
        Placement { cell: K::index(cell) as u16, digit: K::value(digit), guessed }
    }
}

#[cfg(any(feature = "worker", test))]
impl<K: Domain> shared::Node<K> {
    pub(crate) fn wide(self) -> Node {
        let Self { at, guess, depth, moves, forced, failed, has_children } = self;
        let guess = guess.map(|(cell, digit)| (K::index(cell) as u16, K::value(digit)));
        let [depth, forced] = [depth, forced].map(wide::<K>);
        Node { at, guess, depth, moves, forced, failed, has_children }
    }
}

#[cfg(feature = "worker")]
impl<K: Domain> shared::PlacedNode<K> {
    pub(crate) fn wide(self) -> PlacedNode {
        PlacedNode {
            node: self.node.wide(),
            row: self.row,
            parent: self.parent,
            is_open: self.is_open,
        }
    }
}

#[cfg(feature = "worker")]
impl<K: Domain> shared::Depths<K> {
    pub(crate) fn wide(self) -> Depths {
        Depths { low: wide::<K>(self.low), high: wide::<K>(self.high) }
    }
}

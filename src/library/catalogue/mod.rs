//! What the server holds in memory of every puzzle, so that it can search, sort, count and choose
//! among them exactly. It knows nothing of SQL, and gives only ids.

mod block;
mod matches;
mod order;
mod spelling;
mod words;

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use memchr::memmem::Finder;

use super::Kind;
use crate::sudoku::logic::Level;
pub use block::{BLOCK_SIZE, Block, Card};
pub use matches::Matches;
pub use order::{Order, Place};

/// A puzzle's rating in tenths, or one of the values below, which sort after every rating.
type Grade = u8;
const HIGHEST_RATING: Grade = UNRATED - 1;
const UNRATED: Grade = SEVERAL_SOLUTIONS - 1;
const SEVERAL_SOLUTIONS: Grade = VARIANT - 1;
/// With one solution.
const VARIANT: Grade = DOUBTFUL_VARIANT - 1;
/// With several or none, or unchecked.
const DOUBTFUL_VARIANT: Grade = ABSENT - 1;
/// There is no puzzle with this id, or it isn't wanted.
const ABSENT: Grade = Grade::MAX;

/// Which puzzles are wanted, by what is known of their difficulty.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Graded {
    #[default]
    Any,
    Unique,
    Rated,
    At(Level),
}

impl Graded {
    /// For any kind with one solution, they take in the classics with several.
    fn grades(self, kind: &Kind) -> Range<Grade> {
        let end = match (self, kind) {
            (Self::Any, Kind::Classic) => VARIANT,
            (Self::Any, _) => ABSENT,
            (Self::Unique, Kind::Classic) => SEVERAL_SOLUTIONS,
            (Self::Unique, _) => DOUBTFUL_VARIANT,
            (Self::Rated, _) => UNRATED,
            (Self::At(level), _) => level.tenths().1.min(HIGHEST_RATING) + 1,
        };
        match (self, kind) {
            (_, Kind::Variant | Kind::Named(_)) => VARIANT..end,
            (Self::At(level), _) => level.tenths().0..end,
            _ => 0..end,
        }
    }
}

/// A copy shares its blocks, so a request can keep one while the next is being made.
#[derive(Clone, Default)]
pub struct Catalogue {
    /// By number. Block `n` has the ids from `n * BLOCK_SIZE` on.
    pub blocks: BTreeMap<i64, Arc<Block>>,
}

impl Catalogue {
    /// The puzzles that have each word of `search` somewhere in their name or credit.
    pub fn matching(&self, search: &str, kind: &Kind, graded: Graded) -> Matches<'_> {
        let search = spelling::plain(search);
        let mut words: Vec<&str> = search.split_whitespace().map(spelling::bare).collect();
        // A longer word is likely to be rarer, and to spare looking for the rest.
        words.sort_by_key(|word| (std::cmp::Reverse(word.len()), *word));
        words.dedup();
        let mut matches = Matches::new(self, graded.grades(kind));
        match kind {
            Kind::Named(name) => matches.keep_having(&Finder::new(&block::word_for_kind(name))),
            Kind::Any if graded == Graded::Unique => matches.leave_out_grade(SEVERAL_SOLUTIONS),
            _ => {}
        }
        words.into_iter().for_each(|word| matches.keep_having(&Finder::new(word)));
        matches
    }
}

//! What the server holds in memory of every puzzle, so that it can search, sort, count and choose
//! among them exactly. It knows nothing of SQL, and gives only ids.

mod block;
mod matches;
mod spelling;

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use memchr::memmem::Finder;

use crate::sudoku::logic::Level;
pub use block::{BLOCK_SIZE, Block, Card};
pub use matches::{Matches, Order, Place};

/// A puzzle's rating in tenths, or one of the values below, which sort after every rating.
type Grade = u8;
const HIGHEST_RATING: Grade = UNRATED - 1;
const UNRATED: Grade = SEVERAL_SOLUTIONS - 1;
const SEVERAL_SOLUTIONS: Grade = ABSENT - 1;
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
    fn grades(self) -> RangeInclusive<Grade> {
        match self {
            Self::Any => 0..=SEVERAL_SOLUTIONS,
            Self::Unique => 0..=UNRATED,
            Self::Rated => 0..=HIGHEST_RATING,
            Self::At(level) => level.tenths().0..=level.tenths().1.min(HIGHEST_RATING),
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
    pub fn matching(&self, search: &str, graded: Graded) -> Matches {
        let search = spelling::plain(search);
        let mut words: Vec<&str> = search.split_whitespace().collect();
        // A longer word is likely to be rarer, and to spare looking for the rest.
        words.sort_by_key(|word| (std::cmp::Reverse(word.len()), *word));
        words.dedup();
        let (words, grades): (Vec<Finder>, _) =
            (words.into_iter().map(Finder::new).collect(), graded.grades());
        let found = self.blocks.iter().filter_map(|(number, block)| {
            Some((number * BLOCK_SIZE as i64, block.clone(), block.matching(&words, &grades)?))
        });
        Matches::new(found)
    }
}

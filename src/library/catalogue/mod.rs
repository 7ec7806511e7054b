//! An index of every puzzle, held in memory, for searching, sorting, counting and choosing among
//! them. It knows nothing of SQL, and gives only ids.

mod block;
mod grade;
mod matches;
mod order;
mod spelling;
mod words;

use std::{collections::BTreeMap, sync::Arc};

use memchr::memmem::Finder;

use super::KindFilter;
pub use block::{BLOCK_SIZE, Block, CatalogueRow};
pub use grade::GradeFilter;
pub use matches::Matches;
pub use order::{Cursor, Order};

/// A copy shares its blocks, so a request can keep one while the next is being made.
#[derive(Clone, Default)]
pub struct Catalogue {
    /// The blocks by number. Block `n` has the ids from `n * BLOCK_SIZE` on.
    pub blocks: BTreeMap<i64, Arc<Block>>,
}

impl Catalogue {
    /// The puzzles that have each word of `search` somewhere in their name or credit.
    pub fn matching(&self, search: &str, kind: &KindFilter, graded: GradeFilter) -> Matches<'_> {
        let search = spelling::plain(search);
        let mut words: Vec<&str> = search.split_whitespace().map(spelling::bare).collect();
        // Look for longer words first. They are likely to be rarer, which leaves less to search for
        // the rest.
        words.sort_by_key(|word| (std::cmp::Reverse(word.len()), *word));
        words.dedup();
        let mut matches = Matches::new(&self.blocks, graded.grades());
        let finder = |name: &str| Finder::new(&block::word_for_kind(name)).into_owned();
        match kind {
            KindFilter::Classic => matches.keep_classics(),
            KindFilter::Variant => matches.keep_having(&finder(block::ANY_VARIANT)),
            KindFilter::Named(name) => matches.keep_having(&finder(name)),
            KindFilter::Any => {}
        }
        words.into_iter().for_each(|word| matches.keep_having(&Finder::new(word)));
        matches
    }
}

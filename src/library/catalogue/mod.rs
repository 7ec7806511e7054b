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
pub use block::{BLOCK_SIZE, Block, CatalogueRow, Traits};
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
    pub fn matching(
        &self,
        search: &str,
        kind: &KindFilter,
        graded: GradeFilter,
        is_wanted: impl Fn(Traits) -> bool,
    ) -> Matches<'_> {
        let search = spelling::plain(search);
        let mut words: Vec<&str> = search.split_whitespace().map(spelling::bare).collect();
        // Look for longer words first. They are likely to be rarer, which leaves less to search for
        // the rest.
        words.sort_by_key(|word| (std::cmp::Reverse(word.len()), *word));
        words.dedup();
        let mut matches = Matches::new(&self.blocks, graded.grades());
        let is_of_the_kind = |traits: Traits| match kind {
            KindFilter::Classic => !traits.is_variant,
            KindFilter::Variant | KindFilter::Named(_) => traits.is_variant,
            KindFilter::Any => true,
        };
        matches.keep_with(|traits| is_of_the_kind(traits) && is_wanted(traits));
        if let KindFilter::Named(name) = kind {
            matches.keep_having(&Finder::new(&block::word_for_kind(name)));
        }
        words.into_iter().for_each(|word| matches.keep_having(&Finder::new(word)));
        matches
    }
}

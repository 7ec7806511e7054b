//! The puzzles that a search has found, and going through them in order.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use memchr::memmem::Finder;

use super::{
    block::{BLOCK_SIZE, Block, Grades, Traits},
    grade::{ABSENT, Grade, UNRATED},
    order::{Cursor, Order},
};

/// A count of this many fits in a byte, and this many bytes fill whole vectors.
const SUMMED_AT_ONCE: usize = 128;

/// The matches in one block.
struct BlockMatches<'a> {
    first_id: i64,
    block: &'a Block,
    /// The block's grades with some made absent, if any have been left out.
    narrowed: Option<Box<Grades>>,
}

impl BlockMatches<'_> {
    fn grades(&self) -> &Grades {
        self.narrowed.as_deref().unwrap_or(&self.block.grades)
    }

    fn count(&self, wanted: &Range<Grade>) -> usize {
        match (self.block.count(wanted), &self.narrowed) {
            (1.., Some(narrowed)) => count(&narrowed[..], wanted),
            (whole, _) => whole,
        }
    }

    fn place_of(&self, id: i64) -> Option<usize> {
        usize::try_from(id.checked_sub(self.first_id)?).ok().filter(|&place| place < BLOCK_SIZE)
    }
}

/// Counts the grades in a range. The partial sums are bytes, so that the compiler vectorises them.
fn count(grades: &[Grade], wanted: &Range<Grade>) -> usize {
    let (start, span) = (wanted.start, wanted.end.saturating_sub(wanted.start));
    let in_chunk = |chunk: &[Grade]| {
        chunk.iter().map(|grade| u8::from(grade.wrapping_sub(start) < span)).sum::<u8>()
    };
    grades.chunks(SUMMED_AT_ONCE).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

pub struct Matches<'a> {
    /// In the order of their ids.
    found: Vec<BlockMatches<'a>>,
    wanted: Range<Grade>,
}

impl<'a> Matches<'a> {
    pub(super) fn new(blocks: &'a BTreeMap<i64, Arc<Block>>, wanted: Range<Grade>) -> Self {
        let blocks = blocks.iter().filter(|(_, block)| block.count(&wanted) > 0);
        let found = blocks.map(|(number, block)| BlockMatches {
            first_id: number * BLOCK_SIZE as i64,
            block,
            narrowed: None,
        });
        Self { found: found.collect(), wanted }
    }

    pub fn total(&self) -> usize {
        self.found.iter().map(|found| found.count(&self.wanted)).sum()
    }

    pub(super) fn keep_having(&mut self, part: &Finder) {
        self.narrow(|found| found.block.having(part, found.grades()));
    }

    pub(super) fn keep_with(&mut self, is_wanted: impl Fn(Traits) -> bool) {
        self.found.retain_mut(|found| {
            let Some(traits) = &found.block.traits else { return is_wanted(Traits::default()) };
            let kept = |place: usize| {
                if is_wanted(traits[place]) { found.grades()[place] } else { ABSENT }
            };
            found.narrowed = Some(Box::new(std::array::from_fn(kept)));
            true
        });
    }

    pub fn keep_only(&mut self, ids: &[i64]) {
        self.narrow(|found| {
            let mut kept: Option<Box<Grades>> = None;
            for place in ids.iter().filter_map(|&id| found.place_of(id)) {
                kept.get_or_insert_with(|| Box::new([ABSENT; BLOCK_SIZE]))[place] =
                    found.grades()[place];
            }
            kept
        });
    }

    pub fn leave_out(&mut self, ids: &[i64]) {
        for &id in ids {
            let at = self.found.partition_point(|found| found.first_id <= id).saturating_sub(1);
            if let Some(found) = self.found.get_mut(at)
                && let Some(place) = found.place_of(id)
            {
                found.narrowed.get_or_insert_with(|| Box::new(found.block.grades))[place] = ABSENT;
            }
        }
    }

    /// How many come up to and including `place`.
    pub fn count_through(&self, place: Cursor, order: Order) -> usize {
        let (earlier, own) = order.up_to(place);
        let (earlier, own, is_rising) =
            (self.within(&earlier), self.within(&own), order.has_rising_ids());
        let in_own_section = |found: &BlockMatches| match found.place_of(place.id) {
            Some(at) if is_rising => count(&found.grades()[..=at], &own),
            Some(at) => count(&found.grades()[at..], &own),
            None if (found.first_id < place.id) == is_rising => found.count(&own),
            None => 0,
        };
        self.found.iter().map(|found| found.count(&earlier) + in_own_section(found)).sum()
    }

    /// The matches at these positions in the order, counted from 0.
    pub fn at(&self, positions: Range<usize>, order: Order) -> Vec<Cursor> {
        let mut blocks: Vec<&BlockMatches> = self.found.iter().collect();
        let mut places: Vec<usize> = (0..BLOCK_SIZE).collect();
        if !order.has_rising_ids() {
            blocks.reverse();
            places.reverse();
        }
        let (mut to_skip, mut listed) = (positions.start, Vec::new());
        let highest = blocks.iter().map(|found| found.block.highest_rating).max().unwrap_or(0);
        let is_beyond = |section: &Range<Grade>| (highest + 1..UNRATED).contains(&section.start);
        for section in order.sections().iter().filter(|section| !is_beyond(section)) {
            let (wanted, grade) =
                (self.within(section), order.is_by_rating().then_some(section.start));
            for found in blocks.iter().filter(|_| !wanted.is_empty()) {
                let here = found.count(&wanted);
                if here > to_skip {
                    let matching =
                        places.iter().filter(|&&place| wanted.contains(&found.grades()[place]));
                    let matching = matching.skip(to_skip).take(positions.len() - listed.len());
                    listed.extend(matching.map(|&place| Cursor {
                        part: 0,
                        grade,
                        id: found.first_id + place as i64,
                    }));
                }
                to_skip = to_skip.saturating_sub(here);
                if listed.len() == positions.len() {
                    return listed;
                }
            }
        }
        listed
    }

    /// Replaces each block's grades with what `narrowed` gives, and drops the blocks for which it
    /// gives `None`.
    fn narrow(&mut self, narrowed: impl Fn(&BlockMatches) -> Option<Box<Grades>>) {
        self.found.retain_mut(|found| {
            found.narrowed = narrowed(found);
            found.narrowed.is_some()
        });
    }

    /// The part of a range of grades that is wanted.
    fn within(&self, grades: &Range<Grade>) -> Range<Grade> {
        grades.start.max(self.wanted.start)..grades.end.min(self.wanted.end)
    }
}

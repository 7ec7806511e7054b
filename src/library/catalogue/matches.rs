//! The puzzles that a search has found, and going through them in order.

use std::ops::Range;

use memchr::memmem::Finder;

use super::{ABSENT, BLOCK_SIZE, Block, Catalogue, Grade, Order, Place, UNRATED, block::Grades};

/// So many ones fit in a byte, and fill whole vectors.
const SUMMED_AT_ONCE: usize = 128;

/// The matches in one block.
struct Found<'a> {
    first_id: i64,
    block: &'a Block,
    /// The block's grades with some made absent, if any have been left out.
    narrowed: Option<Box<Grades>>,
}

impl Found<'_> {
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

/// With sums this narrow, the compiler uses vectors.
fn count(grades: &[Grade], wanted: &Range<Grade>) -> usize {
    let (start, span) = (wanted.start, wanted.end.saturating_sub(wanted.start));
    let in_chunk = |chunk: &[Grade]| {
        chunk.iter().map(|grade| u8::from(grade.wrapping_sub(start) < span)).sum::<u8>()
    };
    grades.chunks(SUMMED_AT_ONCE).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

pub struct Matches<'a> {
    /// In the order of their ids.
    found: Vec<Found<'a>>,
    wanted: Range<Grade>,
}

impl<'a> Matches<'a> {
    pub(super) fn new(catalogue: &'a Catalogue, wanted: Range<Grade>) -> Self {
        let blocks = catalogue.blocks.iter().filter(|(_, block)| block.count(&wanted) > 0);
        let found = blocks.map(|(number, block)| Found {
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

    pub(super) fn leave_out_grade(&mut self, unwanted: Grade) {
        let kept = |grade| if grade == unwanted { ABSENT } else { grade };
        self.narrow(|found| Some(Box::new(found.grades().map(kept))));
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
    pub fn count_through(&self, place: Place, order: Order) -> usize {
        let (earlier, own) = order.up_to(place);
        let (earlier, own, is_rising) =
            (self.within(&earlier), self.within(&own), order.has_rising_ids());
        let in_own_section = |found: &Found| match found.place_of(place.id) {
            Some(at) if is_rising => count(&found.grades()[..=at], &own),
            Some(at) => count(&found.grades()[at..], &own),
            None if (found.first_id < place.id) == is_rising => found.count(&own),
            None => 0,
        };
        self.found.iter().map(|found| found.count(&earlier) + in_own_section(found)).sum()
    }

    /// Those at these positions in the order, counted from 0.
    pub fn at(&self, positions: Range<usize>, order: Order) -> Vec<Place> {
        let mut blocks: Vec<&Found> = self.found.iter().collect();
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
                (self.within(section), (order != Order::Newest).then_some(section.start));
            for found in blocks.iter().filter(|_| !wanted.is_empty()) {
                let here = found.count(&wanted);
                if here > to_skip {
                    let matching =
                        places.iter().filter(|&&place| wanted.contains(&found.grades()[place]));
                    let matching = matching.skip(to_skip).take(positions.len() - listed.len());
                    listed.extend(
                        matching.map(|&place| Place { grade, id: found.first_id + place as i64 }),
                    );
                }
                to_skip = to_skip.saturating_sub(here);
                if listed.len() == positions.len() {
                    return listed;
                }
            }
        }
        listed
    }

    /// A block for which `narrowed` gives nothing has no matches left.
    fn narrow(&mut self, narrowed: impl Fn(&Found) -> Option<Box<Grades>>) {
        self.found.retain_mut(|found| {
            found.narrowed = narrowed(found);
            found.narrowed.is_some()
        });
    }

    /// Those of some grades that are wanted.
    fn within(&self, grades: &Range<Grade>) -> Range<Grade> {
        grades.start.max(self.wanted.start)..grades.end.min(self.wanted.end)
    }
}

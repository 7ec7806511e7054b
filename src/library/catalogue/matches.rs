//! The puzzles that a search has found, and going through them in order.

use std::{collections::HashSet, fmt, ops::Range, sync::Arc};

use super::{ABSENT, BLOCK_SIZE, Block, Grade, HIGHEST_RATING, UNRATED, block::Grades};
use crate::sudoku::words::by_name;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Order {
    #[default]
    Newest,
    Easiest,
    Hardest,
}

impl Order {
    const ALL: [Self; 3] = [Self::Newest, Self::Easiest, Self::Hardest];

    fn name(self) -> &'static str {
        ["newest", "easiest", "hardest"][self as usize]
    }

    /// The grades in this order, with those that are no rating last. `None` stands for all at once.
    fn sections(self) -> Vec<Option<Grade>> {
        let (rated, others) = (0..=HIGHEST_RATING, UNRATED..ABSENT);
        match self {
            Self::Newest => vec![None],
            Self::Easiest => rated.chain(others).map(Some).collect(),
            Self::Hardest => rated.rev().chain(others).map(Some).collect(),
        }
    }

    /// Where a grade comes among the sections.
    fn rank(self, grade: Grade) -> Grade {
        match self {
            _ if grade == ABSENT => ABSENT,
            Self::Newest => 0,
            Self::Hardest if grade <= HIGHEST_RATING => HIGHEST_RATING - grade,
            Self::Easiest | Self::Hardest => grade,
        }
    }
}

by_name!(Order, "orders");

/// Where a puzzle stands in an order. It still marks that spot when the puzzle has gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// `None` when the order is by id alone.
    grade: Option<Grade>,
    pub id: i64,
}

impl Place {
    pub fn parse(text: &str, order: Order) -> Option<Self> {
        if order == Order::Newest {
            return Some(Self { grade: None, id: text.parse().ok()? });
        }
        let (grade, id) = text.split_once('-')?;
        Some(Self {
            grade: Some(grade.parse().ok().filter(|&grade| grade != ABSENT)?),
            id: id.parse().ok()?,
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.grade {
            Some(grade) => write!(f, "{grade}-{}", self.id),
            None => write!(f, "{}", self.id),
        }
    }
}

/// The matches in one block.
struct Found {
    first_id: i64,
    block: Arc<Block>,
    grades: Box<Grades>,
}

impl Found {
    fn count(&self, test: impl Fn(Grade) -> bool) -> usize {
        count(&self.grades[..], test)
    }

    fn place_of(&self, id: i64) -> Option<usize> {
        usize::try_from(id.checked_sub(self.first_id)?).ok().filter(|&place| place < BLOCK_SIZE)
    }
}

/// The narrow sum lets the compiler use vectors.
fn count(grades: &[Grade], test: impl Fn(Grade) -> bool) -> usize {
    grades.iter().map(|&grade| u16::from(test(grade))).sum::<u16>().into()
}

/// In the order of their ids.
pub struct Matches(Vec<Found>);

impl Matches {
    pub(super) fn new(found: impl Iterator<Item = (i64, Arc<Block>, Grades)>) -> Self {
        Self(
            found
                .map(|(first_id, block, grades)| Found { first_id, block, grades: grades.into() })
                .collect(),
        )
    }

    pub fn total(&self) -> usize {
        self.0.iter().map(|found| found.count(|grade| grade != ABSENT)).sum()
    }

    pub fn keep_only(&mut self, ids: &[i64]) {
        let blocks: HashSet<i64> = ids.iter().map(|id| id / BLOCK_SIZE as i64).collect();
        self.0.retain(|found| blocks.contains(&(found.first_id / BLOCK_SIZE as i64)));
        for found in &mut self.0 {
            let mut kept = [ABSENT; BLOCK_SIZE];
            ids.iter()
                .filter_map(|&id| found.place_of(id))
                .for_each(|place| kept[place] = found.grades[place]);
            *found.grades = kept;
        }
    }

    pub fn leave_out(&mut self, ids: &[i64]) {
        for &id in ids {
            let at = self.0.partition_point(|found| found.first_id <= id).saturating_sub(1);
            if let Some(found) = self.0.get_mut(at)
                && let Some(place) = found.place_of(id)
            {
                found.grades[place] = ABSENT;
            }
        }
    }

    /// How many come up to and including `place`.
    pub fn count_through(&self, place: Place, order: Order) -> usize {
        let rank = order.rank(place.grade.unwrap_or(0));
        let in_block = |found: &Found| {
            // Among equals, the easiest go by rising id, and the others by falling id.
            let is_rising = order == Order::Easiest;
            let split = place.id.saturating_sub(found.first_id).saturating_add(is_rising.into());
            let (lower, higher) = found.grades.split_at(split.clamp(0, BLOCK_SIZE as i64) as usize);
            let (earlier, later) = if is_rising { (lower, higher) } else { (higher, lower) };
            count(earlier, |grade| order.rank(grade) <= rank)
                + count(later, |grade| order.rank(grade) < rank)
        };
        self.0.iter().map(in_block).sum()
    }

    /// Those at these positions in the order, counted from 0.
    pub fn at(&self, positions: Range<usize>, order: Order) -> Vec<Place> {
        let mut blocks: Vec<&Found> = self.0.iter().collect();
        let mut places: Vec<usize> = (0..BLOCK_SIZE).collect();
        if order != Order::Easiest {
            blocks.reverse();
            places.reverse();
        }
        let (mut to_skip, mut listed) = (positions.start, Vec::new());
        for section in order.sections() {
            let is_in = |grade: Grade| section.map_or(grade != ABSENT, |own| grade == own);
            for found in
                blocks.iter().filter(|found| section.is_none_or(|own| found.block.has(own)))
            {
                let here = found.count(is_in);
                if here > to_skip {
                    let wanted =
                        places.iter().filter(|&&place| is_in(found.grades[place])).skip(to_skip);
                    listed.extend(
                        wanted.map(|&place| Place {
                            grade: section,
                            id: found.first_id + place as i64,
                        }),
                    );
                }
                to_skip = to_skip.saturating_sub(here);
                if listed.len() >= positions.len() {
                    listed.truncate(positions.len());
                    return listed;
                }
            }
        }
        listed
    }
}

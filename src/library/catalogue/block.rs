//! The puzzles of one stretch of ids: the grade of each, and which have each word.

use std::{collections::BTreeMap, ops::RangeInclusive};

use memchr::memmem::Finder;
use serde::Deserialize;

use super::{ABSENT, Grade, HIGHEST_RATING, SEVERAL_SOLUTIONS, UNRATED, spelling};
use crate::library::types::name_of;

/// The `changes` table goes by the same number.
pub const BLOCK_SIZE: usize = 1024;

/// One for each id of a block.
pub type Grades = [Grade; BLOCK_SIZE];

/// What the catalogue needs of one puzzle.
#[derive(Deserialize)]
pub struct Card {
    id: i64,
    title: String,
    credit: String,
    is_unique: bool,
    rating: Option<u8>,
}

pub struct Block {
    /// How often it had changed when it was read.
    pub changes: i64,
    grades: Grades,
    /// By grade: whether any puzzle here has it.
    has_grade: [bool; ABSENT as usize + 1],
    /// Each different word once, with a space after it. Titles repeat their words, so this is short.
    words: Box<[u8]>,
    /// For each word: where it ends in `words`, and where its puzzles end in `holders`.
    ends: Box<[(u32, u32)]>,
    /// The puzzles that have the first word, by their places in the block, then the second's, and so on.
    holders: Box<[u16]>,
}

impl Block {
    pub fn new(cards: &[Card], changes: i64) -> Self {
        let (mut grades, mut has_grade) = ([ABSENT; BLOCK_SIZE], [false; _]);
        let texts: Vec<String> = cards.iter().map(Card::text).collect();
        let mut holders_of: BTreeMap<&str, Vec<u16>> = BTreeMap::new();
        for (card, text) in cards.iter().zip(&texts) {
            let place = card.id as usize % BLOCK_SIZE;
            grades[place] = card.grade();
            has_grade[usize::from(card.grade())] = true;
            text.split_whitespace()
                .for_each(|word| holders_of.entry(word).or_default().push(place as u16));
        }
        let (mut words, mut ends, mut holders) = (Vec::new(), Vec::new(), Vec::new());
        for (word, places) in holders_of {
            words.extend(word.bytes().chain([b' ']));
            holders.extend(places);
            ends.push((words.len() as u32, holders.len() as u32));
        }
        Self {
            changes,
            grades,
            has_grade,
            words: words.into(),
            ends: ends.into(),
            holders: holders.into(),
        }
    }

    pub(super) fn has(&self, grade: Grade) -> bool {
        self.has_grade[usize::from(grade)]
    }

    /// The grades of the puzzles that match, with the rest absent. `None` if that is all of them.
    pub(super) fn matching(
        &self,
        words: &[Finder],
        wanted: &RangeInclusive<Grade>,
    ) -> Option<Grades> {
        let (lowest, highest) = (*wanted.start(), *wanted.end());
        let mut grades = self.grades;
        for grade in &mut grades {
            *grade = if (lowest..=highest).contains(grade) { *grade } else { ABSENT };
        }
        let has_any = |grades: &Grades| {
            grades.iter().fold(ABSENT, |least, &grade| least.min(grade)) != ABSENT
        };
        for word in words {
            if !has_any(&grades) {
                return None;
            }
            grades = self.with_word(word, &grades);
        }
        has_any(&grades).then_some(grades)
    }

    fn with_word(&self, word: &Finder, grades: &Grades) -> Grades {
        let mut kept = [ABSENT; BLOCK_SIZE];
        // The number of the next of our words to look in, and where that word starts.
        let (mut next, mut start) = (0, 0);
        while let Some(offset) = word.find(&self.words[start..]) {
            next += self.ends[next..]
                .iter()
                .take_while(|(end, _)| *end as usize <= start + offset)
                .count();
            let first = next.checked_sub(1).map_or(0, |before| self.ends[before].1);
            let (end, last) = self.ends[next];
            for &place in &self.holders[first as usize..last as usize] {
                kept[usize::from(place)] = grades[usize::from(place)];
            }
            (next, start) = (next + 1, end as usize);
        }
        kept
    }
}

impl Card {
    fn grade(&self) -> Grade {
        match self.rating {
            _ if !self.is_unique => SEVERAL_SOLUTIONS,
            Some(tenths) => tenths.min(HIGHEST_RATING),
            None => UNRATED,
        }
    }

    fn text(&self) -> String {
        spelling::plain(&format!("{} {}", name_of(self.id, &self.title), self.credit))
    }
}

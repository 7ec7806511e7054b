//! The index of one range of ids: each puzzle's grade, and the puzzles that have each word.

use std::{collections::BTreeMap, ops::Range};

use memchr::memmem::Finder;
use serde::Deserialize;

use super::{
    grade::{ABSENT, Grade, HIGHEST_RATING, NOT_UNIQUE, UNRATED},
    spelling,
    words::WordIndex,
};
use crate::{library::types::name_of, sudoku::AnyPuzzle};

/// How many ids a block covers. The triggers on the `changes` table use the same number.
pub const BLOCK_SIZE: usize = 1024;

/// A grade for each id of a block.
pub type Grades = [Grade; BLOCK_SIZE];

/// What the catalogue needs of one puzzle.
#[derive(Deserialize)]
pub struct CatalogueRow {
    id: i64,
    title: String,
    credit: String,
    is_unique: bool,
    rating: Option<u8>,
    /// `None` for a classic.
    variant: Option<AnyPuzzle>,
    is_from_a_visitor: bool,
    is_hidden: bool,
}

/// What decides which shelves a puzzle is on. A built-in or imported classic has the default.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Traits {
    pub is_variant: bool,
    pub is_from_a_visitor: bool,
    /// It is a visitor's, and isn't known to have one solution.
    pub is_draft: bool,
    /// It is unlisted or has no solution, so only its owner's list has it.
    pub is_hidden: bool,
}

pub struct Block {
    /// The block's count in the `changes` table when it was read.
    pub changes: i64,
    pub(super) grades: Grades,
    /// `None` if they are all the default, as in most blocks of a large library.
    pub(super) traits: Option<Box<[Traits; BLOCK_SIZE]>>,
    pub(super) highest_rating: Grade,
    /// For each grade, how many puzzles have a lower one.
    below: [u16; ABSENT as usize + 1],
    /// Numbers are indexed apart. They are most of a collection's distinct words, and only a search
    /// for digits needs them.
    numbers: WordIndex,
    words: WordIndex,
}

impl Block {
    pub fn new(rows: &[CatalogueRow], changes: i64) -> Self {
        let (mut grades, mut below) = ([ABSENT; BLOCK_SIZE], [0; ABSENT as usize + 1]);
        let texts: Vec<String> = rows.iter().map(CatalogueRow::text).collect();
        let [mut numbers, mut words]: [BTreeMap<&str, Vec<u16>>; 2] = Default::default();
        for (row, text) in rows.iter().zip(&texts) {
            let place = row.id as usize % BLOCK_SIZE;
            grades[place] = row.grade();
            below[usize::from(row.grade()) + 1..].iter_mut().for_each(|count| *count += 1);
            for word in text.split_whitespace() {
                let postings_of =
                    if is_number(word.as_bytes()) { &mut numbers } else { &mut words };
                postings_of.entry(word).or_default().push(place as u16);
            }
        }
        let mut traits = None;
        for row in rows.iter().filter(|row| row.traits() != Traits::default()) {
            let all = traits.get_or_insert_with(|| Box::new([Traits::default(); BLOCK_SIZE]));
            all[row.id as usize % BLOCK_SIZE] = row.traits();
        }
        let highest_rating = grades.into_iter().filter(|&grade| grade < UNRATED).max().unwrap_or(0);
        Self {
            changes,
            grades,
            traits,
            highest_rating,
            below,
            numbers: WordIndex::new(numbers),
            words: WordIndex::new(words),
        }
    }

    pub(super) fn count(&self, grades: &Range<Grade>) -> usize {
        self.below[usize::from(grades.end)]
            .saturating_sub(self.below[usize::from(grades.start)])
            .into()
    }

    /// `grades`, with the puzzles that lack `part` made absent. `None` if that is all of them.
    pub(super) fn having(&self, part: &Finder, grades: &Grades) -> Option<Box<Grades>> {
        let mut kept: Option<Box<Grades>> = None;
        let mut keep = |places: &[u16]| {
            let kept = kept.get_or_insert_with(|| Box::new([ABSENT; BLOCK_SIZE]));
            places
                .iter()
                .map(|&place| usize::from(place) % BLOCK_SIZE)
                .for_each(|place| kept[place] = grades[place]);
        };
        self.words.containing(part, &mut keep);
        if is_number(part.needle()) {
            self.numbers.containing(part, &mut keep);
        }
        kept
    }
}

fn is_number(word: &[u8]) -> bool {
    word.iter().all(u8::is_ascii_digit)
}

impl CatalogueRow {
    fn grade(&self) -> Grade {
        match self.rating {
            _ if !self.is_unique => NOT_UNIQUE,
            Some(tenths) => tenths.min(HIGHEST_RATING),
            None => UNRATED,
        }
    }

    fn traits(&self) -> Traits {
        let Self { is_from_a_visitor, is_hidden, is_unique, .. } = *self;
        let (is_variant, is_draft) = (self.variant.is_some(), is_from_a_visitor && !is_unique);
        Traits { is_variant, is_from_a_visitor, is_draft, is_hidden }
    }

    fn text(&self) -> String {
        let text = spelling::indexed(&format!("{} {}", name_of(self.id, &self.title), self.credit));
        let kinds =
            self.variant.iter().filter_map(AnyPuzzle::variant).flat_map(|puzzle| puzzle.kinds());
        kinds.fold(text, |text, kind| text + " " + &word_for_kind(&kind))
    }
}

/// The word under which a kind is indexed. It is all capitals, so no title or search, being in
/// lower case, can match it.
pub fn word_for_kind(name: &str) -> String {
    let in_capitals = |byte: u8| [b'A' + byte / 16, b'A' + byte % 16].map(char::from);
    format!("X{}Z", name.bytes().flat_map(in_capitals).collect::<String>())
}

//! What the reader gives for each puzzle in its input.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{
    error::ReadError,
    region_map::{self, RegionMap},
    tokens::{extends, has_repeats},
};
use crate::sudoku::{
    AnyPuzzle, Digits, Grid, Ignored, PlayerPosition, TitledPuzzle,
    engine::{self, Verdict},
    variant::{
        Puzzle, Regions,
        formats::{ParseResult, Symbols},
    },
};

/// The numbers of the first and last lines of something in the input.
pub type Span = RangeInclusive<u64>;

/// One puzzle of the input, of any kind, or the reason why it can't be read.
///
/// ```
/// let records = ninefold::sudoku::formats::read(b"Title: Small\n1.2.\n....\n....\n.3.1");
/// let titled = records[0].titled()?;
/// assert_eq!((titled.puzzle.side(), titled.title.as_str()), (4, "Small"));
/// # Ok::<(), ninefold::sudoku::formats::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The line on which it starts, counted from 1.
    pub line: u64,
    pub puzzle: Result<AnyPuzzle, ReadError>,
    /// Boxed, because most records have none and a file may hold millions.
    extras: Option<Box<Extras>>,
}

/// Whatever came with the puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Extras {
    title: String,
    credit: String,
    prose: String,
    solution: Option<Vec<u8>>,
    ignored: Vec<Ignored>,
    #[serde(skip)]
    symbols: Symbols,
    notes: Vec<Note>,
    progress: Option<Box<Progress>>,
}

/// A player's digits and pencil marks, and whether each was found well formed, even if empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Progress {
    position: PlayerPosition,
    read_entries: bool,
    read_marks: bool,
}

/// A remark on a puzzle that was read. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Note {
    MarksSetAside,
    EntriesSetAside,
    WrongSolution,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::MarksSetAside => "Pencil marks were set aside.",
            Self::EntriesSetAside => "A player's digits were set aside.",
            Self::WrongSolution => "The solution given with it doesn't fit these clues.",
        })
    }
}

impl Note {
    /// The notes' sentences, with a space between them.
    pub fn join(notes: &[Self]) -> String {
        notes.iter().map(Self::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl Record {
    /// The puzzle with its title and all else that its setter gave with it.
    pub fn titled(&self) -> Result<TitledPuzzle, ReadError> {
        Ok(TitledPuzzle {
            puzzle: self.puzzle.clone()?,
            title: self.title().into(),
            credit: self.credit().into(),
            prose: self.prose().into(),
            solution: self.solution().map(Vec::from),
            ignored: self.ignored().into(),
        })
    }

    /// The puzzle's title, which is empty if it has none.
    pub fn title(&self) -> &str {
        self.extras.as_ref().map_or("", |extras| &extras.title)
    }

    /// The puzzle's author or source, which is empty if it has none.
    pub fn credit(&self) -> &str {
        self.extras.as_ref().map_or("", |extras| &extras.credit)
    }

    /// The rules in the setter's own words, which is empty if it has none.
    pub fn prose(&self) -> &str {
        self.extras.as_ref().map_or("", |extras| &extras.prose)
    }

    /// The setter's solution, as in [`TitledPuzzle::solution`].
    pub fn solution(&self) -> Option<&[u8]> {
        self.extras.as_ref()?.solution.as_deref()
    }

    /// What came with the puzzle that may carry a rule, and wasn't understood.
    pub fn ignored(&self) -> &[Ignored] {
        self.extras.as_ref().map_or(&[], |extras| &extras.ignored)
    }

    /// The characters that its digits were written in.
    pub fn symbols(&self) -> Symbols {
        self.extras.as_ref().map_or(Symbols::USUAL, |extras| extras.symbols)
    }

    /// What to tell someone who takes only the clues.
    pub fn notes(&self) -> &[Note] {
        self.extras.as_ref().map_or(&[], |extras| &extras.notes)
    }

    /// A player's digits and pencil marks, if the puzzle came with either.
    pub fn position(&self) -> Option<&PlayerPosition> {
        let position = &self.progress()?.position;
        (position.has_entries() || position.has_marks()).then_some(position)
    }

    /// What to tell someone who takes the player's position too, so that it isn't set aside.
    pub fn notes_beyond_position(&self) -> Vec<Note> {
        let is_taken = |note: Note| match (note, self.progress()) {
            (Note::EntriesSetAside, Some(progress)) => progress.read_entries,
            (Note::MarksSetAside, Some(progress)) => progress.read_marks,
            _ => false,
        };
        self.notes().iter().copied().filter(|&note| !is_taken(note)).collect()
    }

    /// The clues, if the record holds a classic puzzle.
    #[inline]
    pub fn classic(&self) -> Option<&Grid> {
        match &self.puzzle {
            Ok(AnyPuzzle::Classic(clues)) => Some(clues),
            _ => None,
        }
    }

    /// The clues of each record, for the batch engine. One that holds no classic gives an empty grid.
    pub fn grids(records: &[Self]) -> Vec<Grid> {
        records.iter().map(|record| *record.classic().unwrap_or(&Grid::EMPTY)).collect()
    }
}

// How the readers build a record.
impl Record {
    #[inline]
    pub(super) fn new(line: u64, clues: Grid) -> Self {
        Self { line, puzzle: Ok(AnyPuzzle::Classic(clues)), extras: None }
    }

    pub(super) fn refused(line: u64, error: ReadError) -> Self {
        Self { line, puzzle: Err(error), extras: None }
    }

    /// The record for what one of the variant readers gave.
    pub(super) fn of(line: u64, parsed: ParseResult) -> Self {
        let (TitledPuzzle { puzzle, title, credit, prose, solution, ignored }, symbols) =
            match parsed {
                Ok(parsed) => parsed,
                Err(error) => return Self::refused(line, error.into()),
            };
        let extras = Extras { prose, solution, ignored, symbols, ..Extras::default() };
        let mut record = Self { line, puzzle: Ok(puzzle), extras: Some(Box::new(extras)) };
        record.name(&title, &credit);
        record
    }

    /// Takes what its setter gave with it from another record of the same puzzle.
    pub(super) fn take_setters_parts(&mut self, other: &Self) {
        self.name(other.title(), other.credit());
        let extras = self.extras.get_or_insert_default();
        extras.ignored = other.ignored().into();
        (extras.prose, extras.solution) = (other.prose().into(), other.solution().map(Vec::from));
    }

    /// Whether it holds a puzzle of any kind.
    pub(super) fn is_read(&self) -> bool {
        self.puzzle.is_ok()
    }

    pub(super) fn is_classic(&self) -> bool {
        self.classic().is_some()
    }

    /// For each cell, its clue or 0.
    pub(super) fn clues(&self) -> Option<Vec<u8>> {
        self.puzzle.as_ref().ok().map(AnyPuzzle::clues)
    }

    /// Whether it holds a grid of any size with no rules, and no regions but boxes.
    pub(super) fn is_plain(&self) -> bool {
        let is_plain = |variant: &Puzzle| {
            let Puzzle { regions, size, rules, .. } = variant;
            rules.is_empty() && (regions.are_boxes(*size) || *regions == Regions::usual(*size))
        };
        self.puzzle.as_ref().is_ok_and(|puzzle| puzzle.variant().is_none_or(is_plain))
    }

    /// Whether it holds a plain grid with no empty cell, which may be a solution.
    pub(super) fn is_full_grid(&self) -> bool {
        self.is_plain() && self.clues().is_some_and(|clues| !clues.contains(&0))
    }

    /// Whether it holds a classic with one solution, which takes microseconds to tell.
    pub(super) fn is_sound_classic(&self) -> bool {
        self.classic().is_some_and(|clues| engine::solve(clues).verdict == Verdict::Unique)
    }

    /// Its regions, if its digits are a map of them and not clues.
    pub(super) fn as_region_map(&self) -> Option<RegionMap> {
        region_map::of_clues(&self.clues().filter(|_| self.is_plain())?)
    }

    /// Changes its rules or regions. It becomes an error if they are then malformed.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Puzzle)) {
        if let Ok(mut puzzle) = self.puzzle.as_ref().map(AnyPuzzle::to_variant) {
            change(&mut puzzle);
            self.puzzle = puzzle.finish().map(AnyPuzzle::from).map_err(ReadError::from);
        }
    }

    /// The map must be of the puzzle's size.
    pub(super) fn take_regions(&mut self, map: RegionMap) {
        match map {
            Ok(regions) => self.amend(|puzzle| puzzle.regions = regions),
            Err(error) => *self = Self::refused(self.line, error.into()),
        }
    }

    /// Takes the first of these texts that is a map of regions, and says whether there was one.
    pub(super) fn take_regions_among<'a>(
        &mut self,
        mut texts: impl Iterator<Item = &'a str>,
    ) -> bool {
        let size = self.puzzle.as_ref().ok().filter(|_| self.is_plain()).map(AnyPuzzle::size);
        let map = size.and_then(|size| texts.find_map(|text| region_map::of_text(text, size)));
        map.map(|map| self.take_regions(map)).is_some()
    }

    /// Notes that words or numbers beside the grid may be its rules. A sound classic needs none.
    pub(super) fn doubt_surroundings(&mut self) {
        let is_new = !self.ignored().contains(&Ignored::Surroundings);
        if is_new && self.is_plain() && !self.is_sound_classic() {
            self.extras.get_or_insert_default().ignored.push(Ignored::Surroundings);
        }
    }

    pub(super) fn has_marks(&self) -> bool {
        self.notes().contains(&Note::MarksSetAside)
    }

    /// Sets the title and the credit, but keeps either that it has already.
    pub(super) fn name(&mut self, title: &str, credit: &str) {
        if self.is_read() && !(title.is_empty() && credit.is_empty()) {
            let extras = self.extras.get_or_insert_default();
            for (part, text) in [(&mut extras.title, title), (&mut extras.credit, credit)] {
                if part.is_empty() {
                    *part = text.trim().to_owned();
                }
            }
        }
    }

    pub(super) fn note(&mut self, note: Note) {
        if self.is_read() && !self.notes().contains(&note) {
            self.extras.get_or_insert_default().notes.push(note);
        }
    }

    /// Adds a note if the solution that came with the puzzle contradicts a clue.
    pub(super) fn check_against(&mut self, solution: &[u8]) {
        let clues = self.clues().filter(|clues| clues.len() == solution.len());
        if clues.is_some_and(|clues| !extends(solution, &clues) || has_repeats(solution)) {
            self.note(Note::WrongSolution);
        }
    }

    /// The clues and the player's digits together.
    pub(super) fn digits(&self) -> Option<Vec<u8>> {
        let puzzle = self.puzzle.as_ref().ok()?;
        Some(self.position().map_or_else(|| puzzle.clues(), |own| puzzle.clues_over(&own.entries)))
    }

    /// Takes a player's digits, unless it has some. They may repeat a clue, but not replace one.
    pub(super) fn take_entries(&mut self, digits: &[u8]) {
        let Some(clues) = self.clues().filter(|clues| clues.len() == digits.len()) else { return };
        let (cells, side) = (|| clues.iter().zip(digits), clues.len().isqrt());
        let fits = |(&clue, &digit): (&u8, &u8)| {
            usize::from(digit) <= side && (clue == 0 || [0, clue].contains(&digit))
        };
        if !cells().all(fits) {
            return;
        }
        let Progress { position, read_entries, .. } = self.progress_mut(clues.len());
        *read_entries = true;
        if !position.has_entries() {
            position.entries =
                cells().map(|(&clue, &digit)| if clue == 0 { digit } else { 0 }).collect();
            position.clear_marks_under(&clues);
        }
    }

    /// Takes the marks of every cell, unless it has some. A clue's cell may list only that clue.
    pub(super) fn take_marks(&mut self, cells: Vec<Digits>) {
        let Some(clues) = self.clues().filter(|clues| clues.len() == cells.len()) else { return };
        let all = Digits::range(1, clues.len().isqrt() as i32);
        let allowed = |clue: u8| if clue == 0 { all } else { Digits::only(clue) };
        if !clues.iter().zip(&cells).all(|(&clue, &marks)| allowed(clue).covers(marks)) {
            return;
        }
        let Progress { position, read_marks, .. } = self.progress_mut(clues.len());
        *read_marks = true;
        if !position.has_marks() {
            position.marks = cells;
            position.clear_marks_under(&clues);
        }
    }

    fn progress(&self) -> Option<&Progress> {
        self.extras.as_ref()?.progress.as_deref()
    }

    fn progress_mut(&mut self, cells: usize) -> &mut Progress {
        let none = || Progress {
            position: PlayerPosition::of_entries(vec![0; cells]),
            read_entries: false,
            read_marks: false,
        };
        self.extras.get_or_insert_default().progress.get_or_insert_with(|| Box::new(none()))
    }
}

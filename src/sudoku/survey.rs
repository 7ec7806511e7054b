//! Studies of a whole batch: ratings, equivalent puzzles and each strategy's moves.
//!
//! A puzzle is known here by its index among the batch's records.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{
    AnyPuzzle, Grid, Puzzle,
    canon::canonical,
    engine::Verdict,
    logic::{Difficulty, Ratings},
    search::{Search, Strategy},
};

/// A run is stopped after this many moves, and counts as that many.
pub const MOST_MOVES: u32 = 10_000_000;

/// What came of one record.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RecordOutcome {
    Unique,
    Multiple,
    NoSolution,
    Clash,
    Unreadable,
    /// The time ran out before it had a verdict.
    Unchecked,
}

/// How many records have each outcome, by its place in [`RecordOutcome::ALL`].
pub type OutcomeCounts = [usize; RecordOutcome::ALL.len()];

impl RecordOutcome {
    pub const ALL: [Self; 6] = [
        Self::Unique,
        Self::Multiple,
        Self::NoSolution,
        Self::Clash,
        Self::Unreadable,
        Self::Unchecked,
    ];

    /// The name that `ninefold solve` prints.
    pub fn name(self) -> &'static str {
        ["unique", "multiple", "none", "clash", "unreadable", "unknown"][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["One solution", "Several solutions", "No solution", "Clash", "Unreadable", "Unchecked"]
            [self as usize]
    }
}

impl From<Verdict> for RecordOutcome {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Unique => Self::Unique,
            Verdict::Multiple => Self::Multiple,
            Verdict::None => Self::NoSolution,
            Verdict::Clash => Self::Clash,
        }
    }
}

/// Which records are listed. A tab stores it as its place in [`Self::all`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "usize", from = "usize")]
pub enum RecordFilter {
    With(RecordOutcome),
    /// The solution that the file gives for it is wrong.
    WrongSolution,
    /// It is equivalent to an earlier record.
    Copy,
}

impl RecordFilter {
    pub fn all() -> impl Iterator<Item = Self> {
        RecordOutcome::ALL.into_iter().map(Self::With).chain([Self::WrongSolution, Self::Copy])
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::With(outcome) => outcome.label(),
            Self::WrongSolution => "Wrong solution",
            Self::Copy => "Copies",
        }
    }
}

impl From<RecordFilter> for usize {
    fn from(filter: RecordFilter) -> Self {
        RecordFilter::all().position(|own| own == filter).unwrap_or_default()
    }
}

impl From<usize> for RecordFilter {
    fn from(place: usize) -> Self {
        Self::all().nth(place).unwrap_or(Self::With(RecordOutcome::Unchecked))
    }
}

/// Each strategy's count of moves, in the order of [`Strategy::ALL`].
pub type Moves = [u32; Strategy::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Study {
    Ratings,
    Equivalents,
    Strategies,
}

/// What a study is given of a record that could be read.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub puzzle: AnyPuzzle,
    pub is_unique: bool,
}

/// A study's result for one record. It holds `None` if the study doesn't apply to the record.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Rating(Option<Difficulty>),
    Form(Option<Grid>),
    Moves(Option<Moves>),
}

impl Study {
    /// A puzzle with one solution is rated, and if it is a classic, searched. Any classic has
    /// equivalents. `should_stop` can cut a rating short.
    pub fn of(self, record: Option<&Subject>, should_stop: impl FnMut() -> bool) -> Finding {
        let unique = record.filter(|record| record.is_unique).map(|record| &record.puzzle);
        match self {
            Self::Ratings => Finding::Rating(
                unique.map(|puzzle| Ratings::of_unique(puzzle, false, should_stop).hardest),
            ),
            Self::Equivalents => {
                Finding::Form(record.and_then(|own| own.puzzle.classic()).as_ref().map(canonical))
            }
            Self::Strategies => {
                Finding::Moves(unique.and_then(AnyPuzzle::classic).and_then(moves_of))
            }
        }
    }
}

fn moves_of(clues: Grid) -> Option<Moves> {
    let puzzle = Puzzle::try_from(clues).ok()?;
    Some(Strategy::ALL.map(|strategy| {
        let mut search = Search::new(&puzzle, strategy);
        search.run_to(MOST_MOVES.into());
        search.counts().moves() as u32
    }))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Order {
    #[default]
    File,
    FewestClues,
    MostClues,
    Easiest,
    Hardest,
    /// The groups of equivalent puzzles come first.
    Grouped,
}

#[derive(Default)]
pub struct Survey {
    /// These three have an item for each record that has been studied.
    ratings: Vec<Option<Difficulty>>,
    moves: Vec<Option<Moves>>,
    /// The index of the first record that is equivalent to this one, which may be itself.
    firsts: Vec<usize>,
    first_of_form: HashMap<Grid, usize>,
    /// The first record of each group that has more than one.
    repeated: HashSet<usize>,
}

/// What the charts are drawn from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// How many puzzles have each exact rating and each lower bound, by its tenths, and each number
    /// of clues.
    pub ratings: Vec<usize>,
    pub lower_bounds: Vec<usize>,
    pub clues: Vec<usize>,
    /// The groups of equivalent puzzles, and the puzzles in them.
    pub groups: usize,
    pub grouped: usize,
    /// For each strategy, unless no puzzle has been searched.
    pub spreads: Vec<Spread>,
}

/// One strategy's moves over all the puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub median: u32,
    pub mean: u32,
    pub most: u32,
    /// How many puzzles no strategy solves in fewer moves, and how many this one was stopped on.
    pub wins: usize,
    pub stopped: usize,
    /// A histogram of moves, in half powers of ten: from 1, from 3.16, from 10, and so on.
    pub runs: Vec<usize>,
}

impl Survey {
    /// How many records a study has been through.
    pub fn done(&self, study: Study) -> usize {
        match study {
            Study::Ratings => self.ratings.len(),
            Study::Equivalents => self.firsts.len(),
            Study::Strategies => self.moves.len(),
        }
    }

    /// Adds the finding for the next record.
    pub fn note(&mut self, finding: Finding) {
        match finding {
            Finding::Rating(rating) => self.ratings.push(rating),
            Finding::Moves(moves) => self.moves.push(moves),
            Finding::Form(form) => {
                let place = self.firsts.len();
                let first =
                    form.map_or(place, |form| *self.first_of_form.entry(form).or_insert(place));
                self.repeated.extend((first != place).then_some(first));
                self.firsts.push(first);
            }
        }
    }

    pub fn rating(&self, place: usize) -> Option<Difficulty> {
        *self.ratings.get(place)?
    }

    pub fn moves(&self, place: usize) -> Option<Moves> {
        *self.moves.get(place)?
    }

    /// The index of the first record in this one's group, if it has any equivalents.
    pub fn group(&self, place: usize) -> Option<usize> {
        self.firsts.get(place).copied().filter(|first| self.repeated.contains(first))
    }

    /// Ties keep the order of the file, and records with no value to sort by come last.
    pub fn sort(&self, places: &mut [usize], order: Order, clues: impl Fn(usize) -> Option<usize>) {
        let rating = |place| Some(usize::from(self.rating(place)?.rating.0));
        let falling = |key: usize| usize::MAX - 1 - key;
        let key = |place: usize| match order {
            Order::File => Some(place),
            Order::FewestClues => clues(place),
            Order::MostClues => clues(place).map(falling),
            Order::Easiest => rating(place),
            Order::Hardest => rating(place).map(falling),
            Order::Grouped => self.group(place),
        };
        places.sort_by_cached_key(|&place| key(place).unwrap_or(usize::MAX));
    }

    /// `clues` gives each rated puzzle's count of clues.
    pub fn summary(&self, clues: impl Iterator<Item = usize>) -> Summary {
        let searched: Vec<&Moves> = self.moves.iter().flatten().collect();
        let lanes = 0..if searched.is_empty() { 0 } else { Strategy::ALL.len() };
        let ratings = |are_bounds: bool| {
            let own = self
                .ratings
                .iter()
                .flatten()
                .filter(|hardest| hardest.is_lower_bound() == are_bounds);
            tally(own.map(|hardest| hardest.rating.0.into()))
        };
        Summary {
            ratings: ratings(false),
            lower_bounds: ratings(true),
            clues: tally(clues),
            groups: self.repeated.len(),
            grouped: (0..self.firsts.len()).filter_map(|place| self.group(place)).count(),
            spreads: lanes.map(|lane| Spread::of(&searched, lane)).collect(),
        }
    }
}

impl Spread {
    /// `searched` must not be empty.
    fn of(searched: &[&Moves], lane: usize) -> Self {
        let mut own: Vec<u32> = searched.iter().map(|moves| moves[lane]).collect();
        own.sort_unstable();
        let (count, total) = (own.len(), own.iter().copied().map(u64::from).sum::<u64>());
        let is_win = |moves: &Moves| {
            moves[lane] < MOST_MOVES && moves.iter().all(|&other| other >= moves[lane])
        };
        Self {
            median: own[(count - 1) / 2].midpoint(own[count / 2]),
            mean: (total as f64 / count as f64).round() as u32,
            most: own[count - 1],
            wins: searched.iter().filter(|moves| is_win(moves)).count(),
            stopped: own.iter().filter(|&&moves| moves >= MOST_MOVES).count(),
            runs: tally(own.iter().map(|&moves| u64::from(moves.max(1)).pow(2).ilog10() as usize)),
        }
    }
}

/// How often each number comes, from 0 to the greatest.
fn tally(numbers: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut counts = Vec::new();
    for number in numbers {
        counts.resize(counts.len().max(number + 1), 0);
        counts[number] += 1;
    }
    counts
}

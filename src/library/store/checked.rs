//! What the store accepts. A value of these types has passed every check.

use std::time::{Duration, Instant};

use crate::{
    library::TITLE_LIMIT,
    sudoku::{
        AnyPuzzle, Grid, TitledPuzzle,
        analysis::SolveJob,
        engine::Verdict,
        logic::{Difficulty, Ratings},
        variant::{self, PuzzleError},
        words,
    },
};

/// The most characters in a variant's line. With its title and credit, it fits a line of a file.
const LINE_LIMIT: usize = 60_000;

/// A variant whose rating takes longer is stored with a lower bound.
const RATING_TIME: Duration = Duration::from_secs(2);

/// The rating of a puzzle that is known to have one solution.
pub fn rate_to_store(puzzle: &AnyPuzzle) -> Difficulty {
    let (is_timed, began) = (puzzle.variant().is_some(), Instant::now());
    Ratings::of_unique(puzzle, false, || is_timed && began.elapsed() > RATING_TIME).hardest
}

/// Why a puzzle can't be saved.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the grid is empty")]
    Empty,
    #[error("the clues clash: {}", .0.describe_clashes())]
    Clash(Grid),
    #[error("the puzzle has no solution, so check its clues")]
    NoSolution,
    #[error(transparent)]
    Malformed(#[from] PuzzleError),
    /// With the names of the rules and units.
    #[error("the clues break {}", words::list(.0, "and"))]
    Broken(Vec<String>),
    #[error("a variant's line can have {LINE_LIMIT} characters, and this has {0}")]
    LongLine(usize),
    #[error("a title can have {TITLE_LIMIT} characters, and this has {0}")]
    LongTitle(usize),
    #[error("a credit can have {TITLE_LIMIT} characters, and this has {0}")]
    LongCredit(usize),
}

/// A title or a credit: one trimmed line of at most [`TITLE_LIMIT`] characters, perhaps empty.
#[derive(Clone, Debug, Default)]
pub struct Caption(pub(super) String);

impl Caption {
    pub fn title(text: &str) -> Result<Self, Refusal> {
        Self::whole(text).map_err(Refusal::LongTitle)
    }

    pub fn credit(text: &str) -> Result<Self, Refusal> {
        Self::whole(text).map_err(Refusal::LongCredit)
    }

    /// All of `text`, or its length if that doesn't fit.
    fn whole(text: &str) -> Result<Self, usize> {
        let line = one_line(text);
        match line.chars().count() {
            ..=TITLE_LIMIT => Ok(Self(line)),
            length => Err(length),
        }
    }

    /// Keeps as much of `text` as fits.
    pub fn cut(text: &str) -> Self {
        Self(one_line(text).chars().take(TITLE_LIMIT).collect())
    }
}

/// Line breaks and other control characters become spaces.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}

/// A puzzle that isn't known to lack a solution.
#[derive(Debug)]
pub struct NewPuzzle {
    puzzle: AnyPuzzle,
    /// The text that is stored, which also holds a variant's prose and given solution.
    pub(super) line: String,
    /// `None` if the time ran out.
    pub(super) is_unique: Option<bool>,
    pub(super) title: Caption,
    pub(super) credit: Caption,
    pub difficulty: Option<Difficulty>,
}

impl NewPuzzle {
    /// Solves a puzzle of any kind. If `is_time_up` stops that, the puzzle is kept as unchecked.
    pub fn check(
        titled: &TitledPuzzle,
        title: Caption,
        credit: Caption,
        is_time_up: impl FnMut() -> bool,
    ) -> Result<Self, Refusal> {
        let (puzzle, line) = (titled.puzzle.clone(), titled.line());
        puzzle.variant().map(variant::Puzzle::check).transpose()?;
        if puzzle.clue_count() == 0 && puzzle.is_blank() {
            return Err(Refusal::Empty);
        } else if line.len() > LINE_LIMIT {
            return Err(Refusal::LongLine(line.len()));
        }
        let verdict = SolveJob::new(&puzzle).run_until(is_time_up).map(|answer| answer.verdict);
        if let Some(Verdict::None | Verdict::Clash) = verdict {
            return Err(Refusal::of_unsolvable(&puzzle));
        }
        let is_unique = verdict.map(|verdict| verdict == Verdict::Unique);
        Ok(Self { puzzle, line, is_unique, title, credit, difficulty: None })
    }

    /// Takes a puzzle without solving it, because the tests show that it has one solution.
    pub(in crate::library) fn built_in(
        titled: &TitledPuzzle,
        difficulty: Option<Difficulty>,
    ) -> Self {
        Self {
            puzzle: titled.puzzle.clone(),
            line: titled.line(),
            is_unique: Some(true),
            title: Caption::cut(&titled.title),
            credit: Caption::cut(&titled.credit),
            difficulty,
        }
    }

    /// Adds its rating. This can take seconds, so a request never waits for it.
    pub fn rated(self) -> Self {
        Self {
            difficulty: (self.is_unique == Some(true)).then(|| rate_to_store(&self.puzzle)),
            ..self
        }
    }

    pub fn is_unchecked(&self) -> bool {
        self.is_unique.is_none()
    }
}

impl Refusal {
    /// Names what the clues alone go against, if that is why there is no solution.
    fn of_unsolvable(puzzle: &AnyPuzzle) -> Self {
        match puzzle {
            AnyPuzzle::Classic(clues) => clues.clashes().next().map(|_| Self::Clash(*clues)),
            AnyPuzzle::Variant(variant) => {
                Some(variant.broken_rules()).filter(|rules| !rules.is_empty()).map(Self::Broken)
            }
        }
        .unwrap_or(Self::NoSolution)
    }
}

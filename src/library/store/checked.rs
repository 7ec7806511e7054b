//! What the store accepts. A value of these types has passed every check.

use crate::{
    library::TITLE_LIMIT,
    sudoku::{
        AnyPuzzle, Grid, TitledPuzzle,
        engine::{self, Verdict},
        logic::{self, Difficulty},
        variant::Solver,
        words,
    },
};

/// The most characters in a variant's line. With its title and credit, it fits a line of a file.
const LINE_LIMIT: usize = 60_000;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the grid is empty")]
    Empty,
    #[error("the clues clash: {}", .0.describe_clashes())]
    Clash(Grid),
    #[error("the puzzle has no solution, so check its clues")]
    NoSolution,
    #[error("{0}")]
    Malformed(String),
    #[error("the clues break {0}")]
    Broken(String),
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

/// Clues that have a solution, as far as is known.
#[derive(Debug)]
pub struct NewPuzzle {
    pub(super) clues: Clues,
    /// `None` if the time ran out.
    pub(super) is_unique: Option<bool>,
    pub(super) title: Caption,
    pub(super) credit: Caption,
    pub difficulty: Option<Difficulty>,
}

impl NewPuzzle {
    /// This can take a second, so a request never waits for it.
    pub fn rated(self) -> Self {
        Self { difficulty: self.clues.classic().as_ref().and_then(logic::rate), ..self }
    }

    pub fn check(clues: Grid, title: Caption, credit: Caption) -> Result<Self, Refusal> {
        if clues == Grid::EMPTY {
            return Err(Refusal::Empty);
        }
        match engine::solve(&clues).verdict {
            Verdict::Clash => Err(Refusal::Clash(clues)),
            Verdict::None => Err(Refusal::NoSolution),
            verdict => Ok(Self {
                is_unique: Some(verdict == Verdict::Unique),
                ..Self::built_in(clues.into(), title, credit)
            }),
        }
    }

    /// A variant is solved until `is_time_up`, and is kept in the one form that it can have.
    pub fn check_any(
        clues: &Clues,
        title: Caption,
        credit: Caption,
        is_time_up: impl FnMut() -> bool,
    ) -> Result<Self, Refusal> {
        let published = TitledPuzzle::of(clues).map_err(Refusal::Malformed)?;
        let (clues, broken) = (published.clues(), || published.puzzle.broken_rules());
        let answer = match (clues.classic(), clues.to_string().len()) {
            (Some(classic), _) => return Self::check(classic, title, credit),
            _ if clues.is_blank() => return Err(Refusal::Empty),
            (_, length) if length > LINE_LIMIT => return Err(Refusal::LongLine(length)),
            _ => Solver::new(&published.puzzle).run_until(is_time_up),
        };
        match answer.map(|answer| answer.verdict) {
            Some(Verdict::None) if broken().is_empty() => Err(Refusal::NoSolution),
            Some(Verdict::None | Verdict::Clash) => {
                Err(Refusal::Broken(words::list(broken(), "and")))
            }
            verdict => Ok(Self {
                is_unique: verdict.map(|verdict| verdict == Verdict::Unique),
                ..Self::built_in(clues, title, credit)
            }),
        }
    }

    /// Of a puzzle that the tests show to have one solution.
    pub(in crate::library) fn built_in(clues: AnyPuzzle, title: Caption, credit: Caption) -> Self {
        Self { clues, is_unique: Some(true), title, credit, difficulty: None }
    }

    pub fn is_unchecked(&self) -> bool {
        self.is_unique.is_none()
    }
}

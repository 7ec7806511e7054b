//! What the store accepts. A value of these types has passed every check.

use crate::{
    library::TITLE_LIMIT,
    sudoku::{
        Grid,
        engine::{self, Verdict},
        logic::{self, Difficulty},
    },
};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the grid is empty")]
    Empty,
    #[error("the clues clash: {}", .0.describe_clashes())]
    Clash(Grid),
    #[error("the puzzle has no solution, so check its clues")]
    NoSolution,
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

/// Clues that have a solution.
#[derive(Debug)]
pub struct NewPuzzle {
    pub(super) clues: Grid,
    pub(super) is_unique: bool,
    pub(super) title: Caption,
    pub(super) credit: Caption,
    pub difficulty: Option<Difficulty>,
}

impl NewPuzzle {
    /// This can take a second, so a request never waits for it.
    pub fn rated(self) -> Self {
        Self { difficulty: logic::rate(&self.clues), ..self }
    }

    pub fn check(clues: Grid, title: Caption, credit: Caption) -> Result<Self, Refusal> {
        if clues == Grid::EMPTY {
            return Err(Refusal::Empty);
        }
        match engine::solve(&clues).verdict {
            Verdict::Clash => Err(Refusal::Clash(clues)),
            Verdict::None => Err(Refusal::NoSolution),
            verdict => Ok(Self {
                clues,
                is_unique: verdict == Verdict::Unique,
                title,
                credit,
                difficulty: None,
            }),
        }
    }
}

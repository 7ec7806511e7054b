//! A puzzle with its title, and all else that its setter gave with it.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{AnyPuzzle, Ignored};
use crate::sudoku::{
    Grid,
    engine::Verdict,
    variant::{self, Answer, PuzzleError, formats::line},
    words,
};

/// A puzzle, and what came with it. Each text is empty if there was none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct TitledPuzzle {
    pub puzzle: AnyPuzzle,
    pub title: String,
    pub credit: String,
    /// The rules in the setter's own words.
    pub prose: String,
    /// The setter's solution. A cell that it leaves out is 0.
    pub solution: Option<Vec<u8>>,
    /// What came with it that may carry a rule, and wasn't understood.
    pub ignored: Vec<Ignored>,
}

/// The form in which browsers store a titled puzzle. It must not change.
#[derive(Serialize, Deserialize)]
struct Stored {
    clues: String,
    title: String,
    credit: String,
}

impl TitledPuzzle {
    /// Reads what [`Self::line`] writes, even if the regions or the rules are malformed.
    pub fn parse_unfinished(text: &str) -> Result<Self, PuzzleError> {
        line::parse(text).unwrap_or_else(|| Ok(text.parse::<Grid>()?.into()))
    }

    /// The puzzle on one line, without its title and credit. A variant's line also holds all else
    /// that came with it.
    pub fn line(&self) -> String {
        self.puzzle.variant().map_or_else(
            || self.puzzle.to_string(),
            |variant| format!("{variant}{}", line::extras(self)),
        )
    }

    pub fn title_or<'a>(&'a self, untitled: &'a str) -> &'a str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or(untitled)
    }

    /// A copy without the title and credit.
    #[must_use]
    pub fn untitled(&self) -> Self {
        Self { title: String::new(), credit: String::new(), ..self.clone() }
    }

    /// Why this answer may not be the setter's. A rule may be in the prose and not in the data.
    pub fn warning(&self, answer: &Answer) -> Option<String> {
        let both = [self.disagreement(answer), self.warning_of_ignored(Some(answer.verdict))];
        both.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }

    /// The part of [`Self::warning`] that needs no solution. With no verdict, it leaves nothing out.
    pub fn warning_of_ignored(&self, verdict: Option<Verdict>) -> Option<String> {
        let matters = |it: &&Ignored| !(it.is_commonplace() && verdict == Some(Verdict::Unique));
        let parts: Vec<_> =
            self.ignored.iter().filter(matters).map(|it| it.description()).collect();
        (!parts.is_empty()).then(|| {
            format!(
                "It came with {}, which may hold a rule that wasn't read.",
                words::list(parts, "and")
            )
        })
    }

    fn disagreement(&self, answer: &Answer) -> Option<String> {
        let agrees = |theirs: &[u8]| {
            let ours = answer.values.as_deref().unwrap_or_default();
            theirs.iter().zip(ours).all(|(theirs, ours)| *theirs == 0 || theirs == ours)
        };
        let fault = match (answer.verdict, &self.solution) {
            (Verdict::Unique, Some(theirs)) if !agrees(theirs) => {
                "This solution isn't the one that came with the puzzle."
            }
            (Verdict::Unique, _) => return None,
            (Verdict::Multiple, Some(_)) => {
                "The puzzle came with one solution, but its data allows several."
            }
            (_, Some(_)) => "The puzzle came with a solution, but its data allows none.",
            (_, None) if self.prose.is_empty() => return None,
            (_, None) => "Only the puzzle's data was read.",
        };
        let cause =
            if self.prose.is_empty() { "" } else { " Its text may add a rule, or change one." };
        Some(format!("{fault}{cause}"))
    }
}

impl FromStr for TitledPuzzle {
    type Err = PuzzleError;

    /// Reads what [`Self::line`] writes. The error names the first malformed region or rule.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let titled = Self::parse_unfinished(text)?;
        titled.puzzle.variant().map(variant::Puzzle::check).transpose()?;
        Ok(titled)
    }
}

impl From<AnyPuzzle> for TitledPuzzle {
    fn from(puzzle: AnyPuzzle) -> Self {
        Self { puzzle, ..Self::default() }
    }
}

impl From<Grid> for TitledPuzzle {
    fn from(grid: Grid) -> Self {
        AnyPuzzle::from(grid).into()
    }
}

impl From<variant::Puzzle> for TitledPuzzle {
    fn from(puzzle: variant::Puzzle) -> Self {
        AnyPuzzle::from(puzzle).into()
    }
}

impl From<TitledPuzzle> for Stored {
    fn from(titled: TitledPuzzle) -> Self {
        // Only the one-line form has room for a classic's prose and solution.
        let clues = match line::extras(&titled) {
            extras if extras.is_empty() => titled.puzzle.to_string(),
            extras => format!("{}{extras}", titled.puzzle.to_variant()),
        };
        Self { clues, title: titled.title, credit: titled.credit }
    }
}

impl TryFrom<Stored> for TitledPuzzle {
    type Error = PuzzleError;

    fn try_from(Stored { clues, title, credit }: Stored) -> Result<Self, PuzzleError> {
        Ok(Self { title, credit, ..Self::parse_unfinished(&clues)? })
    }
}

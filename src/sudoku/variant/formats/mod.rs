//! The forms in which these puzzles are written down. `docs/variants.md` lists them.
//!
//! Each reader gives `None` for text that isn't in its form, and an error for a puzzle that is
//! malformed or has a rule that we lack. The classic reader decides which text to offer them.

mod fpuzzles;
mod grid;
pub mod iss;
mod jigsaw;
mod json;
mod killer;
mod lacking;
pub(crate) mod line;
mod link;
mod packed;
mod solo;
mod sudokupad;
mod symbols;

use serde_json::Value;

use super::{Draft, Puzzle, Size};
use crate::sudoku::{Clues, Grid, engine::Verdict};
pub use fpuzzles::write::{json as fpuzzles_json, links};
pub use grid::{of_rows, read_line as read_bare_line, row};
pub use line::starts as is_our_line;
pub use link::read as read_link;
pub use symbols::Symbols;

pub type Reading = Result<Published, String>;

/// A puzzle, and what came with it. Each text is empty if there was none.
#[derive(Clone, Debug, PartialEq)]
pub struct Published {
    pub puzzle: Puzzle,
    pub title: String,
    pub author: String,
    /// The rules in the setter's own words.
    pub prose: String,
    /// A cell that it leaves out is 0.
    pub solution: Option<Vec<u8>>,
    /// What its digits were written in.
    pub symbols: Symbols,
}

/// A form that shows what it is, by its start or by its characters.
pub fn read_code(text: &str) -> Option<Reading> {
    let readers = [
        solo::read,
        killer::read_jsudoku,
        killer::read_arrows,
        jigsaw::read_sumocue,
        jigsaw::read_layout,
        grid::read_candidates,
        iss::read,
    ];
    let draft = || readers.into_iter().find_map(|read| read(text));
    line::read(text).or_else(|| draft().map(publish)).or_else(|| link::read_id(text))
}

/// The JSON of f-puzzles or of SudokuPad.
pub fn read_json(value: &Value) -> Option<Reading> {
    if fpuzzles::is_puzzle(value) {
        Some(fpuzzles::read(value))
    } else {
        sudokupad::is_puzzle(value).then(|| sudokupad::read(value))
    }
}

fn publish(draft: Result<Draft, String>) -> Reading {
    draft?.finish().map(Published::from)
}

impl From<Puzzle> for Published {
    fn from(puzzle: Puzzle) -> Self {
        let [title, author, prose] = Default::default();
        Self { puzzle, title, author, prose, solution: None, symbols: Symbols::USUAL }
    }
}

impl Published {
    /// The error names the first rule that is malformed.
    pub fn of(clues: &Clues) -> Reading {
        let (draft, line::Asides { prose, solution }) = line::parse(clues)?;
        Ok(Self { prose, solution, ..draft.finish()?.into() })
    }

    /// With its prose and its solution, unless it is a classic.
    pub fn clues(&self) -> Clues {
        let (prose, solution) = (self.prose.clone(), self.solution.clone());
        line::write(&self.puzzle.0, &line::Asides { prose, solution })
    }

    pub fn of_classic(clues: &Grid) -> Self {
        Puzzle(Draft { clues: clues.to_numbers().into(), ..Draft::new(Size::CLASSIC) }).into()
    }

    /// Why this answer may not be the setter's. A rule may be in the prose and not in the data.
    pub fn warning(&self, verdict: Verdict, values: Option<&[u8]>) -> Option<String> {
        let agrees = |theirs: &[u8]| {
            let ours = values.unwrap_or_default();
            theirs.iter().zip(ours).all(|(theirs, ours)| *theirs == 0 || theirs == ours)
        };
        let fault = match (verdict, &self.solution) {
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

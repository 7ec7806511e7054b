//! The puzzles that are on their way to the library.

use std::{collections::VecDeque, mem};

use crate::{
    model::status::Notice,
    sudoku::{TitledPuzzle, engine::Verdict, words},
};

/// The first is being sent, and the rest wait their turn.
#[derive(Default)]
pub struct Saving(VecDeque<TitledPuzzle>);

/// A puzzle as the library now has it.
pub struct Saved {
    pub titled: TitledPuzzle,
    pub id: i64,
    pub link: String,
    pub is_listed: bool,
    /// `None` if the server ran out of time.
    pub verdict: Option<Verdict>,
}

impl Saving {
    pub fn wanted(&self) -> Option<&TitledPuzzle> {
        self.0.front()
    }

    /// A second press of Save adds nothing.
    pub(super) fn add(&mut self, titled: TitledPuzzle) {
        if self.0.back() != Some(&titled) {
            self.0.push_back(titled);
        }
    }

    /// Returns the puzzle that was being sent.
    pub(super) fn finish(&mut self) -> Option<TitledPuzzle> {
        self.0.pop_front()
    }

    /// Returns whether there was a save to stop waiting for.
    pub(super) fn cancel(&mut self) -> bool {
        !mem::take(&mut self.0).is_empty()
    }
}

impl Saved {
    pub(super) fn notice(&self) -> Notice {
        let remark = match self.verdict {
            Some(Verdict::Multiple) => ", marked as having several solutions",
            None => ", marked as unchecked, since the server couldn't settle it in time",
            Some(_) => "",
        };
        let standing = if self.is_listed {
            "It is in the public library."
        } else {
            "It is unlisted, under Mine."
        };
        let address = if self.is_listed { self.link.clone() } else { "/puzzles?mine=true".into() };
        Notice {
            link: Some((standing.into(), address)),
            ..Notice::news(format!(
                "Saved as “{}”{remark}.",
                self.titled.title_or(&words::untitled(self.id))
            ))
        }
    }
}

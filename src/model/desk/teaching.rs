//! What the desk gives a teacher: the pseudo-code, and any move as a still.

use super::Desk;
use crate::{
    model::code::{self, Line, Open},
    sudoku::{
        formats::Still,
        picture::{Picture, draw},
        search::{Outcome, shown::Moment},
    },
};

impl Desk {
    /// Both are empty unless a search is being watched.
    pub fn code(&self) -> (Vec<Line>, Vec<Open>) {
        let Some((watch, search)) = self.watch().and_then(|watch| Some((watch, watch.search()?)))
        else {
            return Default::default();
        };
        let before_any_move = Moment::default();
        let moment = search.frame.as_deref().unwrap_or(&before_any_move);
        let lines = code::lines(search.strategy, moment, watch.ending() == Some(Outcome::Solved));
        (lines, code::stack(moment, &self.facts.plan.layout))
    }

    pub fn present_still(&self) -> Option<Still> {
        self.framed(self.picture(), self.sentence()?, self.watch()?.shown()?)
    }

    /// After so many moves or steps. A search needs its moment there.
    pub fn still(&self, at: u64, moment: Option<&Moment>) -> Option<Still> {
        let (picture, sentence) = self.watch()?.scene(self.facts.picture(), self.aids, at, moment);
        self.framed(picture.numbered(), sentence, at)
    }

    fn framed(&self, picture: Picture, sentence: String, at: u64) -> Option<Still> {
        Some(Still {
            board: draw::svg(&picture),
            title: self.titled().title,
            place: self.place_of(at)?,
            sentence,
        })
    }
}

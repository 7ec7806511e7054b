//! The pictures and the words for a run.

use super::{Run, Searching, Watch};
use crate::{
    model::playback::{
        Playback,
        code::{self, Line, Open},
        proof::ProofPlace,
        scenes::{self, Aids},
        step_scenes,
    },
    picture::{Layout, Picture, legend::Symbol},
    sudoku::{
        logic::{Position, Technique},
        search::{
            AwaitedGuess, Outcome,
            view::{BEFORE_ANY_MOVE, Moment},
        },
        words,
    },
};

impl Watch {
    /// `clues` is a picture of the clues.
    pub fn picture(&self, clues: Picture, aids: Aids) -> Picture {
        match &self.run {
            Run::Search(Searching { frame: None, .. }) => clues,
            Run::Search(Searching { frame: Some(frame), .. }) => {
                // A person needs the candidates to choose a cell by.
                let candidates = aids.candidates
                    || self
                        .waiting_moment()
                        .is_some_and(|it| it.awaited == Some(AwaitedGuess::AnyCell));
                let mut picture = scenes::of_moment(clues, frame, Aids { candidates, ..aids });
                if self.playback().is_some_and(Playback::is_readable) {
                    scenes::show_causes(&mut picture, frame);
                }
                picture
            }
            Run::Logic(_) => {
                let told = self.reading().map_or(ProofPlace::NOTHING, |reading| reading.told);
                self.picture_of_steps(clues, self.shown().unwrap_or(0), told, aids)
            }
        }
    }

    /// The picture and sentence after this many moves or steps. A search needs its moment there.
    pub fn scene(
        &self,
        clues: Picture,
        aids: Aids,
        at: u64,
        moment: Option<&Moment>,
    ) -> (Picture, String) {
        if let Some(moment) = moment {
            let mut picture = scenes::of_moment(clues, moment, aids);
            scenes::show_causes(&mut picture, moment);
            return (picture, moment.sentence.clone());
        }
        let sentence =
            self.first_steps(at).last().map_or(BEFORE_ANY_MOVE.into(), |step| step.text.clone());
        (self.picture_of_steps(clues, at, ProofPlace::NOTHING, aids), sentence)
    }

    /// The technique of the step with this number.
    pub fn technique_at(&self, at: u64) -> Option<Technique> {
        Some(self.first_steps(at).last()?.technique)
    }

    fn picture_of_steps(
        &self,
        clues: Picture,
        count: u64,
        told: ProofPlace,
        aids: Aids,
    ) -> Picture {
        step_scenes::of_steps(
            clues,
            Position::of(&self.puzzle),
            self.first_steps(count),
            told,
            aids.candidates,
        )
    }

    /// Such as "Move 12 of 1,565".
    pub fn place(&self, at: u64) -> Option<String> {
        let noun = if self.search().is_some() { "Move" } else { "Step" };
        let [at, total] = [at, self.playback()?.total()].map(words::number);
        Some(if self.hides_future() {
            format!("{noun} {at}")
        } else {
            format!("{noun} {at} of {total}")
        })
    }

    /// Such as "1,565 moves so far.", while it is being recorded.
    pub fn tally(&self) -> Option<String> {
        self.playback()
            .is_none()
            .then(|| format!("{} so far.", words::count(self.recorded(), self.noun())))
    }

    /// What to say when a jump to the next or the previous `what` finds none.
    pub fn nowhere_to_jump(&self, what: &str, forwards: bool) -> String {
        if self.search().is_some() && self.known_counts().guesses == 0 && !self.hides_future() {
            return "This search needs no guess. Try Backtracking, or Load another puzzle.".into();
        }
        format!(
            "There is no {what} {} this {}.",
            if forwards { "after" } else { "before" },
            self.noun()
        )
    }

    /// The strategy's pseudo-code, and the stack of open guesses. Only a search has them.
    pub fn code(&self, layout: &Layout) -> Option<(Vec<Line>, Vec<Open>)> {
        let (search, before_any_move) = (self.search()?, Moment::default());
        let moment = search.frame.as_deref().unwrap_or(&before_any_move);
        Some((
            code::lines(
                search.strategy,
                search.steering.is_some(),
                moment,
                self.ending() == Some(Outcome::Solved),
            ),
            code::stack(moment, layout),
        ))
    }

    pub fn sentence(&self) -> String {
        match (self.reading(), self.search().and_then(|search| search.frame.as_ref())) {
            (Some(reading), _) => reading.sentence(),
            (_, Some(frame)) => frame.sentence.clone(),
            _ => BEFORE_ANY_MOVE.into(),
        }
    }

    /// Every symbol that this run may show, so that the legend doesn't change from move to move.
    pub fn symbols(&self) -> Vec<Symbol> {
        let mut symbols = vec![Symbol::Latest, Symbol::Cause];
        let is_secret = self.is_for_predicting || self.steering().is_some();
        if self.search().is_some_and(|search| is_secret || search.progress.counts.backtracks > 0) {
            symbols.extend([Symbol::DeadEnd, Symbol::TakenBack]);
        }
        symbols.extend(self.puzzle.variant().map(|_| Symbol::Rule));
        symbols
    }
}

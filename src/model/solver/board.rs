//! What the solver draws: its board, the legend, and any move as a slide.

use super::{SolverState, View};
use crate::{
    model::playback::watch::Watch,
    picture::{
        Mark, Origin, Picture, Slide, draw,
        legend::{self, Symbol},
    },
    sudoku::{
        compiled::Gap,
        search::{Outcome, view::Moment},
    },
};

impl SolverState {
    pub fn picture(&self) -> Picture {
        let picture = match &self.viewer.view {
            View::Clues => self.picture_of_clues(),
            View::Answer => {
                self.analysis.picture_of_answer().unwrap_or_else(|| self.analysis.picture())
            }
            View::Run(watch) => self.picture_of_run(watch),
        };
        picture.numbered()
    }

    /// Every symbol that `picture` shows, but for the three kinds of digit.
    pub fn other_symbols(&self, picture: &Picture) -> Vec<Symbol> {
        let steady = self.watch().map(Watch::symbols).unwrap_or_default();
        let all = legend::covering(picture, &steady).into_iter();
        all.filter(|symbol| !legend::DIGITS.contains(symbol)).collect()
    }

    pub fn present_slide(&self) -> Option<Slide> {
        self.slide_of(self.picture(), self.sentence()?, self.watch()?.shown()?)
    }

    /// The slide after this many moves or steps. For a search, `moment` must be the one there.
    pub fn slide(&self, at: u64, moment: Option<&Moment>) -> Option<Slide> {
        let (picture, sentence) =
            self.watch()?.scene(self.analysis.picture(), self.viewer.aids, at, moment);
        self.slide_of(picture.numbered(), sentence, at)
    }

    fn slide_of(&self, picture: Picture, sentence: String, at: u64) -> Option<Slide> {
        let sentence = match self.watch()?.technique_at(at) {
            Some(technique) => format!("{technique}. {sentence}"),
            None => sentence,
        };
        Some(Slide {
            board: draw::svg(&picture),
            title: self.titled().title,
            place: self.watch()?.place(at)?,
            sentence,
        })
    }

    /// Setters may leave cells out of cages, so gaps show only in a copy that is being typed or is unsound.
    pub(super) fn gaps(&self) -> &[Gap] {
        let is_in_doubt = self.editor.is_typing
            || self.analysis.verdict().is_some() && !self.analysis.is_unique();
        if is_in_doubt && !self.is_setting && !self.editor.sketch.is_mid_sum() {
            &self.analysis.rules.gaps
        } else {
            &[]
        }
    }

    fn picture_of_clues(&self) -> Picture {
        let mut picture = self.analysis.picture();
        if !self.editor.sketch.is_mid_sum() {
            self.analysis.mark_breaches(&mut picture, &self.puzzle().clues());
        }
        if self.is_unfinished() {
            return picture;
        }
        let stepped_to = self.repairs.solution(&self.analysis);
        if stepped_to.is_none() && self.shows_true_candidates() {
            self.analysis.show_true_candidates(&mut picture);
            self.mark_suspects(&mut picture);
            return picture;
        }
        picture = picture.with_digits(stepped_to.unwrap_or_default(), Origin::Answer);
        self.mark_suspects(&mut picture);
        // With very few clues, nearly every cell differs.
        let is_telling = !self.has_too_few_clues() || stepped_to.is_some();
        for cell in self.solutions().iter().filter(|_| is_telling).flat_map(|all| all.differing()) {
            picture.looks[cell].mark.get_or_insert(Mark::Differs);
        }
        picture
    }

    /// The Candidates aid shows them too, unless that would give a sound puzzle's answer away.
    fn shows_true_candidates(&self) -> bool {
        let is_asked_for = self.viewer.aids.candidates && self.solutions().is_some();
        (self.is_setting || is_asked_for) && self.analysis.rules.fault.is_none() && !self.is_blank()
    }

    pub(super) fn has_too_few_clues(&self) -> bool {
        self.puzzle().fewest_clues().is_some_and(|fewest| self.puzzle().clue_count() < fewest)
    }

    fn picture_of_run(&self, watch: &Watch) -> Picture {
        let mut picture = watch.picture(self.analysis.picture(), self.viewer.aids);
        match watch.ending() {
            Some(Outcome::OverBudget) if let Some(answer) = self.analysis.picture_of_answer() => {
                answer
            }
            Some(Outcome::OverBudget | Outcome::NoSolution) => {
                // The suspects, and not the last move's causes, are now what to look at.
                for look in &mut picture.looks {
                    look.mark.take_if(|mark| *mark == Mark::Cause);
                }
                self.mark_suspects(&mut picture);
                picture
            }
            _ => picture,
        }
    }

    fn mark_suspects(&self, picture: &mut Picture) {
        if self.is_setting {
            return;
        }
        self.repairs.mark_suspects(&self.analysis, picture);
        for &cell in self.gaps().iter().flat_map(|gap| &gap.cells) {
            picture.looks[cell].mark.get_or_insert(Mark::Suspect);
        }
    }
}

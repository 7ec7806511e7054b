//! What the desk puts on the board, and in the legend.

use super::{Desk, FEWEST_CLUES, Mode};
use crate::{
    model::{
        legend::{self, Symbol},
        watch::Watch,
    },
    sudoku::{
        picture::{Kind, Mark, Picture},
        search::Outcome,
    },
};

impl Desk {
    pub fn picture(&self) -> Picture {
        let picture = match &self.mode {
            Mode::Clues => self.picture_of_clues(),
            Mode::Answer => self.facts.picture_of_answer().unwrap_or_else(|| self.facts.picture()),
            Mode::Watching(watch) => self.picture_of_watch(watch),
        };
        picture.numbered()
    }

    /// It covers all that `picture` shows.
    pub fn legend(&self, picture: &Picture) -> Vec<Symbol> {
        let mut steady = self.watch().map(Watch::symbols).unwrap_or_default();
        steady.extend(legend::DIGITS);
        legend::covering(picture, &steady)
    }

    fn picture_of_clues(&self) -> Picture {
        let (mut picture, solution) = (self.facts.picture(), self.findings.solution());
        if !self.editor.sketch.is_mid_sum() {
            self.facts.mark_breaches(&mut picture, self.clues().digits());
        }
        if self.is_unfinished() {
            return picture;
        }
        solution.inspect(|solution| picture.fill(solution, Kind::Answer));
        self.mark_suspects(&mut picture);
        // With very few clues, nearly every cell differs.
        let is_telling = self.clues().count() >= FEWEST_CLUES || solution.is_some();
        if let Some(solutions) = self.findings.solutions().filter(|_| is_telling) {
            for cell in solutions.differing {
                picture[cell].mark.get_or_insert(Mark::Differs);
            }
        }
        picture
    }

    fn picture_of_watch(&self, watch: &Watch) -> Picture {
        let mut picture = watch.picture(self.facts.picture(), self.aids);
        match watch.ending() {
            Some(Outcome::OverBudget) if let Some(answer) = self.facts.picture_of_answer() => {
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
            Some(Outcome::Solved) | None => picture,
        }
    }

    fn mark_suspects(&self, picture: &mut Picture) {
        self.findings.mark_suspects(picture);
        self.mark_leads(picture);
    }
}

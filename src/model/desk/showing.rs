//! What the desk puts on the board, and in the legend.

use super::{Desk, FEWEST_CLUES, Mode};
use crate::{
    model::{
        legend::{self, Symbol},
        scenes,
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
            Mode::Answer => self.picture_of_answer(),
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
        let (clues, solution) = (self.clues(), self.findings.solution());
        let mut picture = scenes::of_clues(&clues);
        if self.is_unfinished() {
            return picture;
        }
        solution.inspect(|solution| picture.fill(solution, Kind::Answer));
        self.findings.mark_suspects(&mut picture);
        // With very few clues, nearly every cell differs.
        let is_telling = clues.filled().len() >= FEWEST_CLUES || solution.is_some();
        if let Some(solutions) = self.findings.solutions().filter(|_| is_telling) {
            for cell in solutions.differing {
                picture[cell].mark.get_or_insert(Mark::Differs);
            }
        }
        picture
    }

    fn picture_of_answer(&self) -> Picture {
        Picture::of_answer(&self.clues(), &self.answer.solution.unwrap_or(self.clues()))
    }

    fn picture_of_watch(&self, watch: &Watch) -> Picture {
        match watch.ending() {
            Some(Outcome::OverBudget) if self.answer.solution.is_some() => self.picture_of_answer(),
            Some(Outcome::OverBudget | Outcome::NoSolution) => {
                // The suspects, and not the last move's causes, are now what to look at.
                let mut picture = watch.picture(self.aids);
                for look in &mut picture.looks {
                    look.mark.take_if(|mark| *mark == Mark::Cause);
                }
                self.findings.mark_suspects(&mut picture);
                picture
            }
            Some(Outcome::Solved) | None => watch.picture(self.aids),
        }
    }
}

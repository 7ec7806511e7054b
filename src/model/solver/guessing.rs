//! Steering a search from the solver's page.

use super::{SolverState, View};
use crate::{
    model::{
        editor::keys::Input,
        playback::{steering::Prompt, watch::Watch},
        status::Notice,
    },
    sudoku::CellDigit,
};

impl SolverState {
    /// Whether the visitor chooses the guesses of the run that they are watching.
    pub fn is_steering(&self) -> bool {
        self.watch().and_then(Watch::steering).is_some()
    }

    /// `None` unless the run is waiting for a guess.
    pub fn prompt(&self) -> Option<Prompt> {
        Prompt::at(self.watch()?.waiting_moment()?, self.editor.cursor())
    }

    pub fn can_take_back_guess(&self) -> bool {
        self.watch().and_then(Watch::steering).is_some_and(|own| !own.guesses.is_empty())
    }

    /// The cells that the board shows as selected.
    pub fn selection(&self) -> Vec<usize> {
        match self.is_steering() {
            true => self.prompt().iter().map(|prompt| prompt.cell).collect(),
            false => self.editor.sketch.selection(),
        }
    }

    pub(super) fn pick_while_watching(&mut self, cell: usize) {
        self.notice.take_if(|notice| !notice.is_problem);
        match self.prompt() {
            Some(retry) if retry.is_retry && retry.cell != cell => {
                let request = retry.request(self.puzzle());
                self.notice =
                    Some(Notice::news(format!("A search finishes one cell first. {request}")));
            }
            _ => self.editor.select(cell),
        }
    }

    /// Whether a steered run is paused before the moment at which it waits for a guess.
    pub(super) fn is_behind_its_guess(&self) -> bool {
        self.is_steering() && self.playback().is_some_and(|it| it.is_paused_midway())
    }

    /// A digit makes a guess, and Undo or an eraser takes the last one back.
    pub(super) fn steer(&mut self, input: Input) {
        self.notice = None;
        match (input, self.prompt()) {
            (Input::Undo | Input::Backspace | Input::Erase, _) => {
                self.change_guesses(|guesses| _ = guesses.pop());
            }
            (Input::Type(digit), Some(prompt)) => match prompt.refusal(digit, self.puzzle()) {
                Some(refusal) => self.notice = Some(Notice::news(refusal)),
                None => {
                    self.editor.select(prompt.cell);
                    self.change_guesses(|all| all.push(CellDigit { cell: prompt.cell, digit }));
                }
            },
            _ => {}
        }
    }

    fn change_guesses(&mut self, change: impl FnOnce(&mut Vec<CellDigit>)) {
        self.supply.pending.cancel();
        if let View::Run(watch) = &mut self.viewer.view {
            watch.change_guesses(change);
        }
    }
}

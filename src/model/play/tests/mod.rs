//! The tab that the tests of Play drive.

mod aids;
mod hints;
mod keeping;
mod tabs;
mod variants;

use serde_json::json;

use super::{daily::Day, game::version1, *};
use crate::{
    model::{
        analysis::Stage,
        editor::{
            history::History,
            keys::{Input, Pick},
        },
        loading::LoadFrom,
        solver::history_storage,
        storage::{self, Storage, Storages},
        testing::*,
    },
    picture::{Origin, Shade, Stress},
    sudoku::{
        Cell, Digit, Digits, Grid, PlayerPosition, PuzzleKind, classics,
        logic::{self, Candidate, Level, Question, Step, Technique},
        practice::Drill,
    },
};

/// A browser tab, with a worker that answers at once. It is never told of other tabs' changes.
struct Tab<'a> {
    play: Play,
    shared: &'a Memory,
    own: Memory,
}

impl<'a> Tab<'a> {
    fn open(shared: &'a Memory, clues: Option<Grid>) -> Self {
        let mut tab = Self { play: Play::new(shared.tick()), shared, own: Memory::default() };
        tab.act(Action::Arrive(clues.map(link)));
        tab
    }

    fn reload(&mut self) -> &mut Self {
        self.play = Play::new(self.shared.tick());
        self.act(Action::Arrive(None))
    }

    /// Leaves the page, and comes to it again at an address with these clues.
    fn visit(&mut self, clues: Grid) -> &mut Self {
        self.play = Play::new(self.shared.tick());
        self.act(Action::Arrive(Some(link(clues))))
    }

    fn leave_in_solver(&mut self, clues: Grid) -> &mut Self {
        let storages = Storages { shared: self.shared, tab: &self.own };
        history_storage::keep(&History::new(clues.into()), storages).unwrap();
        self
    }

    fn press_play_in_solver(&mut self, clues: Grid) -> &mut Self {
        storage::write(&self.own, history_storage::HANDOVER_KEY, &clues).unwrap();
        self.leave_in_solver(clues).visit(clues)
    }

    fn act(&mut self, action: Action) -> &mut Self {
        let storages = Storages { shared: self.shared, tab: &self.own };
        self.play.apply(action, Environment { storages, now: self.shared.tick() });
        // Ratings are slow, so a test that needs one asks for it.
        if let Some(request) =
            self.play.wanted_analysis().filter(|request| request.stage == Stage::Verdict)
        {
            return self.act(Action::Analysed(request.puzzle.clone(), analysed(&request)));
        }
        match self.play.wanted_hint() {
            Some(request) => {
                self.act(Action::Hinted(request.clone().into(), logic::hint(&request)))
            }
            None => self,
        }
    }

    fn go_to(&mut self, clues: Grid) -> &mut Self {
        self.act(Action::Follow(link(clues)))
    }

    fn keys(&mut self, digits: &str) -> &mut Self {
        for digit in digits.chars() {
            self.act(Action::Input(Input::Type(digit as u8 - b'0')));
        }
        self
    }

    fn write(&mut self, tool: Tool, at: Cell, digits: &str) -> &mut Self {
        self.act(Action::ChooseTool(tool)).act(Action::Pick(at.index(), Pick::Tap)).keys(digits)
    }

    fn enter(&mut self, row: usize, column: usize, digit: &str) -> &mut Self {
        self.write(Tool::Digit, cell(row, column), digit)
    }

    fn undo(&mut self) -> &mut Self {
        self.act(Action::Input(Input::Undo))
    }

    /// The player's digits, in reading order.
    fn entered(&self) -> String {
        self.play
            .game()
            .sheet()
            .entries()
            .iter()
            .filter(|&&digit| digit != 0)
            .map(u8::to_string)
            .collect()
    }

    fn clues(&self) -> Grid {
        self.play.puzzle().classic().unwrap()
    }

    fn position(&self) -> PlayerPosition {
        self.play.game().sheet().position(&self.play.analysis.rules)
    }

    fn said(&self) -> String {
        self.play.status().detail.text
    }

    fn step(&self) -> Step {
        let Some(Help::Hint(step, _)) = &self.play.help else { panic!("{}", self.said()) };
        (**step).clone()
    }

    fn take_a_hint(&mut self) -> Step {
        let step = self.act(Action::Hint).step();
        self.act(Action::Hint).act(Action::Hint);
        assert_eq!(self.play.status().headline, step.conclusion());
        self.act(Action::Hint);
        step
    }

    fn bring(&mut self, clues: Grid) -> &mut Self {
        let ticket = self.play.pending.ticket().unwrap();
        self.act(Action::Loaded(ticket, loaded(clues)))
    }
}

//! The tab that the tests of Play drive.

mod aids;
mod hints;
mod keeping;
mod tabs;
mod variants;

use serde_json::json;

use super::*;
use crate::{
    model::{
        boards,
        daily::Day,
        game::released,
        history::History,
        jotted::Jotted,
        keys::{Input, Pick},
        storage::{self, Storage, Storages},
        testing::*,
    },
    sudoku::{
        Cell, Digit, classics,
        logic::{
            self, Candidate, Level, Step, Technique,
            question::{self, Question},
        },
        picture::{Kind, Shade, Stress, Values},
        practice::Drill,
        variant::{formats::Published, search},
    },
};

/// One tab of a browser, with a worker that answers at once. It is never told of other tabs' changes.
struct Tab<'a> {
    play: Play,
    shared: &'a Memory,
    own: Memory,
}

impl<'a> Tab<'a> {
    fn open(shared: &'a Memory, clues: Option<Grid>) -> Self {
        let mut tab = Self {
            play: Play::new(Some(Kit::whole()), shared.tick()),
            shared,
            own: Memory::default(),
        };
        tab.act(Action::Arrive(clues.map(|clues| Ok((clues.into(), None)))));
        tab
    }

    fn reload(&mut self) -> &mut Self {
        self.play = Play::new(Some(Kit::whole()), self.shared.tick());
        self.act(Action::Arrive(None))
    }

    /// Leaves the page, and comes to it again at an address with these clues.
    fn visit(&mut self, clues: Grid) -> &mut Self {
        self.play = Play::new(Some(Kit::whole()), self.shared.tick());
        self.act(Action::Arrive(Some(Ok((clues.into(), None)))))
    }

    fn leave_in_solver(&mut self, clues: Grid) -> &mut Self {
        let storages = Storages { shared: self.shared, tab: &self.own };
        boards::keep(&History::new(clues.into()), storages).unwrap();
        self
    }

    fn press_play_in_solver(&mut self, clues: Grid) -> &mut Self {
        storage::write(&self.own, boards::HANDOVER_KEY, &clues).unwrap();
        self.leave_in_solver(clues).visit(clues)
    }

    fn act(&mut self, action: Action) -> &mut Self {
        let storages = Storages { shared: self.shared, tab: &self.own };
        self.play.apply(action, Surroundings { storages, now: self.shared.tick() });
        if let Some(clues) = self.play.facts().wanted_verdict() {
            return self.act(Action::Judged(clues.clone(), judged(&clues)));
        } else if let Some(board) = self.play.wanted_forced_move() {
            let found = search::forced_move(&Published::of(&board).unwrap().puzzle);
            return self.act(Action::Forced(board, found.map(Box::new)));
        }
        match self.play.wanted_hint() {
            Some(query) => {
                let reply = question::answer(
                    &query.clues,
                    &query.entries,
                    &query.eliminated,
                    query.question,
                );
                self.act(Action::Advised(query, reply))
            }
            None => self,
        }
    }

    fn go_to(&mut self, clues: Grid) -> &mut Self {
        self.act(Action::Follow(Ok((clues.into(), None))))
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
        self.play.clues().classic().unwrap()
    }

    fn jotted(&self) -> Jotted {
        self.play.game().sheet().jotted(&self.play.facts.plan)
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
        let (ticket, _) = self.play.errand().unwrap();
        self.act(Action::Brought(ticket, Ok(Entry::from(clues).into())))
    }
}

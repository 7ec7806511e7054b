//! A player's progress on a puzzle, kept apart from its clues.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{editor::Entry, history::History};
use crate::sudoku::{
    Candidates, Cell, Digit, Grid,
    logic::{Candidate, Position},
};

const STORAGE_KEY: &str = "ninefold.game";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub puzzle: Entry,
    pub entries: Grid,
    /// By cell: the marks written by hand, and the candidates struck out.
    #[serde(deserialize_with = "for_each_cell")]
    marks: Vec<(Candidates, Candidates)>,
    /// Every candidate that isn't struck out is shown as a mark.
    pub automatic: bool,
}

fn for_each_cell<'de, D: serde::Deserializer<'de>>(
    stored: D,
) -> Result<Vec<(Candidates, Candidates)>, D::Error> {
    let mut marks = Vec::deserialize(stored)?;
    marks.resize(81, Default::default());
    Ok(marks)
}

impl From<Entry> for Game {
    fn from(puzzle: Entry) -> Self {
        Self { puzzle, entries: Grid::EMPTY, marks: vec![Default::default(); 81], automatic: false }
    }
}

impl Game {
    pub fn board(&self) -> Grid {
        self.puzzle.clues.over(&self.entries)
    }

    /// The marks that an empty cell shows.
    pub fn marks(&self, cell: Cell) -> Candidates {
        let (written, struck) = self.marks[cell.index()];
        if self.automatic { self.board().candidates(cell) - struck } else { written }
    }

    /// Writes a mark, or strikes it out if it shows.
    pub fn toggle(&mut self, cell: Cell, digit: Digit) {
        if self.marks(cell).contains(digit) {
            return self.strike(Candidate { cell, digit });
        }
        let (written, struck) = &mut self.marks[cell.index()];
        *written |= digit.into();
        *struck -= digit.into();
    }

    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        let (written, struck) = &mut self.marks[cell.index()];
        *written -= digit.into();
        *struck |= digit.into();
    }

    /// Takes out the player's digit or, if there is none, all that they did to the cell's marks.
    pub fn erase(&mut self, cell: Cell) {
        if self.entries[cell].take().is_none() {
            self.marks[cell.index()] = Default::default();
        }
    }

    pub fn struck(&self) -> Vec<Candidate> {
        Cell::all()
            .flat_map(|cell| self.marks[cell.index()].1.map(move |digit| Candidate { cell, digit }))
            .collect()
    }

    pub fn position(&self) -> Position {
        let mut position = Position::of(&self.board());
        self.struck().into_iter().for_each(|candidate| position.strike(candidate));
        position
    }
}

/// The game, with undo and redo, kept in the browser's storage.
#[derive(Clone, Copy)]
pub struct Games {
    pub history: RwSignal<History<Game>>,
    pub game: Memo<Game>,
}

impl Games {
    pub fn new() -> Self {
        let history = RwSignal::new(History::new(Game::from(Entry::from(Grid::EMPTY))));
        Self { history, game: Memo::new(move |_| history.read().present().clone()) }
    }

    pub fn recall(self) {
        if let Some(history) = History::recall(STORAGE_KEY) {
            self.history.set(history);
        }
    }

    /// Takes up a puzzle where it was left, if the history reaches back to it.
    pub fn open(self, puzzle: Entry) {
        let earlier = self.history.read().latest(|game| game.puzzle.clues == puzzle.clues).cloned();
        self.travel(|history| history.push(earlier.unwrap_or_else(|| puzzle.into())));
    }

    pub fn change(self, change: impl FnOnce(&mut Game)) {
        let mut game = self.game.get();
        change(&mut game);
        self.travel(|history| history.push(game));
    }

    pub fn travel(self, step: impl FnOnce(&mut History<Game>)) {
        self.history.update(|history| {
            step(history);
            history.remember(STORAGE_KEY);
        });
    }
}

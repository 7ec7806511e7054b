//! Version 1 of the browser's storage, where all games shared one undo history.

use serde::{Deserialize, Serialize};

use super::{Edit, Game, Sheet, sheet::Square};
use crate::{
    model::editor::history::History,
    sudoku::{Candidates, Cell, Digit, Grid, TitledPuzzle},
};

pub const KEY: &str = "ninefold.game";
/// Version 1 stored no times. The game on the board gets this one, and the others 0.
pub const LAST_PLAYED: u64 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Puzzle {
    clues: Grid,
    title: String,
    credit: String,
}

/// One game at one moment.
#[derive(PartialEq, Serialize, Deserialize)]
struct Snapshot {
    puzzle: Puzzle,
    entries: Grid,
    /// By cell: the marks written by hand, and the candidates struck out.
    marks: Vec<(Candidates, Candidates)>,
    automatic: bool,
}

impl Snapshot {
    fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(self.puzzle.clues.into());
        sheet.is_automatic = self.automatic;
        for cell in Cell::all() {
            let (centre, struck) = self.marks.get(cell.index()).copied().unwrap_or_default();
            let (digit, centre, struck) =
                (self.entries[cell].map(Digit::get), centre.into(), struck.into());
            sheet[cell.index()] = Square { digit, centre, struck, ..Square::default() };
        }
        sheet
    }
}

/// Splits the history into games. The one on the board keeps its position, and counts as played
/// last. Each of the others is at its furthest point.
pub fn games(json: &str) -> Option<Vec<Game>> {
    let history = History::<Snapshot>::from_json(json)?;
    let mut games: Vec<Game> = Vec::new();
    let mut take = |snapshot: &Snapshot| {
        let known = games.iter().position(|game| *game.puzzle() == snapshot.puzzle.clues);
        let place = known.unwrap_or_else(|| {
            let Puzzle { clues, title, credit } = snapshot.puzzle.clone();
            games.push(Game::new(TitledPuzzle { title, credit, ..clues.into() }));
            games.len() - 1
        });
        let game = &mut games[place];
        game.perform(Edit::setting(game.sheet(), &snapshot.sheet()));
        (place, game.done)
    };
    history.undoable().rev().for_each(|snapshot| _ = take(snapshot));
    let (on_board, done) = take(history.present());
    history.redoable().for_each(|snapshot| _ = take(snapshot));

    games[on_board].go_to(done);
    games[on_board].played_at = LAST_PLAYED;
    games.retain(|game| !game.puzzle().is_blank());
    Some(games)
}

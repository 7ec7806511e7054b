//! Solving by hand: the game on the board, the tools for writing on it, and the other games.

mod actions;
mod dailies;
mod help;
mod listing;
mod opening;
mod showing;
#[cfg(test)]
mod tests;
mod variant;
mod wording;
mod writing;

use super::{
    daily::Daily,
    entry::Entry,
    errand::{Errand, Errands, Ticket},
    facts::Facts,
    game::{Game, Setup},
    games::Games,
    kit::Kit,
    settings::Settings,
    storage::Fault,
};
use crate::sudoku::{Clues, Grid, logic::Difficulty, practice::Exercise, words};
pub use actions::{Action, Surroundings};
use help::Help;
pub use help::Query;
pub use listing::{Listed, Standing};
pub use wording::{Finish, Offer};
pub use writing::Tool;
use writing::Typed;

/// What the page is laid out for. Each phase has one primary button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// There is no game, and typing starts one.
    Blank,
    Setup(Setup),
    Playing,
    Paused,
    Finished,
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Setup(_) => "setup",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Finished => "finished",
        }
    }

    pub fn takes_clues(self) -> bool {
        matches!(self, Self::Blank | Self::Setup(Setup::Clues))
    }
}

/// What the solver's board has to offer.
#[derive(Clone, Debug, PartialEq)]
enum FromSolver {
    Puzzle(Entry),
    /// The clues of the game on the board, with one edit.
    Mend(Clues),
}

pub struct Play {
    /// The game on the board. Every change to it is copied to `games`, and stored.
    game: Game,
    games: Games,
    settings: Settings,
    fault: Option<Fault>,
    /// Of the clues alone.
    facts: Facts,
    difficulty: Option<Difficulty>,

    selection: Vec<usize>,
    /// The cell that the keyboard moves from.
    cursor: usize,
    tool: Tool,
    /// With digit first, the digit that a tap writes.
    held: Option<u8>,
    typed: Option<Typed>,
    /// Each tap adds a cell to the selection or takes it out.
    is_selecting_several: bool,

    is_paused: bool,
    is_hidden: bool,
    /// Time played that isn't yet in the game.
    seconds_unbanked: f64,

    help: Option<Help>,
    /// The latest that was made for practice.
    exercise: Option<Box<Exercise>>,
    errands: Errands,
    /// The daily puzzle that the errand is making, if it is one.
    daily_coming: Option<Daily>,
    /// The clues that were last compared with those of the recent daily puzzles.
    compared_with_dailies: Option<Clues>,
    from_solver: Option<FromSolver>,
    /// The games removed in this tab, which can be put back. The latest is last.
    removed: Vec<Game>,
    /// The time of the latest action, in milliseconds since 1970.
    now: u64,
}

impl Play {
    /// `seed` is random. The ids of new games come from it.
    pub fn new(kit: Option<Kit>, seed: u64) -> Self {
        Self {
            game: Game::new(Entry::default()),
            games: Games::new(seed),
            settings: Settings::default(),
            fault: None,
            facts: Facts::new(Clues::default(), kit),
            difficulty: None,
            selection: vec![0],
            cursor: 0,
            tool: Tool::Digit,
            held: None,
            typed: None,
            is_selecting_several: false,
            is_paused: false,
            is_hidden: false,
            seconds_unbanked: 0.0,
            help: None,
            exercise: None,
            errands: Errands::default(),
            daily_coming: None,
            compared_with_dailies: None,
            from_solver: None,
            removed: Vec::new(),
            now: 0,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.game.setup {
            Some(_) if self.clues().is_blank() => Phase::Blank,
            Some(setup) => Phase::Setup(setup),
            None if self.game.is_finished() => Phase::Finished,
            None if self.is_paused => Phase::Paused,
            None => Phase::Playing,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn clues(&self) -> &Clues {
        self.game.clues()
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// "r1c1 and r2c3".
    fn names(&self, cells: &[usize]) -> String {
        words::list(cells.iter().map(|&cell| self.facts.plan.layout.name(cell)), "and")
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    pub fn selection(&self) -> Vec<usize> {
        self.selection.clone()
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn held(&self) -> Option<u8> {
        self.held
    }

    pub fn is_selecting_several(&self) -> bool {
        self.is_selecting_several
    }

    pub fn errand(&self) -> Option<(Ticket, Errand)> {
        self.errands.current()
    }

    pub fn is_clock_running(&self) -> bool {
        self.phase() == Phase::Playing && !self.is_hidden && !self.game.id.is_empty()
    }

    pub fn can_be_helped(&self) -> bool {
        let is_known = self.facts.is_unique() || self.clues().is_classic();
        self.phase() == Phase::Playing && self.facts.solution().is_some() && is_known
    }

    pub fn wanted_rating(&self) -> Option<Grid> {
        self.clues().classic().filter(|_| self.facts.is_unique() && self.difficulty.is_none())
    }
}

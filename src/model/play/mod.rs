//! Solving by hand: the game on the board, the tools for writing on it, and the other games.

mod actions;
mod combinations;
mod dailies;
pub mod daily;
mod entering;
pub mod game;
pub mod games;
mod help;
mod listing;
mod opening;
pub mod settings;
mod showing;
#[cfg(test)]
mod tests;
mod wording;
mod writing;

use super::{
    analysis::{AnalysisRequest, Detail, LiveAnalysis},
    editor::Sketch,
    link::Link,
    loading::PendingLoad,
    storage::Fault,
};
use crate::sudoku::{AnyPuzzle, PuzzleKind, TitledPuzzle, words};
pub use actions::{Action, Environment};
use daily::Daily;
use game::{Game, Setup};
use games::Games;
use help::Help;
pub use listing::{Listed, Standing};
use settings::Settings;
pub use showing::CellMarks;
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

/// The puzzle on the solver's board, as Play offers it to the player.
#[derive(Clone, Debug, PartialEq)]
enum FromSolver {
    Puzzle(TitledPuzzle),
    /// The clues of the game on the board, with one edit.
    Correction(AnyPuzzle),
}

pub struct Play {
    /// The game on the board. Every change to it is copied to `games`, and stored.
    game: Game,
    games: Games,
    settings: Settings,
    fault: Option<Fault>,
    /// The analysis of the clues, without the player's digits.
    pub analysis: LiveAnalysis,
    /// New puzzle and Enter my own keep to this kind, which follows the game.
    pub kind: PuzzleKind,
    /// It takes the keys and taps while the clues are being entered.
    pub sketch: Sketch,

    selection: Vec<usize>,
    /// The cell that the keyboard moves from.
    cursor: usize,
    tool: Tool,
    /// With digit first, the digit that a tap writes.
    held: Option<u8>,
    typed: Option<Typed>,
    /// Each tap adds a cell to the selection or takes it out.
    is_selecting_several: bool,
    pub shows_combinations: bool,

    is_paused: bool,
    is_hidden: bool,
    /// Time played that isn't yet in the game.
    seconds_unbanked: f64,

    help: Option<Help>,
    pub pending: PendingLoad,
    /// The daily puzzle that is being made, if it is one.
    daily_coming: Option<Daily>,
    /// The clues that were last compared with those of the recent daily puzzles.
    compared_with_dailies: Option<AnyPuzzle>,
    from_solver: Option<FromSolver>,
    /// The games removed in this tab, which can be put back. The latest is last.
    removed: Vec<Game>,
    /// The time of the latest action, in milliseconds since 1970.
    now: u64,
}

impl Play {
    /// `seed` is random. The ids of new games come from it.
    pub fn new(seed: u64) -> Self {
        Self {
            game: Game::new(TitledPuzzle::default()),
            games: Games::new(seed),
            settings: Settings::default(),
            fault: None,
            analysis: LiveAnalysis::new(AnyPuzzle::default()),
            kind: PuzzleKind::default(),
            sketch: Sketch::default(),
            selection: vec![0],
            cursor: 0,
            tool: Tool::Digit,
            held: None,
            typed: None,
            is_selecting_several: false,
            shows_combinations: false,
            is_paused: false,
            is_hidden: false,
            seconds_unbanked: 0.0,
            help: None,
            pending: PendingLoad::default(),
            daily_coming: None,
            compared_with_dailies: None,
            from_solver: None,
            removed: Vec::new(),
            now: 0,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.game.setup {
            Some(_) if self.puzzle().is_blank() => Phase::Blank,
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

    pub fn puzzle(&self) -> &AnyPuzzle {
        self.game.puzzle()
    }

    /// A link to the game as it stands.
    pub fn link(&self) -> Link {
        Link {
            position: Some(self.game.sheet().position(&self.analysis.rules)),
            ..self.game.titled().into()
        }
    }

    /// "r1c1 and r2c3".
    fn names(&self, cells: &[usize]) -> String {
        words::list(cells.iter().map(|&cell| self.puzzle().cell_name(cell)), "and")
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn selection(&self) -> Vec<usize> {
        if self.phase().takes_clues() { self.sketch.selection() } else { self.selection.clone() }
    }

    pub fn cursor(&self) -> usize {
        if self.phase().takes_clues() { self.sketch.cursor() } else { self.cursor }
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

    pub fn is_clock_running(&self) -> bool {
        self.phase() == Phase::Playing && !self.is_hidden && !self.game.id.is_empty()
    }

    pub fn can_be_helped(&self) -> bool {
        let can_judge_digits = self.analysis.allows(&vec![0; self.puzzle().area()]) == Some(true);
        self.phase() == Phase::Playing && can_judge_digits
    }

    pub fn wanted_analysis(&self) -> Option<AnalysisRequest> {
        self.analysis.wanted(Detail::Verdict)
    }
}

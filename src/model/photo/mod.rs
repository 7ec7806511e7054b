//! Reading a puzzle from a picture: what the reader is asked, and the corners that a person drags.
//!
//! `checking` is the puzzle that was read, while it is compared with the picture and mended.

mod checking;
pub mod overlay;
#[cfg(test)]
mod tests;

use std::mem;

use super::status::Notice;
use crate::sudoku::PuzzleKind;
pub use checking::{Checking, Mend, ScannedPuzzle};

/// A point in the picture, as fractions of its width and its height.
pub type Place = [f32; 2];
pub type Corners = [Place; 4];

/// The kinds that a person can say that it is. Each may be of any size.
pub const KINDS: [PuzzleKind; 4] =
    [PuzzleKind::Classic, PuzzleKind::Killer, PuzzleKind::Jigsaw, PuzzleKind::Diagonal];

const FIRST_CORNERS: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];
const NO_GRID: &str = "No puzzle was found. If there is one, drag the four corners to its corners.";
const NONE_OF_THAT_KIND: &str = "It can't be read as a puzzle of that kind.";
const NONE_THERE: &str =
    "No puzzle was found there. Put each corner on a corner of the grid, or try a sharper picture.";
const SEVERAL: &str =
    "There is more than one puzzle here. Drag the four corners to the one that you want.";
const ASKED: &str = "Drag the four corners to the corners of the grid.";

/// What the person has said about the picture. The reader works out the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Told {
    pub corners: Option<Corners>,
    pub side: Option<usize>,
    pub kind: Option<PuzzleKind>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Reading,
    Cornering,
    Checking,
}

pub enum Action {
    Found {
        scanned: Box<ScannedPuzzle>,
        corners: Corners,
        has_second_puzzle: bool,
    },
    FoundNothing,
    Failed(String),
    SetCorners,
    /// Takes hold of the corner that is nearest, and moves it there.
    Grab(Place),
    Drag(Place),
    /// Moves one corner by so much.
    Nudge(usize, Place),
    ReadWithin,
    /// Reads the picture again, as a grid with this many rows, or as a puzzle of this kind.
    SaySide(usize),
    SayKind(PuzzleKind),
    /// Stops adjusting the corners, and returns to the board as it was read.
    KeepReading,
    Mend(Mend),
}

pub struct Review {
    stage: Stage,
    /// Why the corners are asked for.
    prompt: Notice,
    told: Told,
    corners: Corners,
    held: usize,
    /// What had been said when the puzzle was read, and where it was found, once it has been.
    read_with: Option<(Told, Corners)>,
    pub checking: Checking,
    /// The readings of this grid at other sizes, which come back as they were mended.
    other_sizes: Vec<Checking>,
}

impl Review {
    pub fn new() -> Self {
        Self {
            stage: Stage::Reading,
            prompt: Notice::news(ASKED),
            told: Told::default(),
            corners: FIRST_CORNERS,
            held: 0,
            read_with: None,
            checking: Checking::new(),
            other_sizes: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Found { scanned, corners, has_second_puzzle } => {
                let (told, is_first) = (self.told, !self.has_reading());
                self.take_reading(*scanned);
                (self.corners, self.stage) = (corners, Stage::Checking);
                self.read_with = Some((told, corners));
                if has_second_puzzle && is_first {
                    self.ask_for_corners(Notice::news(SEVERAL));
                }
            }
            Action::FoundNothing => self.ask_for_corners(Notice::problem(match self.told {
                Told { corners: None, side: Some(side), .. } => format!(
                    "No {side}×{side} puzzle was found. If there is one, drag the four corners to its corners."
                ),
                Told { corners: None, kind: Some(_), .. } => NONE_OF_THAT_KIND.into(),
                Told { corners: None, .. } => NO_GRID.into(),
                _ => NONE_THERE.into(),
            })),
            Action::Failed(problem) => self.ask_for_corners(Notice::problem(problem)),
            Action::SetCorners => self.ask_for_corners(Notice::news(ASKED)),
            Action::Grab(place @ [x, y]) => {
                let distance = |at: usize| (self.corners[at][0] - x).hypot(self.corners[at][1] - y);
                self.held = (0..self.corners.len())
                    .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
                    .unwrap_or(0);
                self.move_corner(self.held, place);
            }
            Action::Drag(place) => self.move_corner(self.held, place),
            Action::Nudge(at, [x, y]) => {
                self.move_corner(at, [self.corners[at][0] + x, self.corners[at][1] + y])
            }
            // To read the same grid again would only lose the person's corrections.
            Action::ReadWithin if self.read_with == Some((self.told, self.corners)) => {
                self.stage = Stage::Checking
            }
            Action::ReadWithin => self.read(Told { corners: Some(self.corners), ..self.told }),
            Action::SaySide(side) => self.read(Told { side: Some(side), ..self.told }),
            Action::SayKind(kind) => self.read(Told { kind: Some(kind), ..self.told }),
            Action::KeepReading => {
                if let Some((told, corners)) = self.read_with {
                    (self.told, self.corners, self.stage) = (told, corners, Stage::Checking);
                }
            }
            Action::Mend(mend) => self.checking.apply(mend),
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn wanted_reading(&self) -> Option<Told> {
        (self.stage == Stage::Reading).then_some(self.told)
    }

    /// `None` while there is nothing to show of where the grid is.
    pub fn corners(&self) -> Option<Corners> {
        let is_first_try = self.wanted_reading() == Some(Told::default());
        (!is_first_try).then_some(self.corners)
    }

    pub fn has_reading(&self) -> bool {
        self.read_with.is_some()
    }

    pub fn message(&self) -> Notice {
        match self.stage {
            Stage::Reading => Notice::news("Reading the picture, on this device…"),
            Stage::Cornering => self.prompt.clone(),
            Stage::Checking => self.checking.advice(),
        }
    }

    fn take_reading(&mut self, scanned: ScannedPuzzle) {
        let (told, side) = (self.told, scanned.puzzle.side());
        let is_same_grid = self.read_with.is_some_and(|(before, _)| before.corners == told.corners);
        if !is_same_grid {
            self.other_sizes.clear();
        } else if side != self.checking.puzzle().side() {
            let earlier = self.other_sizes.iter().position(|own| own.puzzle().side() == side);
            let next = earlier.map_or_else(Checking::new, |at| self.other_sizes.remove(at));
            self.other_sizes.push(mem::replace(&mut self.checking, next));
            if earlier.is_some() {
                return;
            }
            return self.checking.begin(scanned, told.kind, false);
        }
        self.checking.begin(scanned, told.kind, is_same_grid);
    }

    fn read(&mut self, told: Told) {
        (self.stage, self.told) = (Stage::Reading, told);
    }

    fn ask_for_corners(&mut self, prompt: Notice) {
        (self.stage, self.prompt) = (Stage::Cornering, prompt);
    }

    fn move_corner(&mut self, at: usize, place: Place) {
        self.corners[at] = place.map(|share| share.clamp(0.0, 1.0));
    }
}

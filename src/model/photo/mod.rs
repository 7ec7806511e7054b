//! Checking a puzzle that has been read from a picture, before it goes on the board.

use super::{loading::Loaded, status::Notice};
use crate::{
    picture::{Mark, Origin, Picture},
    sudoku::{
        Cell, Cells, Digit, Grid, PlayerPosition, TitledPuzzle,
        engine::{self, Verdict},
        words,
    },
};

/// A point in the picture, as fractions of its width and its height.
pub type Place = [f32; 2];
pub type Corners = [Place; 4];

const FIRST_CORNERS: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];
const NO_GRID: &str = "No puzzle was found. If there is one, drag the four corners to its corners.";
const NONE_THERE: &str =
    "No puzzle was found there. Put each corner on a corner of the grid, or try a sharper picture.";
const SEVERAL: &str =
    "There is more than one puzzle here. Drag the four corners to the one that you want.";
const ASKED: &str = "Drag the four corners to the corners of the grid.";

/// What was read.
#[derive(Clone, Debug, PartialEq)]
pub struct ScannedPuzzle {
    pub clues: Grid,
    pub entries: Grid,
    pub unsure: Cells,
    /// The unsure cells that the solver changed.
    pub corrected: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Within these corners, if the person has set them.
    Reading(Option<Corners>),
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
    /// Stops adjusting the corners, and returns to the board as it was read.
    KeepReading,
    Select(Cell),
    /// Settles the selected cell, and goes on to the next that is marked.
    Type(Option<Digit>),
    /// Makes the selected clue an entry, or the other way round.
    SwitchKind,
    Undo,
}

pub struct Review {
    stage: Stage,
    /// Why the corners are asked for.
    prompt: Notice,
    corners: Corners,
    held: usize,
    /// The corners within which the puzzle was read, once it has been.
    scanned_corners: Option<Corners>,
    scanned: ScannedPuzzle,
    selected: Cell,
    /// The puzzle and the selected cell before each change.
    history: Vec<(ScannedPuzzle, Cell)>,
}

impl Review {
    pub fn new() -> Self {
        let scanned = ScannedPuzzle {
            clues: Grid::EMPTY,
            entries: Grid::EMPTY,
            unsure: Cells::NONE,
            corrected: Cells::NONE,
        };
        let (stage, prompt) = (Stage::Reading(None), Notice::news(ASKED));
        Self {
            stage,
            prompt,
            corners: FIRST_CORNERS,
            held: 0,
            scanned_corners: None,
            scanned,
            selected: Cell::FIRST,
            history: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: Action) {
        let is_first_try = self.stage == Stage::Reading(None);
        match action {
            Action::Found { scanned, corners, has_second_puzzle } => {
                self.selected = scanned.unsure.first().unwrap_or(Cell::FIRST);
                (self.scanned, self.corners, self.stage) = (*scanned, corners, Stage::Checking);
                self.scanned_corners = Some(corners);
                self.history.clear();
                if has_second_puzzle {
                    self.ask_for_corners(Notice::news(SEVERAL));
                }
            }
            Action::FoundNothing => {
                self.ask_for_corners(Notice::problem(if is_first_try {
                    NO_GRID
                } else {
                    NONE_THERE
                }));
            }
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
            Action::ReadWithin if self.scanned_corners == Some(self.corners) => {
                self.stage = Stage::Checking
            }
            Action::ReadWithin => self.stage = Stage::Reading(Some(self.corners)),
            Action::KeepReading => {
                if let Some(corners) = self.scanned_corners {
                    (self.corners, self.stage) = (corners, Stage::Checking);
                }
            }
            Action::Select(cell) => self.selected = cell,
            Action::Type(digit) => self.settle(digit),
            Action::Undo => {
                if let Some(earlier) = self.history.pop() {
                    (self.scanned, self.selected) = earlier;
                }
            }
            Action::SwitchKind => {
                self.history.push((self.scanned.clone(), self.selected));
                let ScannedPuzzle { clues, entries, .. } = &mut self.scanned;
                std::mem::swap(&mut clues[self.selected], &mut entries[self.selected]);
                self.unmark();
            }
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn wanted_reading(&self) -> Option<Option<Corners>> {
        let Stage::Reading(corners) = self.stage else { return None };
        Some(corners)
    }

    pub fn corners(&self) -> Corners {
        self.corners
    }

    pub fn selected(&self) -> Cell {
        self.selected
    }

    pub fn has_reading(&self) -> bool {
        self.scanned_corners.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn unsure(&self) -> Cells {
        self.scanned.unsure
    }

    /// The label of the button that turns the selected clue into an entry, or the reverse.
    pub fn switch_label(&self) -> Option<&'static str> {
        let clue = self.scanned.clues[self.selected].map(|_| "I wrote this one");
        clue.or(self.scanned.entries[self.selected].map(|_| "This one is printed"))
    }

    pub fn picture(&self) -> Picture {
        let ScannedPuzzle { clues, entries, unsure, corrected } = self.scanned;
        let mut picture = Picture::of_clues(&clues).numbered();
        picture.fill(&entries, Origin::Entered);
        picture.mark(clues.clashing_cells(), Mark::Clash);
        picture.mark(unsure - corrected, Mark::Suspect);
        picture.mark(corrected, Mark::Differs);
        picture
    }

    pub fn message(&self) -> Notice {
        match self.stage {
            Stage::Reading(_) => Notice::news("Reading the picture, on this device…"),
            Stage::Cornering => self.prompt.clone(),
            Stage::Checking => self.advice(),
        }
    }

    /// The person's own digits, if they have written any.
    pub fn position(&self) -> Option<PlayerPosition> {
        Some(PlayerPosition::of_entries(self.scanned.entries.to_numbers().into()))
            .filter(PlayerPosition::has_entries)
    }

    pub fn accepted(&self) -> Loaded {
        Loaded { position: self.position(), ..TitledPuzzle::from(self.scanned.clues).into() }
    }

    fn advice(&self) -> Notice {
        let ScannedPuzzle { clues, entries, unsure, corrected } = self.scanned;
        let count = |cells: Cells, noun| words::count(cells.len() as u64, noun);
        let fault = match engine::solve(&clues).verdict {
            Verdict::Unique => None,
            Verdict::Multiple => Some("These clues have several solutions, so one may be missing."),
            Verdict::None | Verdict::Clash => {
                Some("These clues have no solution, so one of them is wrong.")
            }
        };
        let read = match entries.filled() {
            Cells::NONE => format!("{}, with one solution.", count(clues.filled(), "clue")),
            own => format!(
                "{}, and {} of yours in blue.",
                count(clues.filled(), "clue"),
                count(own, "digit")
            ),
        };
        let (cell, marked) = (self.selected, count(unsure, "marked cell"));
        let next = match unsure {
            Cells::NONE => "Compare them with the picture.".into(),
            _ if corrected.contains(cell) => {
                format!("Check {marked}: {cell} was corrected to fit.")
            }
            _ if unsure.contains(cell) => format!("Check {marked}: {cell} is hard to read."),
            _ => format!("Check {marked}."),
        };
        Notice {
            is_problem: fault.is_some(),
            ..Notice::news(format!("{} {next}", fault.unwrap_or(&read)))
        }
    }

    fn ask_for_corners(&mut self, prompt: Notice) {
        (self.stage, self.prompt) = (Stage::Cornering, prompt);
    }

    fn move_corner(&mut self, at: usize, place: Place) {
        self.corners[at] = place.map(|share| share.clamp(0.0, 1.0));
    }

    /// A digit stays the kind that it was. In an empty cell it is a clue, unless the person has
    /// written on the puzzle and it needs no more clues.
    fn settle(&mut self, digit: Option<Digit>) {
        self.history.push((self.scanned.clone(), self.selected));
        let (cell, ScannedPuzzle { clues, entries, unsure, .. }) =
            (self.selected, &mut self.scanned);
        let was_marked = unsure.contains(cell);
        let is_under_way =
            *entries != Grid::EMPTY && engine::solve(clues).verdict == Verdict::Unique;
        let is_entry = entries[cell].is_some() || clues[cell].is_none() && is_under_way;
        *if is_entry { &mut entries[cell] } else { &mut clues[cell] } = digit;
        self.unmark();
        self.selected = self.scanned.unsure.first().filter(|_| was_marked).unwrap_or(cell);
    }

    fn unmark(&mut self) {
        self.scanned.unsure -= self.selected.into();
        self.scanned.corrected &= self.scanned.unsure;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::*;

    /// The easy puzzle with its last clue misread, one digit written in, and both marked.
    fn found(has_second_puzzle: bool) -> Review {
        let entries = Grid::EMPTY.with(cell(1, 3), Digit::new(1));
        let unsure = [cell(1, 3), cell(9, 9)].into_iter().collect();
        let scanned =
            ScannedPuzzle { clues: mistyped(), entries, unsure, corrected: cell(1, 3).into() };
        let mut review = Review::new();
        review.apply(Action::Found {
            scanned: Box::new(scanned),
            corners: FIRST_CORNERS,
            has_second_puzzle,
        });
        review
    }

    #[test]
    fn one_tap_settles_each_marked_cell_and_keeps_its_kind() {
        let mut review = found(false);
        assert!(review.message().text.ends_with("2 marked cells: r1c3 was corrected to fit."));
        review.apply(Action::Type(Digit::new(4)));
        assert!(
            review.message().is_problem && review.message().text.ends_with("r9c9 is hard to read.")
        );
        review.apply(Action::Type(Digit::new(9)));
        assert_eq!(
            review.message().text,
            "30 clues, and 1 digit of yours in blue. Compare them with the picture."
        );
        let Loaded { titled, position, .. } = review.accepted();
        assert_eq!(
            (titled.puzzle, position.unwrap().entries),
            (easy().into(), Grid::EMPTY.with(cell(1, 3), Digit::new(4)).to_numbers().to_vec())
        );
    }

    #[test]
    fn a_missed_digit_is_the_persons_own_once_the_clues_are_complete() {
        let mut review = found(false);
        let add = |review: &mut Review| {
            review.apply(Action::Select(cell(1, 4)));
            review.apply(Action::Type(Digit::new(6)));
            review.switch_label()
        };
        assert_eq!(add(&mut review), Some("I wrote this one"));
        for action in [Action::Undo, Action::Select(cell(9, 9)), Action::Type(Digit::new(9))] {
            review.apply(action);
        }
        assert_eq!(add(&mut review), Some("This one is printed"));
    }

    #[test]
    fn corrections_outlast_a_visit_to_the_corners_and_can_be_undone() {
        let mut review = found(false);
        let as_read = review.scanned.clone();
        review.apply(Action::Type(Digit::new(4)));
        let corrected = review.scanned.clone();
        let visit = [Action::SetCorners, Action::Grab([0.0, 0.0]), Action::KeepReading];
        for action in visit.into_iter().chain([Action::SetCorners, Action::ReadWithin]) {
            review.apply(action);
        }
        assert_eq!((review.stage(), &review.scanned), (Stage::Checking, &corrected));
        review.apply(Action::Undo);
        assert_eq!((review.can_undo(), review.scanned), (false, as_read));
    }

    #[test]
    fn an_entry_can_be_made_a_clue() {
        let mut review = found(false);
        assert_eq!(review.switch_label(), Some("This one is printed"));
        review.apply(Action::SwitchKind);
        assert_eq!((review.accepted().titled.puzzle.clue(2), review.position()), (1, None));
    }

    #[test]
    fn with_several_grids_the_corners_are_dragged_and_stay_in_the_picture() {
        let mut review = found(true);
        assert_eq!((review.stage(), review.message().text), (Stage::Cornering, SEVERAL.into()));
        for action in [Action::Grab([0.7, 0.9]), Action::Drag([0.1, 1.2]), Action::ReadWithin] {
            review.apply(action);
        }
        assert_eq!(review.wanted_reading().flatten().unwrap()[2], [0.1, 1.0]);
        review.apply(Action::FoundNothing);
        assert_eq!((review.stage(), review.message().text), (Stage::Cornering, NONE_THERE.into()));
    }
}

//! How one cell looks.

use crate::sudoku::{Digits, words};

/// The heat map's deepest shade.
pub const HOTTEST: u8 = 5;
pub const COLOURS: u8 = 9;
/// A backtrack's animation removes its digits in at most this many stages, called turns.
pub const TURNS: u8 = 8;

/// Where a cell's value came from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Origin {
    #[default]
    Empty,
    Fixed,
    Forced,
    Guessed {
        depth: u16,
    },
    Answer,
    /// A player's digit.
    Entered,
    /// A digit that a hint gave a player.
    Hinted,
}

impl Origin {
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Fixed => "fixed",
            Self::Forced => "forced",
            Self::Guessed { .. } => "guessed",
            Self::Answer => "answer",
            Self::Entered => "entered",
            Self::Hinted => "hinted",
        }
    }
}

/// What draws the eye to a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// Just filled.
    Latest,
    /// Part of the reason for the latest move, or for the dead end.
    Cause,
    /// The guess that a backtrack has just taken back. It goes in the last turn.
    TakenBack(u8),
    /// A digit that followed from that guess, and went in an earlier turn.
    Unwound {
        value: u8,
        turn: u8,
    },
    DeadEnd,
    Clash,
    /// A clue that may be mistyped.
    Suspect,
    /// Not the same in every solution.
    Differs,
    /// A player's slip, which they asked to have found.
    Wrong,
}

/// How a cell relates to the selected cell, or to a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Peer,
    SameValue,
    /// It is in the rule or the unit that gives the reason.
    Rule,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub value: Option<u8>,
    pub origin: Origin,
    pub mark: Option<Mark>,
    /// Drawn at a fixed place for each digit, so that a step can point to one.
    pub candidates: Digits,
    /// Candidates that may yet be found in a solution, or ruled out.
    pub undecided: Digits,
    /// A player's pencil marks.
    pub centre_marks: Digits,
    pub corner_marks: Digits,
    /// A player's colour, from 1 to [`COLOURS`].
    pub colour: Option<u8>,
    pub shade: Option<Shade>,
    /// Its shade on the heat map, from 0 to [`HOTTEST`].
    pub heat: u8,
}

impl Look {
    pub fn of(value: u8, origin: Origin) -> Self {
        Self { value: Some(value), origin, ..Self::default() }
    }

    #[must_use]
    pub fn marked(self, mark: Mark) -> Self {
        Self { mark: Some(mark), ..self }
    }

    /// What a screen reader says for it: "5, forced".
    pub fn spoken(self) -> String {
        let value = self.value.map(|value| format!("{value}, ")).unwrap_or_default();
        let listed = |name: &str, values: Digits| match values.is_empty() {
            true => String::new(),
            false => format!(", {name} {}", words::list(values, "and")),
        };
        let candidates = listed("candidates", self.candidates | self.centre_marks);
        let candidates = candidates + &listed("perhaps", self.undecided);
        let corner = listed("corner marks", self.corner_marks);
        let colour = self.colour.map(|colour| format!(", colour {colour}")).unwrap_or_default();
        let mark = match self.mark {
            Some(Mark::TakenBack(value) | Mark::Unwound { value, .. }) => {
                &format!(", {value} taken back")
            }
            Some(Mark::DeadEnd) => ", dead end",
            Some(Mark::Clash) => ", clash",
            Some(Mark::Wrong) => ", wrong",
            Some(Mark::Suspect) => ", suspect",
            Some(Mark::Differs) => ", differs between solutions",
            Some(Mark::Latest | Mark::Cause) | None => "",
        };
        format!("{value}{}{candidates}{corner}{colour}{mark}", self.origin.name())
    }
}

//! A player's settings.

use serde::{Deserialize, Serialize};

use crate::sudoku::{PuzzleKind, logic::Level};

pub const KEY: &str = "ninefold.settings";

/// One that isn't stored has its default, so settings can be added freely.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub shows_same_digit: bool,
    pub shows_peers: bool,
    pub shows_clashes: bool,
    pub shows_counts: bool,
    pub shows_timer: bool,
    /// Entering a digit takes it out of its peers' marks.
    pub prunes_marks: bool,
    /// A digit is chosen, and then the cells to put it in.
    pub is_digit_first: bool,
    pub has_square_pad: bool,
    /// The level that New puzzle generates.
    pub level: Option<Level>,
    #[serde(rename = "genre")]
    pub kind: PuzzleKind,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            shows_same_digit: true,
            shows_peers: true,
            shows_clashes: true,
            shows_counts: true,
            shows_timer: false,
            prunes_marks: true,
            is_digit_first: false,
            has_square_pad: false,
            level: None,
            kind: PuzzleKind::Classic,
        }
    }
}

/// A setting that is on or off: its label, and where it is held.
pub type Switch = (&'static str, fn(&mut Settings) -> &mut bool);

pub const SWITCHES: [Switch; 8] = [
    ("Highlight the selected digit", |all| &mut all.shows_same_digit),
    ("Highlight its row, column and box", |all| &mut all.shows_peers),
    ("Mark clashes", |all| &mut all.shows_clashes),
    ("Count the digits left", |all| &mut all.shows_counts),
    ("Prune marks as digits go in", |all| &mut all.prunes_marks),
    ("Digit first, then its cells", |all| &mut all.is_digit_first),
    ("A pad of three by three", |all| &mut all.has_square_pad),
    ("Show a timer", |all| &mut all.shows_timer),
];

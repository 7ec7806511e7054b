//! What a player has written among the clues: digits and pencil marks.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Candidates, Digit, Grid};

/// A link spells each cell's marks as two characters in this base, the high one first.
const LINK_BASE: u32 = 32;
const LINK_MARKS_LENGTH: usize = 81 * 2;

/// A player's digits and pencil marks. Both are empty in a clue's cell.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Jottings {
    pub entries: Grid,
    /// One for each of the 81 cells, and empty where there is an entry.
    pub marks: Vec<Candidates>,
}

impl Jottings {
    /// Reads the `e` and `m` of a link to Play, or gives the cause in lower case. It doesn't know
    /// the clues, so it can't clear their cells.
    #[doc(hidden)]
    pub fn from_link(entries: Option<&str>, marks: Option<&str>) -> Result<Self, String> {
        let mut jottings = Self::empty();
        if let Some(text) = entries {
            jottings.entries = text.parse().map_err(|_| fault("player's digits", text, 81))?;
        }
        if let Some(text) = marks {
            jottings.marks =
                link_marks(text).ok_or_else(|| fault("pencil marks", text, LINK_MARKS_LENGTH))?;
        }
        jottings.clear_marks_under(jottings.entries);
        Ok(jottings)
    }

    /// The `e` and `m` of a link to Play, each `None` if that layer is empty.
    #[doc(hidden)]
    pub fn to_link(&self) -> [Option<String>; 2] {
        let masks = self.marks.iter().map(|marks| u32::from(marks.bits()));
        let places = masks.flat_map(|mask| [mask / LINK_BASE, mask % LINK_BASE]);
        let marks = places.filter_map(|place| char::from_digit(place, LINK_BASE));
        [
            self.has_entries().then(|| self.entries.to_string()),
            self.has_marks().then(|| marks.collect()),
        ]
    }

    pub(super) fn empty() -> Self {
        Self { entries: Grid::EMPTY, marks: vec![Candidates::NONE; 81] }
    }

    pub(super) fn has_entries(&self) -> bool {
        self.entries != Grid::EMPTY
    }

    pub(super) fn has_marks(&self) -> bool {
        self.marks.iter().any(|&marks| !marks.is_empty())
    }

    pub(super) fn clear_marks_under(&mut self, digits: Grid) {
        digits.digits().for_each(|(cell, _)| self.marks[cell.index()] = Candidates::NONE);
    }
}

fn link_marks(text: &str) -> Option<Vec<Candidates>> {
    if text.len() != LINK_MARKS_LENGTH {
        return None;
    }
    let place = |byte: u8| char::from(byte).to_digit(LINK_BASE);
    let cell = |pair: &[u8]| marks_of_mask(place(pair[0])? * LINK_BASE + place(pair[1])?);
    text.as_bytes().chunks(2).map(cell).collect()
}

fn fault(layer: &str, text: &str, length: usize) -> String {
    format!("its {layer} are {}", if text.len() < length { "cut short" } else { "damaged" })
}

/// Bit 0 is the digit 1. `None` if a bit stands for no digit.
pub fn marks_of_mask(mask: u32) -> Option<Candidates> {
    u16::try_from(mask).ok().filter(|&mask| mask <= Candidates::ALL.bits()).map(Candidates::from)
}

/// `None` unless the text is nothing but digits from 1 to 9, each at most once.
pub fn marks_of_digits(text: &str) -> Option<Candidates> {
    let marks: Candidates = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (marks.len() == text.len()).then_some(marks)
}

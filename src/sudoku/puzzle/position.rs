//! What a player has written on a grid of any size, and how a link spells it.

use serde::{Deserialize, Serialize};

use crate::sudoku::Digits;

const LINK_BASE: u32 = 32;

/// One digit in one cell, as a candidate or a placement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CellDigit {
    pub cell: usize,
    #[serde(rename = "value")]
    pub digit: u8,
}

impl CellDigit {
    /// Every digit of each cell, given the cells' digits in reading order.
    pub fn all_of(cells: impl IntoIterator<Item = Digits>) -> impl Iterator<Item = Self> {
        let cells = cells.into_iter().enumerate();
        cells.flat_map(|(cell, digits)| digits.map(move |digit| Self { cell, digit }))
    }
}

/// A player's digits and pencil marks. Each list has an item for every cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerPosition {
    /// The player's digit, or 0.
    pub entries: Vec<u8>,
    pub marks: Vec<Digits>,
}

/// What is wrong with a link's `e` or `m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("its {} are {}", if *.is_marks { "pencil marks" } else { "player's digits" }, if *.is_short { "cut short" } else { "damaged" })]
pub struct PositionError {
    is_marks: bool,
    is_short: bool,
}

impl PlayerPosition {
    /// Digits with no marks.
    pub(crate) fn of_entries(entries: Vec<u8>) -> Self {
        Self { marks: vec![Digits::NONE; entries.len()], entries }
    }

    pub(crate) fn has_entries(&self) -> bool {
        self.entries.iter().any(|&entry| entry != 0)
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.marks.iter().any(|marks| !marks.is_empty())
    }

    /// Rubs out the marks in each cell that has a clue or an entry.
    pub(crate) fn clear_marks_under(&mut self, clues: &[u8]) {
        for ((marks, entry), clue) in self.marks.iter_mut().zip(&self.entries).zip(clues) {
            *marks = marks.when(entry + clue == 0);
        }
    }

    /// Reads a link's `e` and `m`, for a grid with this many rows.
    ///
    /// Each cell is a number in base 32. In `e` it is the digit, or 0. In `m` it has a bit for each
    /// mark, with bit 0 for the digit 1, and takes one character for every five digits of the grid.
    pub fn from_link(
        side: usize,
        entries: Option<&str>,
        marks: Option<&str>,
    ) -> Result<Self, PositionError> {
        let area = side * side;
        let layer = |text: Option<&str>, is_marks: bool| {
            let Some(text) = text.map(|text| text.replace('.', "0")) else {
                return Ok(vec![0; area]);
            };
            let (width, most) =
                if is_marks { (width_of_marks(side), (1 << side) - 1) } else { (1, side as u32) };
            let number = |cell: usize| {
                let number =
                    u32::from_str_radix(text.get(cell * width..(cell + 1) * width)?, LINK_BASE);
                number.ok().filter(|&number| number <= most && text.len() == area * width)
            };
            (0..area)
                .map(number)
                .collect::<Option<Vec<u32>>>()
                .ok_or(PositionError { is_marks, is_short: text.len() < area * width })
        };
        let (entries, marks) = (layer(entries, false)?, layer(marks, true)?);
        Ok(Self {
            marks: marks
                .into_iter()
                .zip(&entries)
                .map(|(bits, &entry)| Digits(if entry == 0 { bits } else { 0 }))
                .collect(),
            entries: entries.into_iter().map(|digit| digit as u8).collect(),
        })
    }

    /// A link's `e` and `m`. Each is `None` if it would be all zeros.
    pub fn to_link(&self) -> [Option<String>; 2] {
        let layer = |numbers: Vec<u32>, width: usize| {
            let spelled = |&number: &u32| {
                (0..width as u32).rev().filter_map(move |place| {
                    char::from_digit(number / LINK_BASE.pow(place) % LINK_BASE, LINK_BASE)
                })
            };
            numbers
                .iter()
                .any(|&number| number != 0)
                .then(|| numbers.iter().flat_map(spelled).collect())
        };
        [
            layer(self.entries.iter().map(|&digit| digit.into()).collect(), 1),
            layer(
                self.marks.iter().map(|marks| marks.0).collect(),
                width_of_marks(self.entries.len().isqrt()),
            ),
        ]
    }
}

fn width_of_marks(side: usize) -> usize {
    side.div_ceil(LINK_BASE.ilog2() as usize)
}

//! What a key means, on any keyboard layout.

use super::Refusal;
use crate::{model::playback::Transport, sudoku::AnyPuzzle};

/// The values above this are typed as two numerals, or as a letter from A on.
pub const LAST_NUMERAL: u8 = 9;
/// Two numerals make one value if the second comes within this many seconds.
const JOINING_SECONDS: f64 = 0.8;

/// What a key or a button of the pad asks of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Fills the selected cell or, with 0, empties it.
    Type(u8),
    /// A numeral typed soon after another: 1 then 2 is 12. If that is too large, it stands alone.
    Join(u8),
    /// Leaves the selected cell empty.
    Skip,
    /// As in text: from an empty cell, it goes back and empties the one before.
    Backspace,
    /// Empties the selected cell, and no other.
    Erase,
    Undo,
    Redo,
}

impl Input {
    pub fn is_typing(self) -> bool {
        matches!(self, Self::Type(_) | Self::Join(_) | Self::Skip)
    }

    /// Refuses a digit that a grid of this side lacks.
    pub fn fits(self, side: usize) -> Result<(), Refusal> {
        match self {
            Self::Type(digit) | Self::Join(digit) if usize::from(digit) > side => {
                Err(Refusal::NoSuchDigit(side))
            }
            _ => Ok(()),
        }
    }

    /// Given the selected cell, returns the cell to set, its new value, and the next to select.
    pub fn on_clues(self, puzzle: &AnyPuzzle, selected: usize) -> (usize, u8, usize) {
        let digits = puzzle.clues();
        let (before, after) = (selected.saturating_sub(1), (selected + 1).min(digits.len() - 1));
        match self {
            Self::Type(digit) | Self::Join(digit) => (selected, digit, after),
            Self::Skip => (selected, 0, after),
            Self::Backspace if digits[selected] == 0 => (before, 0, before),
            Self::Backspace | Self::Erase => (selected, 0, selected),
            Self::Undo | Self::Redo => (selected, digits[selected], selected),
        }
    }
}

/// The value that two numerals make, if a grid of this side has it.
pub fn joined(first: u8, second: u8, side: usize) -> Option<u8> {
    let both = usize::from(first) * 10 + usize::from(second);
    (first > 0 && both <= side).then_some(both as u8)
}

/// The value that a small letter stands for, with `a` for 10, if a grid of this side has it.
pub fn value_of_letter(letter: char, side: usize) -> Option<u8> {
    Some(letter as u8 - b'a' + LAST_NUMERAL + 1).filter(|&value| usize::from(value) <= side)
}

/// Reads keys for a grid of any size.
#[derive(Default)]
pub struct Typist {
    /// When the latest key was pressed, in seconds, if it was a numeral.
    numeral_at: Option<f64>,
}

impl Typist {
    pub fn read(&mut self, key: &Key, side: usize, now: f64) -> Option<Input> {
        let is_hard_on = self.numeral_at.take().is_some_and(|then| now - then < JOINING_SECONDS);
        match key.input() {
            Some(Input::Type(numeral)) if side > LAST_NUMERAL.into() => {
                self.numeral_at = Some(now);
                Some(if is_hard_on { Input::Join(numeral) } else { Input::Type(numeral) })
            }
            Some(input) => Some(input),
            None => key.lettered_value(side).map(Input::Type),
        }
    }
}

/// How a cell of the board was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    /// By a finger, the mouse or Enter.
    Tap,
    /// By an arrow key.
    Move,
    /// By a drag, or an arrow key with Shift.
    Extend,
    /// By a click with Ctrl or Shift.
    Toggle,
}

/// What a presenter's clicker asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Click {
    Advance {
        forwards: bool,
    },
    PlayOrPause,
    /// Blacks the screen out.
    Blank,
}

#[derive(Clone, Debug, Default)]
pub struct Key {
    /// What it types on this layout, or a name such as `Backspace`.
    pub name: String,
    /// Its place on the keyboard, named for what a US layout has there.
    pub code: String,
    /// Ctrl, or a Mac's Command.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Key {
    /// Space is left out, since it also presses buttons and scrolls.
    pub fn input(&self) -> Option<Input> {
        if self.alt {
            return None;
        }
        if self.command {
            return match self.letter()? {
                'z' if !self.shift => Some(Input::Undo),
                'z' | 'y' => Some(Input::Redo),
                _ => None,
            };
        }
        match self.name.as_str() {
            "Backspace" => Some(Input::Backspace),
            "Delete" => Some(Input::Erase),
            _ => match self.number() {
                Some(number) => Some(Input::Type(number)),
                None => (self.name == ".").then_some(Input::Skip),
            },
        }
    }

    pub fn transport(&self) -> Option<Transport> {
        Some(match self.plain()? {
            " " => Transport::Toggle,
            "ArrowLeft" => Transport::Step(-1),
            "ArrowRight" => Transport::Step(1),
            "Home" => Transport::Seek(0),
            "End" => Transport::Seek(u64::MAX),
            _ => return None,
        })
    }

    /// The keys that clickers send.
    pub fn click(&self) -> Option<Click> {
        Some(match self.plain()? {
            "PageDown" | "ArrowDown" | "ArrowRight" => Click::Advance { forwards: true },
            "PageUp" | "ArrowUp" | "ArrowLeft" => Click::Advance { forwards: false },
            "F5" => Click::PlayOrPause,
            "." | "b" | "B" => Click::Blank,
            _ => return None,
        })
    }

    /// Where it moves the selection on a board of `size` cells a side. At an edge it stays.
    pub fn movement(&self, from: usize, size: usize) -> Option<(usize, Pick)> {
        let (row, column, last) = (from / size, from % size, size - 1);
        let (row, column) = match self.plain()? {
            "ArrowUp" => (row.saturating_sub(1), column),
            "ArrowDown" => (last.min(row + 1), column),
            "ArrowLeft" => (row, column.saturating_sub(1)),
            "ArrowRight" => (row, last.min(column + 1)),
            "Home" => (row, 0),
            "End" => (row, last),
            _ => return None,
        };
        Some((row * size + column, if self.shift { Pick::Extend } else { Pick::Move }))
    }

    /// The value of a key that is held with Shift, unless Shift is how this layout types digits.
    pub fn shifted_value(&self, side: usize) -> Option<u8> {
        let is_shifted = self.shift && self.plain()?.parse::<u8>().is_err();
        self.number().or(self.lettered_value(side)).filter(|&value| is_shifted && value != 0)
    }

    fn lettered_value(&self, side: usize) -> Option<u8> {
        value_of_letter(self.plain().and(self.letter())?, side)
    }

    /// Its name, unless it is part of a shortcut.
    pub fn plain(&self) -> Option<&str> {
        (!self.command && !self.alt).then_some(&self.name)
    }

    /// The Latin letter that it types or, in another alphabet, the one in its place.
    pub fn letter(&self) -> Option<char> {
        let typed: char = self.name.parse().ok()?;
        let letter = match typed.is_ascii() {
            true => typed,
            false => self.code.strip_prefix("Key")?.parse().ok()?,
        };
        letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase())
    }

    /// The digit that it types or else the one in its place, as on AZERTY's unshifted top row.
    fn number(&self) -> Option<u8> {
        self.name.parse().ok().or_else(|| self.code.strip_prefix("Digit")?.parse().ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str, code: &str, command: bool) -> Key {
        Key { name: name.into(), code: code.into(), command, ..Key::default() }
    }

    #[test]
    fn digits_and_undo_work_on_any_layout() {
        let digit = |number| Some(Input::Type(number));
        let cases = [
            (key("7", "Numpad7", false), digit(7)),
            (key("&", "Digit1", false), digit(1)),
            (key("à", "Digit0", false), digit(0)),
            (key("٣", "Digit3", false), digit(3)),
            (key("End", "Numpad1", false), None),
            (key("1", "Digit1", true), None),
            (key("я", "KeyZ", true), Some(Input::Undo)),
            (key("н", "KeyY", true), Some(Input::Redo)),
            (key("z", "KeyW", true), Some(Input::Undo)),
            (key("w", "KeyZ", true), None),
            (key(";", "KeyZ", true), None),
            (Key { shift: true, ..key("Я", "KeyZ", true) }, Some(Input::Redo)),
        ];
        for (key, input) in cases {
            assert_eq!(key.input(), input, "{key:?}");
        }
        assert_eq!(key("ь", "KeyM", false).letter(), Some('m'));
    }

    #[test]
    fn values_above_nine_are_letters_or_two_quick_numerals() {
        let mut typist = Typist::default();
        let mut read = |name, side, now| typist.read(&key(name, name, false), side, now);
        assert_eq!([read("G", 16, 0.0), read("h", 16, 0.0)], [Some(Input::Type(16)), None]);
        assert_eq!(
            [read("1", 16, 0.0), read("2", 16, 0.3), read("3", 16, 2.0), read("4", 9, 2.1)],
            [Input::Type(1), Input::Join(2), Input::Type(3), Input::Type(4)].map(Some)
        );
        assert_eq!([joined(1, 6, 16), joined(1, 7, 16), joined(0, 7, 16)], [Some(16), None, None]);
    }

    #[test]
    fn shift_goes_with_a_letter_as_with_a_numeral() {
        let shifted =
            |name, code, side| Key { shift: true, ..key(name, code, false) }.shifted_value(side);
        assert_eq!(
            [shifted("!", "Digit1", 16), shifted("A", "KeyA", 16), shifted("A", "KeyA", 9)],
            [Some(1), Some(10), None]
        );
    }

    #[test]
    fn the_selection_stays_on_a_board_of_any_size() {
        let go = |name, from| key(name, name, false).movement(from, 6).map(|(cell, _)| cell);
        assert_eq!([go("ArrowUp", 2), go("ArrowDown", 2)], [Some(2), Some(8)]);
        assert_eq!([go("ArrowRight", 5), go("End", 7), go("x", 7)], [Some(5), Some(11), None]);
    }
}

//! What a key means, on any keyboard layout.

use super::playback::Transport;
use crate::sudoku::{Cell, Digit, Grid};

/// What a key or a button of the pad asks of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Fills or empties the selected cell.
    Type(Option<Digit>),
    /// As in text: from an empty cell, it goes back and empties the one before.
    Backspace,
    /// Empties the selected cell, and no other.
    Erase,
    Undo,
    Redo,
}

impl Input {
    /// What it does to clues with `selected` chosen: the cell that it sets, what it puts there, and
    /// the cell that is chosen next.
    pub fn on_clues(self, clues: &Grid, selected: Cell) -> (Cell, Option<Digit>, Cell) {
        let beside = |places| {
            selected.index().checked_add_signed(places).and_then(Cell::new).unwrap_or(selected)
        };
        match self {
            Self::Type(digit) => (selected, digit, beside(1)),
            Self::Backspace if clues[selected].is_none() => (beside(-1), None, beside(-1)),
            Self::Backspace | Self::Erase => (selected, None, selected),
            Self::Undo | Self::Redo => (selected, clues[selected], selected),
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
    /// Space is left out, since it skips a cell only while the board has the focus.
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
                Some(number) => Some(Input::Type(Digit::new(number))),
                None => (self.name == ".").then_some(Input::Type(None)),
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

    /// Where it moves the selection on a board of `size` cells a side. At an edge it stays.
    pub fn destination(&self, from: usize, size: usize) -> Option<usize> {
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
        Some(row * size + column)
    }

    /// The digit of a key that is held with Shift, unless Shift is how this layout types digits.
    pub fn shifted_digit(&self) -> Option<Digit> {
        let is_shifted = self.shift && self.plain()?.parse::<u8>().is_err();
        Digit::new(self.number().filter(|_| is_shifted)?)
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
        let digit = |number| Some(Input::Type(Digit::new(number)));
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
    fn the_selection_stays_on_a_board_of_any_size() {
        let go = |name, from| key(name, name, false).destination(from, 6);
        assert_eq!([go("ArrowUp", 2), go("ArrowDown", 2)], [Some(2), Some(8)]);
        assert_eq!([go("ArrowRight", 5), go("End", 7), go("x", 7)], [Some(5), Some(11), None]);
    }
}

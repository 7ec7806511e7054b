//! One cell as it is written: a clue, a blank, pencil marks or a player's digit.

use std::borrow::Cow;

use super::marks::marks_of_digits;
use crate::sudoku::{Digits, variant::Size};

/// The highest digit that is one numeral.
pub const LAST_NUMERAL: usize = 9;
/// The signs that solvers put beside the pencil marks that a step uses or eliminates.
const MARKERS: [char; 4] = ['*', '#', '-', '+'];
const WORDS_FOR_NOTHING: [&str; 9] =
    ["", "-1", "__", "none", "null", "nil", "nan", "na", "undefined"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellToken {
    /// A 0 is a blank, unless the grid counts its digits from 0.
    Number(u8),
    /// A capital. Its digit depends on the symbols of the whole grid.
    Letter(char),
    Blank,
    /// Pencil marks, which are `None` if they are malformed.
    Marks(Option<Digits>),
    /// A player's digit.
    Entered(u8),
}

/// How a grid is written. `12` is a clue in a 16×16 of numbers, and two pencil marks in a 9×9.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notation {
    pub size: Size,
    pub has_letters: bool,
}

/// Whether the character is a numeral, or a sign for a blank.
pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || "._-*xX?·•∙□–—".contains(character)
}

impl Default for Notation {
    fn default() -> Self {
        Self::numbers(Size::CLASSIC)
    }
}

impl Notation {
    pub fn numbers(size: Size) -> Self {
        Self { size, has_letters: false }
    }

    pub fn letters(size: Size) -> Self {
        Self { size, has_letters: true }
    }

    pub fn side(self) -> usize {
        self.size.side()
    }

    pub fn is_cell(self, character: char) -> bool {
        self.of_char(character).is_some()
    }

    pub fn of_char(self, character: char) -> Option<CellToken> {
        let capital = character.to_ascii_uppercase();
        match capital {
            '0'..='9' => Some(CellToken::Number(capital as u8 - b'0')),
            'A'..='Z' if self.has_letters && usize::from(capital as u8 - b'A') < self.side() => {
                Some(CellToken::Letter(capital))
            }
            _ => is_cell(character).then_some(CellToken::Blank),
        }
    }

    /// Reads a whole word as one cell.
    pub fn of_word(self, word: &str) -> Option<CellToken> {
        let word = &*without_zero_fraction(word);
        let mut characters = word.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            self.of_char(only)
        } else if let Some(digit @ 1..) =
            word.strip_prefix(['u', '+']).and_then(|it| self.number(it))
        {
            Some(CellToken::Entered(digit))
        } else if WORDS_FOR_NOTHING.iter().any(|name| name.eq_ignore_ascii_case(word)) {
            Some(CellToken::Blank)
        } else if self.has_two_numerals() {
            let is_blank = ["..", "--", "**"].contains(&word);
            self.number(word).map(CellToken::Number).or(is_blank.then_some(CellToken::Blank))
        } else {
            self.marks(word).map(|marks| CellToken::Marks(Some(marks)))
        }
    }

    /// Reads each character of a word as a cell, except that `+5` is a player's digit.
    pub fn of_each(self, word: &str) -> Option<Vec<CellToken>> {
        let mut tokens = Vec::with_capacity(word.len());
        let mut characters = word.chars();
        while let Some(character) = characters.next() {
            tokens.push(match character {
                '+' => {
                    CellToken::Entered(characters.next()?.to_digit(10).filter(|&it| it > 0)? as u8)
                }
                _ => self.of_char(character)?,
            });
        }
        Some(tokens)
    }

    fn has_two_numerals(self) -> bool {
        self.side() > LAST_NUMERAL && !self.has_letters
    }

    fn number(self, word: &str) -> Option<u8> {
        let most_numerals = 1 + usize::from(self.has_two_numerals());
        let is_number = word.len() <= most_numerals && word.bytes().all(|b| b.is_ascii_digit());
        word.parse().ok().filter(|_| is_number)
    }

    /// Marks are in rising order. A marker stands before its digit, which may be inside the word.
    fn marks(self, word: &str) -> Option<Digits> {
        let digits = word.trim_matches(MARKERS).replacen(MARKERS, "", 1);
        let are_cells = digits.as_bytes().is_sorted() && digits.chars().all(|c| self.is_cell(c));
        marks_of_digits(&digits)
            .filter(|&marks| are_cells && !marks.is_empty() && self.size.digits().covers(marks))
    }
}

impl CellToken {
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank | Self::Number(0))
    }

    pub fn is_clue(self) -> bool {
        matches!(self, Self::Number(1..) | Self::Letter(_))
    }

    pub fn is_marks(&self) -> bool {
        matches!(self, Self::Marks(_))
    }

    /// Its place in the order 0 to 9 and then A, B and so on.
    pub fn rank(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number.into()),
            Self::Letter(letter) => letter.to_digit(36),
            _ => None,
        }
    }
}

/// Whether these count up from 0, from 1 or from A, as the labels of rows or columns do. Each is a
/// [`CellToken::rank`].
pub fn are_labels(ranks: impl IntoIterator<Item = Option<u32>>) -> bool {
    const FIRST_LETTER: u32 = 10;
    let mut ranks = ranks.into_iter();
    let Some(Some(first @ (0 | 1 | FIRST_LETTER))) = ranks.next() else { return false };
    ranks.zip(first + 1..).all(|(rank, next)| rank == Some(next))
}

/// `5.`, `5.0` and `5.000e+00` are how numerical programs print 5, and `1.200e+01` is 12.
fn without_zero_fraction(word: &str) -> Cow<'_, str> {
    let is_written_so = word.contains(['e', 'E'])
        || word.trim_end_matches('0').strip_suffix('.').is_some_and(|whole| {
            matches!(whole.as_bytes(), [_] | [b'-' | b'1' | b'2', b'0'..=b'9'])
        });
    let starts_well = word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    match (is_written_so && starts_well).then(|| word.parse::<f64>()) {
        Some(Ok(number)) if word.contains(['.', '+']) && number.fract() == 0.0 => {
            (number as i8).to_string().into()
        }
        _ => word.into(),
    }
}

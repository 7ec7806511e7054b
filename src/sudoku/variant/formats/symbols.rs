//! The characters that stand for digits.

/// The characters that a grid's digits are written in, from the digit 1 up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Symbols(&'static str);

/// The characters for a blank. A `0` is a blank too, unless it is one of the symbols.
const BLANKS: [char; 4] = ['.', '*', '_', '?'];

impl Default for Symbols {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Symbols {
    pub const USUAL: Self = Self("123456789ABCDEFGHIJKLMNOP");
    const LETTERS: Self = Self("ABCDEFGHIJKLMNOPQRSTUVWXY");
    const FROM_ZERO: Self = Self("0123456789ABCDEFGHIJKLMNO");

    /// Guesses the symbols of a grid of this side from its cells. Without `has_letters`, any letter
    /// among them stands for a number that was written out.
    pub fn of(cells: &str, side: usize, has_letters: bool) -> Self {
        let has_last = cells.contains(Self::USUAL.symbol(side as u8));
        let has_blanks = cells.contains(BLANKS);
        // A 0 is a digit if it stands no more often than a digit can.
        let zeros = cells.matches('0').count();
        if has_letters && !cells.contains(|symbol| ('1'..='9').contains(&symbol)) {
            Self::LETTERS
        } else if side > 9
            && !has_last
            && (has_blanks || zeros == side)
            && (1..=side).contains(&zeros)
        {
            Self::FROM_ZERO
        } else {
            Self::USUAL
        }
    }

    /// The digit that a character stands for, or 0 for a blank.
    pub fn digit(self, symbol: char) -> Option<u8> {
        let digit = self.0.find(symbol.to_ascii_uppercase()).map(|at| at as u8 + 1);
        digit.or((symbol == '0' || BLANKS.contains(&symbol)).then_some(0))
    }

    /// The character for a digit, or a dot for 0.
    pub fn symbol(self, digit: u8) -> char {
        digit.checked_sub(1).map_or('.', |at| self.0.as_bytes()[usize::from(at)].into())
    }

    pub fn write(self, digits: &[u8]) -> String {
        digits.iter().map(|&digit| self.symbol(digit)).collect()
    }
}

//! One line that may be part of a grid, and the ways to read its cells.

use super::{
    Gap, columns, long_line,
    words::{Word, longest, stretches},
};
use crate::sudoku::formats::{
    error::ReadError,
    record::Record,
    token::{self, CellToken, Notation, is_cell},
    tokens,
};

/// A number above a grid has no more digits than this.
const LONGEST_NUMBER: usize = 6;
/// With no more words than this, a row's words are more likely its boxes than its cells.
const MOST_BOXES: usize = 4;
/// The bars that stand between boxes, where thinner ones stand between all cells.
const THICK_BARS: [char; 2] = ['┃', '║'];

/// What a line is, judged without the lines around it.
pub enum LineClass {
    Gap(Gap),
    Row(Row),
    /// The line holds whole grids, or was meant to.
    Whole(Vec<Record>),
}

#[derive(Clone)]
pub struct Row {
    pub line: u64,
    pub text: String,
    pub notation: Notation,
    /// The words that could be cells.
    pub words: Vec<String>,
    /// The cells, if each word is read as one.
    pub by_word: Option<Vec<CellToken>>,
    /// The cells, if each character is read as one.
    pub by_char: Option<Vec<CellToken>>,
    /// Other words stand beside its cells.
    pub has_text: bool,
    /// The one character that the row is made of, if it is an empty row, a border or a spacer.
    pub filler: Option<char>,
    /// How many of its inner bars are thick.
    pub thick_bars: usize,
}

impl Row {
    /// `text` is `raw` after `normalize`.
    pub fn classify(line: u64, raw: &str, text: &str, notation: Notation) -> LineClass {
        let text = without_side_note(text);
        let (stretches, has_text) = stretches(text, notation);
        let words = longest(&stretches);
        let mut row = Self::new(line, text, words, notation);
        row.has_text = has_text;
        row.thick_bars = raw.trim().trim_matches(THICK_BARS).matches(THICK_BARS).count();
        let letters = || words.iter().flat_map(|word| word.text.chars());
        let is_empty = letters().next().is_none() && (words.is_empty() || !text.contains('['));
        if is_empty && !has_text {
            row.filler = Some(' ');
            return LineClass::Gap(match columns::could_be_row(text, notation) {
                true => return LineClass::Row(row),
                false if text.contains(['+', '=', '-', '~']) => Gap::Border,
                false if text.contains(is_garbage) => Gap::Words,
                false if text.trim().is_empty() => Gap::Blank,
                false => Gap::Spacer,
            });
        }
        let is_listed_row =
            row.has_bullet() && row.cells() == 1 + row.side() && !letters().all(|c| c == '-');
        if !has_text
            && !is_listed_row
            && letters().all(|c| "-*_—–.+".contains(c))
            && letters().any(|c| c != '.')
        {
            let is_whole = letters().count() == row.side() || words.len() == row.side();
            row.filler =
                letters().next().filter(|&first| is_whole && letters().all(|c| c == first));
            return row.filler.map_or(LineClass::Gap(Gap::Border), |_| LineClass::Row(row));
        }
        if let Some(records) = long_line::read(&row, &stretches) {
            LineClass::Whole(records)
        } else if !row.is_doubtful() || 2 * row.cells() > row.side() || is_indexed(text) {
            LineClass::Row(row)
        } else {
            LineClass::Gap(Gap::Words)
        }
    }

    pub(super) fn new(line: u64, text: &str, words: &[Word], notation: Notation) -> Self {
        let by_char = words.iter().map(|word| notation.of_each(word.text));
        Self {
            line,
            text: text.into(),
            notation,
            words: words.iter().map(|word| word.text.into()).collect(),
            by_word: words.iter().map(|word| notation.of_word(word.text)).collect(),
            by_char: by_char.collect::<Option<Vec<_>>>().map(|tokens| tokens.concat()),
            has_text: false,
            filler: None,
            thick_bars: 0,
        }
    }

    /// How many cells it should have.
    pub fn side(&self) -> usize {
        self.notation.side()
    }

    /// Whether it starts as an item of a list in YAML or Markdown.
    pub fn has_bullet(&self) -> bool {
        matches!(self.text.trim_start().get(..2), Some("- " | "* "))
    }

    /// Whether it is likely a sentence with a number in it. It counts as a row only beside rows
    /// like it.
    pub fn is_doubtful(&self) -> bool {
        self.has_text
            && !self.is_whole()
            && self.words.len() <= self.side()
            && columns::odd_field(&self.text, self.notation).is_none()
    }

    /// Whether the two have the same text around their cells.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_wording = |c: &char| c.is_alphabetic() && !is_cell(*c);
        self.text.chars().filter(is_wording).eq(other.text.chars().filter(is_wording))
    }

    /// Whether it has the right number of cells in some reading.
    pub fn is_whole(&self) -> bool {
        self.cells() == self.side() || columns::could_be_row(&self.text, self.notation)
    }

    /// The number of cells in its likeliest reading.
    pub fn cells(&self) -> usize {
        match (&self.by_word, &self.by_char) {
            (Some(tokens), _) if tokens.len() == self.side() => tokens.len(),
            (Some(tokens), Some(each))
                if tokens.len() > MOST_BOXES && each.len() != self.side() =>
            {
                tokens.len()
            }
            (_, Some(each)) => each.len(),
            _ => self.words.len(),
        }
    }

    /// The number of its cells, counting a spreadsheet's empty ones.
    pub fn width(&self) -> usize {
        columns::field_count(&self.text).max(self.cells())
    }

    /// Whether it counts up, as the labels of the columns do.
    pub fn is_numbering(&self) -> bool {
        let by_word: Vec<_> = self.words.iter().map(|word| rank_of_label(word)).collect();
        let by_char = self.by_char.iter().flatten().map(|token| token.rank()).collect();
        let counts_up = |ranks: Vec<_>| ranks.len() == self.side() && token::are_labels(ranks);
        self.filler.is_none() && (counts_up(by_word) || counts_up(by_char))
    }

    /// Whether it is a short number or a date, which may be a grid's caption.
    pub fn is_caption(&self) -> bool {
        let bare = self.text.trim_matches([' ', '\t', ',', ';']);
        let parts = || bare.split(['-', '.', '/']);
        let is_date = parts().count() == 3 && parts().all(|part| matches!(part.len(), 1 | 2 | 4));
        // A spreadsheet gives a caption as many fields as a row, so a line with fewer is a cut row.
        let is_cut = (2..self.side()).contains(&columns::field_count(&self.text));
        !self.is_whole() && !is_cut && (self.cells() <= LONGEST_NUMBER || is_date)
    }

    /// The line as a whole 4×4, which is as long as a row of a 16×16.
    pub fn as_whole_grid(&self) -> Option<Record> {
        let words: Vec<&str> = self.words.iter().map(String::as_str).collect();
        let listed = || tokens::of_words(&words).or_else(|| tokens::of_characters(&words.concat()));
        let cells = columns::one_line(&self.text).or_else(listed)?;
        Some(tokens::list(self.line, &cells)).filter(Record::is_read)
    }

    /// Why this row, which has the number `row` in its grid, can't be read.
    pub fn error(&self, row: usize) -> ReadError {
        let odd = self.words.iter().find(|word| self.notation.of_word(word).is_none());
        let odd = odd.filter(|_| self.words.len() == self.side()).map(String::as_str);
        match columns::odd_field(&self.text, self.notation).or(odd) {
            Some(odd) => ReadError::bad_word(Some(row), odd),
            None => ReadError::RowLength { row, cells: self.width(), side: self.side() },
        }
    }
}

/// The [`CellToken::rank`] of a number or a letter.
pub fn rank_of_label(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| u32::from_str_radix(word, 36).ok().filter(|_| word.len() == 1))
}

/// Cuts off any words that stand to the right of a framed grid, as on a terminal's screen.
fn without_side_note(text: &str) -> &str {
    let is_framed = text.trim_start().starts_with(['|', '+']);
    let end = text.rfind("|  ").max(text.rfind("+  ")).filter(|&end| {
        let note = &text[end + 1..];
        is_framed && !note.contains('|') && note.contains(char::is_lowercase)
    });
    end.map_or(text, |end| &text[..=end])
}

/// Whether the character is one that no border is drawn with.
fn is_garbage(character: char) -> bool {
    character.is_control() && !character.is_whitespace() || "@$%\u{fffd}".contains(character)
}

/// Whether the line is like `row[3] = 70;`, which is a row even if its leading zeros are lost.
fn is_indexed(text: &str) -> bool {
    let Some((name, value)) = text.split_once('=') else { return false };
    let index = name.trim_end().strip_suffix(']').and_then(|name| name.split_once('['));
    index.is_some_and(|(_, index)| index.len() == 1)
        && value.trim().trim_end_matches(';').parse::<u32>().is_ok()
}

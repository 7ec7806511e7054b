//! One line that may be part of a grid, and the ways to read its cells.

use super::{
    columns,
    words::{Word, longest, size, stretches},
};
use crate::sudoku::formats::{
    error::ReadError,
    line::LONG,
    record::Record,
    token::{self, CellToken, is_cell},
};

/// The most characters of a word that a message repeats.
const LONGEST_QUOTE: usize = 20;
/// A line of text with this many cells in it may be a row that has lost some.
const FEWEST_IN_CUT_ROW: usize = 5;
/// A number above a grid has no more digits than this.
const LONGEST_NUMBER: usize = 6;

/// What a line is, judged without the lines around it.
pub enum LineClass {
    Blank,
    Border,
    Words,
    Row(Row),
    /// The line holds whole grids, or was meant to.
    Whole(Vec<Record>),
}

#[derive(Clone)]
pub struct Row {
    pub line: u64,
    pub text: String,
    /// The cells, if each word is read as one.
    pub by_word: Option<Vec<CellToken>>,
    /// The cells, if each character is read as one.
    pub by_char: Option<Vec<CellToken>>,
    words: usize,
    /// Other words stand beside its cells.
    pub has_text: bool,
    /// The one character that the row is made of, if it is an empty row, a border or a spacer.
    pub filler: Option<char>,
}

impl Row {
    pub fn classify(line: u64, text: &str) -> LineClass {
        let sixteen = letters_blanked(text);
        let (stretches, has_text) = stretches(sixteen.as_deref().unwrap_or(text));
        let words = longest(&stretches);
        let mut row = Self::new(line, text, words, has_text);
        let letters = || words.iter().flat_map(|word| word.text.chars());
        let is_empty = letters().next().is_none() && (words.is_empty() || !text.contains('['));
        if is_empty && !has_text {
            row.filler = Some(' ');
            let is_border = text.contains(['+', '=', '-', '~']);
            return match columns::could_be_row(text) {
                true => LineClass::Row(row),
                false if is_border => LineClass::Border,
                false if text.contains(is_garbage) => LineClass::Words,
                false => LineClass::Blank,
            };
        }
        let is_listed_row =
            row.has_bullet() && row.cells() == 1 + 9 && !letters().all(|c| c == '-');
        if !has_text
            && !is_listed_row
            && letters().all(|c| "-*_—–.+".contains(c))
            && letters().any(|c| c != '.')
        {
            row.filler = letters().next().filter(|&first| letters().eq([first; 9]));
            return if row.filler.is_some() { LineClass::Row(row) } else { LineClass::Border };
        }
        if let Some(tokens) = columns::one_line(text) {
            LineClass::Whole(vec![token::record(line, &tokens)])
        } else if row.is_long() {
            let grids = stretches.iter().filter(|words| size(words) >= LONG).flat_map(|words| {
                let part = Self::new(line, "", words, has_text);
                if part.is_long() { part.whole_grids(words) } else { Vec::new() }
            });
            LineClass::Whole(grids.collect())
        } else if !row.is_doubtful() || row.cells() >= FEWEST_IN_CUT_ROW || is_indexed(text) {
            LineClass::Row(row)
        } else {
            LineClass::Words
        }
    }

    fn new(line: u64, text: &str, words: &[Word], has_text: bool) -> Self {
        let by_char =
            words.iter().map(|word| CellToken::of_each(word.text)).collect::<Option<Vec<_>>>();
        Self {
            line,
            text: text.into(),
            by_word: words.iter().map(|word| CellToken::of_word(word.text)).collect(),
            by_char: by_char.map(|tokens| tokens.concat()),
            words: words.len(),
            has_text,
            filler: None,
        }
    }

    /// Whether it starts as an item of a list in YAML or Markdown.
    pub fn has_bullet(&self) -> bool {
        matches!(self.text.trim_start().get(..2), Some("- " | "* "))
    }

    /// Whether it was meant as a whole grid.
    fn is_long(&self) -> bool {
        self.words >= LONG || self.cells() >= LONG && self.words <= 9
    }

    /// Whether it is likely a sentence with a number in it. It counts as a row only beside rows
    /// like it.
    pub fn is_doubtful(&self) -> bool {
        self.has_text
            && !self.is_whole()
            && self.words <= 9
            && columns::odd_field(&self.text).is_none()
    }

    /// Whether the two have the same text around their cells.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_wording = |c: &char| c.is_alphabetic() && !is_cell(*c);
        self.text.chars().filter(is_wording).eq(other.text.chars().filter(is_wording))
    }

    /// Whether it has nine cells in some reading.
    pub fn is_whole(&self) -> bool {
        self.cells() == 9 || columns::could_be_row(&self.text)
    }

    /// The number of cells in its likeliest reading.
    pub fn cells(&self) -> usize {
        match (&self.by_word, &self.by_char) {
            (Some(tokens), _) if tokens.len() == 9 => 9,
            (Some(tokens), Some(each)) if tokens.len() > 4 && each.len() != 9 => tokens.len(),
            (_, Some(each)) => each.len(),
            _ => self.words,
        }
    }

    /// Whether it is the numbers 1 to 9 or 0 to 8, which may label the columns.
    pub fn is_numbering(&self) -> bool {
        let numbers = || self.by_char.iter().flatten().map(|token| token.number());
        self.filler.is_none() && (numbers().eq(1..10) || numbers().eq(0..9))
    }

    /// Whether it is a short number or a date, which may be a grid's caption.
    pub fn is_caption(&self) -> bool {
        let bare = self.text.trim_matches([' ', '\t', ',', ';']);
        let parts = || bare.split(['-', '.', '/']);
        let is_date = parts().count() == 3 && parts().all(|part| matches!(part.len(), 1 | 2 | 4));
        // A spreadsheet gives a caption as many fields as a row, so a line with fewer is a cut row.
        let is_cut = (2..9).contains(&columns::field_count(&self.text));
        !self.is_whole() && !is_cut && (self.cells() <= LONGEST_NUMBER || is_date)
    }

    /// Reads the grids on a long line. Its groups of cells must be equal in size, or an extra cell
    /// in one could hide a missing cell in another.
    fn whole_grids(&self, words: &[Word]) -> Vec<Record> {
        let uneven = || vec![Record::refused(self.line, ReadError::UnevenRows)];
        let ends: Vec<usize> = (1..words.len()).filter(|&at| words[at - 1].ends_group).collect();
        let has_groups_of =
            |size: usize| ends.iter().copied().eq((size..words.len()).step_by(size));
        match (&self.by_word, &self.by_char) {
            (Some(tokens), _) if tokens.len() % 81 == 0 => {
                let is_flat = tokens.len() == 81 && (ends.is_empty() || has_groups_of(1));
                if is_flat || has_groups_of(9) || !ends.is_empty() && has_groups_of(81) {
                    tokens.chunks(81).map(|grid| token::record(self.line, grid)).collect()
                } else if ends.is_empty() {
                    vec![token::record(self.line, tokens)]
                } else {
                    uneven()
                }
            }
            (_, Some(tokens)) if self.words < LONG => {
                let size = |word: &Word| word.text.chars().count();
                let is_even = words.iter().all(|word| size(word) == size(&words[0]));
                if is_even || tokens.len() != 81 {
                    vec![token::record(self.line, tokens)]
                } else {
                    uneven()
                }
            }
            (None, _) if self.words == 81 => {
                let odd = words.iter().find(|word| CellToken::of_word(word.text).is_none());
                let word = excerpt(odd.map_or("", |word| word.text));
                vec![Record::refused(self.line, ReadError::BadWord { word })]
            }
            _ => vec![Record::refused(self.line, ReadError::cell_count(self.words))],
        }
    }

    /// Why this row, which has the number `row` in its grid, isn't nine cells.
    pub fn error(&self, row: usize) -> ReadError {
        let (stretches, _) = stretches(&self.text);
        let mut words = longest(&stretches).iter().map(|word| word.text);
        let odd = words.find(|word| CellToken::of_word(word).is_none());
        match columns::odd_field(&self.text).or(odd.filter(|_| self.words == 9)) {
            Some(odd) => ReadError::BadWordInRow { row, word: excerpt(odd.trim()) },
            _ => ReadError::RowLength { row, cells: self.width() },
        }
    }

    /// The number of its cells, counting a spreadsheet's empty ones.
    pub fn width(&self) -> usize {
        columns::field_count(&self.text).max(self.cells())
    }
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

fn excerpt(word: &str) -> String {
    word.chars().take(LONGEST_QUOTE).collect()
}

/// If the text is a row of a 16×16 grid, turns its letters into blanks, so that its cells are
/// counted and the error names its size.
fn letters_blanked(text: &str) -> Option<String> {
    let cells = || text.chars().filter(|c| !" \t|,;".contains(*c));
    let is_letter = |c: char| ('A'..='G').contains(&c.to_ascii_uppercase());
    (cells().count() == token::HEX_SIDE
        && cells().all(|c| is_cell(c) || is_letter(c))
        && cells().any(is_letter))
    .then(|| text.replace(is_letter, "."))
}

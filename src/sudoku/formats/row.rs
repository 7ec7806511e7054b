//! One line that may be part of a grid, and the ways to read its cells.

use super::{
    Record, columns,
    line::LONG,
    spot::{self, Spot, is_cell},
};

/// The most characters of a word that a message repeats.
const LONGEST_QUOTE: usize = 20;

pub enum Shape {
    Blank,
    Rule,
    Words,
    Row(Row),
    /// The line holds whole grids, or was meant to.
    Whole(Vec<Record>),
}

pub struct Row {
    pub line: u64,
    pub text: String,
    /// Each word as one cell.
    pub by_word: Option<Vec<Spot>>,
    /// Each character as one cell.
    pub by_char: Option<Vec<Spot>>,
    words: usize,
    /// Other words stand beside its cells.
    pub has_text: bool,
    /// It is nothing but this character: either an empty row, or a rule or a spacer.
    pub filler: Option<char>,
}

struct Word<'a> {
    text: &'a str,
    /// A closing bracket or the like follows it.
    ends_group: bool,
}

impl Row {
    pub fn classify(line: u64, text: &str) -> Shape {
        let sixteen = letters_blanked(text);
        let (words, has_text) = longest_stretch(sixteen.as_deref().unwrap_or(text));
        let by_char = words.iter().map(|word| Spot::of_each(word.text)).collect::<Option<Vec<_>>>();
        let mut row = Self {
            line,
            text: text.into(),
            by_word: words.iter().map(|word| Spot::of_word(word.text)).collect(),
            by_char: by_char.map(|spots| spots.concat()),
            words: words.len(),
            has_text,
            filler: None,
        };
        let letters = || words.iter().flat_map(|word| word.text.chars());
        let is_empty = letters().next().is_none() && (words.is_empty() || !text.contains('['));
        if is_empty && !has_text {
            row.filler = Some(' ');
            let is_rule = text.contains(['+', '=', '-', '~']);
            return match columns::could_be_row(text) {
                true => Shape::Row(row),
                false if is_rule => Shape::Rule,
                false => Shape::Blank,
            };
        }
        if !has_text && letters().all(|c| "-*_—–.+".contains(c)) && letters().any(|c| c != '.')
        {
            row.filler = letters().next().filter(|&first| letters().eq([first; 9]));
            return if row.filler.is_some() { Shape::Row(row) } else { Shape::Rule };
        }
        if let Some(spots) = columns::one_line(text) {
            Shape::Whole(vec![spot::record(line, &spots)])
        } else if row.words >= LONG || row.cells() >= LONG && !(10..LONG).contains(&row.words) {
            Shape::Whole(row.whole_grids(&words))
        } else if !has_text
            || row.is_whole()
            || row.words >= 10
            || columns::odd_field(text).is_some()
        {
            Shape::Row(row)
        } else {
            Shape::Words
        }
    }

    /// Whether it has nine cells in some reading.
    pub fn is_whole(&self) -> bool {
        self.cells() == 9 || columns::could_be_row(&self.text)
    }

    /// The number of cells in its likeliest reading.
    pub fn cells(&self) -> usize {
        match (&self.by_word, &self.by_char) {
            (Some(spots), _) if spots.len() == 9 => 9,
            (Some(spots), Some(each)) if spots.len() > 4 && each.len() != 9 => spots.len(),
            (_, Some(each)) => each.len(),
            _ => self.words,
        }
    }

    /// The numbers 1 to 9 or 0 to 8, which may stand above the columns.
    pub fn is_numbering(&self) -> bool {
        let numbers = || self.by_char.iter().flatten().map(|spot| spot.number());
        self.filler.is_none() && (numbers().eq(1..10) || numbers().eq(0..9))
    }

    /// A short number or a date, which may stand above a grid.
    pub fn is_caption(&self) -> bool {
        let bare = self.text.trim_matches([' ', '\t', ',', ';']);
        let parts = || bare.split(['-', '.', '/']);
        let is_date = parts().count() == 3 && parts().all(|part| matches!(part.len(), 1 | 2 | 4));
        !self.is_whole() && (self.cells() <= 6 || is_date)
    }

    /// Groups must be equal, or a cell that is missing from one could hide behind an extra in another.
    fn whole_grids(&self, words: &[Word]) -> Vec<Record> {
        let uneven = || vec![Record::refused(self.line, "its rows don't have nine cells each")];
        let ends: Vec<usize> = (1..words.len()).filter(|&at| words[at - 1].ends_group).collect();
        let has_groups_of =
            |size: usize| ends.iter().copied().eq((size..words.len()).step_by(size));
        match (&self.by_word, &self.by_char) {
            (Some(spots), _) if spots.len() % 81 == 0 => {
                let is_flat = spots.len() == 81 && (ends.is_empty() || has_groups_of(1));
                if is_flat || has_groups_of(9) || !ends.is_empty() && has_groups_of(81) {
                    spots.chunks(81).map(|grid| spot::record(self.line, grid)).collect()
                } else if ends.is_empty() {
                    vec![spot::record(self.line, spots)]
                } else {
                    uneven()
                }
            }
            (_, Some(spots)) if self.words < LONG => {
                let size = |word: &Word| word.text.chars().count();
                let is_even = words.iter().all(|word| size(word) == size(&words[0]));
                if is_even || spots.len() != 81 {
                    vec![spot::record(self.line, spots)]
                } else {
                    uneven()
                }
            }
            (None, _) if self.words == 81 => {
                let odd = words.iter().find(|word| Spot::of_word(word.text).is_none());
                vec![Record::refused(self.line, not_a_cell(odd.map_or("", |word| word.text)))]
            }
            _ => vec![Record::refused(self.line, spot::wrong_length(self.words))],
        }
    }

    /// Why it isn't nine cells.
    pub fn fault(&self) -> String {
        let (words, _) = longest_stretch(&self.text);
        let odd = words.iter().map(|word| word.text).find(|word| Spot::of_word(word).is_none());
        match columns::odd_field(&self.text).or(odd.filter(|_| self.words == 9)) {
            Some(odd) => format!("has a fault: {}", not_a_cell(odd.trim())),
            _ => format!("has {} cells, not 9", self.width()),
        }
    }

    /// Its cells, counting a spreadsheet's empty ones.
    pub fn width(&self) -> usize {
        columns::field_count(&self.text).max(self.cells())
    }
}

fn not_a_cell(word: &str) -> String {
    format!(
        "{:?} is neither a digit nor a blank",
        word.chars().take(LONGEST_QUOTE).collect::<String>()
    )
}

/// A row of a 16×16 grid with its letters made blanks, so that it is counted and refused by size.
fn letters_blanked(text: &str) -> Option<String> {
    let cells = || text.chars().filter(|c| !" \t|,;".contains(*c));
    let is_letter = |c: char| ('A'..='G').contains(&c.to_ascii_uppercase());
    (cells().count() == spot::HEX_SIDE
        && cells().all(|c| is_cell(c) || is_letter(c))
        && cells().any(is_letter))
    .then(|| text.replace(is_letter, "."))
}

/// The most words in a row that could all be cells, and whether the line has other words.
fn longest_stretch(text: &str) -> (Vec<Word<'_>>, bool) {
    let is_part = |c: char| c.is_alphanumeric() || is_cell(c) || c == '+' || c == '#';
    let (mut stretches, mut has_text) = (vec![Vec::<Word>::new()], false);
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = match rest.as_bytes() {
            [open @ (b'"' | b'\''), close, ..] if open == close => 2,
            [open @ (b'"' | b'\''), b' ', close, ..] if open == close && !closes(text, rest) => 3,
            _ if is_part(first) => rest.find(|c| !is_part(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let (mut word, mut after) = rest.split_at(length);
        // `Some(5)` and `np.int64(5)`.
        if let [b'(', b'0'..=b'9', b')', ..] = after.as_bytes()
            && first.is_alphabetic()
        {
            (word, after) = (&after[1..2], &after[3..]);
        }
        let is_quotes = length > 1 && matches!(first, '"' | '\'');
        let is_call = first.is_alphabetic() && after.starts_with(['(', '!']);
        let Some(stretch) = stretches.last_mut() else { break };
        if is_quotes {
            stretch.push(Word { text: "", ends_group: false });
        } else if !is_part(first) || word == "+" {
            match stretch.last_mut() {
                Some(_) if first == '=' => stretches.push(Vec::new()),
                Some(last) => last.ends_group |= "])};/".contains(first),
                None => {}
            }
        } else if Spot::of_word(word).is_some() || word.chars().all(|c| is_cell(c) || c == '+') {
            stretch.push(Word { text: word, ends_group: false });
        } else {
            has_text = true;
            if !is_call && !stretch.is_empty() {
                stretches.push(Vec::new());
            }
        }
        rest = after;
    }
    let size =
        |stretch: &Vec<Word>| stretch.iter().map(|word| word.text.len().max(1)).sum::<usize>();
    (stretches.into_iter().max_by_key(size).unwrap_or_default(), has_text)
}

/// Whether the quote that starts `rest` comes straight after a word, as in `'5' '3'`.
fn closes(text: &str, rest: &str) -> bool {
    text[..text.len() - rest.len()].ends_with(is_cell)
}

//! Cuts a line into the words that could be cells.

use crate::sudoku::formats::token::{Notation, is_cell};

/// The most words before an opening bracket that are only a label, as in `puzzle(1, [[`.
const LONGEST_LABEL: usize = 2;

pub struct Word<'a> {
    pub text: &'a str,
    /// A closing bracket or the like follows it.
    pub ends_group: bool,
}

pub fn size(words: &[Word]) -> usize {
    words.iter().map(|word| word.text.chars().count().max(1)).sum()
}

pub fn longest<'a, 'b>(stretches: &'a [Vec<Word<'b>>]) -> &'a [Word<'b>] {
    stretches.iter().max_by_key(|words| size(words)).map_or(&[], Vec::as_slice)
}

/// Gives each unbroken stretch of words that could be cells, and whether the line has other words.
pub fn stretches(text: &str, notation: Notation) -> (Vec<Vec<Word<'_>>>, bool) {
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
        // Take the digit out of a call, such as `Some(5)` or `np.int64(5)`.
        if let [b'(', b'0'..=b'9', b')', ..] | [b'(', b'1' | b'2', b'0'..=b'9', b')', ..] =
            after.as_bytes()
            && first.is_alphabetic()
        {
            (word, after) = after[1..].split_once(')').unwrap_or_default();
        }
        let is_quotes = length > 1 && matches!(first, '"' | '\'');
        let is_call = first.is_alphabetic() && after.starts_with(['(', '!']);
        let is_full_stop = word == "." && text[..text.len() - rest.len()].ends_with(')');
        let Some(stretch) = stretches.last_mut() else { break };
        if is_full_stop {
            stretches.push(Vec::new());
        } else if is_quotes {
            stretch.push(Word { text: "", ends_group: false });
        } else if !is_part(first) || word == "+" {
            let is_label = first == '[' && stretch.len() <= LONGEST_LABEL;
            match stretch.last_mut() {
                Some(last) if first == '=' || is_label && !last.ends_group => {
                    stretches.push(Vec::new());
                }
                Some(last) => last.ends_group |= "])};/".contains(first),
                None => {}
            }
        } else if !is_call && word.chars().all(|c| notation.is_cell(c) || c == '+')
            || notation.of_word(word).is_some()
        {
            stretch.push(Word { text: word, ends_group: false });
        } else {
            has_text = true;
            if !is_call && !stretch.is_empty() {
                stretches.push(Vec::new());
            }
        }
        rest = after;
    }
    (stretches, has_text)
}

/// Whether the quote that starts `rest` comes straight after a word, as in `'5' '3'`.
fn closes(text: &str, rest: &str) -> bool {
    text[..text.len() - rest.len()].ends_with(is_cell)
}

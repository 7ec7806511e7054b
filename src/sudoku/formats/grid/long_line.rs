//! A line that lists all the cells of a grid, or all its rows.

use super::{
    columns,
    row::Row,
    words::{self, Word, longest},
};
use crate::sudoku::{
    formats::{error::ReadError, line::LONG, record::Record, token::Notation, tokens},
    variant::{Size, size::SIDES},
};

/// Gives `None` unless the line was meant as whole grids. `stretches` are those of its text.
pub fn read(row: &Row, stretches: &[Vec<Word>]) -> Option<Vec<Record>> {
    if let Some(cells) = columns::one_line(&row.text).filter(|cells| cells.len() > *SIDES.end()) {
        let record = tokens::list(row.line, &cells);
        return (record.is_read() || cells.len() >= LONG).then(|| vec![record]);
    } else if let Some(record) = in_letters(row) {
        return Some(vec![record]);
    } else if !is_long(row, longest(stretches)) {
        return None;
    }
    let is_grid = |words: &&Vec<Word>| is_long(&Row::new(row.line, "", words, row.notation), words);
    Some(stretches.iter().filter(is_grid).flat_map(|words| grids(row.line, words)).collect())
}

fn in_letters(row: &Row) -> Option<Record> {
    if !row.has_text || row.text.len() < Size::CLASSIC.area() {
        return None;
    }
    let (stretches, _) = words::stretches(&row.text, Notation::letters(Size::LARGEST));
    let words = longest(&stretches);
    let is_larger = words::size(words) > Size::CLASSIC.area();
    grids(row.line, words).pop().filter(|record| is_larger && record.is_read())
}

/// A 4×4 is as long as a row of a 16×16, so it counts only with brackets or the like round its rows.
fn is_long(row: &Row, words: &[Word]) -> bool {
    let is_small_grid =
        |size: Size| size.area() > *SIDES.end() || group_ends(words).len() + 1 == size.side();
    let has_few_words = words.len() <= Size::CLASSIC.side() || are_even(words);
    words.len() >= LONG
        || row.cells() >= LONG && has_few_words
        || tokens::size_of_list(row.cells()).is_some_and(is_small_grid)
            && (has_few_words || words.len() == row.cells())
}

fn are_even(words: &[Word]) -> bool {
    words.windows(2).all(|two| two[0].text.chars().count() == two[1].text.chars().count())
}

/// How many words stand before each closing bracket or the like.
fn group_ends(words: &[Word]) -> Vec<usize> {
    (1..words.len()).filter(|&at| words[at - 1].ends_group).collect()
}

/// The groups of cells must be equal in size, or an extra cell in one could hide a missing cell in
/// another.
fn grids(line: u64, words: &[Word]) -> Vec<Record> {
    let refused = |error| vec![Record::refused(line, error)];
    let (texts, ends): (Vec<&str>, _) =
        (words.iter().map(|word| word.text).collect(), group_ends(words));
    let has_groups_of = |size: usize| ends.iter().copied().eq((size..words.len()).step_by(size));
    let size = tokens::size_of_list(words.len()).unwrap_or(Size::CLASSIC);
    let (side, area) = (size.side(), size.area());
    if let Some(all) = texts.chunks(area).map(tokens::of_words).collect::<Option<Vec<_>>>()
        && words.len().is_multiple_of(area)
    {
        let is_flat = all.len() == 1 && (ends.is_empty() || has_groups_of(1));
        if is_flat || has_groups_of(side) || !ends.is_empty() && has_groups_of(area) {
            all.iter().map(|cells| tokens::list(line, cells)).collect()
        } else if ends.is_empty() {
            refused(ReadError::cell_count(words.len()))
        } else {
            refused(ReadError::UnevenRows)
        }
    } else if let Some(cells) =
        tokens::of_characters(&texts.concat()).filter(|_| words.len() < LONG)
    {
        match tokens::list(line, &cells) {
            record if record.is_read() && !are_even(words) => refused(ReadError::UnevenRows),
            record => vec![record],
        }
    } else {
        let odd = texts.iter().find(|word| Notation::numbers(size).of_word(word).is_none());
        refused(match odd.filter(|_| words.len() == area) {
            Some(word) => ReadError::bad_word(None, word),
            None => ReadError::cell_count(words.len()),
        })
    }
}

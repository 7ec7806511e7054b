//! Rows that leave their blanks empty, so that a cell is known by its field or its column.

use crate::sudoku::formats::token::CellToken;

const SPREADSHEET_DELIMITERS: [char; 3] = ['\t', ',', ';'];
const DELIMITERS: [char; 5] = ['\t', ',', ';', '&', '|'];
/// The length of a row's label, such as `Row 1`.
const LONGEST_LABEL: usize = 5;

/// Whether the line, taken alone, looks like a row of nine fields or columns.
pub fn could_be_row(text: &str) -> bool {
    let is_fields = |&delimiter: &char| {
        let row = fields(text, delimiter);
        let has_label =
            row[0].is_none() && text.find(delimiter).is_some_and(|length| length <= LONGEST_LABEL);
        let cells = &row[usize::from(has_label)..];
        cells.len() >= 9 && cells.iter().all(Option::is_some)
    };
    DELIMITERS.iter().any(is_fields) || by_position(text).is_some()
}

/// The one field that keeps a spreadsheet's row from being nine cells.
pub fn odd_field(text: &str) -> Option<&str> {
    SPREADSHEET_DELIMITERS.iter().find_map(|&delimiter| {
        let row = fields(text, delimiter);
        let count =
            |test: fn(&Option<CellToken>) -> bool| row.iter().filter(|token| test(token)).count();
        let has_clues = count(|token| matches!(token, Some(CellToken::Clue(_)))) > 0;
        let at = row.iter().position(Option::is_none)?;
        let is_row = row.len() == 9 && count(Option::is_none) == 1 && has_clues;
        text.split(delimiter).nth(at).filter(|_| is_row)
    })
}

/// How many fields a spreadsheet would see.
pub fn field_count(text: &str) -> usize {
    let count = |&delimiter: &char| {
        let has_empty = text.split(delimiter).rev().skip(1).any(|field| field.trim().is_empty());
        if has_empty || !text.contains([']', '}']) { text.split(delimiter).count() } else { 0 }
    };
    SPREADSHEET_DELIMITERS.iter().map(count).max().unwrap_or(0)
}

/// Reads a line of 81 fields.
pub fn one_line(text: &str) -> Option<Vec<CellToken>> {
    let is_bare = !text.contains([']', '}', ')']);
    let has_81 = |delimiter: &&char| is_bare && text.matches(**delimiter).count() == 80;
    fields(text, *DELIMITERS.iter().find(has_81)?).into_iter().collect()
}

/// Reads nine rows, by their fields or else by their columns.
pub fn grid(rows: &[&str]) -> Option<Vec<CellToken>> {
    let positioned = || rows.iter().map(|row| by_position(row)).collect::<Option<Vec<_>>>();
    let delimited = DELIMITERS.iter().find_map(|&delimiter| by_fields(rows, delimiter));
    delimited.or_else(|| Some(positioned()?.concat()))
}

fn fields(text: &str, delimiter: char) -> Vec<Option<CellToken>> {
    let text = match delimiter {
        // LaTeX ends a row with `\\`, and Markdown has a bar at each side.
        '&' => text.split('\\').next().unwrap_or(text),
        '|' => {
            text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(text)
        }
        _ => text,
    };
    let is_wrapping = |c: char| c.is_whitespace() || "\"'[](){}".contains(c);
    text.split(delimiter).map(|field| CellToken::of_word(field.trim_matches(is_wrapping))).collect()
}

/// Reads rows of fields. Labels and empty columns beside the grid are dropped, if that leaves
/// exactly nine.
fn by_fields(rows: &[&str], delimiter: char) -> Option<Vec<CellToken>> {
    let rows: Vec<_> = rows.iter().map(|row| fields(row, delimiter)).collect();
    let width = rows.first()?.len();
    if width < 9 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let column = |at: usize| rows.iter().map(move |row| row[at]);
    let numbers = || column(0).flatten().map(CellToken::number);
    let has_labels =
        column(0).all(|token| token.is_none()) || numbers().eq(1..10) || numbers().eq(0..9);
    let first = usize::from(has_labels && width > 9);
    let is_used = |at: &usize| column(*at).any(|token| token != Some(CellToken::Blank));
    let (left, right) = ((first..width).find(is_used), (first..width).rfind(is_used));
    let earliest = right.map_or(first, |right| right.saturating_sub(8).max(first));
    let latest = left.unwrap_or(width).min(width - 9);
    let cells = rows.iter().flat_map(|row| &row[earliest..earliest + 9]).copied();
    if earliest == latest { cells.collect() } else { None }
}

/// Reads nine characters, or three boxes between bars, where a space is a blank.
fn by_position(text: &str) -> Option<Vec<CellToken>> {
    let line: Vec<char> = text.chars().collect();
    let bars: Vec<usize> = (0..line.len()).filter(|&at| line[at] == '|').collect();
    let (places, within): (Vec<usize>, _) = match bars[..] {
        [] if line.len() == 9 => ((0..9).collect(), 0..9),
        [left, right] => (places(left, right)?, 0..line.len()),
        [start, left, right, end] => (places(left, right)?, start..end),
        _ => return None,
    };
    let is_aligned = within.clone().all(|at| places.contains(&at) || " |".contains(line[at]));
    let token = |at: &usize| match line.get(*at) {
        None | Some(' ') => Some(CellToken::Blank),
        Some(&character) => CellToken::of_char(character),
    };
    places.iter().map(token).collect::<Option<_>>().filter(|_| is_aligned)
}

/// Where the cells lie, given the bars on each side of the middle box.
fn places(left: usize, right: usize) -> Option<Vec<usize>> {
    let pitch = right - left;
    let offsets = match pitch {
        4 => [1, 2, 3],
        6 => [1, 3, 5],
        8 => [2, 4, 6],
        10 => [2, 5, 8],
        _ => return None,
    };
    (0..9).map(|cell| (left + cell / 3 * pitch + offsets[cell % 3]).checked_sub(pitch)).collect()
}

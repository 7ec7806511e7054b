//! Rows whose blanks are not written, so that only a field or a position tells the cell.

use crate::sudoku::formats::spot::Spot;

const SPREADSHEET_DELIMITERS: [char; 3] = ['\t', ',', ';'];
const DELIMITERS: [char; 5] = ['\t', ',', ';', '&', '|'];
/// Such as `Row 1`.
const LONGEST_LABEL: usize = 5;

/// Whether the line alone looks like nine such cells.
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
        let count = |test: fn(&Option<Spot>) -> bool| row.iter().filter(|spot| test(spot)).count();
        let has_clues = count(|spot| matches!(spot, Some(Spot::Clue(_)))) > 0;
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

/// 81 fields on one line.
pub fn one_line(text: &str) -> Option<Vec<Spot>> {
    let is_bare = !text.contains([']', '}', ')']);
    let has_81 = |delimiter: &&char| is_bare && text.matches(**delimiter).count() == 80;
    fields(text, *DELIMITERS.iter().find(has_81)?).into_iter().collect()
}

/// The cells of nine rows.
pub fn grid(rows: &[&str]) -> Option<Vec<Spot>> {
    let positioned = || rows.iter().map(|row| by_position(row)).collect::<Option<Vec<_>>>();
    let delimited = DELIMITERS.iter().find_map(|&delimiter| by_fields(rows, delimiter));
    delimited.or_else(|| Some(positioned()?.concat()))
}

fn fields(text: &str, delimiter: char) -> Vec<Option<Spot>> {
    let text = match delimiter {
        // LaTeX ends a row with `\\`, and Markdown has a bar at each side.
        '&' => text.split('\\').next().unwrap_or(text),
        '|' => {
            text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(text)
        }
        _ => text,
    };
    let is_wrapping = |c: char| c.is_whitespace() || "\"'[](){}".contains(c);
    text.split(delimiter).map(|field| Spot::of_word(field.trim_matches(is_wrapping))).collect()
}

/// Columns of labels and empty margins may stand beside the grid, if just nine are then left.
fn by_fields(rows: &[&str], delimiter: char) -> Option<Vec<Spot>> {
    let rows: Vec<_> = rows.iter().map(|row| fields(row, delimiter)).collect();
    let width = rows.first()?.len();
    if width < 9 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let column = |at: usize| rows.iter().map(move |row| row[at]);
    let numbers = || column(0).flatten().map(Spot::number);
    let has_labels =
        column(0).all(|spot| spot.is_none()) || numbers().eq(1..10) || numbers().eq(0..9);
    let first = usize::from(has_labels && width > 9);
    let is_used = |at: &usize| column(*at).any(|spot| spot != Some(Spot::Blank));
    let (left, right) = ((first..width).find(is_used), (first..width).rfind(is_used));
    let earliest = right.map_or(first, |right| right.saturating_sub(8).max(first));
    let latest = left.unwrap_or(width).min(width - 9);
    let cells = rows.iter().flat_map(|row| &row[earliest..earliest + 9]).copied();
    if earliest == latest { cells.collect() } else { None }
}

/// Nine characters, or three boxes between bars, in which a space is a blank.
fn by_position(text: &str) -> Option<Vec<Spot>> {
    let line: Vec<char> = text.chars().collect();
    let bars: Vec<usize> = (0..line.len()).filter(|&at| line[at] == '|').collect();
    let (places, within): (Vec<usize>, _) = match bars[..] {
        [] if line.len() == 9 => ((0..9).collect(), 0..9),
        [left, right] => (places(left, right)?, 0..line.len()),
        [start, left, right, end] => (places(left, right)?, start..end),
        _ => return None,
    };
    let is_aligned = within.clone().all(|at| places.contains(&at) || " |".contains(line[at]));
    let spot = |at: &usize| match line.get(*at) {
        None | Some(' ') => Some(Spot::Blank),
        Some(&character) => Spot::of_char(character),
    };
    places.iter().map(spot).collect::<Option<_>>().filter(|_| is_aligned)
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

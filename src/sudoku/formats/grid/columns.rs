//! Rows that leave their blanks empty, so that a cell is known by its field or its column.

use crate::sudoku::formats::{
    token::{self, CellToken, LAST_NUMERAL, Notation},
    tokens,
};

const SPREADSHEET_DELIMITERS: [char; 3] = ['\t', ',', ';'];
const DELIMITERS: [char; 5] = ['\t', ',', ';', '&', '|'];
/// The length of a row's label, such as `Row 12`.
const LONGEST_LABEL: usize = 6;

/// Whether the line, taken alone, looks like a row of fields or columns.
pub fn could_be_row(text: &str, notation: Notation) -> bool {
    let is_fields = |&delimiter: &char| {
        let row = tokens_of(text, delimiter, notation);
        let has_label =
            row[0].is_none() && text.find(delimiter).is_some_and(|length| length <= LONGEST_LABEL);
        let cells = &row[usize::from(has_label)..];
        cells.len() >= notation.side() && cells.iter().all(Option::is_some)
    };
    DELIMITERS.iter().filter(|&&delimiter| text.contains(delimiter)).any(is_fields)
        || by_position(&[text], notation).is_some()
}

/// The one field that keeps a spreadsheet's row from being read.
pub fn odd_field(text: &str, notation: Notation) -> Option<&str> {
    SPREADSHEET_DELIMITERS.iter().find_map(|&delimiter| {
        let row = tokens_of(text, delimiter, notation);
        let has_clues = row.iter().flatten().any(|token| token.is_clue());
        let at = row.iter().position(Option::is_none)?;
        let is_row = row.len() == notation.side() && row.iter().flatten().count() + 1 == row.len();
        text.split(delimiter).nth(at).filter(|_| is_row && has_clues)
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

pub fn most_fields(text: &str) -> usize {
    DELIMITERS.iter().map(|&delimiter| text.split(delimiter).count()).max().unwrap_or(0)
}

/// Reads a line that has a field for each cell of a grid.
pub fn one_line(text: &str) -> Option<Vec<CellToken>> {
    let is_bare = !text.contains([']', '}', ')']);
    let has_all = |&&delimiter: &&char| {
        is_bare && tokens::size_of_list(text.matches(delimiter).count() + 1).is_some()
    };
    tokens::of_words(&fields(text, *DELIMITERS.iter().find(has_all)?))
}

/// Reads the rows of a grid, by their fields or else by their columns.
pub fn grid(rows: &[&str], notation: Notation) -> Option<Vec<CellToken>> {
    let delimited = DELIMITERS.iter().find_map(|&delimiter| by_fields(rows, delimiter, notation));
    delimited.or_else(|| Some(by_position(rows, notation)?.0))
}

/// The width of the boxes, if the rows have spaces for blanks between evenly set bars.
pub fn box_width(rows: &[&str], notation: Notation) -> Option<usize> {
    Some(by_position(rows, notation)?.1).filter(|&width| width < notation.side())
}

fn fields(text: &str, delimiter: char) -> Vec<&str> {
    let text = match delimiter {
        // LaTeX ends a row with `\\`, and Markdown has a bar at each side.
        '&' => text.split('\\').next().unwrap_or(text),
        '|' => {
            text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(text)
        }
        _ => text,
    };
    let is_wrapping = |c: char| c.is_whitespace() || "\"'[](){}".contains(c);
    text.split(delimiter).map(|field| field.trim_matches(is_wrapping)).collect()
}

fn tokens_of(text: &str, delimiter: char, notation: Notation) -> Vec<Option<CellToken>> {
    fields(text, delimiter).into_iter().map(|field| notation.of_word(field)).collect()
}

/// Reads rows of fields. Labels and empty columns beside the grid are dropped, if that leaves
/// exactly as many as there are rows.
fn by_fields(rows: &[&str], delimiter: char, notation: Notation) -> Option<Vec<CellToken>> {
    let mut rows: Vec<Vec<&str>> = rows.iter().map(|row| fields(row, delimiter)).collect();
    let (side, width) = (notation.side(), rows.last()?.len());
    // In a list, each row but the last ends in the delimiter.
    if rows[..rows.len() - 1].iter().all(|row| row.get(width..) == Some(&[""])) {
        rows.iter_mut().for_each(|row| row.truncate(width));
    }
    if width < side || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let column = |at: usize| rows.iter().map(move |row| notation.of_word(row[at]));
    let has_labels = column(0).all(|token| token.is_none())
        || token::are_labels(rows.iter().map(|row| super::row::rank_of_label(row[0])));
    let first = usize::from(has_labels && width > side);
    let is_used = |at: &usize| column(*at).any(|token| !token.is_some_and(CellToken::is_blank));
    let (left, right) = ((first..width).find(is_used), (first..width).rfind(is_used));
    let earliest = right.map_or(first, |right| (right + 1).saturating_sub(side).max(first));
    let latest = left.unwrap_or(width).min(width - side);
    let cells = rows.iter().flat_map(|row| row.get(earliest..earliest + side).unwrap_or_default());
    (earliest == latest).then(|| cells.map(|field| notation.of_word(field)).collect())?
}

/// Reads rows in which a space is a blank: bare characters, or boxes between evenly set bars. It
/// gives the cells, and how many of them a box has across.
fn by_position(rows: &[&str], notation: Notation) -> Option<(Vec<CellToken>, usize)> {
    let read = |is_framed: bool| {
        let all: Vec<Vec<&str>> =
            rows.iter().map(|row| boxes(row, is_framed)).collect::<Option<_>>()?;
        let count = all.first()?.len();
        let across = notation.side() / count;
        let fits = across > 1 && across * count == notation.side();
        let cells =
            all.iter().map(|row| of_boxes(row, across, notation).filter(|_| row.len() == count));
        fits.then(|| Some((cells.collect::<Option<Vec<_>>>()?.concat(), across)))?
    };
    read(true).or_else(|| read(false))
}

/// The text of each box. Outside a frame there may be labels, or words.
fn boxes(row: &str, is_framed: bool) -> Option<Vec<&str>> {
    let parts: Vec<&str> = row.split('|').collect();
    let is_aside = |part: &str| !part.trim().contains(' ') || part.contains(char::is_lowercase);
    match parts[..] {
        _ if !is_framed => Some(parts),
        [before, ref inner @ .., after]
            if inner.len() > 1 && is_aside(before) && is_aside(after) =>
        {
            Some(inner.into())
        }
        _ => None,
    }
}

/// Without a frame, the first box may lack its margin, and the last its trailing spaces.
fn of_boxes(boxes: &[&str], across: usize, notation: Notation) -> Option<Vec<CellToken>> {
    let length = |text: &str| text.chars().count();
    let room = match *boxes {
        [only] => Some(across).filter(|_| length(only) == across)?,
        [first, _] if length(first) == 2 * across => 2 * across + 1,
        [first, _] => length(first),
        _ => length(boxes[1]),
    };
    // Each cell gets an equal slot, once a margin is taken off or the last space is put back.
    let slot = [room, room.saturating_sub(1), room + 1]
        .into_iter()
        .find(|&room| room >= across && room.is_multiple_of(across) && (room, across) != (2, 2))
        .map(|room| room / across)
        .or((room == across).then_some(1))?;
    let (mut cells, mut offsets) = (Vec::new(), Vec::new());
    for (at, text) in boxes.iter().enumerate() {
        let padded = match at {
            0 if length(text) > room => text.strip_prefix(&" ".repeat(length(text) - room))?.into(),
            0 => format!("{text:>room$}"),
            _ if at + 1 == boxes.len() || length(text) == room => format!("{text:room$} "),
            _ => return None,
        };
        let characters: Vec<char> = format!("{padded} ").chars().collect();
        let (inside, rest) = characters.split_at_checked(slot * across)?;
        if rest.iter().any(|&character| character != ' ') {
            return None;
        }
        for cell in inside.chunks(slot) {
            offsets.extend(cell.iter().position(|&character| character != ' '));
            let token = notation.of_word(String::from_iter(cell).trim());
            cells.push(token.filter(|token| !token.is_marks())?);
        }
    }
    let are_aligned = offsets.windows(2).all(|two| two[0] == two[1]);
    (are_aligned || notation.side() > LAST_NUMERAL).then_some(cells)
}

//! The names of cells and units within a sentence, so that a name can light its cells.

use std::fmt::Write as _;

use html_escape::encode_text;

use crate::sudoku::{Cell, Cells, Unit};

/// "r1c1" is the shortest name, and "column 1" the longest.
const NAME_LENGTHS: std::ops::RangeInclusive<usize> = 4..=8;

/// The cells that a name such as "r1c2" or "Row 3" stands for.
pub fn cells_named(name: &str) -> Option<Cells> {
    match name.as_bytes() {
        [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] => {
            Cell::at((row - b'1').into(), (column - b'1').into()).map(Cells::from)
        }
        [.., b' ', b'1'..=b'9'] => {
            Unit::all().find(|unit| unit.to_string().eq_ignore_ascii_case(name)).map(Unit::cells)
        }
        _ => None,
    }
}

/// `text` as HTML, with each name in an element that has it as `data-name`.
pub fn markup(text: &str) -> String {
    let (mut html, mut written) = (String::new(), 0);
    for (at, _) in text.char_indices() {
        if let Some(name) = name_at(text, at) {
            html += &encode_text(&text[written..at]);
            _ = write!(html, "<span data-name=\"{name}\">{name}</span>");
            written = at + name.len();
        }
    }
    html + &encode_text(&text[written..])
}

/// The name that starts at this byte, if it is made of whole words.
fn name_at(text: &str, at: usize) -> Option<&str> {
    let (before, rest) = text.split_at(at);
    if before.ends_with(char::is_alphanumeric) {
        return None;
    }
    let mut splits = NAME_LENGTHS.filter_map(|length| rest.split_at_checked(length));
    let is_name = |(name, after): &(&str, &str)| {
        !after.starts_with(char::is_alphanumeric) && cells_named(name).is_some()
    };
    splits.find(is_name).map(|(name, _)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_and_the_rest_stays_text() {
        assert_eq!(
            markup("Row 3 <b> é r1c2, arrow 3 and r1c23"),
            "<span data-name=\"Row 3\">Row 3</span> &lt;b&gt; é \
             <span data-name=\"r1c2\">r1c2</span>, arrow 3 and r1c23"
        );
        let first =
            |name| cells_named(name).map(|cells| (cells.first().unwrap().to_string(), cells.len()));
        assert_eq!(first("r4c9"), Some(("r4c9".into(), 1)));
        assert_eq!(first("box 5"), Some(("r4c4".into(), 9)));
        assert_eq!(first("column 7"), Some(("r1c7".into(), 9)));
        assert_eq!(first("guess 7"), None);
    }
}

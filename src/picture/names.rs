//! The names of cells and units within a sentence, so that a name can light its cells.

use std::{fmt::Write as _, ops::RangeInclusive};

use html_escape::encode_text;

use super::Layout;

/// "r1c1" is the shortest name, and "column 25" the longest.
const NAME_LENGTHS: RangeInclusive<usize> = 4..=9;
const NUMBERS: RangeInclusive<usize> = 1..=25;

/// Each is counted from 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    Cell(usize, usize),
    Row(usize),
    Column(usize),
    Region(usize),
}

impl Name {
    /// Such as "r1c2" or "Row 3".
    pub fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| {
            let is_plain = text.starts_with(|first| ('1'..='9').contains(&first));
            Some(text.parse().ok().filter(|number| is_plain && NUMBERS.contains(number))? - 1)
        };
        match text.split_once(' ') {
            Some(("row" | "Row", row)) => number(row).map(Self::Row),
            Some(("column" | "Column", column)) => number(column).map(Self::Column),
            Some(("box" | "Box" | "region" | "Region", region)) => number(region).map(Self::Region),
            _ => {
                let (row, column) = text.strip_prefix('r')?.split_once('c')?;
                Some(Self::Cell(number(row)?, number(column)?))
            }
        }
    }

    pub fn covers(self, cell: usize, layout: &Layout) -> bool {
        let (row, column) = layout.place(cell);
        let region = Self::Region(layout.region(row, column));
        [Self::Cell(row, column), Self::Row(row), Self::Column(column), region].contains(&self)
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
        !after.starts_with(char::is_alphanumeric) && Name::parse(name).is_some()
    };
    splits.find(is_name).map(|(name, _)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_and_the_rest_stays_text() {
        assert_eq!(
            markup("Row 3 <b> é r1c12, arrow 3 and r1c26"),
            "<span data-name=\"Row 3\">Row 3</span> &lt;b&gt; é \
             <span data-name=\"r1c12\">r1c12</span>, arrow 3 and r1c26"
        );
        let layout = Layout::boxed(3, 4);
        let first = |name| {
            let name = Name::parse(name)?;
            let cells: Vec<_> = (0..144).filter(|&cell| name.covers(cell, &layout)).collect();
            Some((layout.name(*cells.first()?), cells.len()))
        };
        assert_eq!(first("r4c11"), Some(("r4c11".into(), 1)));
        assert_eq!(first("box 5"), Some(("r4c5".into(), 12)));
        assert_eq!(first("column 12"), Some(("r1c12".into(), 12)));
        assert_eq!([first("guess 7"), first("row 13")], [None, None]);
    }
}

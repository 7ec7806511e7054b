//! Headers and comments: lines that describe a puzzle, and are never read as one.

use crate::sudoku::{
    formats::{error::ReadError, line::has_run, names, variant_signs},
    variant::formats::is_our_line,
};

/// The letters of an .sdk file's headers.
const SDK_KEYS: &str = "ADCBSLUNH";
/// This word marks the line in which a generator says how long it took, which is never a title.
const TIMING_UNIT: &str = "milliseconds";
/// Parts of the lines that qqwing prints between its puzzles.
const GENERATOR_NOTES: [&str; 9] = [
    "Number of ",
    "Difficulty: ",
    TIMING_UNIT,
    " generated in ",
    " solved in ",
    ". Round: ",
    "solution to the puzzle",
    "solutions to the puzzle",
    "Puzzle has no solution",
];

pub enum Annotation<'a> {
    Title(&'a str),
    Credit(&'a str),
    /// The credit, unless another line gives one.
    Source(&'a str),
    /// Any other header.
    Other,
    /// A comment, which may serve as the title of the puzzle below.
    Comment(&'a str),
    /// A key that marks the puzzle as a variant, with the error for that puzzle.
    Variant(ReadError),
}

impl<'a> Annotation<'a> {
    /// `line` has no space at either end.
    pub fn of(line: &'a str) -> Option<Self> {
        if is_spreadsheet_error(line) || line.starts_with("#p=") || is_our_line(line) {
            None
        } else if line.starts_with('#') || line.starts_with("//") {
            Self::sdk_header(line).or(Some(Self::Comment(line.trim_start_matches(['#', '/']))))
        } else if line.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            Self::generator_note(line)
        } else {
            Self::header(line).or_else(|| Self::entry(line)).or_else(|| Self::generator_note(line))
        }
    }

    fn sdk_header(line: &'a str) -> Option<Self> {
        let (key, value) = line.strip_prefix('#')?.split_at_checked(1)?;
        match key {
            "U" => Some(Self::Other),
            // "#Daily puzzle" is a comment.
            _ if value.starts_with(char::is_lowercase) => None,
            "D" => Some(Self::Title(value)),
            "A" => Some(Self::Credit(value)),
            "S" => Some(Self::Source(value)),
            _ => SDK_KEYS.contains(key).then_some(Self::Other),
        }
    }

    /// Reads a header as we write it. The value is taken as it stands.
    fn header(line: &'a str) -> Option<Self> {
        match line.split_once(':')? {
            ("Title", value) => Some(Self::Title(value)),
            ("Credit" | "Author", value) => Some(Self::Credit(value)),
            ("Source", value) => Some(Self::Source(value)),
            _ => None,
        }
    }

    /// Reads a key and its value, as YAML and source code write them.
    fn entry(line: &'a str) -> Option<Self> {
        let (key, value) = names::entry(line).filter(|_| !has_run(line))?;
        if names::is(names::TITLE, key) {
            Some(Self::Title(value))
        } else if names::is(names::CREDIT, key) {
            Some(Self::Credit(value))
        } else if key.starts_with(char::is_lowercase) || key == "Variant" {
            // A key with nothing after it has its list on the lines below.
            variant_signs::in_entry(key, if value.is_empty() { "[" } else { value })
                .map(Self::Variant)
        } else {
            None
        }
    }

    fn generator_note(line: &'a str) -> Option<Self> {
        let is_note = line.contains(|c: char| c.is_ascii_lowercase())
            && GENERATOR_NOTES.iter().any(|part| line.contains(part));
        // The header of qqwing's CSV has the same words, so a line with a comma doesn't count.
        let annotation = if line.contains(TIMING_UNIT) { Self::Other } else { Self::Comment(line) };
        (is_note && !line.contains(',') && !has_run(line)).then_some(annotation)
    }
}

/// Whether the line starts with an error such as `#N/A`, where a cell or a puzzle should be.
fn is_spreadsheet_error(line: &str) -> bool {
    const ERRORS: [&str; 8] =
        ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"];
    ERRORS.iter().any(|error| line.starts_with(error))
}

/// Whether the line only frames others: a border, a code fence, or the brackets around a list.
pub fn is_frame(line: &str) -> bool {
    const SHORTEST_BORDER: usize = 3;
    let is_made_of = |marks: &str| line.chars().all(|c| c.is_whitespace() || marks.contains(c));
    is_made_of("[]{}(),;") || line.len() >= SHORTEST_BORDER && is_made_of("-=~+|:`\"'")
}

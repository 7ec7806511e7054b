//! Puzzles as text that the reader takes back unchanged.

use serde::{Deserialize, Serialize};

use crate::sudoku::{TitledPuzzle, words};

/// A spreadsheet runs a field that starts with one of these. The apostrophe is the guard itself.
pub const FORMULA_STARTS: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Format {
    Line,
    Grid,
    Sdk,
    Csv,
    Json,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Line, Self::Grid, Self::Sdk, Self::Csv, Self::Json];

    pub fn name(self) -> &'static str {
        ["line", "grid", "sdk", "csv", "json"][self as usize]
    }

    /// What comes before the first puzzle of a file.
    pub fn header(self) -> &'static str {
        if self == Self::Csv { "puzzle,title,credit\r\n" } else { "" }
    }

    /// One puzzle, ending in a line break. A line holds the clues alone.
    /// A variant is always in its one-line form.
    pub fn write(self, titled: &TitledPuzzle) -> String {
        let (TitledPuzzle { title, credit, .. }, classic, line) =
            (titled, titled.puzzle.classic(), titled.line());
        let [title, credit] = [title, credit].map(|text| text.replace(char::is_control, " "));
        // Dots, because a spreadsheet would take 81 digits for a number and round it.
        let dotted = classic.map_or_else(|| line.clone(), |grid| grid.dotted());
        let rows = || (0..9).map(|row| &dotted[row * 9..][..9]);
        let headers = |names: [&str; 2]| -> String {
            let present =
                names.into_iter().zip([&title, &credit]).filter(|(_, text)| !text.is_empty());
            present.map(|(name, text)| format!("{name} {text}\n")).collect()
        };
        match self {
            Self::Line => dotted + "\n",
            Self::Sdk | Self::Grid if classic.is_none() => {
                format!("{}{dotted}\n", headers(["Title:", "Credit:"]))
            }
            Self::Sdk => rows().fold(headers(["#D", "#A"]), |text, row| text + row + "\n"),
            Self::Grid => {
                const RULE: &str = "+-------+-------+-------+\n";
                let mut text = headers(["Title:", "Credit:"]) + RULE;
                for (at, cell) in dotted.chars().enumerate() {
                    text += if at % 3 == 0 { "| " } else { "" };
                    text.extend([cell, ' ']);
                    text += if at % 9 == 8 { "|\n" } else { "" };
                    text += if at % 27 == 26 { RULE } else { "" };
                }
                text
            }
            Self::Csv => {
                format!("{dotted},{},{}\r\n", Self::csv_field(&title), Self::csv_field(&credit))
            }
            Self::Json => {
                let [title, credit] =
                    [title, credit].map(|text| serde_json::to_string(&text).unwrap_or_default());
                format!("{{\"puzzle\":\"{line}\",\"title\":{title},\"credit\":{credit}}}\n")
            }
        }
    }

    /// Text as a field that a spreadsheet shows and never runs.
    pub fn csv_field(text: &str) -> String {
        let guard = if text.trim_start().starts_with(FORMULA_STARTS) { "'" } else { "" };
        match text {
            "" => String::new(),
            _ => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
        }
    }
}

words::by_name!(Format, "formats");

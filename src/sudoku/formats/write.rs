//! Puzzles as text that the reader takes back unchanged.

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    AnyPuzzle, TitledPuzzle,
    variant::{Regions, formats::Symbols},
    words,
};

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
    /// A puzzle that a grid can't hold whole, such as one with rules, is in its one-line form.
    pub fn write(self, titled: &TitledPuzzle) -> String {
        let (TitledPuzzle { title, credit, .. }, classic, line) =
            (titled, titled.puzzle.classic(), titled.line());
        let [title, credit] = [title, credit].map(|text| text.replace(char::is_control, " "));
        // Dots, because a spreadsheet would take 81 digits for a number and round it.
        let dotted = classic.map_or_else(|| line.clone(), |grid| grid.dotted());
        let headers = |names: [&str; 2]| -> String {
            let present =
                names.into_iter().zip([&title, &credit]).filter(|(_, text)| !text.is_empty());
            present.map(|(name, text)| format!("{name} {text}\n")).collect()
        };
        match self {
            Self::Line => dotted + "\n",
            Self::Sdk | Self::Grid => match self.grid(titled) {
                Some(grid) if self == Self::Sdk => headers(["#D", "#A"]) + &grid,
                grid => headers(["Title:", "Credit:"]) + &grid.unwrap_or(dotted + "\n"),
            },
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

    /// The clues in rows, if those read back as the same puzzle with all that came with it.
    fn grid(self, titled: &TitledPuzzle) -> Option<String> {
        let (puzzle, cells) = (&titled.puzzle, Symbols::USUAL.write(&titled.puzzle.clues()));
        let side = puzzle.side();
        let grid: String = match self {
            Self::Sdk => {
                // Blank lines keep it apart from grids of other sizes.
                let margin = if puzzle.classic().is_some() { "" } else { "\n" };
                let rows = (0..side).map(|row| format!("{}\n", &cells[row * side..][..side]));
                format!("{margin}{}{margin}", rows.collect::<String>())
            }
            _ => readable_grid(puzzle, &cells),
        };
        let reads_back = || match &super::read(grid.as_bytes())[..] {
            [only] => only.titled() == Ok(titled.untitled()),
            _ => false,
        };
        (puzzle.classic().is_some() || reads_back()).then_some(grid)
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

/// A character for each cell, in a frame and with the puzzle's boxes if it has any.
pub fn readable_grid(puzzle: &AnyPuzzle, cells: &str) -> String {
    let (variant, side) = (puzzle.to_variant(), puzzle.side());
    let mut shapes =
        (2..side).filter(|&rows| side.is_multiple_of(rows)).map(|rows| (rows, side / rows));
    let shape = shapes.find(|&shape| Regions::boxes(variant.size, shape) == variant.regions);
    let (height, width) = shape.unwrap_or((side, side));
    let border = format!("+{}", "-".repeat(2 * width + 1)).repeat(side / width) + "+\n";
    let mut text = border.clone();
    for (at, cell) in cells.chars().enumerate() {
        text += if at % width == 0 { "| " } else { "" };
        text.extend([cell, ' ']);
        text += if (at + 1) % side == 0 { "|\n" } else { "" };
        text += if (at + 1) % (side * height) == 0 { &border } else { "" };
    }
    text
}

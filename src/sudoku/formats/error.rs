//! Why a record can't be read.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::limits::{BUFFER_LIMIT, DEPTH_LIMIT, DOCUMENT_LIMIT, LINE_LIMIT};
use crate::sudoku::variant::PuzzleError;

/// Why a record can't be read. It displays as a clause in lower case. Rows and cells count from 1.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ReadError {
    // The input as a whole.
    #[error("no puzzle was found in this text")]
    NoPuzzle,
    #[error("this text is in UTF-32. Save it as UTF-8")]
    Utf32,
    #[error("this is a picture. Read it with `ninefold scan`, or with Photo on the site")]
    Picture,
    #[error("this is {} and isn't text, so none of it was read", .0.description())]
    NotText(BinaryFile),
    #[error("this is an SVG picture, whose digits can't be read. Use a text form of the puzzle")]
    Svg,
    #[error("this is a KSudoku saved game, which can't be read")]
    KSudoku,

    // Limits. A document's error has the lines that were skipped.
    #[error("a line can have at most {} kB", LINE_LIMIT >> 10)]
    LineTooLong,
    #[error("a list of rules can have at most {} MB", BUFFER_LIMIT >> 20)]
    RuleListTooLong,
    #[error("a JSON or XML document can have at most {limit} MB, so {}", skipped(.0), limit = DOCUMENT_LIMIT >> 20)]
    DocumentTooLarge(RangeInclusive<u64>),
    #[error("a document can nest at most {DEPTH_LIMIT} deep, so {}", skipped(.0))]
    DocumentTooDeep(RangeInclusive<u64>),

    // Damaged lines and records.
    #[error("this line holds no puzzle")]
    NoPuzzleInLine,
    #[error("this record holds no puzzle")]
    NoPuzzleInRecord,
    #[error("a quotation mark opens here and is never closed")]
    UnclosedQuote,
    #[error("the JSON is cut short or damaged here")]
    DamagedJson,
    #[error("the XML is cut short or damaged here")]
    DamagedXml,
    #[error("this saved game is cut short, or in a form that can't be read")]
    DamagedSavedGame,
    #[error(
        "a spreadsheet has rounded the puzzle to {number}, and its digits are lost. \
         Keep that column as text"
    )]
    Rounded { number: String },

    // Cells.
    #[error("a puzzle has 81 cells, and this has {0}")]
    CellCount(usize),
    #[error(
        "a puzzle has 81 cells, and this has {}. If it is a {side}×{side}, put sudoku{side}: before it",
        side * side
    )]
    MaybeSmallGrid { side: usize },
    #[error(
        "this is laid out as a {side}×{side} grid, but doesn't hold the digits and blanks of one"
    )]
    BadGridOfOtherSize { side: usize },
    #[error("in a Sukaku of 729 pencil marks, each is a blank or the digit of its place")]
    BadSukaku,
    #[error("cell {cell} is {found:?}, which is neither a digit nor a blank")]
    BadCharacter { cell: usize, found: char },
    #[error("{word:?} is neither a digit nor a blank")]
    BadWord { word: String },
    #[error("cell {cell} is neither a digit nor a blank")]
    BadCell { cell: usize },
    #[error("cell {cell} is listed twice")]
    RepeatedCell { cell: usize },
    #[error("it has a cell outside a 9×9 grid")]
    CellOutsideGrid,
    #[error("it isn't clear whether its rows count from 0 or 1")]
    AmbiguousNumbering,

    // Rows.
    #[error("a grid has 9 rows, and this has {0}")]
    RowCount(usize),
    #[error("row {row} has {cells} cells, not 9")]
    RowLength { row: usize, cells: usize },
    #[error("row {row} has a fault: {word:?} is neither a digit nor a blank")]
    BadWordInRow { row: usize, word: String },
    #[error("its rows don't have nine cells each")]
    UnevenRows,
    #[error("its rows aren't all written the same way")]
    MixedRows,
    #[error("it isn't clear which of the empty rows belong to the grid")]
    AmbiguousEmptyRows,

    // Solutions.
    #[error("this is a solution, and no puzzle came with it")]
    LoneSolution,
    #[error("this solution doesn't fit the puzzle above it")]
    WrongSolution,
    #[error("this full grid may be the solution of the bad record above it")]
    MaybeSolution,

    // Links.
    #[error("the link has a stray {0:?}")]
    StrayCharacterInLink(char),
    #[error("a puzzle has 81 cells, and this link has more")]
    TooManyCellsInLink,
    #[error(
        "this is {site}'s compressed form, which can't be read. Open it there and copy the digits"
    )]
    CompressedLink { site: String },
    #[error(
        "this short link needs {site}, which holds its puzzle. Open it there and copy the digits"
    )]
    ShortLink { site: String },
    #[error(
        "this link names a puzzle in a site's library, and doesn't hold its digits. \
         Open it and copy them"
    )]
    LibraryLink,

    // Variants.
    /// `sign` is what gave the variant away, such as the name of a rule.
    #[error("this is a variant ({sign}), in a form whose rules can't be read")]
    UnreadableVariant { sign: String },
    /// A puzzle in one of the variant formats is malformed, or has a rule that Ninefold lacks.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// A file that is neither text nor a picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum BinaryFile {
    Pdf,
    Office,
    Zip,
    Archive,
    Unknown,
}

impl BinaryFile {
    fn description(self) -> &'static str {
        match self {
            Self::Pdf => "a PDF",
            Self::Office => "a workbook or an office document",
            Self::Zip => "a workbook or an archive",
            Self::Archive => "an archive",
            Self::Unknown => "a binary file",
        }
    }
}

impl ReadError {
    pub(super) fn variant(sign: &str) -> Self {
        Self::UnreadableVariant { sign: sign.into() }
    }

    /// The error for a number of cells other than 81, with a guess at what was meant.
    pub(super) fn cell_count(cells: usize) -> Self {
        let side = cells.isqrt();
        match side {
            _ if side * side != cells => Self::CellCount(cells),
            4 | 6 => Self::MaybeSmallGrid { side },
            12 | 16 | 25 => Self::BadGridOfOtherSize { side },
            27 => Self::BadSukaku,
            _ => Self::CellCount(cells),
        }
    }
}

fn skipped(lines: &RangeInclusive<u64>) -> String {
    match lines.end() - lines.start() + 1 {
        1 => "this line was skipped".into(),
        count => format!("the {count} lines from here to line {} were skipped", lines.end()),
    }
}

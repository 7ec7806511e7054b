//! Why a record can't be read.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::limits::{BUFFER_LIMIT, DEPTH_LIMIT, DOCUMENT_LIMIT, LINE_LIMIT};
use crate::sudoku::{
    variant::{PuzzleError, Size, error::excerpt, size::SIDES},
    words,
};

const DRAW_IT: &str = "draw it on the site, or write it in Ninefold's one-line form";
const OPEN_IT: &str = "Open it there, and enter its clues and any rules here";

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
    #[error(
        "this is an SVG picture from another program, which doesn't carry its puzzle. \
         Use a text form, or a screenshot"
    )]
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
    #[error("a puzzle has 81 cells, {}and this has {}", nearer_size(*.0), .0)]
    CellCount(usize),
    #[error(
        "a puzzle has 81 cells, and this has {}. If it is {}, put sudoku{side}: before it",
        side * side, words::a_grid(*side)
    )]
    MaybeSmallGrid { side: usize },
    #[error(
        "this is laid out as {} grid, but doesn't hold the digits and blanks of one",
        words::a_grid(*side)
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
    #[error("it has a cell outside its grid")]
    CellOutsideGrid,
    #[error("it isn't clear whether its rows count from 0 or 1")]
    AmbiguousNumbering,

    // Rows.
    #[error("a grid with {side} cells in a row has {side} rows, and this has {rows}")]
    RowCount { rows: usize, side: usize },
    #[error("row {row} has {cells} cells, not {side}")]
    RowLength { row: usize, cells: usize, side: usize },
    #[error("row {row} has a fault: {word:?} is neither a digit nor a blank")]
    BadWordInRow { row: usize, word: String },
    #[error("its rows don't all have the same number of cells")]
    UnevenRows,
    #[error("its rows aren't all written the same way")]
    MixedRows,
    #[error("it isn't clear which of the empty rows belong to the grid")]
    AmbiguousEmptyRows,
    #[error(
        "its boxes are drawn {rows} cells tall and {columns} wide, and a box of this grid has {side} cells"
    )]
    OddBoxes { rows: usize, columns: usize, side: usize },
    #[error(
        "these {lines} lines of numbers differ in length, so they are no grid. If they are a \
         killer's cages, that form can't be read: {DRAW_IT}"
    )]
    NotAGrid { lines: usize },
    #[error(
        "these {lines} lines seem to list the cells of regions or cages, and that form can't be \
         read: {DRAW_IT}"
    )]
    CellLists { lines: usize },
    #[error("this is a map of a jigsaw's regions, and no clues came with it")]
    LoneMap,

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
    #[error("this is {site}'s compressed form, which can't be read. {OPEN_IT}")]
    CompressedLink { site: String },
    #[error("this short link needs {site}, which holds its puzzle. {OPEN_IT}")]
    ShortLink { site: String },
    #[error(
        "this is a link to {site}, with no puzzle in a form that can be read, and nothing is \
         fetched. {OPEN_IT}"
    )]
    UnknownLink { site: String },
    #[error(
        "this link names a puzzle in a site's library, and doesn't hold it. Open it, and use \
         Copy link or Export there"
    )]
    LibraryLink,

    // Variants.
    /// `sign` is what gave the variant away, such as the name of a rule.
    #[error("this seems to be a variant ({sign}), in a form whose rules can't be read: {DRAW_IT}")]
    UnreadableVariant { sign: String },
    #[error(
        "this seems to be a jigsaw drawn with walls, which can't be read. Give its clues and \
         then a map of its regions, or draw it on the site"
    )]
    Walls,
    #[error(
        "this seems to be a Samurai, with five overlapping grids, and Ninefold solves only one"
    )]
    Samurai,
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

    pub(super) fn bad_word(row: Option<usize>, word: &str) -> Self {
        let word = excerpt(word.trim());
        match row {
            Some(row) => Self::BadWordInRow { row, word },
            None => Self::BadWord { word },
        }
    }

    /// Whether a grid has all its rows, and the fault is in one of them.
    pub(super) fn is_in_a_row(&self) -> bool {
        matches!(self, Self::RowLength { .. } | Self::BadWordInRow { .. } | Self::MixedRows)
    }

    /// Whether it refuses a jigsaw, which a map of its regions would make readable.
    pub(super) fn wants_regions(&self) -> bool {
        matches!(self, Self::UnreadableVariant { sign } if ["jigsaw", "irregular"].contains(&&**sign))
    }

    /// The error for a list of so many cells that is no grid, with a guess at what was meant.
    pub(super) fn cell_count(cells: usize) -> Self {
        let side = cells.isqrt();
        match side {
            _ if side * side != cells => Self::CellCount(cells),
            12 | 16 | 25 => Self::BadGridOfOtherSize { side },
            27 => Self::BadSukaku,
            _ => Self::CellCount(cells),
        }
    }
}

/// Such as "or 256 if it is a 16×16, ", where that is much nearer to the count than 81 is.
fn nearer_size(cells: usize) -> String {
    const NEAR: usize = 3;
    let sizes = SIDES.flat_map(Size::new).filter(|size| size.usual_box().is_some());
    let is_near =
        |size: &Size| (1..=NEAR.max(size.area() / 10)).contains(&size.area().abs_diff(cells));
    let nearest = sizes.min_by_key(|size| size.area().abs_diff(cells)).filter(is_near);
    let other = nearest.filter(|&size| size != Size::CLASSIC);
    other.map(|size| format!("or {} if it is {size}, ", size.area())).unwrap_or_default()
}

fn skipped(lines: &RangeInclusive<u64>) -> String {
    match lines.end() - lines.start() + 1 {
        1 => "this line was skipped".into(),
        count => format!("the {count} lines from here to line {} were skipped", lines.end()),
    }
}

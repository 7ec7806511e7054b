//! Why a puzzle of any size and rules can't be parsed, or is malformed.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::size::{Cell, SIDES};
use crate::sudoku::{GridError, words};

/// The names that [`PuzzleError::Unsupported`] gives to three things that aren't rules.
pub const DRAWING: &str = "drawing";
pub const FOG: &str = "fog";
pub const NO_ROWS_OR_COLUMNS: &str = "repeats in rows and columns";

/// Why a puzzle can't be parsed, or is malformed. It displays as a clause in lower case.
///
/// A `text` is the start of what was found in the input, and a `rule` is a rule's name in a
/// sentence, such as "the cage of 7 at r1c1".
#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PuzzleError {
    // The grid and its clues.
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("a grid has from {} to {} rows, and this has {side}", SIDES.start(), SIDES.end())]
    Size { side: usize },
    #[error("a puzzle has {wanted} cells, and this has {found}")]
    CellCount { wanted: usize, found: usize },
    #[error("{} puzzle has {} cells, and this has {found}", words::a_grid(*side), side * side)]
    ClueCount { side: usize, found: usize },
    #[error("{cell} is {found:?}, which is neither a digit nor a blank")]
    BadSymbol { cell: Cell, found: char },
    #[error("\"{text}\" isn't the name of a cell")]
    BadCellName { text: String },
    #[error("the clue in {cell} is off the {side}×{side} grid")]
    ClueOffGrid { cell: Cell, side: usize },
    #[error("{cell} holds {digit}, and the digits are 1 to {side}")]
    NoSuchDigit { cell: Cell, digit: u16, side: usize },

    // Regions.
    #[error("a map of regions has {wanted} cells, and this has {found}")]
    RegionMapLength { wanted: usize, found: usize },
    #[error("{} grid can't have {found} regions", words::a_grid(*side))]
    TooManyRegions { side: usize, found: usize },
    /// `misfits` has the first cell and the size of each region that is wrong.
    #[error("{} {side}", wrong_sizes(misfits))]
    RegionSize { misfits: Vec<(Cell, usize)>, side: usize },
    #[error("a region has {cell}, which is off the grid or in another region")]
    BadRegionCell { cell: Cell },

    // Rules.
    #[error("{rule} {fault}")]
    BadRule { rule: String, fault: RuleFault },
    /// It has rules that Ninefold lacks, which are named here.
    #[error("this is a variant ({}), and {}", words::list(names, "and"), lack(names))]
    Unsupported { names: Vec<String> },
    #[error("a puzzle's rules can name at most {} cells between them", number(*.most))]
    TooManyRuleCells { most: usize },
    #[error("a puzzle can have at most {} rules, and this has {}", number(*.most), number(*.found))]
    TooManyRules { most: usize, found: usize },
    #[error("the rules have too many combinations to check, and pass the limit at {rule}")]
    TooManyCombinations { rule: String },

    // Our one-line form, and links.
    #[error("this doesn't start like sudoku9:")]
    NotOurLine,
    #[error("the {noun} has \"{text}\" for a number")]
    BadRuleNumber { noun: String, text: String },
    #[error("the link is cut short or damaged")]
    DamagedLink,
    #[error("a link can unpack to at most {} million characters", most / 1_000_000)]
    LinkTooLong { most: usize },

    // The JSON of f-puzzles and SudokuPad.
    #[error("{owner} has \"{text}\", which isn't a number")]
    NotANumber { owner: String, text: String },
    #[error("\"{key}\" isn't a list")]
    NotAList { key: String },
    #[error("the size is {side}×{side}, and the grid has other rows or columns")]
    SizeMismatch { side: usize },
    #[error("a clone has more cells on one side than on the other")]
    UnevenClone,
    #[error("a pair is marked \"{text}\", and not X or V")]
    BadXvMark { text: String },
    #[error("a diagonal sum has no direction")]
    NoDirection,
    #[error("a cage or a region has a place that is no cell")]
    BadPosition,

    // The Interactive Sudoku Solver.
    #[error("the Shape must be such as 6x6")]
    IssShape,
    #[error("a rule has \"{text}\" where a number should be")]
    IssNumber { text: String },
    #[error("{name} lists no two cells that are neighbours")]
    IssNeighbours { name: String },
    #[error("a Diagonal must be 1 or -1")]
    IssDiagonal,
    #[error("a LittleKiller needs a sum and a cell")]
    IssLittleKiller,
    #[error("a Sandwich needs a sum, and a row or a column")]
    IssSandwich,

    // Other programs.
    #[error("the Solo id is cut short or damaged")]
    DamagedSoloId,
    #[error("this is a random seed, which only Solo can turn into a puzzle. Copy its game ID")]
    SoloSeed,
    #[error("SumoCue's text has \"{text}\" for a cell")]
    SumoCueCell { text: String },
    #[error("the killer has \"{text}\" for a cell")]
    JSudokuCell { text: String },
    #[error("the arrows from {cell} lead to no sum")]
    ArrowsWithoutSum { cell: Cell },
}

/// What is wrong with one rule. It displays as the words that follow the rule's name.
#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RuleFault {
    #[error("has {cell}, which is off the {side}×{side} grid")]
    OffGrid { cell: Cell, side: usize },
    /// `limit` is the fewest or the most that it can have, whichever it has passed.
    #[error("has {}", miscount(*.found, "cell", *.limit))]
    CellCount { found: usize, limit: usize },
    #[error("has {}", miscount(*.found, "number", *.limit))]
    NumberCount { found: usize, limit: usize },
    #[error("lists {digit}, and the digits are 1 to {side}")]
    NoSuchDigit { digit: u16, side: usize },
    #[error("needs boxes, and this grid has none")]
    GridWithoutBoxes,
    #[error("needs a size that has boxes")]
    SizeWithoutBoxes,
    #[error("needs a grid of at most {most} rows")]
    GridTooLarge { most: usize },
    #[error("isn't a diagonal from edge to edge")]
    NotADiagonal,
    #[error("isn't a whole row or column")]
    NotAWholeLine,
    #[error("is one too many there")]
    TooManyOnALine,
    #[error("must add up to 5 or 10")]
    XvSum,
    #[error("needs a pill of 2 or 3 cells")]
    PillLength,
    #[error("has no shaft")]
    NoShaft,
}

/// Cuts someone's text short enough to stand in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let start: String = text.chars().take(LONGEST).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

fn lack(names: &[String]) -> &'static str {
    match names {
        [only] if only == DRAWING => "some of its clues exist only as drawings",
        [only] if only == FOG => "Ninefold doesn't solve puzzles with fog",
        [only] if only == NO_ROWS_OR_COLUMNS => "Ninefold never allows those",
        [_] => "Ninefold doesn't have that rule",
        _ => "Ninefold doesn't have those rules",
    }
}

fn wrong_sizes(misfits: &[(Cell, usize)]) -> String {
    let [cells, sizes] =
        [|own: &(Cell, usize)| own.0.to_string(), |own: &(Cell, usize)| own.1.to_string()]
            .map(|part| words::list(misfits.iter().map(part), "and"));
    match misfits {
        &[(_, size)] => format!("the region at {cells} has {}, and needs", count(size, "cell")),
        _ => format!("the regions at {cells} have {sizes} cells, and each needs"),
    }
}

fn miscount(found: usize, noun: &str, limit: usize) -> String {
    let verb = if found < limit { "needs" } else { "can have" };
    format!("{}, and {verb} {limit}", count(found, noun))
}

fn count(value: usize, noun: &str) -> String {
    words::count(value as u64, noun)
}

fn number(value: usize) -> String {
    words::number(value as u64)
}

//! Text in, puzzles out, and back. `docs/formats.md` lists the forms.
//!
//! 1. `input` turns bytes into numbered lines.
//! 2. `document` gathers and reads the lines that make up JSON or markup.
//! 3. `text` decides what each other line is. `line` reads those that hold a whole puzzle, and
//!    `grid` joins those that are rows.
//! 4. `text` then adds titles, drops solutions, and reports every line that nothing claimed.
//!
//! Other sizes and rules are read by `sudoku::variant`, from the text that these stages offer it.
//! Where a reading would need a guess, the record is refused.

mod document;
mod grid;
mod input;
mod jottings;
mod line;
mod names;
mod plain;
mod spot;
mod still;
mod svg;
mod text;
mod variant;
mod write;

use serde::{Deserialize, Serialize};

use super::{
    Clues, Grid,
    variant::{
        Puzzle,
        formats::{Published, Reading},
    },
};
pub use input::Reader;
#[doc(hidden)]
pub use jottings::Jottings;
#[doc(hidden)]
pub use still::Still;
pub use svg::{svg, svg_of_any};
pub use write::Format;

/// The most bytes in a line that isn't part of a document.
const LINE_LIMIT: usize = 64 << 10;
/// The most bytes in one JSON or XML document.
const DOCUMENT_LIMIT: usize = 16 << 20;
/// How deep a document may nest.
const DEPTH_LIMIT: usize = 32;

/// One puzzle of the input, or the reason why it can't be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Where it starts, counted from 1.
    pub line: u64,
    /// For another size or a variant, the error says so, and [`Record::variant`] has the puzzle.
    pub clues: Result<Grid, String>,
    /// Boxed, because most records have none and a file may hold millions.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Extras {
    label: Label,
    taken: Option<Box<jottings::Taken>>,
    #[serde(skip)]
    published: Option<Box<Published>>,
}

/// What came with a puzzle. Each part is empty if there was none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Label {
    pub title: String,
    pub credit: String,
    /// Says what was set aside, such as pencil marks.
    pub note: String,
}

/// Reads all of an input that is already in memory.
///
/// ```
/// use ninefold::sudoku::{classics, formats};
///
/// let clues = classics::WIKIPEDIA.clues();
/// let records = formats::read(format!("Title: Monday\n{clues}\n{clues}0\n").as_bytes());
/// assert_eq!(records[0].clues, Ok(clues));
/// assert_eq!(records[0].label().title, "Monday");
/// assert_eq!(records[1].clues, Err("a puzzle has 81 cells, and this has 82".into()));
/// ```
pub fn read(bytes: &[u8]) -> Vec<Record> {
    let (mut reader, mut records) = (Reader::default(), Vec::new());
    reader.push(bytes, &mut records);
    reader.finish(&mut records);
    records
}

impl Record {
    pub fn label(&self) -> &Label {
        static NONE: Label =
            Label { title: String::new(), credit: String::new(), note: String::new() };
        self.extras.as_ref().map_or(&NONE, |extras| &extras.label)
    }

    /// The puzzle, if it is of another size or has other rules.
    ///
    /// ```
    /// let records = ninefold::sudoku::formats::read(b"1.2.\n....\n....\n.3.1");
    /// assert!(records[0].clues.is_err());
    /// assert_eq!(records[0].variant().unwrap().side(), 4);
    /// ```
    pub fn variant(&self) -> Option<&Puzzle> {
        self.published().filter(|_| self.clues.is_err()).map(|published| &published.puzzle)
    }

    /// Its puzzle, of whichever kind, or why it has none.
    #[doc(hidden)]
    pub fn any_clues(&self) -> Result<Clues, String> {
        let variant = |cause: &String| self.published().map(Published::clues).ok_or(cause.clone());
        self.clues.as_ref().map_or_else(variant, |&grid| Ok(grid.into()))
    }

    /// A classic has this too, if it came in a form that could have held a variant.
    #[doc(hidden)]
    pub fn published(&self) -> Option<&Published> {
        self.extras.as_ref()?.published.as_deref()
    }

    /// The clues of each, with an empty grid standing in for one that can't be read.
    pub fn grids(records: &[Self]) -> Vec<Grid> {
        records.iter().map(|record| *record.clues.as_ref().unwrap_or(&Grid::EMPTY)).collect()
    }

    #[inline]
    fn new(line: u64, clues: Result<Grid, String>) -> Self {
        Self { line, clues, extras: None }
    }

    fn refused(line: u64, cause: impl Into<String>) -> Self {
        Self::new(line, Err(cause.into()))
    }

    /// From a form that can hold any puzzle. A plain 9×9 becomes a classic.
    fn of(line: u64, reading: Reading) -> Self {
        let published = match reading {
            Ok(published) => published,
            Err(cause) => return Self::refused(line, cause),
        };
        let puzzle = &published.puzzle;
        let mut record =
            Self::new(line, puzzle.as_classic().ok_or_else(|| variant::not_classic(puzzle)));
        let (title, author) = (published.title.clone(), published.author.clone());
        record.extras.get_or_insert_default().published = Some(Box::new(published));
        record.name(&title, &author);
        record
    }

    fn take_published(&mut self, other: Self) {
        self.extras.get_or_insert_default().published =
            other.extras.and_then(|extras| extras.published);
    }

    /// Whether it holds a puzzle of any kind.
    fn is_read(&self) -> bool {
        self.clues.is_ok() || self.published().is_some()
    }

    /// Gives it whichever of a title and a credit it lacks.
    fn name(&mut self, title: &str, credit: &str) {
        if self.is_read() && !(title.is_empty() && credit.is_empty()) {
            let label = &mut self.extras.get_or_insert_default().label;
            for (part, text) in [(&mut label.title, title), (&mut label.credit, credit)] {
                if part.is_empty() {
                    *part = text.trim().to_owned();
                }
            }
        }
    }

    fn note(&mut self, sentence: &str) {
        if self.clues.is_ok() && !self.label().note.contains(sentence) {
            let note = &mut self.extras.get_or_insert_default().label.note;
            *note = format!("{note} {sentence}").trim_start().to_owned();
        }
    }

    /// Notes it if the solution that came with the puzzle contradicts a clue.
    fn check_against(&mut self, solution: &Grid) {
        if self.clues.as_ref().is_ok_and(|clues| !solution.extends(clues)) {
            self.note("The solution given with it doesn't fit these clues.");
        }
    }
}

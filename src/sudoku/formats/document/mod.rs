//! JSON and markup. A document is collected whole, and then read with a library's parser.

mod brackets;
mod cells;
mod flat;
mod json;
mod line_index;
mod markup;
mod opensudoku;
mod recover;

use super::{
    error::ReadError,
    limits::{DOCUMENT_LIMIT, TooDeep},
    line,
    record::{Record, Span},
    text::Layout,
};
use brackets::Brackets;
pub use flat::FlatObjects;
use line_index::LineIndex;

/// A new record within this many lines of an unclosed one means a cut line of JSON Lines. Further
/// down, it means damage inside one long document.
const LONGEST_FALSE_START: u64 = 2;

pub struct Document {
    first: u64,
    /// How many lines it has.
    count: u64,
    /// Its lines, until they pass [`DOCUMENT_LIMIT`].
    text: String,
    syntax: Syntax,
    /// The file has one puzzle to a line, so this document can't go on past its line.
    is_one_line: bool,
}

enum Syntax {
    /// It ends when its brackets close. Source code may have `name = ` before the first.
    Json { start: usize, brackets: Brackets },
    /// It ends with the input.
    Markup,
}

impl Document {
    /// Starts a document, if this line looks like the start of one.
    pub fn open(number: u64, line: &str, layout: Layout) -> Option<Self> {
        let syntax = match line.trim_start().as_bytes() {
            [b'<', b'h', b't', b't', b'p', ..] => return None,
            [b'<', next, ..] if next.is_ascii_alphabetic() || b"?!".contains(next) => {
                let may_open = match layout {
                    Layout::Unknown | Layout::Free => true,
                    Layout::CaptionedLine | Layout::BareLine => markup::has_known_start(line),
                    Layout::Lines => line.contains("</opensudoku>"),
                };
                may_open.then_some(Syntax::Markup)?
            }
            _ => Syntax::Json { start: json_start(line)?, brackets: Brackets::default() },
        };
        let is_one_line = layout == Layout::Lines;
        Some(Self { first: number, count: 0, text: String::new(), syntax, is_one_line })
    }

    /// Whether this line can't belong to it, because it starts a record where none can start.
    pub fn ends_before(&self, line: &str) -> bool {
        let is_bare_puzzle = || line.split([' ', ',', '\t']).next().is_some_and(line::is_run);
        match &self.syntax {
            Syntax::Json { brackets, .. } => {
                self.count <= LONGEST_FALSE_START
                    && !brackets.awaits_value()
                    && (line.starts_with(['{', '[']) || is_bare_puzzle())
            }
            // A lone tag, such as an error from a download, doesn't start a page.
            Syntax::Markup => {
                self.count == 1
                    && markup::is_lone_tag(self.text.trim())
                    && line.trim_start().starts_with(|c| c != '<')
            }
        }
    }

    /// Adds a line, and says whether that ends the document.
    pub fn add(&mut self, line: &str) -> bool {
        self.count += 1;
        if !self.is_too_large() {
            self.text.extend([line, "\n"]);
        }
        let is_closed = match &mut self.syntax {
            Syntax::Markup => line.contains("</opensudoku>"),
            Syntax::Json { start, brackets } => {
                let json = if self.count == 1 { &line[*start..] } else { line };
                brackets.add_line(json);
                // The rest of a line that was cut off is unknown, and so is the depth after it.
                brackets.is_closed() || line.len() > DOCUMENT_LIMIT
            }
        };
        is_closed || self.is_one_line
    }

    pub fn span(&self) -> Span {
        self.first..=self.first + self.count - 1
    }

    pub fn lines(&self) -> impl Iterator<Item = (u64, &str)> {
        (self.first..).zip(self.text.lines())
    }

    /// Gives no records if its lines are better read as text.
    pub fn read(&self) -> Vec<Record> {
        if self.is_too_large() {
            return vec![Record::refused(self.first, ReadError::DocumentTooLarge(self.span()))];
        }
        let index = LineIndex::new(self.first, &self.text);
        let records = match &self.syntax {
            Syntax::Json { start, .. } => recover::read(&self.text, *start, &index),
            Syntax::Markup => markup::read(&self.text, &index),
        };
        records.unwrap_or_else(|TooDeep| {
            vec![Record::refused(self.first, ReadError::DocumentTooDeep(self.span()))]
        })
    }

    fn is_too_large(&self) -> bool {
        self.text.len() > DOCUMENT_LIMIT
    }
}

/// Where a list or an object opens: at the start of the line, or after `name =`.
fn json_start(line: &str) -> Option<usize> {
    let start = memchr::memchr2(b'[', b'{', line.as_bytes())?;
    let (before, json) = line.split_at(start);
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || " _.$".contains(c));
    let is_assigned = before.trim_end().strip_suffix('=').is_some_and(is_name);
    // A word after the bracket means a section such as `[Puzzle]`, unless it is an object's key.
    let is_word = json[1..].starts_with(|c: char| c.is_ascii_alphabetic())
        && !(json.starts_with('{') && json.contains(':'));
    ((before.trim().is_empty() || is_assigned) && !is_word).then_some(start)
}

//! JSON and markup, which are gathered whole and then read by a library's parser.

mod brackets;
mod cells;
mod json;
mod markup;
mod opensudoku;
mod salvage;

use super::{
    DEPTH_LIMIT, DOCUMENT_LIMIT, Record, line,
    text::{Layout, Span},
};
use brackets::Brackets;

/// A cut line of JSON Lines shows itself within this many lines. Damage further down is inside a
/// real document.
const LONGEST_FALSE_START: u64 = 2;

pub struct Document {
    first: u64,
    /// How many lines it has.
    count: u64,
    /// Its lines, until they pass [`DOCUMENT_LIMIT`].
    text: String,
    kind: Kind,
    /// It stands among one-line puzzles, so it can't go on past its line.
    is_one_line: bool,
}

enum Kind {
    /// It ends when its brackets close. Source code may have `name = ` before the first.
    Json { start: usize, brackets: Brackets },
    /// It ends with the input.
    Markup,
}

/// Turns a place in a document into a line of the input.
struct LineIndex {
    first: u64,
    breaks: Vec<usize>,
}

impl Document {
    /// The document that this line would start.
    pub fn open(number: u64, line: &str, layout: Layout) -> Option<Self> {
        let kind = match line.trim_start().as_bytes() {
            [b'<', b'h', b't', b't', b'p', ..] => return None,
            [b'<', next, ..] if next.is_ascii_alphabetic() || b"?!".contains(next) => {
                let may_open = match layout {
                    Layout::Unknown | Layout::Free => true,
                    Layout::CaptionedLine | Layout::BareLine => markup::has_known_start(line),
                    Layout::Lines => line.contains("</opensudoku>"),
                };
                may_open.then_some(Kind::Markup)?
            }
            _ => Kind::Json { start: json_start(line)?, brackets: Brackets::default() },
        };
        let is_one_line = layout == Layout::Lines;
        Some(Self { first: number, count: 0, text: String::new(), kind, is_one_line })
    }

    /// Whether this line can't belong to it, because it starts a record where none can start.
    pub fn ends_before(&self, line: &str) -> bool {
        let is_bare_puzzle = || line.split([' ', ',', '\t']).next().is_some_and(line::is_run);
        match &self.kind {
            Kind::Json { brackets, .. } => {
                self.count <= LONGEST_FALSE_START
                    && !brackets.awaits_value()
                    && (line.starts_with(['{', '[']) || is_bare_puzzle())
            }
            // A lone tag, such as an error from a download, is no start of a page.
            Kind::Markup => {
                self.count == 1
                    && markup::is_lone_tag(self.text.trim())
                    && line.trim_start().starts_with(|c| c != '<')
            }
        }
    }

    /// Whether this line ends it.
    pub fn add(&mut self, line: &str) -> bool {
        self.count += 1;
        if !self.is_too_large() {
            self.text.extend([line, "\n"]);
        }
        let is_closed = match &mut self.kind {
            Kind::Markup => line.contains("</opensudoku>"),
            Kind::Json { start, brackets } => {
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

    /// Gives nothing if its lines are better read as text.
    pub fn read(&self) -> Vec<Record> {
        if self.is_too_large() {
            let limit = DOCUMENT_LIMIT >> 20;
            return self.skipped(&format!("a JSON or XML document can have at most {limit} MB"));
        }
        let breaks = memchr::memchr_iter(b'\n', self.text.as_bytes()).collect();
        let index = LineIndex { first: self.first, breaks };
        let records = match &self.kind {
            Kind::Json { start, .. } => salvage::read(&self.text, *start, &index),
            Kind::Markup => markup::read(&self.text, &index),
        };
        records.unwrap_or_else(|TooDeep| {
            self.skipped(&format!("a document can nest at most {DEPTH_LIMIT} deep"))
        })
    }

    fn is_too_large(&self) -> bool {
        self.text.len() > DOCUMENT_LIMIT
    }

    fn skipped(&self, cause: &str) -> Vec<Record> {
        let lines = match self.count {
            1 => "this line was".into(),
            count => format!("the {count} lines from here to line {} were", self.span().end()),
        };
        vec![Record::refused(self.first, format!("{cause}, so {lines} skipped"))]
    }
}

/// The document nests deeper than [`DEPTH_LIMIT`].
struct TooDeep;

impl LineIndex {
    fn line_at(&self, offset: usize) -> u64 {
        self.first + self.breaks.partition_point(|&at| at < offset) as u64
    }
}

/// Where a list or an object opens: at the start of the line, or after `name =`.
fn json_start(line: &str) -> Option<usize> {
    let start = memchr::memchr2(b'[', b'{', line.as_bytes())?;
    let (before, json) = line.split_at(start);
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || " _.$".contains(c));
    let is_assigned = before.trim_end().strip_suffix('=').is_some_and(is_name);
    // `[Puzzle]` is a section, and a word after a brace must be a key.
    let is_word = json[1..].starts_with(|c: char| c.is_ascii_alphabetic())
        && !(json.starts_with('{') && json.contains(':'));
    ((before.trim().is_empty() || is_assigned) && !is_word).then_some(start)
}

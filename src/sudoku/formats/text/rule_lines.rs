//! Collects the rules of the Interactive Sudoku Solver, which may be spread over any lines.

use super::{NumberedLines, annotation::is_frame};
use crate::sudoku::{
    formats::{
        error::ReadError,
        limits::BUFFER_LIMIT,
        line::has_run,
        normalize::normalize,
        record::{Record, Span},
    },
    variant::formats::{self, iss},
};

#[derive(Default)]
pub struct RuleLines {
    /// The lines from the first rule to the latest, and the rules laid end to end.
    lines: Option<Span>,
    text: String,
    has_shape: bool,
    /// The blank lines, borders and comments since the latest rule. They may belong to what follows.
    after: NumberedLines,
    bytes: usize,
}

impl RuleLines {
    pub fn is_empty(&self) -> bool {
        self.lines.is_none()
    }

    /// Holds the line if it starts or continues a list of rules, and says whether it did.
    pub fn takes(&mut self, number: u64, raw: &str) -> bool {
        let normalized = normalize(raw);
        let line = normalized.trim();
        if self.goes_on_with(line) {
            self.lines = Some(self.lines.as_ref().map_or(number, |lines| *lines.start())..=number);
            self.has_shape |= line.contains(iss::SHAPE);
            self.after.clear();
            self.text += if self.is_long() { "" } else { line };
        } else if !self.is_empty() && (is_frame(line) || line.starts_with('#')) && !self.is_long() {
            self.after.push((number, raw.into()));
        } else {
            return false;
        }
        self.bytes += raw.len() + 1;
        true
    }

    fn is_long(&self) -> bool {
        self.bytes > BUFFER_LIMIT
    }

    /// A second `.Shape` starts another puzzle.
    fn goes_on_with(&self, line: &str) -> bool {
        // A run of cells is the next puzzle, unless a jigsaw is waiting for its map.
        let wants_map = || self.text.rsplit('.').next().is_some_and(|it| it.starts_with("Jigsaw"));
        let is_rest = self.text.ends_with('~') && !line.is_empty() && !line.starts_with('#');
        let is_item = iss::starts(line) || !self.is_empty() && line.starts_with('~');
        (is_item || is_rest && (!has_run(line) || wants_map()))
            && !(self.has_shape && line.contains(iss::SHAPE))
    }

    /// The lines of the puzzle, its record, and the lines that were held after it.
    pub fn finish(self) -> Option<(Span, Record, NumberedLines)> {
        let lines = self.lines.clone()?;
        let record = match formats::read_code(&self.text).filter(|_| !self.is_long()) {
            Some(parsed) => Record::of(*lines.start(), parsed),
            None if self.is_long() => Record::refused(*lines.start(), ReadError::RuleListTooLong),
            None => Record::refused(*lines.start(), ReadError::NoPuzzleInLine),
        };
        Some((lines, record, self.after))
    }
}

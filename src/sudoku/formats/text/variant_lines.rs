//! Holds back lines that may make up a puzzle of another kind, until it is clear whether they do.

use super::annotation::is_frame;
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

/// No row of the largest grid is longer, however it is spaced.
const LONGEST_ROW: usize = 250;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// The rows of a grid of this side, which isn't 9.
    Rows(usize),
    /// The rules of the Interactive Sudoku Solver, which may be spread over any lines.
    IssRules,
}

#[derive(Default)]
pub struct VariantLines {
    form: Option<Form>,
    /// The buffered lines and their numbers, including blank lines and borders.
    lines: Vec<(u64, String)>,
    /// The indexes of the lines that are rows or rules.
    parts: Vec<usize>,
    bytes: usize,
}

/// What the held lines turn out to be.
pub enum Buffered {
    Puzzle(Span, Record),
    /// A line that is part of no variant, and is to be read like any other.
    Line(u64, String),
}

impl VariantLines {
    pub fn is_empty(&self) -> bool {
        self.form.is_none()
    }

    /// Buffers the line if it can start or continue a variant, and says whether it did.
    pub fn takes(&mut self, number: u64, raw: &str) -> bool {
        let line = normalize(raw);
        let (form, is_gap) = (Form::of(&line), self.form.is_some() && is_frame(line.trim()));
        let is_part = match self.form {
            None => form.is_some(),
            Some(Form::Rows(side)) => form == self.form && !(self.is_whole(side) && self.is_long()),
            Some(Form::IssRules) => self.goes_on_with(line.trim(), form),
        };
        let is_between = match self.form {
            Some(Form::Rows(side)) => is_gap && !self.is_whole(side) && !self.is_long(),
            _ => is_gap,
        };
        if !is_part && !is_between {
            return false;
        }
        self.form = self.form.or(form);
        if self.form != Some(Form::IssRules) || !self.is_long() {
            self.parts.extend(is_part.then_some(self.lines.len()));
            self.lines.push((number, raw.into()));
            self.bytes += raw.len() + 1;
        }
        true
    }

    fn is_whole(&self, side: usize) -> bool {
        self.parts.len().is_multiple_of(side)
    }

    fn is_long(&self) -> bool {
        self.bytes > BUFFER_LIMIT
    }

    /// Whether the line continues the list of rules. A second `.Shape` starts another puzzle.
    fn goes_on_with(&self, line: &str, form: Option<Form>) -> bool {
        let last = self.lines.last().map_or("", |(_, last)| last.trim_end());
        // A run of cells is the next puzzle, unless a jigsaw is waiting for its map.
        let wants_map = last.rsplit('.').next().is_some_and(|item| item.starts_with("Jigsaw"));
        let is_cut = last.ends_with('~') && (wants_map || !has_run(line));
        let has_shape = || self.lines.iter().any(|(_, earlier)| earlier.contains(iss::SHAPE));
        let is_item = form == Some(Form::IssRules) || line.starts_with('~');
        (is_item || is_cut && !line.is_empty()) && !(line.contains(iss::SHAPE) && has_shape())
    }

    pub fn finish(self) -> Vec<Buffered> {
        let parts_in_a_puzzle = match self.form {
            Some(Form::Rows(side)) if self.is_whole(side) => side,
            Some(Form::IssRules) => self.parts.len(),
            _ => return self.lines.into_iter().map(Buffered::line).collect(),
        };
        let (mut buffered, mut done) = (Vec::new(), 0);
        for parts in self.parts.chunks(parts_in_a_puzzle) {
            let (first, last) = (parts[0], parts[parts.len() - 1]);
            if let Some(record) = self.read(self.lines[first].0, parts) {
                let lines = self.lines[first].0..=self.lines[last].0;
                buffered.extend(self.lines[done..first].iter().cloned().map(Buffered::line));
                buffered.push(Buffered::Puzzle(lines, record));
                done = last + 1;
            }
        }
        buffered.extend(self.lines.into_iter().skip(done).map(Buffered::line));
        buffered
    }

    fn read(&self, line: u64, parts: &[usize]) -> Option<Record> {
        let lines: Vec<_> = parts.iter().map(|&at| normalize(&self.lines[at].1)).collect();
        let puzzle = match self.form? {
            Form::Rows(_) => formats::of_rows(&lines),
            Form::IssRules if self.is_long() => {
                return Some(Record::refused(line, ReadError::RuleListTooLong));
            }
            Form::IssRules => formats::read_code(lines.concat().trim()),
        };
        Some(Record::of(line, puzzle?))
    }
}

impl Form {
    fn of(line: &str) -> Option<Self> {
        if iss::starts(line.trim()) {
            Some(Self::IssRules)
        } else {
            Some(line).filter(|_| line.len() <= LONGEST_ROW).and_then(formats::row).map(Self::Rows)
        }
    }
}

impl Buffered {
    fn line((number, text): (u64, String)) -> Self {
        Self::Line(number, text)
    }
}

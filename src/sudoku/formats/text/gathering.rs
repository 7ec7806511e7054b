//! Holds back lines that may make up a puzzle of another kind, until it is clear whether they do.

use crate::sudoku::{
    formats::{Record, line::has_run, plain::plain},
    variant::formats::{self, iss},
};

use super::{Span, remark::is_frame};

/// No row of the largest grid is longer, however it is spaced.
const LONGEST_ROW: usize = 250;
/// Rows with no gap between them are read once they hold this many bytes. A list of rules that
/// does is refused.
const MOST_HELD: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// Of a grid of this side, which isn't 9.
    Rows(usize),
    /// The rules of the Interactive Sudoku Solver, which may be spread over any lines.
    Items,
}

#[derive(Default)]
pub struct Gathering {
    form: Option<Form>,
    /// With the blank lines and the rules among them.
    lines: Vec<(u64, String)>,
    /// Which of those are rows or items.
    parts: Vec<usize>,
    bytes: usize,
}

/// What the held lines turn out to be.
pub enum Gathered {
    Puzzle(Span, Record),
    /// It is to be read like any other.
    Line(u64, String),
}

impl Gathering {
    pub fn is_empty(&self) -> bool {
        self.form.is_none()
    }

    /// Whether it takes the line, as the first or as one more.
    pub fn takes(&mut self, number: u64, raw: &str) -> bool {
        let line = plain(raw);
        let (form, is_gap) = (Form::of(&line), self.form.is_some() && is_frame(line.trim()));
        let is_part = match self.form {
            None => form.is_some(),
            Some(Form::Rows(side)) => form == self.form && !(self.is_whole(side) && self.is_long()),
            Some(Form::Items) => self.goes_on_with(line.trim(), form),
        };
        let is_between = match self.form {
            Some(Form::Rows(side)) => is_gap && !self.is_whole(side) && !self.is_long(),
            _ => is_gap,
        };
        if !is_part && !is_between {
            return false;
        }
        self.form = self.form.or(form);
        if self.form != Some(Form::Items) || !self.is_long() {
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
        self.bytes > MOST_HELD
    }

    /// A second shape starts another puzzle.
    fn goes_on_with(&self, line: &str, form: Option<Form>) -> bool {
        let last = self.lines.last().map_or("", |(_, last)| last.trim_end());
        // A run of cells is the next puzzle, unless a jigsaw is waiting for its map.
        let wants_map = last.rsplit('.').next().is_some_and(|item| item.starts_with("Jigsaw"));
        let is_cut = last.ends_with('~') && (wants_map || !has_run(line));
        let has_shape = || self.lines.iter().any(|(_, earlier)| earlier.contains(iss::SHAPE));
        let is_item = form == Some(Form::Items) || line.starts_with('~');
        (is_item || is_cut && !line.is_empty()) && !(line.contains(iss::SHAPE) && has_shape())
    }

    pub fn finish(self) -> Vec<Gathered> {
        let parts_in_a_puzzle = match self.form {
            Some(Form::Rows(side)) if self.is_whole(side) => side,
            Some(Form::Items) => self.parts.len(),
            _ => return self.lines.into_iter().map(Gathered::line).collect(),
        };
        let (mut gathered, mut done) = (Vec::new(), 0);
        for parts in self.parts.chunks(parts_in_a_puzzle) {
            let (first, last) = (parts[0], parts[parts.len() - 1]);
            if let Some(reading) = self.read(parts) {
                let lines = self.lines[first].0..=self.lines[last].0;
                gathered.extend(self.lines[done..first].iter().cloned().map(Gathered::line));
                gathered.push(Gathered::Puzzle(lines, Record::of(self.lines[first].0, reading)));
                done = last + 1;
            }
        }
        gathered.extend(self.lines.into_iter().skip(done).map(Gathered::line));
        gathered
    }

    fn read(&self, parts: &[usize]) -> Option<formats::Reading> {
        let lines: Vec<_> = parts.iter().map(|&at| plain(&self.lines[at].1)).collect();
        match self.form? {
            Form::Rows(_) => formats::of_rows(&lines),
            Form::Items if self.is_long() => {
                Some(Err(format!("a list of rules can have at most {} MB", MOST_HELD >> 20)))
            }
            Form::Items => formats::read_code(lines.concat().trim()),
        }
    }
}

impl Form {
    fn of(line: &str) -> Option<Self> {
        if iss::starts(line.trim()) {
            Some(Self::Items)
        } else {
            Some(line).filter(|_| line.len() <= LONGEST_ROW).and_then(formats::row).map(Self::Rows)
        }
    }
}

impl Gathered {
    fn line((number, text): (u64, String)) -> Self {
        Self::Line(number, text)
    }
}

//! Standard output, warnings, and the progress bar that shares a terminal with them.

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, StdoutLock, Write},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use serde_json::json;

use super::exit::Exit;
use crate::sudoku::{formats::Record, words};

const LOG_EVERY: Duration = Duration::from_secs(2);

pub struct Output {
    writer: BufWriter<BelowBar>,
    records: u64,
    last_logged: Instant,
    /// What a warning puts before a line number: the name of the file, if there is one.
    pub source: String,
}

/// Standard output. On a terminal, it hides the progress bar while it writes.
struct BelowBar {
    stdout: StdoutLock<'static>,
    bar: ProgressBar,
    is_terminal: bool,
}

impl Output {
    /// `size` is how much there is to do, if that is known. The bar shows only on a terminal.
    pub fn new(size: Option<u64>) -> Self {
        let (bar, template) = match size {
            Some(size) => (ProgressBar::new(size), "{wide_bar} {percent:>3}%  {msg}  {eta} left"),
            None if io::stdin().is_terminal() => (ProgressBar::hidden(), ""),
            None => (ProgressBar::new_spinner(), "{spinner} {msg}"),
        };
        let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        let stdout = io::stdout().lock();
        let writer = BufWriter::new(BelowBar { is_terminal: stdout.is_terminal(), stdout, bar });
        Self { writer, records: 0, last_logged: Instant::now(), source: String::new() }
    }

    pub fn advance(&mut self, done: usize, records: usize) {
        self.records += records as u64;
        let bar = &self.writer.get_ref().bar;
        bar.set_message(words::count(self.records, "puzzle"));
        bar.inc(done as u64);
    }

    /// If the bar is hidden, says every few seconds how many puzzles are done.
    pub fn log_progress(&mut self) {
        if self.writer.get_ref().bar.is_hidden() && self.last_logged.elapsed() >= LOG_EVERY {
            self.last_logged = Instant::now();
            warn(format_args!("{} so far", words::count(self.records, "puzzle")));
        }
    }

    pub fn warn_of(&self, line: u64, message: impl Display) {
        self.writer
            .get_ref()
            .bar
            .suspend(|| warn(format_args!("{}line {line}: {message}", self.source)));
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Write for BelowBar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut write = || self.stdout.write_all(bytes).map(|()| bytes.len());
        if self.is_terminal { self.bar.suspend(write) } else { write() }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

/// Replaces control characters, so that none from a file reaches the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

pub fn warn(message: impl ToString) {
    _ = writeln!(io::stderr(), "ninefold: {}", printable(&message.to_string()));
}

pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes an error in the place of a record's result.
pub fn write_unreadable(
    out: &mut impl Write,
    line: u64,
    error: impl Display,
    json: bool,
) -> io::Result<Exit> {
    let error = error.to_string();
    if json {
        write_json(out, &json!({ "verdict": "unreadable", "line": line, "error": error }))?;
    } else {
        writeln!(out, "unreadable: line {line}: {}", printable(&error))?;
    }
    Ok(Exit::BadInput)
}

/// Reports a record that holds no classic. `limit` says why a variant won't do.
pub fn write_not_classic(
    out: &mut impl Write,
    record: &Record,
    limit: &str,
    json: bool,
) -> io::Result<Exit> {
    let error = match &record.puzzle {
        Ok(puzzle) => format!("this is {}, and {limit}", puzzle.to_variant().description()),
        Err(error) => error.to_string(),
    };
    write_unreadable(out, record.line, error, json)
}

//! What the commands share for puzzles of other sizes and rules.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{Exit, output::write_json, solve::warn_of};
use crate::sudoku::{
    TitledPuzzle,
    engine::Verdict,
    variant::{Answer, Puzzle, formats::Symbols},
    words,
};

#[derive(Clone, Copy, clap::Args)]
pub struct TimeLimit {
    /// Give up on a variant, or a puzzle of another size, after this long
    #[arg(long, default_value = "60", value_name = "SECONDS", value_parser = seconds)]
    time_limit: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("it must be a number of seconds, such as 60 or 0.5")
}

impl TimeLimit {
    /// Gives a test of whether the time is up.
    pub fn start(self) -> impl FnMut() -> bool {
        let clock = Instant::now();
        move || clock.elapsed() >= self.time_limit
    }
}

/// The fields that say which puzzle a record is about.
#[derive(Serialize)]
pub struct Named {
    puzzle: String,
    size: usize,
    rules: Vec<&'static str>,
}

impl Named {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.to_string(), size: puzzle.side(), rules: puzzle.rule_names() }
    }
}

#[derive(Serialize)]
pub struct Solved<'a> {
    #[serde(flatten)]
    named: Named,
    #[serde(rename = "verdict")]
    verdict_name: &'static str,
    solution: Option<String>,
    values: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    prose: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// `None` if the time ran out.
    #[serde(skip)]
    pub verdict: Option<Verdict>,
    #[serde(skip)]
    published: &'a TitledPuzzle,
}

impl<'a> Solved<'a> {
    pub fn new(published: &'a TitledPuzzle, answer: Option<Answer>) -> Self {
        let verdict = answer.as_ref().map(|answer| answer.verdict);
        let values = answer.and_then(|answer| answer.values);
        Self {
            named: Named::new(&published.puzzle),
            verdict_name: verdict.map_or("unknown", Verdict::name),
            solution: values.as_ref().map(|values| Symbols::USUAL.write(values)),
            warning: verdict.and_then(|verdict| published.warning(verdict, values.as_deref())),
            values,
            prose: &published.prose,
            verdict,
            published,
        }
    }

    pub fn exit(&self) -> Exit {
        self.verdict.map_or(Exit::NotUnique, Exit::from)
    }

    /// A plain solution is in the symbols that the puzzle came in.
    pub fn write(&self, out: &mut impl Write, line: u64, json: bool) -> io::Result<Exit> {
        warn_of(line, self.warning.as_deref().filter(|_| !json));
        let solution = self.published.symbols.write(self.values.as_deref().unwrap_or_default());
        let broken = || words::list(self.published.puzzle.broken_rules(), "and");
        match self.verdict {
            _ if json => write_json(out, self),
            Some(Verdict::Unique) => writeln!(out, "{solution}"),
            Some(Verdict::Multiple) => {
                writeln!(out, "multiple: more than one solution, such as {solution}")
            }
            Some(Verdict::Clash) => writeln!(out, "clash: the clues break {}", broken()),
            Some(Verdict::None) if broken().is_empty() => writeln!(out, "none: no solution"),
            Some(Verdict::None) => writeln!(out, "none: the clues break {}", broken()),
            None => writeln!(out, "unknown: the time ran out, and --time-limit can give it more"),
        }?;
        Ok(self.exit())
    }
}

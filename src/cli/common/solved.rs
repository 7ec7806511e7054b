//! A puzzle of any kind and its verdict, as `solve`, `check` and `scan` print them.

use std::io::{self, Write};

use serde::Serialize;

use super::{
    exit::Exit,
    output::{warn, write_json},
};
use crate::sudoku::{
    AnyPuzzle,
    analysis::Answer,
    engine::Verdict,
    formats::{Record, readable_grid},
    variant::{self, formats::Symbols},
    words,
};

/// The fields that say which puzzle a record is about. A classic has only the first.
#[derive(Serialize)]
pub struct PuzzleFields<'a> {
    puzzle: &'a AnyPuzzle,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
}

impl<'a> PuzzleFields<'a> {
    pub fn new(puzzle: &'a AnyPuzzle) -> Self {
        let variant = puzzle.variant();
        Self {
            puzzle,
            size: variant.map(variant::Puzzle::side),
            rules: variant.map(variant::Puzzle::rule_names),
            warning: None,
        }
    }

    /// Adds a warning if the puzzle may not be the setter's. Plain output has no room for it, so
    /// there it goes to standard error.
    pub fn warn(&mut self, record: &Record, answer: Option<&Answer>, json: bool) {
        self.warning = record.titled().ok().and_then(|titled| match answer {
            Some(answer) => titled.warning(answer),
            None => titled.warning_of_ignored(None),
        });
        if let Some(warning) = self.warning.as_ref().filter(|_| !json) {
            warn(format_args!("line {}: {warning}", record.line));
        }
    }
}

#[derive(Serialize)]
pub struct Solved<'a> {
    #[serde(flatten)]
    fields: PuzzleFields<'a>,
    verdict: &'static str,
    solution: Option<String>,
    /// Only a variant has this field, which is null if there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Option<&'a [u8]>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    prose: &'a str,
    /// `None` if the time ran out.
    #[serde(skip)]
    answer: Option<&'a Answer>,
}

impl<'a> Solved<'a> {
    pub fn new(puzzle: &'a AnyPuzzle, answer: Option<&'a Answer>) -> Self {
        let values = answer.and_then(|answer| answer.values.as_deref());
        Self {
            fields: PuzzleFields::new(puzzle),
            verdict: answer.map_or("unknown", |answer| answer.verdict.name()),
            solution: values.map(|values| Symbols::USUAL.write(values)),
            values: puzzle.variant().map(|_| values),
            prose: "",
            answer,
        }
    }

    /// Adds the setter's prose, and a warning if the answer may not be the setter's.
    pub fn with_setter(mut self, record: &'a Record, json: bool) -> Self {
        self.prose = self.fields.puzzle.variant().map_or("", |_| record.prose());
        self.fields.warn(record, self.answer, json);
        self
    }

    pub fn exit(&self) -> Exit {
        self.answer.map_or(Exit::NotUnique, |answer| answer.verdict.into())
    }

    /// The solution as a grid, under the verdict unless it is the only one, and then a blank line.
    pub fn write_grid(&self, out: &mut impl Write, record: &Record) -> io::Result<()> {
        let (verdict, solution) = (self.answer.map(|it| it.verdict), self.values());
        match verdict {
            Some(Verdict::Unique) => {}
            Some(Verdict::Multiple) => writeln!(out, "multiple: more than one solution, such as")?,
            _ => writeln!(out, "{}", self.line(record.symbols()))?,
        }
        let grid = |digits| readable_grid(self.fields.puzzle, &record.symbols().write(digits));
        writeln!(out, "{}", solution.map(grid).unwrap_or_default())
    }

    fn values(&self) -> Option<&[u8]> {
        self.answer?.values.as_deref()
    }

    pub fn write(&self, out: &mut impl Write, record: &Record, json: bool) -> io::Result<()> {
        if json {
            return write_json(out, self);
        }
        writeln!(out, "{}", self.line(record.symbols()))
    }

    /// The plain output: the solution if it is unique, or else the verdict and why.
    pub fn line(&self, symbols: Symbols) -> String {
        let Some(answer) = self.answer else {
            return "unknown: the time ran out, and --time-limit can give it more".into();
        };
        let solution = symbols.write(self.values().unwrap_or_default());
        match answer.verdict {
            Verdict::Unique => solution,
            Verdict::Multiple => format!("multiple: more than one solution, such as {solution}"),
            Verdict::None | Verdict::Clash => {
                let reason = broken_by_clues(self.fields.puzzle);
                format!("{}: {}", self.verdict, reason.as_deref().unwrap_or("no solution"))
            }
        }
    }
}

/// Describes the clashes or the broken rules in the clues alone, if there are any.
pub fn broken_by_clues(puzzle: &AnyPuzzle) -> Option<String> {
    match puzzle {
        AnyPuzzle::Classic(clues) => clues.clashes().next().map(|_| clues.describe_clashes()),
        AnyPuzzle::Variant(variant) => {
            let rules = variant.broken_rules();
            (!rules.is_empty()).then(|| format!("the clues break {}", words::list(rules, "and")))
        }
    }
}

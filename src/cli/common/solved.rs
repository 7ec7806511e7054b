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
    formats::Record,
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
}

impl<'a> PuzzleFields<'a> {
    pub fn new(puzzle: &'a AnyPuzzle) -> Self {
        let variant = puzzle.variant();
        Self {
            puzzle,
            size: variant.map(variant::Puzzle::side),
            rules: variant.map(variant::Puzzle::rule_names),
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
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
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
            warning: None,
            answer,
        }
    }

    /// Adds the setter's prose, and a warning if the answer may not be the setter's.
    pub fn with_setter(self, record: &'a Record) -> Self {
        Self {
            prose: self.fields.puzzle.variant().map_or("", |_| record.prose()),
            warning: self.answer.and_then(|answer| record.titled().ok()?.warning(answer)),
            ..self
        }
    }

    pub fn exit(&self) -> Exit {
        self.answer.map_or(Exit::NotUnique, |answer| answer.verdict.into())
    }

    /// Plain output has no room for the warning, so it goes to standard error.
    pub fn warn(&self, line: u64) {
        if let Some(warning) = &self.warning {
            warn(format_args!("line {line}: {warning}"));
        }
    }

    pub fn write(&self, out: &mut impl Write, record: &Record, json: bool) -> io::Result<()> {
        if json {
            return write_json(out, self);
        }
        self.warn(record.line);
        writeln!(out, "{}", self.line(record.symbols()))
    }

    /// The plain output: the solution if it is unique, or else the verdict and why.
    pub fn line(&self, symbols: Symbols) -> String {
        let Some(answer) = self.answer else {
            return "unknown: the time ran out, and --time-limit can give it more".into();
        };
        let solution = symbols.write(answer.values.as_deref().unwrap_or_default());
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

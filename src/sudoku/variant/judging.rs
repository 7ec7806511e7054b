//! What a page is told of a puzzle of any kind: its verdict, and what may be wrong with it.

use serde::{Deserialize, Serialize};

use super::{
    Answer,
    formats::Published,
    repair::{Diagnosis, Part},
};
use crate::sudoku::{
    Clues,
    engine::{self, Verdict},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Judging {
    UnderWay { seconds: f64 },
    Over(Ruling),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub verdict: Verdict,
    pub solution: Option<Vec<u8>>,
    /// Why the answer may not be the setter's.
    pub warning: Option<String>,
}

impl Ruling {
    pub fn of(published: &Published, Answer { verdict, values }: Answer) -> Self {
        Self { warning: published.warning(verdict, values.as_deref()), verdict, solution: values }
    }
}

impl From<engine::Answer> for Ruling {
    fn from(answer: engine::Answer) -> Self {
        let solution = answer.solution.map(|grid| grid.to_numbers().into());
        Self { verdict: answer.verdict, solution, warning: None }
    }
}

/// Where to look in a variant that lacks a single solution.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Leads {
    pub fixes: Vec<Fix>,
    /// With no fix: the clues and rules without any one of which there is a solution.
    pub suspects: Vec<(Part, String)>,
    /// Whether there was time to try every edit.
    pub is_complete: bool,
}

/// One edit that gives exactly one solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    pub part: Part,
    pub text: String,
    pub clues: Clues,
}

impl Leads {
    /// A mended puzzle keeps the prose that it came with.
    pub fn of(published: &Published, diagnosis: Diagnosis) -> Self {
        let Diagnosis { repairs, suspects, is_complete, .. } = diagnosis;
        let fixes = repairs.into_iter().filter_map(|repair| {
            let mended = Published { puzzle: repair.puzzle.parse().ok()?, ..published.clone() };
            Some(Fix { part: repair.part, text: repair.text, clues: mended.clues() })
        });
        Self { fixes: fixes.collect(), suspects, is_complete }
    }
}

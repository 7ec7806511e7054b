//! `ninefold check`

use std::io::{self, Write};

use serde::Serialize;

use super::{Exit, Failure, input::Questions, output::write_json, solve::Solved};
use crate::sudoku::{
    Cells, Digit, Grid,
    engine::Verdict,
    repair::{self, Diagnosis, Edit, Repair},
};

const SUSPECTS_SHOWN: usize = 5;

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    solved: Solved<'a>,
    clashes: Vec<String>,
    solutions: usize,
    differing: Vec<String>,
    conflict: Vec<String>,
    repairs: Vec<ListedRepair>,
}

#[derive(Serialize)]
struct ListedRepair {
    kind: &'static str,
    cell: String,
    digit: Digit,
    to: Option<String>,
    puzzle: Grid,
}

pub fn run(args: Questions) -> Result<Exit, Failure> {
    args.each(|clues, out| {
        let diagnosis = repair::diagnose(clues);
        match args.json {
            true => write_json(out, &checked(clues, &diagnosis))?,
            false => describe(out, clues, &diagnosis)?,
        }
        Ok(diagnosis.answer.verdict.into())
    })
}

fn checked<'a>(clues: &'a Grid, diagnosis: &'a Diagnosis) -> Checked<'a> {
    let names = |cells: Cells| cells.map(|cell| cell.to_string()).collect();
    let listed = |repair: &Repair| ListedRepair {
        kind: repair.edit.name(),
        cell: repair.cell.to_string(),
        digit: repair.digit,
        to: if let Edit::Move(to) = repair.edit { Some(to.to_string()) } else { None },
        puzzle: repair.apply(clues),
    };
    Checked {
        solved: Solved { puzzle: clues, answer: &diagnosis.answer },
        clashes: names(clues.clashing_cells()),
        solutions: diagnosis.solutions.count,
        differing: names(diagnosis.solutions.differing),
        conflict: names(diagnosis.conflict),
        repairs: diagnosis.repairs.iter().map(listed).collect(),
    }
}

fn describe(out: &mut impl Write, clues: &Grid, diagnosis: &Diagnosis) -> io::Result<()> {
    match diagnosis.answer.verdict {
        Verdict::Unique => return writeln!(out, "unique: one solution, and nothing to mend"),
        Verdict::Multiple => writeln!(out, "multiple: {}", diagnosis.solutions),
        Verdict::None => writeln!(out, "none: no solution"),
        Verdict::Clash => writeln!(out, "clash: {}", clues.describe_clashes()),
    }?;
    if diagnosis.repairs.is_empty() {
        return writeln!(out, "  {}", diagnosis.without_repair());
    }
    for suspect in diagnosis.suspects().iter().take(SUSPECTS_SHOWN) {
        writeln!(out, "  {}", suspect.sentence())?;
    }
    diagnosis.less_likely(SUSPECTS_SHOWN).map_or(Ok(()), |rest| writeln!(out, "  {rest}"))
}

//! `ninefold check`

use std::io::{self, Write};

use serde::Serialize;

use super::{
    Exit, Failure,
    input::{Questions, Subject},
    output::write_json,
    solve::{Solved, warn_of},
    variant::{self, TimeLimit},
};
use crate::sudoku::{
    Cells, Digit, Grid, Symmetry, TitledPuzzle,
    engine::Verdict,
    formats::Record,
    repair::{self, Diagnosis, Edit, Repair},
    words,
};

const SUSPECTS_SHOWN: usize = 5;
const NOTHING_TO_MEND: &str = "unique: one solution, and nothing to mend";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    time_limit: TimeLimit,
}

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    solved: Solved<'a>,
    clashes: Vec<String>,
    solutions: usize,
    differing: Vec<String>,
    conflict: Vec<String>,
    repairs: Vec<ListedRepair>,
    minimal: Option<bool>,
    redundant: Vec<String>,
    symmetries: Vec<String>,
}

#[derive(Serialize)]
struct ListedRepair {
    kind: &'static str,
    cell: String,
    digit: Digit,
    to: Option<String>,
    puzzle: Grid,
}

#[derive(Serialize)]
struct CheckedVariant<'a> {
    #[serde(flatten)]
    solved: variant::Solved<'a>,
    broken: Vec<String>,
    repairs: Vec<variant_repair::Repair>,
    suspects: Vec<String>,
    complete: bool,
}

pub fn run(Args { questions, time_limit }: Args) -> Result<Exit, Failure> {
    questions.each_subject(|subject, record, out| match subject {
        Subject::Classic(clues) => {
            let diagnosis = repair::diagnose(clues);
            match questions.json {
                true => write_json(out, &checked(clues, record, &diagnosis))?,
                false => {
                    warn_of(
                        record.line,
                        Solved::new(clues, record, &diagnosis.answer).warning.as_deref(),
                    );
                    describe(out, clues, &diagnosis)?;
                }
            }
            Ok(diagnosis.answer.verdict.into())
        }
        Subject::Variant(published) => {
            let checked = CheckedVariant::new(published, time_limit);
            if questions.json {
                write_json(out, &checked)
            } else {
                checked.describe(out, record.line)
            }?;
            Ok(checked.solved.exit())
        }
    })
}

fn checked<'a>(clues: &'a Grid, record: &Record, diagnosis: &'a Diagnosis) -> Checked<'a> {
    let names = |cells: Cells| cells.map(|cell| cell.to_string()).collect();
    let listed = |repair: &Repair| ListedRepair {
        kind: repair.edit.name(),
        cell: repair.cell.to_string(),
        digit: repair.digit,
        to: if let Edit::Move(to) = repair.edit { Some(to.to_string()) } else { None },
        puzzle: repair.apply(clues),
    };
    let redundant = (diagnosis.answer.verdict == Verdict::Unique).then(|| repair::redundant(clues));
    Checked {
        minimal: redundant.map(|cells| cells.is_empty()),
        redundant: names(redundant.unwrap_or(Cells::NONE)),
        symmetries: Symmetry::all_of(clues).iter().map(Symmetry::to_string).collect(),
        solved: Solved::new(clues, record, &diagnosis.answer),
        clashes: names(clues.clashing_cells()),
        solutions: diagnosis.solutions.count,
        differing: names(diagnosis.solutions.differing),
        conflict: names(diagnosis.conflict),
        repairs: diagnosis.repairs.iter().map(listed).collect(),
    }
}

fn describe(out: &mut impl Write, clues: &Grid, diagnosis: &Diagnosis) -> io::Result<()> {
    match diagnosis.answer.verdict {
        Verdict::Unique => return writeln!(out, "{NOTHING_TO_MEND}\n  {}", shape(clues)),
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

/// Whether a puzzle with one solution is minimal, and symmetric.
fn shape(clues: &Grid) -> String {
    let spare = match repair::redundant(clues) {
        Cells::NONE => "It is minimal.".into(),
        cells => format!("It isn't minimal: any one of {} could go.", words::list(cells, "or")),
    };
    match &Symmetry::all_of(clues)[..] {
        [] => format!("{spare} Its pattern has no symmetry."),
        symmetries => {
            format!("{spare} Its pattern has {} symmetry.", words::list(symmetries, "and"))
        }
    }
}

impl<'a> CheckedVariant<'a> {
    fn new(published: &'a TitledPuzzle, time_limit: TimeLimit) -> Self {
        let variant_repair::Diagnosis { answer, broken, repairs, suspects, is_complete } =
            variant_repair::diagnose(&published.puzzle, time_limit.start());
        Self {
            solved: variant::Solved::new(published, answer),
            broken,
            repairs,
            suspects: suspects.into_iter().map(|(_, name)| name).collect(),
            complete: is_complete,
        }
    }

    fn describe(&self, out: &mut impl Write, line: u64) -> io::Result<()> {
        if self.solved.verdict == Some(Verdict::Unique) {
            warn_of(line, self.solved.warning.as_deref());
            return writeln!(out, "{NOTHING_TO_MEND}");
        }
        self.solved.write(out, line, false)?;
        for repair in self.repairs.iter().take(SUSPECTS_SHOWN) {
            writeln!(out, "  {}", repair.text)?;
        }
        if self.repairs.len() > SUSPECTS_SHOWN {
            writeln!(out, "  With --json, all {} repairs are listed.", self.repairs.len())?;
        }
        if self.solved.verdict.is_some() && !self.complete {
            writeln!(out, "  The time ran out before every change was tried.")?;
        } else if self.complete && self.repairs.is_empty() {
            writeln!(out, "  No change to one clue or sum gives one solution.")?;
        }
        if !self.suspects.is_empty() {
            writeln!(out, "  It has a solution without {}.", words::list(&self.suspects, "or"))?;
        }
        Ok(())
    }
}

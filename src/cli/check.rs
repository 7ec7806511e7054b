//! `ninefold check`

use std::io::{self, Write};

use serde::Serialize;

use super::common::{
    exit::{Exit, Failure},
    input::Questions,
    output::write_json,
    solved::Solved,
    time_limit::TimeLimit,
};
use crate::sudoku::{
    AnyPuzzle, Cells, Grid, Symmetry,
    analysis::SolveJob,
    engine::Verdict,
    repair::{self, Diagnosis, Edit, Repair},
    words,
};

const SUSPECTS_SHOWN: usize = 5;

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
    solved: &'a Solved<'a>,
    #[serde(flatten)]
    findings: DiagnosisFields,
}

/// The JSON has other fields for a variant than for a classic.
#[derive(Serialize)]
#[serde(untagged)]
enum DiagnosisFields {
    Classic {
        clashes: Vec<String>,
        solutions: usize,
        differing: Vec<String>,
        conflict: Vec<String>,
        repairs: Vec<ListedRepair>,
        minimal: Option<bool>,
        redundant: Vec<String>,
        symmetries: Vec<String>,
    },
    Variant {
        broken: Vec<String>,
        repairs: Vec<ListedRepair>,
        suspects: Vec<String>,
        complete: bool,
    },
}

#[derive(Serialize)]
struct ListedRepair {
    kind: &'static str,
    cell: String,
    digit: u16,
    /// Only a classic's repair has this field, which is null unless it is a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Option<String>>,
    /// Only a variant's repair has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    puzzle: AnyPuzzle,
}

pub fn run(Args { questions, time_limit }: Args) -> Result<Exit, Failure> {
    questions.each_puzzle(|puzzle, record, out| {
        let mut is_time_up = time_limit.start();
        let answer = SolveJob::new(puzzle).run_until(&mut is_time_up);
        let diagnosis =
            answer.clone().map(|answer| repair::diagnose_until(puzzle, answer, is_time_up));
        let solved = Solved::new(puzzle, answer.as_ref()).with_setter(record);
        if questions.json {
            let findings = DiagnosisFields::new(puzzle, diagnosis.as_ref());
            write_json(out, &Checked { solved: &solved, findings })?;
        } else {
            solved.warn(record.line);
            let verdict = solved.line(record.symbols());
            match &diagnosis {
                Some(diagnosis) => describe(out, puzzle, &verdict, diagnosis)?,
                None => writeln!(out, "{verdict}")?,
            }
        }
        Ok(solved.exit())
    })
}

impl DiagnosisFields {
    /// There is no diagnosis if the time ran out before the verdict, which only a variant's can.
    fn new(puzzle: &AnyPuzzle, diagnosis: Option<&Diagnosis>) -> Self {
        let repairs = diagnosis.iter().flat_map(|diagnosis| &diagnosis.repairs);
        let repairs = repairs.map(|&repair| ListedRepair::new(puzzle, repair)).collect();
        let (AnyPuzzle::Classic(clues), Some(diagnosis)) = (puzzle, diagnosis) else {
            let removable = diagnosis.iter().flat_map(|diagnosis| &diagnosis.removable);
            return Self::Variant {
                broken: puzzle.to_variant().broken_rules(),
                repairs,
                suspects: removable.map(|part| part.full_name(puzzle)).collect(),
                complete: diagnosis.is_some_and(|diagnosis| diagnosis.is_complete),
            };
        };
        let names = |cells: Cells| cells.map(|cell| cell.to_string()).collect();
        let redundant =
            (diagnosis.answer.verdict == Verdict::Unique).then(|| repair::redundant(clues));
        let differing = diagnosis.solutions.iter().flat_map(|solutions| &solutions.differing);
        Self::Classic {
            clashes: names(clues.clashing_cells()),
            solutions: diagnosis.solutions.as_ref().map_or(0, |solutions| solutions.count),
            differing: differing.map(|&cell| puzzle.cell_name(cell)).collect(),
            conflict: diagnosis.conflict.iter().map(|part| part.name(puzzle)).collect(),
            repairs,
            minimal: redundant.map(|cells| cells.is_empty()),
            redundant: names(redundant.unwrap_or(Cells::NONE)),
            symmetries: Symmetry::all_of(clues).iter().map(Symmetry::to_string).collect(),
        }
    }
}

impl ListedRepair {
    fn new(puzzle: &AnyPuzzle, repair: Repair) -> Self {
        let to = if let Edit::Move(to) = repair.edit { Some(puzzle.cell_name(to)) } else { None };
        Self {
            kind: repair.edit.name(),
            cell: puzzle.cell_name(repair.cell),
            digit: repair.digit,
            to: puzzle.classic().map(|_| to),
            text: puzzle.variant().map(|_| repair.sentence(puzzle)),
            puzzle: repair.apply(puzzle),
        }
    }
}

/// `verdict` is the line that `solve` would print.
fn describe(
    out: &mut impl Write,
    puzzle: &AnyPuzzle,
    verdict: &str,
    diagnosis: &Diagnosis,
) -> io::Result<()> {
    match (diagnosis.answer.verdict, &diagnosis.solutions) {
        (Verdict::Unique, _) => writeln!(out, "unique: one solution, and nothing to mend"),
        (Verdict::Multiple, Some(solutions)) => writeln!(out, "multiple: {solutions}"),
        _ => writeln!(out, "{verdict}"),
    }?;
    let details = match (diagnosis.answer.verdict, puzzle.classic()) {
        (Verdict::Unique, clues) => clues.iter().map(shape).collect(),
        (_, Some(_)) => ranked_suspects(puzzle, diagnosis),
        (_, None) => listed_repairs(puzzle, diagnosis),
    };
    details.iter().try_for_each(|sentence| writeln!(out, "  {sentence}"))
}

/// A classic's repairs are ranked, so its likeliest suspects come first.
fn ranked_suspects(puzzle: &AnyPuzzle, diagnosis: &Diagnosis) -> Vec<String> {
    if diagnosis.repairs.is_empty() {
        return diagnosis.without_repair(puzzle).into_iter().collect();
    }
    let suspects = diagnosis.suspects().into_iter().take(SUSPECTS_SHOWN);
    let sentences = suspects.map(|suspect| suspect.sentence(puzzle));
    sentences.chain(diagnosis.less_likely(puzzle, SUSPECTS_SHOWN)).collect()
}

/// A variant's repairs aren't ranked, and the search for them may have been cut short.
fn listed_repairs(puzzle: &AnyPuzzle, diagnosis: &Diagnosis) -> Vec<String> {
    let Diagnosis { repairs, removable, is_complete, .. } = diagnosis;
    let shown = repairs.iter().take(SUSPECTS_SHOWN);
    let mut sentences: Vec<String> = shown.map(|repair| repair.sentence(puzzle)).collect();
    if repairs.len() > SUSPECTS_SHOWN {
        sentences.push(format!("With --json, all {} repairs are listed.", repairs.len()));
    }
    if !is_complete {
        sentences.push("The time ran out before every change was tried.".into());
    } else if repairs.is_empty() {
        sentences.push("No change to one clue or sum gives one solution.".into());
    }
    if !removable.is_empty() {
        let names = removable.iter().map(|part| part.full_name(puzzle));
        sentences.push(format!("It has a solution without {}.", words::list(names, "or")));
    }
    sentences
}

/// Says whether a puzzle with one solution is minimal, and whether it is symmetric.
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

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
    AnyPuzzle, Cells, Digits, Grid, Symmetry,
    analysis::{Answer, SolveJob},
    engine::Verdict,
    repair::{self, Diagnosis, Edit, Repair},
    solutions::{CountJob, Solutions},
    variant::formats::Symbols,
    words,
};

const SUSPECTS_SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Also list the digits that some solution has in each cell
    #[arg(long)]
    candidates: bool,
}

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    solved: &'a Solved<'a>,
    /// `None` if the time ran out before the verdict.
    solutions: Option<usize>,
    differing: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<Vec<u8>>>,
    #[serde(flatten)]
    findings: DiagnosisFields,
    complete: bool,
}

/// The JSON has other fields for a variant than for a classic.
#[derive(Serialize)]
#[serde(untagged)]
enum DiagnosisFields {
    Classic {
        clashes: Vec<String>,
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

pub fn run(Args { questions, time_limit, candidates }: Args) -> Result<Exit, Failure> {
    questions.each_puzzle(|puzzle, record, out| {
        let (is_half_time, mut is_time_up) = (time_limit.halved().start(), time_limit.start());
        let answer = SolveJob::new(puzzle).run_until(&mut is_time_up);
        let solved = Solved::new(puzzle, answer.as_ref()).with_setter(record, questions.json);
        let (solutions, diagnosis) =
            answer.as_ref().map(|answer| examine(puzzle, answer, is_half_time, is_time_up)).unzip();
        if questions.json {
            let differing = solutions.iter().flat_map(Solutions::differing);
            let of_cell =
                |cell: usize| solutions.iter().flat_map(|all| all.candidates()[cell]).collect();
            let checked = Checked {
                solved: &solved,
                solutions: solutions.as_ref().map(Solutions::count),
                differing: differing.map(|cell| puzzle.cell_name(cell)).collect(),
                candidates: candidates.then(|| (0..puzzle.area()).map(of_cell).collect()),
                findings: DiagnosisFields::new(puzzle, diagnosis.as_ref()),
                complete: solutions.as_ref().is_some_and(Solutions::is_complete)
                    && diagnosis.is_some_and(|diagnosis| diagnosis.is_complete),
            };
            write_json(out, &checked)?;
            return Ok(solved.exit());
        }
        let verdict = solved.line(record.symbols());
        match solutions.zip(diagnosis) {
            Some((solutions, diagnosis)) => {
                describe(out, puzzle, &verdict, &solutions, &diagnosis)?;
                if candidates && diagnosis.answer.values.is_some() {
                    write_candidates(out, puzzle.side(), &solutions, record.symbols())?;
                }
            }
            None => writeln!(out, "{verdict}")?,
        }
        Ok(solved.exit())
    })
}

/// A slow count stops at half time, so that repairs are looked for too, and then has what is left.
fn examine(
    puzzle: &AnyPuzzle,
    answer: &Answer,
    is_half_time: impl FnMut() -> bool,
    mut is_time_up: impl FnMut() -> bool,
) -> (Solutions, Diagnosis) {
    let shown = Solutions::shown_by(puzzle, answer);
    let mut count = (!shown.is_complete()).then(|| CountJob::new(puzzle));
    let so_far = count.as_mut().map_or(&shown, |job| job.run_until(is_half_time));
    let diagnosis = repair::diagnose_until(puzzle, answer.clone(), so_far, &mut is_time_up);
    (count.map_or(shown, |mut job| job.run_until(is_time_up).clone()), diagnosis)
}

/// A row of the grid to a line, with the cells in columns.
fn write_candidates(
    out: &mut impl Write,
    side: usize,
    solutions: &Solutions,
    symbols: Symbols,
) -> io::Result<()> {
    let written = |digits: &Digits| match digits.is_empty() {
        true => "?".into(),
        false => symbols.write(&digits.collect::<Vec<u8>>()),
    };
    let cells: Vec<String> = solutions.candidates().iter().map(written).collect();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    for row in cells.chunks(side) {
        let padded = row.iter().map(|cell| format!("{cell:width$}"));
        writeln!(out, "  {}", words::joined(padded, "  ").trim_end())?;
    }
    if solutions.has_undecided() {
        writeln!(out, "  The time ran out, so a cell may have more candidates than these.")?;
    }
    Ok(())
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
            };
        };
        let names = |cells: Cells| cells.map(|cell| cell.to_string()).collect();
        let redundant =
            (diagnosis.answer.verdict == Verdict::Unique).then(|| repair::redundant(clues));
        Self::Classic {
            clashes: names(clues.clashing_cells()),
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
    solutions: &Solutions,
    diagnosis: &Diagnosis,
) -> io::Result<()> {
    match diagnosis.answer.verdict {
        Verdict::Unique => writeln!(out, "unique: one solution, and nothing to mend"),
        Verdict::Multiple => writeln!(out, "multiple: {solutions}"),
        Verdict::None | Verdict::Clash => writeln!(out, "{verdict}"),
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

/// The search for a variant's repairs may have been cut short.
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

//! How far the visitor has got with mending a puzzle, and what the page offers them next.

use crate::{
    model::analysis::LiveAnalysis,
    picture::{Mark, Picture, Stress},
    sudoku::{
        AnyPuzzle,
        repair::{Diagnosis, Edit, Part, Repair, Suspect},
    },
};

const SUSPECTS_SHOWN: usize = 3;
const REPAIRS_SHOWN: usize = 4;

#[derive(Default)]
pub struct Repairs {
    /// The place of the suspect that is shown where there is room for only one.
    chosen: usize,
    /// The place among several solutions that the visitor has stepped to.
    solution_place: Option<usize>,
    /// A repair that is yet to be confirmed, and the analysis of the puzzle before it.
    unconfirmed: Option<(Repair, LiveAnalysis)>,
}

/// What the page offers under the verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// Clues are still being typed, so the visitor can say that there are no more.
    Finish,
    Suspects {
        suspects: Vec<SuspectAdvice>,
        chosen: usize,
        less_likely: Option<String>,
    },
    NoRepair(String),
    /// A repair has been made, and this asks whether it is right.
    Confirm(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SuspectAdvice {
    pub sentence: String,
    pub buttons: Vec<RepairButton>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RepairButton {
    pub repair: Repair,
    pub label: String,
    /// For a screen reader. It always says which cell or rule.
    pub name: String,
}

fn shown_suspects(analysis: &LiveAnalysis) -> Vec<Suspect> {
    analysis
        .diagnosis()
        .map(Diagnosis::suspects)
        .into_iter()
        .flatten()
        .take(SUSPECTS_SHOWN)
        .collect()
}

impl Repairs {
    pub fn solution_place(&self) -> Option<usize> {
        self.solution_place
    }

    pub(super) fn advice(&self, analysis: &LiveAnalysis) -> Option<Advice> {
        if let Some((repair, before)) = &self.unconfirmed {
            return Some(Advice::Confirm(question_after(*repair, &before.puzzle)));
        }
        let (diagnosis, puzzle) = (analysis.diagnosis()?, &analysis.puzzle);
        if diagnosis.repairs.is_empty() {
            return diagnosis.without_repair(puzzle).map(Advice::NoRepair);
        }
        let advise = |suspect: &Suspect| SuspectAdvice {
            sentence: suspect.sentence(puzzle),
            buttons: suspect
                .repairs
                .iter()
                .take(REPAIRS_SHOWN)
                .enumerate()
                .map(|(rank, &repair)| button(repair, puzzle, rank == 0))
                .collect(),
        };
        Some(Advice::Suspects {
            suspects: shown_suspects(analysis).iter().map(advise).collect(),
            chosen: self.chosen,
            less_likely: diagnosis.less_likely(puzzle, SUSPECTS_SHOWN),
        })
    }

    /// One sentence on where to look.
    pub(super) fn where_to_look(&self, analysis: &LiveAnalysis) -> Option<String> {
        let suspect =
            shown_suspects(analysis).get(self.chosen).map(|one| one.sentence(&analysis.puzzle));
        suspect.or_else(|| analysis.diagnosis()?.without_repair(&analysis.puzzle))
    }

    pub(super) fn mark_suspects(&self, analysis: &LiveAnalysis, picture: &mut Picture) {
        let suspects = shown_suspects(analysis).into_iter().map(|suspect| suspect.part);
        let to_check = analysis.diagnosis().map_or(&[][..], Diagnosis::parts_to_check);
        let repaired = self.unconfirmed.iter().map(|(repair, _)| repair.part());
        for part in suspects.chain(to_check.iter().copied()).chain(repaired) {
            match part {
                Part::Clue(cell) => _ = picture.looks[cell].mark.get_or_insert(Mark::Suspect),
                Part::Rule(place) => picture.stressed.push((place, Stress::Suspect)),
            }
        }
    }

    /// The solution that the visitor has stepped to, if there is one.
    pub(super) fn solution<'a>(&self, analysis: &'a LiveAnalysis) -> Option<&'a [u8]> {
        analysis.several_solutions()?.iter().nth(self.solution_place?)
    }

    /// Returns the cell of the suspect that is then chosen.
    pub(super) fn choose_next(&mut self, analysis: &LiveAnalysis) -> Option<usize> {
        let suspects = shown_suspects(analysis);
        self.chosen = (self.chosen + 1) % suspects.len().max(1);
        Some(suspects.get(self.chosen)?.repairs[0].cell)
    }

    pub(super) fn step_to(&mut self, place: Option<usize>) {
        self.solution_place = place;
    }

    /// Starts to ask whether a repair of the puzzle in `before` is right.
    pub(super) fn asking_about(repair: Repair, before: LiveAnalysis) -> Self {
        let chosen =
            shown_suspects(&before).iter().position(|suspect| suspect.part == repair.part());
        Self { chosen: chosen.unwrap_or(0), unconfirmed: Some((repair, before)), ..Self::default() }
    }

    /// Stops asking about the repair, and returns the analysis from before it.
    pub(super) fn stop_asking(&mut self) -> Option<LiveAnalysis> {
        self.unconfirmed.take().map(|(_, before)| before)
    }
}

/// The first of a suspect's buttons names it, so that it isn't taken for the selected cell.
fn button(repair: Repair, puzzle: &AnyPuzzle, is_first: bool) -> RepairButton {
    let (part, digit) = (repair.part().name(puzzle), repair.digit);
    let (short, name) = match repair.edit {
        Edit::Change | Edit::Add => (format!("Put {digit}"), format!("Put {digit} in {part}")),
        Edit::Remove => ("Remove".into(), format!("Remove {part}")),
        Edit::Move(to) => (
            format!("Move to {}", puzzle.cell_name(to)),
            format!("Move to {} from {part}", puzzle.cell_name(to)),
        ),
        Edit::Sum(_) => (format!("Change to {digit}"), format!("Change {part} to {digit}")),
    };
    // A move's label already has a cell in it, and a rule's name is too long for a button.
    let is_named = is_first && !matches!(repair.edit, Edit::Move(_) | Edit::Sum(_));
    RepairButton { repair, label: if is_named { name.clone() } else { short }, name }
}

fn question_after(repair: Repair, before: &AnyPuzzle) -> String {
    let (cell, digit) = (before.cell_name(repair.cell), repair.digit);
    let question = match repair.edit {
        Edit::Change | Edit::Add => format!("have {digit} in {cell}"),
        Edit::Remove => format!("leave {cell} empty"),
        Edit::Move(to) => {
            format!("have {digit} in {}, and nothing in {cell}", before.cell_name(to))
        }
        Edit::Sum(_) => format!("have {}", repair.part().name(&repair.apply(before))),
    };
    format!("Does your source {question}? The likeliest repair can be the wrong one.")
}

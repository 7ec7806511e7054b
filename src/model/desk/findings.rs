//! What is wrong with the clues, and how far the visitor has got with mending them.

use crate::sudoku::{
    Cell, Cells, Grid,
    picture::{Mark, Picture},
    repair::{Diagnosis, Edit, Repair, Solutions, Suspect},
    variant::judging::Fix,
};

const SUSPECTS_SHOWN: usize = 3;

/// Always about the clues on the board.
#[derive(Clone, Default)]
pub struct Findings {
    diagnosis: Option<Diagnosis>,
    /// The likeliest few.
    suspects: Vec<Suspect>,
    /// The one of them that is shown where there is room for only one.
    chosen: usize,
    /// The place among several solutions that the visitor has stepped to, and the solution on show.
    place: Option<usize>,
    solution: Option<Grid>,
    /// A repair that is yet to be confirmed, and the findings that offered it.
    mended: Option<(Repair, Box<Findings>)>,
}

/// What the page offers under the verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// Clues are still being typed, and may by now be all that there are.
    Finish,
    Suspects {
        suspects: Vec<Suspect>,
        chosen: usize,
        less_likely: Option<String>,
    },
    /// For a variant: where to look, and edits that would mend it.
    Leads {
        note: String,
        fixes: Vec<Fix>,
    },
    /// No single edit helps.
    Beyond(String),
    /// A repair has been made, and this asks whether it is right.
    Confirm(String),
}

impl Findings {
    pub fn is_diagnosed(&self) -> bool {
        self.diagnosis.is_some()
    }

    pub fn solutions(&self) -> Option<Solutions> {
        Some(self.diagnosis.as_ref()?.solutions).filter(|solutions| solutions.count > 1)
    }

    pub fn place(&self) -> Option<usize> {
        self.place
    }

    pub(super) fn solution(&self) -> Option<Grid> {
        self.solution
    }

    pub(super) fn advice(&self) -> Option<Advice> {
        if let Some((repair, _)) = &self.mended {
            return Some(Advice::Confirm(question_after(*repair)));
        }
        let diagnosis = self.diagnosis.as_ref()?;
        Some(match self.suspects.is_empty() {
            true => Advice::Beyond(diagnosis.without_repair()),
            false => Advice::Suspects {
                suspects: self.suspects.clone(),
                chosen: self.chosen,
                less_likely: diagnosis.less_likely(SUSPECTS_SHOWN),
            },
        })
    }

    /// One sentence on where to look.
    pub(super) fn lead(&self) -> Option<String> {
        let suspect = self.suspects.get(self.chosen).map(Suspect::sentence);
        suspect.or_else(|| Some(self.diagnosis.as_ref()?.without_repair()))
    }

    pub(super) fn mark_suspects(&self, picture: &mut Picture) {
        let mut cells: Cells = self.suspects.iter().map(|suspect| suspect.cell).collect();
        cells |= self.diagnosis.as_ref().map_or(Cells::NONE, |diagnosis| diagnosis.conflict);
        cells |= self.mended.as_ref().map_or(Cells::NONE, |(repair, _)| repair.cell.into());
        for cell in cells {
            picture[cell].mark.get_or_insert(Mark::Suspect);
        }
    }

    pub(super) fn set_diagnosis(&mut self, diagnosis: Diagnosis) {
        self.suspects = diagnosis.suspects().into_iter().take(SUSPECTS_SHOWN).collect();
        self.diagnosis = Some(diagnosis);
    }

    pub(super) fn chosen_cell(&self) -> Option<Cell> {
        Some(self.suspects.get(self.chosen)?.cell)
    }

    pub(super) fn choose_next(&mut self) {
        self.chosen = (self.chosen + 1) % self.suspects.len().max(1);
    }

    pub(super) fn step_to(&mut self, place: Option<usize>) {
        self.place = place;
        self.solution = place.and(self.solution);
    }

    pub(super) fn set_solution(&mut self, place: usize, solution: Option<Grid>) {
        if self.place == Some(place) {
            self.solution = solution;
        }
    }

    /// The findings for the clues that `repair` makes of these.
    pub(super) fn after(mut self, repair: Repair) -> Self {
        let offered = self.suspects.iter().position(|suspect| suspect.cell == repair.cell);
        self.chosen = offered.unwrap_or(self.chosen);
        self.step_to(None);
        Self { mended: Some((repair, Box::new(self))), ..Self::default() }
    }

    /// Stops asking about the repair, and gives the findings from before it.
    pub(super) fn settle(&mut self) -> Option<Self> {
        self.mended.take().map(|(_, before)| *before)
    }
}

fn question_after(Repair { edit, cell, digit }: Repair) -> String {
    let question = match edit {
        Edit::Change | Edit::Add => format!("have {digit} in {cell}"),
        Edit::Remove => format!("leave {cell} empty"),
        Edit::Move(to) => format!("have {digit} in {to}, and nothing in {cell}"),
    };
    format!("Does your source {question}? The likeliest repair can be the wrong one.")
}

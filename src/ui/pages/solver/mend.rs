//! What is wrong with the puzzle, and edits that would mend it.

use leptos::prelude::*;

use super::model::Solver;
use crate::{
    sudoku::{
        Grid,
        engine::Verdict,
        repair::{Diagnosis, Edit, Repair, Suspect},
        words,
    },
    ui::components::{
        icon::{self, IconButton},
        picture::{Mark, Picture},
    },
    ui::follow::follow,
    worker::protocol::{Diagnose, NthSolution},
};

const SUSPECTS_SHOWN: usize = 3;
const REPAIRS_SHOWN: usize = 4;
/// No puzzle with fewer clues has just one solution.
pub const FEWEST_CLUES: usize = 17;

#[derive(Clone, Copy)]
pub struct Findings {
    /// Always about the clues on the board.
    pub diagnosis: Memo<Option<Diagnosis>>,
    /// The place of the solution that the visitor has stepped to.
    pub place: RwSignal<Option<usize>>,
    solution: Memo<Option<Grid>>,
}

impl Findings {
    /// `clues` gives `None` when there is nothing to mend.
    pub fn new(clues: Memo<Option<Grid>>) -> Self {
        let place = RwSignal::new(None);
        let diagnosed = follow(move || Some(Diagnose { clues: clues.get()? }));
        let stepped =
            follow(move || Some(NthSolution { clues: clues.get()?, place: place.get()? }));
        let is_current = move |asked: Grid| clues.get() == Some(asked);
        Self {
            place,
            diagnosis: Memo::new(move |_| {
                Some(diagnosed.get().filter(|(call, _)| is_current(call.clues))?.1)
            }),
            solution: Memo::new(move |_| {
                place.get().and(stepped.get().filter(|(call, _)| is_current(call.clues))?.1)
            }),
        }
    }

    pub fn suspects(self) -> Vec<Suspect> {
        let mut suspects =
            self.diagnosis.read().as_ref().map(Diagnosis::suspects).unwrap_or_default();
        suspects.truncate(SUSPECTS_SHOWN);
        suspects
    }

    pub fn picture(self, clues: &Grid) -> Picture {
        let solution = self.solution.get();
        let mut picture = Picture::of_answer(clues, &solution.unwrap_or(*clues));
        if let Some(diagnosis) = &*self.diagnosis.read() {
            if clues.filled().len() >= FEWEST_CLUES || solution.is_some() {
                picture.mark(diagnosis.solutions.differing, Mark::Differs);
            }
            let suspects = self.suspects().into_iter().map(|suspect| suspect.cell).collect();
            picture.mark((diagnosis.conflict | suspects) - clues.clashing_cells(), Mark::Suspect);
        }
        picture
    }
}

#[component]
pub fn Mend(solver: Solver) -> impl IntoView {
    let findings = solver.findings;
    let is_hidden = move || !solver.needs_mending() || solver.progress.get().is_some();
    let advice = move || {
        let diagnosis = findings.diagnosis.get()?;
        Some(match diagnosis.repairs.is_empty() {
            true => view! { <li>{diagnosis.without_repair()}</li> }.into_any(),
            false => findings
                .suspects()
                .into_iter()
                .map(|one| suspect(solver, one))
                .collect_view()
                .into_any(),
        })
    };
    let rest = move || findings.diagnosis.read().as_ref()?.less_likely(SUSPECTS_SHOWN);
    view! {
        <section class="mend" aria-label="What is wrong" hidden=is_hidden>
            <ul>{advice}</ul>
            <p hidden=move || rest().is_none()>{rest}</p>
            {view! { <Stepper solver /> }.into_any()}
        </section>
    }
}

fn suspect(solver: Solver, suspect: Suspect) -> impl IntoView {
    let button = |&repair: &Repair| {
        let Repair { edit, cell, digit } = repair;
        let (face, name) = match edit {
            Edit::Change | Edit::Add => (format!("Put {digit}"), format!("Put {digit} in {cell}")),
            Edit::Remove => ("Remove".into(), format!("Remove {cell}")),
            Edit::Move(to) => (format!("Move to {to}"), format!("Move to {to} from {cell}")),
        };
        view! { <button type="button" aria-label=name on:click=move |_| solver.mend(repair)>{face}</button> }
    };
    let buttons = suspect.repairs.iter().take(REPAIRS_SHOWN).map(button).collect_view();
    view! { <li><p>{suspect.sentence()}</p><div>{buttons}</div></li> }.into_any()
}

#[component]
fn Stepper(solver: Solver) -> impl IntoView {
    let Findings { diagnosis, place, .. } = solver.findings;
    let solutions = move || diagnosis.read().as_ref().map(|diagnosis| diagnosis.solutions);
    let count = move || solutions().map_or(0, |solutions| solutions.count);
    let text = move || {
        let solutions = solutions()?;
        Some(match place.get() {
            Some(place) => {
                format!("Solution {} of {solutions} (dotted).", words::number(place as u64 + 1))
            }
            None => format!("It has {solutions}."),
        })
    };
    let step = move |to: Option<usize>| {
        solver.answer_shown.set(false);
        place.set(to);
    };
    view! {
        <div class="stepper" hidden=move || solver.answer.get().verdict != Verdict::Multiple>
            <p aria-live=move || if place.get().is_some() { "polite" } else { "off" }>{text}</p>
            <IconButton
                icon=icon::BACK
                label="Previous solution"
                enabled=Signal::derive(move || place.get().is_some())
                press=move || step(place.get().and_then(|place| place.checked_sub(1)))
            />
            <IconButton
                icon=icon::FORWARD
                label="Next solution"
                enabled=Signal::derive(move || place.get().map_or(0, |place| place + 1) < count())
                press=move || step(Some(place.get().map_or(0, |place| place + 1)))
            />
        </div>
    }
}

//! Sending the puzzles that the visitor saves to the library.

use leptos::prelude::*;

use crate::{
    api::{self, StoredPuzzle, TITLE_LIMIT},
    model::solver::{Action, Saved, SolverState},
    sudoku::TitledPuzzle,
    ui::{calls::answered, failure::Failure, store::Store, tasks},
};

/// `stored` is given each puzzle as the library has it.
pub fn keep_saving(solver: Store<SolverState>, stored: RwSignal<Option<StoredPuzzle>>) {
    let wanted = solver.pick(|solver| solver.saving.wanted().cloned());
    tasks::run_latest(wanted, move |titled| async move {
        let result = save(titled).await;
        let saved = result.as_ref().map(|puzzle| Box::new(puzzle.into()));
        solver.act(Action::Saved(saved.map_err(|failure| failure.clone().into())));
        result.into_iter().for_each(|puzzle| stored.set(Some(puzzle)));
    });
}

impl From<&StoredPuzzle> for Saved {
    fn from(stored: &StoredPuzzle) -> Self {
        let (titled, link, verdict) =
            (stored.titled(), stored.link.clone(), stored.verdict.known());
        Self { titled, id: stored.id, link, is_listed: stored.listed, verdict }
    }
}

async fn save(titled: TitledPuzzle) -> Result<StoredPuzzle, Failure> {
    // A file's credit can be any length, and there is no field in which to shorten it.
    let credit = Some(titled.credit.chars().take(TITLE_LIMIT).collect());
    let (line, title) = (titled.line(), titled.title);
    let mut stored = match titled.puzzle.classic() {
        Some(_) => answered(api::save_puzzle(line, Some(title.clone()), credit, Some(false))).await,
        None => answered(api::save_variant(line, Some(title.clone()), credit, Some(false))).await,
    }?;
    // A puzzle that this browser has saved before comes back under the title that it had.
    if !title.is_empty() && stored.title != title {
        let renamed = answered(api::rename_puzzle(stored.id, title)).await;
        stored = renamed.map_err(|cause| Failure::NotRenamed { name: stored.name(), cause })?;
    }
    Ok(stored)
}

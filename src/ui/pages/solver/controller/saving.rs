//! Sending the puzzles that the visitor saves to the library.

use crate::{
    api::{self, TITLE_LIMIT},
    model::solver::{Action, Saved, SolverState},
    sudoku::TitledPuzzle,
    ui::{calls::answered, failure::Failure, store::Store, tasks},
};

pub fn keep_saving(solver: Store<SolverState>) {
    tasks::run_latest(
        solver.pick(|solver| solver.saving.wanted().cloned()),
        move |titled| async move {
            solver.act(Action::Saved(save(titled).await.map(Box::new).map_err(Into::into)));
        },
    );
}

async fn save(titled: TitledPuzzle) -> Result<Saved, Failure> {
    // A file's credit can be any length, and there is no field in which to shorten it.
    let credit = Some(titled.credit.chars().take(TITLE_LIMIT).collect());
    let (line, title) = (titled.line(), titled.title);
    let mut stored = match titled.puzzle.classic() {
        Some(_) => answered(api::save_puzzle(line, Some(title.clone()), credit)).await,
        None => answered(api::save_variant(line, Some(title.clone()), credit)).await,
    }?;
    // A puzzle that this browser has saved before comes back under the title that it had.
    if !title.is_empty() && stored.title != title {
        let renamed = answered(api::rename_puzzle(stored.id, title)).await;
        stored = renamed.map_err(|cause| Failure::NotRenamed { name: stored.name(), cause })?;
    }
    Ok(Saved {
        titled: stored.titled(),
        id: stored.id,
        path: stored.path(),
        verdict: stored.verdict.known(),
    })
}

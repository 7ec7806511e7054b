//! Asking workers about the puzzle. Each question is a job, cancelled when the puzzle changes.

use crate::{
    model::solver::{Action, SolverState},
    ui::{calls, store::Store, tasks},
    worker::{client::Job, protocol::RateExactly},
};

pub fn keep_analysing(solver: Store<SolverState>, wants_rating: bool) {
    let wanted = solver.pick(move |solver| {
        solver.wanted_analysis().filter(|_| wants_rating || !solver.analysis.is_unique())
    });
    tasks::run_latest(wanted, move |request| async move {
        if let Err(error) =
            calls::analyse(request, |puzzle, reply| solver.act(Action::Analysed(puzzle, reply)))
                .await
        {
            solver.act(Action::Notify(error.into()));
        }
    });
    tasks::run_latest(solver.pick(SolverState::wanted_exact_rating), move |puzzle| async move {
        let job = Job::new();
        while solver.peek(SolverState::wanted_exact_rating).as_ref() == Some(&puzzle) {
            let reply = job.ask(RateExactly { puzzle: puzzle.clone() }).await;
            solver.act(Action::RatedExactly(puzzle.clone(), reply.map_err(Into::into)));
        }
    });
}

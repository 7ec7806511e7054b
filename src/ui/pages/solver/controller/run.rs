//! The worker job that holds the run being watched, and the clock that plays it.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    model::{
        loading::Ticket,
        playback::{Playback, Transport, watch::Report},
        solver::{Action, SolverState},
    },
    sudoku::search::Landmark,
    ui::{
        browser, calls,
        components::player,
        store::Store,
        tasks::{self, Holder},
    },
    worker::{
        client::WorkerError,
        protocol::{Call, Explain, Find},
    },
};

const TICK_MS: u32 = 16;
/// With reduced motion, the board changes no more often than this.
const SLOW_TICK_MS: u32 = 500;

#[derive(Clone, Copy)]
pub struct RunJob {
    solver: Store<SolverState>,
    job: Holder,
}

impl RunJob {
    /// No run is recorded until `may_start`.
    pub fn new(
        solver: Store<SolverState>,
        may_start: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Self {
        let run =
            Self { solver, job: Holder::new(solver.pick(|solver| Some(solver.watch()?.ticket))) };
        run.keep_recording(may_start);
        let wanted_frame =
            solver.pick(|solver| Some((solver.watch()?.ticket, solver.watch()?.wanted_frame()?)));
        tasks::run_in_turn(wanted_frame, move |(ticket, at)| async move {
            solver.act(Action::Reported(ticket, calls::frame(run.job, ticket, at).await));
        });
        run.keep_time();
        run
    }

    pub async fn ask<C: Call>(self, ticket: Ticket, call: C) -> Result<C::Reply, WorkerError> {
        self.job.ask(ticket, call).await
    }

    /// Ends the run, and says why.
    pub fn fail(self, ticket: Ticket, error: WorkerError) {
        self.solver.act(Action::Reported(ticket, Report::Failed(error.into())));
    }

    pub fn jump(self, landmark: Landmark, forwards: bool) {
        self.solver.act(Action::Transport(Transport::Pause));
        let place =
            |solver: &SolverState| Some((solver.watch()?.ticket, solver.playback()?.position()));
        let Some((run, from)) = self.solver.peek(place) else { return };
        spawn_local(async move {
            match self.ask(run, Find { landmark, from, forwards }).await {
                Ok(at) => self.solver.act(Action::FoundLandmark { run, landmark, forwards, at }),
                Err(error) => self.fail(run, error),
            }
        });
    }

    fn keep_recording(self, may_start: impl Fn() -> bool + Send + Sync + 'static) {
        let unfinished = self.solver.pick(|solver| {
            let watch = solver.watch().filter(|watch| watch.playback().is_none())?;
            let strategy = watch.search().map(|search| search.strategy);
            Some((watch.ticket, watch.puzzle.clone(), strategy, watch.recorded()))
        });
        let wanted = Memo::new(move |_| unfinished.get().filter(|_| may_start()));
        tasks::run_in_turn(wanted, move |(ticket, puzzle, strategy, recorded)| async move {
            let report = match strategy {
                Some(strategy) => {
                    calls::record(self.job, (ticket, puzzle, strategy), recorded).await
                }
                None => {
                    let is_deep = self.solver.peek(|solver| solver.viewer.uses_nested_chains);
                    match self.ask(ticket, Explain { puzzle, is_deep }).await {
                        Ok((steps, seconds)) => Report::Reasoned(steps, seconds),
                        Err(error) => Report::Failed(error.into()),
                    }
                }
            };
            self.solver.act(Action::Reported(ticket, report));
        });
    }

    fn keep_time(self) {
        let is_playing =
            self.solver.pick(|solver| solver.playback().is_some_and(Playback::is_playing));
        let period = || if browser::prefers_reduced_motion() { SLOW_TICK_MS } else { TICK_MS };
        tasks::keep_time(is_playing, period, move |seconds| {
            // Most ticks change nothing that can be seen.
            self.solver.change_if(|solver| {
                let readout = |solver: &SolverState| solver.playback().map(player::Readout::from);
                let before = readout(solver);
                solver.apply(Action::Tick(seconds));
                readout(solver) != before
            });
        });
    }
}

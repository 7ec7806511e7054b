//! The worker job that holds the run being watched, and the clock that plays it.

use leptos::task::spawn_local;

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
    pub fn new(solver: Store<SolverState>) -> Self {
        let run =
            Self { solver, job: Holder::new(solver.pick(|solver| Some(solver.watch()?.ticket))) };
        run.keep_recording();
        let wanted_frame =
            solver.pick(|solver| solver.watch()?.recording().zip(solver.watch()?.wanted_frame()));
        tasks::run_in_turn(wanted_frame, move |((ticket, _), at)| async move {
            solver.act(Action::Reported(ticket, calls::frame(run.job, ticket, at).await));
        });
        run.keep_comparing();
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
        let position = self.solver.peek(|solver| solver.playback().map_or(0, Playback::position));
        self.jump_from(position, landmark, forwards);
    }

    pub fn jump_from(self, from: u64, landmark: Landmark, forwards: bool) {
        self.solver.act(Action::Transport(Transport::Pause));
        let Some((run, _)) = self.solver.peek(|solver| solver.watch()?.recording()) else { return };
        spawn_local(async move {
            match self.ask(run, Find { landmark, from, forwards }).await {
                Ok(at) => self.solver.act(Action::FoundLandmark { run, landmark, forwards, at }),
                Err(error) => self.fail(run, error),
            }
        });
    }

    fn keep_recording(self) {
        let search = self.solver.pick(move |solver| solver.watch()?.wanted_search());
        tasks::run_in_turn(search, move |request| async move {
            self.solver
                .act(Action::Reported(request.ticket, calls::record(self.job, request).await));
        });
        let steps = self.solver.pick(|solver| {
            let watch =
                solver.watch().filter(|it| it.reasoning().is_some() && it.playback().is_none())?;
            let call =
                Explain { puzzle: watch.puzzle.clone(), is_deep: solver.viewer.uses_nested_chains };
            Some((watch.ticket, call, watch.recorded()))
        });
        tasks::run_in_turn(steps, move |(ticket, call, _)| async move {
            let report = match self.ask(ticket, call).await {
                Ok((steps, seconds)) => Report::Reasoned(steps, seconds),
                Err(error) => Report::Failed(error.into()),
            };
            self.solver.act(Action::Reported(ticket, report));
        });
    }

    /// Runs the strategies that a steered run is set beside, in a job of their own.
    fn keep_comparing(self) {
        let job = Holder::new(self.solver.pick(|solver| Some(solver.watch()?.ticket)));
        tasks::run_in_turn(
            self.solver.pick(|solver| solver.watch()?.wanted_rival()),
            move |request| async move {
                let (ticket, strategy) = (request.ticket, request.strategy);
                match calls::record(job, request).await {
                    Report::Recorded(progress) => self
                        .solver
                        .act(Action::Reported(ticket, Report::Compared(strategy, progress))),
                    failure => self.solver.act(Action::Reported(ticket, failure)),
                }
            },
        );
    }

    fn keep_time(self) {
        let is_playing =
            self.solver.pick(|solver| solver.playback().is_some_and(Playback::is_playing));
        let period = || if browser::prefers_reduced_motion() { SLOW_TICK_MS } else { TICK_MS };
        tasks::keep_time(is_playing, period, move |seconds| {
            // Most ticks change nothing that can be seen.
            self.solver.change_if(|solver| {
                let readout = |solver: &SolverState| player::Readout::of(solver.watch());
                let before = readout(solver);
                solver.apply(Action::Tick(seconds));
                readout(solver) != before
            });
        });
    }
}

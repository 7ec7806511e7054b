//! One solving by logic, worked out in the worker and kept here.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    sudoku::{
        Grid,
        logic::{Position, Step, Technique},
        search::{Counts, Outcome},
    },
    ui::follow::Lease,
    worker::{
        client::WorkerError,
        protocol::{Progress, Reason},
    },
};

#[derive(Clone, Copy)]
pub struct Reasoning {
    lease: RwSignal<Option<Lease>>,
    pub steps: RwSignal<Vec<Step>>,
    /// As a search has it. A step by trial and error counts as a guess, and any other as forced.
    pub progress: RwSignal<Option<Progress>>,
}

impl Reasoning {
    pub fn new() -> Self {
        Self {
            lease: RwSignal::new(None),
            steps: RwSignal::default(),
            progress: RwSignal::new(None),
        }
    }

    /// `done` is not called if it is cancelled or replaced.
    pub fn start(self, clues: Grid, done: impl FnOnce(Result<Progress, WorkerError>) + 'static) {
        let lease = Lease::take();
        let (run, mut progress) = (lease.0, Progress::default());
        self.cancel();
        self.lease.set(Some(lease));
        self.progress.set(Some(progress));
        spawn_local(async move {
            while progress.outcome.is_none() {
                let reply = run.ask(Reason { clues }).await;
                if self.lease.read_untracked().as_ref().is_none_or(|lease| lease.0 != run) {
                    return;
                }
                let Ok((steps, seconds)) = reply else {
                    self.cancel();
                    return done(Err(reply.err().unwrap_or(WorkerError::Crashed)));
                };
                let Counts { forced, guesses, .. } = &mut progress.counts;
                for step in &steps {
                    *if step.technique == Technique::Trial {
                        &mut *guesses
                    } else {
                        &mut *forced
                    } += 1;
                }
                progress.seconds += seconds;
                progress.outcome = steps.is_empty().then_some(Outcome::Solved);
                self.steps.write().extend(steps);
                self.progress.set(Some(progress));
            }
            done(Ok(progress));
        });
    }

    pub fn cancel(self) {
        self.lease.set(None);
        self.steps.set(Vec::new());
        self.progress.set(None);
    }

    /// The step with this number, counted from 1.
    pub fn step(self, number: u64) -> Option<Step> {
        self.steps.read().get((number as usize).checked_sub(1)?).cloned()
    }

    pub fn position_before(self, clues: &Grid, number: u64) -> Position {
        let mut position = Position::of(clues);
        self.steps
            .read()
            .iter()
            .take((number as usize).saturating_sub(1))
            .for_each(|step| position.apply(step));
        position
    }
}

//! The visit that the solver's tests drive.

mod classic;
mod setting;
mod titles;
mod variants;
mod watching;

use super::*;
use crate::{
    model::{
        analysis::AnalysisReply,
        editor::{
            history::History,
            keys::{Input, Pick},
        },
        loading::LoadFrom,
        playback::{TOP_OF_DIAL, Transport, watch::Report},
        testing::*,
    },
    picture::{Mark, legend::Symbol},
    sudoku::{
        Digit, Grid, classics,
        logic::{self, RatingProgress, Solver},
        repair,
        search::{self, Strategy, Timeline},
    },
};

const TICK: f64 = 0.02;

/// The solver's page, with a worker that answers at once.
struct Visit {
    solver: SolverState,
    timeline: Option<Timeline>,
}

impl Visit {
    fn new(titled: impl Into<TitledPuzzle>) -> Self {
        let mut visit = Self { solver: SolverState::new(titled.into(), None), timeline: None };
        visit.act(Action::Arrive { kept: None, has_reduced_motion: false });
        visit
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.solver.apply(action);
        // Ratings are slow, so a test that needs one asks for it.
        while let Some(request) =
            self.solver.wanted_analysis().filter(|_| !self.solver.analysis.is_unique())
        {
            self.solver.apply(Action::Analysed(request.puzzle.clone(), analysed(&request)));
        }
        while let Some(report) = self.report() {
            self.solver.apply(Action::Reported(self.solver.watch().unwrap().ticket, report));
        }
        self
    }

    fn report(&mut self) -> Option<Report> {
        let watch = self.solver.watch()?;
        if let Some(reasoning) = watch.reasoning().filter(|_| watch.playback().is_none()) {
            let steps = steps_of(&watch.puzzle).split_off(reasoning.steps.len());
            return Some(Report::Reasoned(steps, 0.001));
        }
        let clues = watch.puzzle.classic()?;
        if let Some(request) = watch.wanted_search() {
            let mut search = search::Search::new(&clues.try_into().unwrap(), request.strategy);
            if let Some(guesses) = request.guesses {
                search = search.steered(&guesses).unwrap();
            }
            let timeline = self.timeline.insert(Timeline::of(search, search::BUDGET));
            timeline.record(search::BUDGET);
            return Some(Report::Recorded(progress_of(timeline)));
        }
        if let Some(rival) = watch.wanted_rival() {
            return Some(Report::Compared(
                rival.strategy,
                progress_of(&recorded(clues, rival.strategy)),
            ));
        }
        let at = watch.wanted_frame().filter(|&at| Some(at) != watch.shown())?;
        Some(Report::Framed(self.timeline.as_ref()?.frame(at).moment(&clues).into()))
    }

    fn type_in(&mut self, digits: &str) -> &mut Self {
        for digit in digits.chars() {
            self.act(Action::Input(Input::Type(digit as u8 - b'0')));
        }
        self
    }

    fn seek(&mut self, to: u64) -> &mut Self {
        self.act(Action::Transport(Transport::Seek(to)))
    }

    /// The seconds that pass while `test` holds.
    fn play_while(&mut self, test: impl Fn(&Playback) -> bool) -> f64 {
        let mut seconds = 0.0;
        while test(self.solver.playback().unwrap()) {
            self.act(Action::Tick(TICK));
            seconds += TICK;
        }
        seconds
    }

    fn clues(&self) -> Grid {
        self.solver.puzzle().classic().unwrap()
    }

    fn said(&self) -> String {
        let status = self.solver.status();
        format!("{} {}", status.headline, status.detail.text).trim().into()
    }

    fn first_repair(&self) -> repair::Repair {
        let Some(Advice::Suspects { suspects, chosen, .. }) = self.solver.advice() else {
            panic!()
        };
        suspects[chosen].buttons[0].repair
    }

    fn answer_save(&mut self) -> TitledPuzzle {
        let titled = self.solver.saving.wanted().unwrap().clone();
        self.act(Action::Saved(Ok(Box::new(Saved {
            titled: titled.clone(),
            id: 9,
            link: "/puzzles/9".into(),
            is_listed: true,
            verdict: Some(Verdict::Unique),
        }))));
        titled
    }
}

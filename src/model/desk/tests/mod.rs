//! The visit that the tests of the desk drive.

mod classic;
mod titles;
mod variants;

use super::*;
use crate::{
    model::{
        keys::Input,
        legend::Symbol,
        playback::{TOP_OF_DIAL, Transport},
        testing::*,
        watch::{Report, Run},
    },
    sudoku::{
        Digit, classics,
        logic::{self, Solver, Sounding},
        picture::Mark,
        repair,
        search::Timeline,
        variant::{self, formats::Published},
    },
};

const TICK: f64 = 0.02;

/// A desk, with a worker that answers at once.
struct Visit {
    desk: Desk,
    timeline: Option<Timeline>,
}

impl Visit {
    fn new(entry: impl Into<Entry>) -> Self {
        let mut visit =
            Self { desk: Desk::new(entry.into(), None, Some(Kit::whole())), timeline: None };
        visit.act(Action::Arrive { kept: None, is_calm: false });
        visit
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.desk.apply(action);
        if let Some(clues) = self.desk.wanted_diagnosis() {
            self.desk.apply(Action::Diagnosed(clues, repair::diagnose(&clues)));
        }
        if let Some(clues) = self.desk.facts().wanted_verdict() {
            self.desk.apply(Action::Judged(clues.clone(), judged(&clues)));
        }
        if let Some(clues) = self.desk.wanted_leads() {
            let published = Published::of(&clues).unwrap();
            let leads =
                Leads::of(&published, variant::repair::diagnose(&published.puzzle, || false));
            self.desk.apply(Action::FoundLeads(clues, leads));
        }
        while let Some(report) = self.report() {
            self.desk.apply(Action::Reported(self.desk.watch().unwrap().ticket, report));
        }
        self
    }

    fn report(&mut self) -> Option<Report> {
        let watch = self.desk.watch()?;
        let clues = watch.clues.classic()?;
        Some(match (watch.playback(), &watch.run) {
            (None, Run::Search(search)) => {
                let timeline = self.timeline.insert(recorded(clues, search.strategy));
                Report::Recorded(progress_of(timeline))
            }
            (None, Run::Logic(reasoning)) => {
                Report::Reasoned(steps_of(clues).split_off(reasoning.steps.len()), 0.001)
            }
            _ => {
                let at = watch.wanted_frame().filter(|&at| Some(at) != watch.shown())?;
                Report::Framed(self.timeline.as_ref()?.frame(at).moment(&clues).into())
            }
        })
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
        while test(self.desk.playback().unwrap()) {
            self.act(Action::Tick(TICK));
            seconds += TICK;
        }
        seconds
    }

    fn clues(&self) -> Grid {
        self.desk.clues().classic().unwrap()
    }

    fn said(&self) -> String {
        let status = self.desk.status();
        format!("{} {}", status.headline, status.detail.text).trim().into()
    }

    fn first_repair(&self) -> repair::Repair {
        let Some(Advice::Suspects { suspects, chosen, .. }) = self.desk.advice() else { panic!() };
        suspects[chosen].repairs[0]
    }

    fn answer_save(&mut self) -> Entry {
        let entry = self.desk.wanted_save().unwrap().clone();
        self.act(Action::Saved(Ok(Saved {
            entry: entry.clone(),
            id: 9,
            path: "/puzzles/9".into(),
            verdict: Some(Verdict::Unique),
        })));
        entry
    }
}

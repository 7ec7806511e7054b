//! What the solver's board shows, and the settings with which a run is watched.

use crate::{
    model::{
        loading::Ticket,
        playback::{
            Method, Playback, Transport,
            scenes::Aids,
            watch::{Cue, Watch},
        },
    },
    sudoku::{AnyPuzzle, search::Strategy, trace},
};

#[derive(Default)]
pub(super) enum View {
    #[default]
    Clues,
    Answer,
    Run(Box<Watch>),
}

#[derive(Default)]
pub struct Viewer {
    pub(super) view: View,
    pub aids: Aids,
    /// Whether "Like a person" goes on into nested chains.
    pub uses_nested_chains: bool,
    /// With reduced motion, nothing plays until it is asked to.
    pub(super) has_reduced_motion: bool,
    /// `None` until the visitor chooses.
    strategy: Option<Strategy>,
    by_logic: bool,
    /// Where the speed dial was last put. It is forgotten between searching and logic.
    dial: Option<u8>,
    latest_run: Ticket,
}

impl Viewer {
    pub fn strategy(&self, puzzle: &AnyPuzzle) -> Strategy {
        self.strategy.unwrap_or_else(|| trace::usual_strategy(puzzle))
    }

    pub(super) fn method(&self, puzzle: &AnyPuzzle) -> Method {
        if self.by_logic && puzzle.has_techniques() {
            Method::Logic
        } else {
            Method::Search(self.strategy(puzzle))
        }
    }

    pub(super) fn choose_method(&mut self, method: Method) {
        if self.by_logic != (method == Method::Logic) {
            (self.by_logic, self.dial) = (!self.by_logic, None);
        }
        if let Method::Search(strategy) = method {
            self.strategy = Some(strategy);
        }
    }

    /// With no move to pause at, the run plays from the start.
    pub(super) fn start_run(&mut self, puzzle: &AnyPuzzle, pause_at: Option<u64>) {
        let cue =
            Cue { pause_at: pause_at.or(self.has_reduced_motion.then_some(0)), dial: self.dial };
        let watch = Watch::new(self.latest_run.renew(), puzzle.clone(), self.method(puzzle), cue);
        self.view = View::Run(watch.into());
    }

    pub(super) fn watch(&self) -> Option<&Watch> {
        match &self.view {
            View::Run(watch) => Some(watch),
            View::Clues | View::Answer => None,
        }
    }

    pub(super) fn watch_mut(&mut self) -> Option<&mut Watch> {
        match &mut self.view {
            View::Run(watch) => Some(watch),
            View::Clues | View::Answer => None,
        }
    }

    pub(super) fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.watch_mut()?.playback_mut()
    }

    pub(super) fn is_watching(&self, run: Ticket) -> bool {
        self.watch().is_some_and(|watch| watch.ticket == run)
    }

    pub(super) fn is_recording(&self) -> bool {
        self.watch().is_some_and(|watch| watch.playback().is_none())
    }

    /// Returns whether there was a playback to drive.
    pub(super) fn transport(&mut self, transport: Transport) -> bool {
        let Some(playback) = self.playback_mut() else { return false };
        playback.apply(transport);
        if let Transport::Dial(dial) = transport {
            self.dial = Some(dial);
        }
        true
    }
}

//! What the solver's board shows, and the settings with which a run is watched.

use crate::{
    model::{
        loading::Ticket,
        playback::{
            Method, Playback, Speed, Transport,
            scenes::Aids,
            watch::{Cue, Watch},
        },
    },
    sudoku::{
        AnyPuzzle, CellDigit,
        search::{Propagation, Strategy},
        trace,
    },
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
    /// Whether the visitor chooses a search's guesses.
    pub steers: bool,
    /// The guesses of the last steered run, which hold only for its puzzle and its propagation.
    guessed: Option<(AnyPuzzle, Propagation, Vec<CellDigit>)>,
    /// The speeds that were last set. A step takes longer to read than a move, so each has its own.
    search_speed: Option<Speed>,
    logic_speed: Option<Speed>,
    latest_run: Ticket,
}

impl Viewer {
    pub fn strategy(&self, puzzle: &AnyPuzzle) -> Strategy {
        self.strategy.unwrap_or_else(|| trace::usual_strategy(puzzle))
    }

    pub(super) fn method(&self, puzzle: &AnyPuzzle) -> Method {
        if self.by_logic { Method::Logic } else { Method::Search(self.strategy(puzzle)) }
    }

    pub(super) fn choose_method(&mut self, method: Method) {
        self.by_logic = method == Method::Logic;
        self.strategy = method.strategy().or(self.strategy);
    }

    pub(super) fn choose_aids(&mut self, aids: Aids) {
        self.aids = aids;
        self.watch_mut().into_iter().for_each(|watch| watch.set_predicting(aids.hides_future));
    }

    /// Leaves the present view. A steered run's guesses are kept, so that it can go on later.
    pub(super) fn show(&mut self, view: View) {
        if let Some(watch) = self.watch().filter(|watch| watch.playback().is_some())
            && let (Some(search), Some(steering)) = (watch.search(), watch.steering())
        {
            let guesses = steering.guesses.clone();
            self.guessed = Some((watch.puzzle.clone(), search.strategy.propagation, guesses));
        }
        self.view = view;
    }

    /// With no move to pause at, the run plays from the start. A steered run has `guesses` or,
    /// without them, goes on from where it was left.
    pub(super) fn start_run(
        &mut self,
        puzzle: &AnyPuzzle,
        pause_at: Option<u64>,
        guesses: Option<Vec<CellDigit>>,
    ) {
        let (method, propagation) = (self.method(puzzle), self.strategy(puzzle).propagation);
        let is_steered = self.steers && method != Method::Logic;
        let kept = self.guessed.clone().filter(|(own, level, kept)| {
            is_steered
                && guesses.is_none()
                && own == puzzle
                && *level == propagation
                && !kept.is_empty()
        });
        let pause_at =
            kept.as_ref().map(|_| u64::MAX).or(pause_at).or(self.has_reduced_motion.then_some(0));
        let guesses =
            is_steered.then(|| guesses.or(kept.map(|(.., kept)| kept)).unwrap_or_default());
        let speed = if method == Method::Logic { self.logic_speed } else { self.search_speed };
        let mut watch = Watch::new(
            self.latest_run.renew(),
            puzzle.clone(),
            method,
            guesses,
            Cue { pause_at, speed },
        );
        watch.set_predicting(self.aids.hides_future);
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
        let speed = playback.chosen_speed;
        match self.watch().and_then(Watch::search) {
            Some(_) => self.search_speed = speed,
            None => self.logic_speed = speed,
        }
        true
    }
}

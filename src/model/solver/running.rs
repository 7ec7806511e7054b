//! Starting a run, and moving through it.

use super::{SolverState, View};
use crate::{
    model::{
        link::Link,
        playback::{Method, Transport, proof::ProofPlace, scenes::Aids, watch::Report},
        status::Notice,
    },
    sudoku::CellDigit,
};

const LOGIC_NEEDS_A_SOLUTION: &str =
    "Logic needs a puzzle that has a solution. Mend it, or choose Search.";

impl SolverState {
    /// Goes to the run that a link names, if it names one.
    pub(super) fn go_to_run(&mut self, link: &Link) {
        self.viewer.uses_nested_chains |= link.is_deep;
        link.method.into_iter().for_each(|method| self.viewer.choose_method(method));
        if link.aids != Aids::default() {
            self.viewer.choose_aids(link.aids);
        }
        if link.at.is_some() || link.plays || link.guesses.is_some() {
            self.viewer.steers = link.guesses.is_some();
            self.solve(link.at, link.guesses.clone());
        }
    }

    pub(super) fn choose_method(&mut self, method: Method) {
        if method != self.method() {
            self.viewer.choose_method(method);
            self.restart();
        }
    }

    /// While a run is watched, one with the new settings takes its place.
    pub(super) fn restart(&mut self) {
        self.notice = None;
        if self.watch().is_some() {
            self.solve(None, None);
        }
    }

    pub(super) fn solve(&mut self, pause_at: Option<u64>, guesses: Option<Vec<CellDigit>>) {
        self.show(View::Clues);
        self.editor.is_typing = false;
        self.editor.select(self.editor.cursor());
        self.analysis.set_count_aside();
        if !self.can_solve() {
            return;
        }
        // A variant's verdict may still be on its way.
        let has_no_solution =
            self.analysis.verdict().is_some() && self.analysis.solution().is_none();
        if self.method() == Method::Logic && has_no_solution {
            return self.notice = Some(Notice::problem(LOGIC_NEEDS_A_SOLUTION));
        }
        self.viewer.start_run(self.editor.puzzle(), pause_at, guesses);
    }

    pub(super) fn advance(&mut self, forwards: bool) {
        let bookmark = self.watch().and_then(|watch| watch.reading()?.bookmark());
        match bookmark.and_then(|mark| if forwards { mark.next } else { mark.back }) {
            Some(place) => self.read_to(place),
            None => self.transport(Transport::Step(if forwards { 1 } else { -1 })),
        }
    }

    pub(super) fn read_to(&mut self, place: ProofPlace) {
        self.transport(Transport::Pause);
        self.viewer.watch_mut().into_iter().for_each(|watch| watch.read_to(place));
    }

    pub(super) fn take_report(&mut self, report: Report) {
        match (self.viewer.watch_mut(), report) {
            (_, Report::Failed(problem)) => {
                self.viewer.show(View::Clues);
                self.notice = Some(problem);
            }
            (Some(watch), Report::Reasoned(steps, _))
                if steps.is_empty()
                    && watch.recorded() == 0
                    && watch.puzzle.clues().contains(&0) =>
            {
                self.take_report(Report::Failed(Notice::problem(LOGIC_NEEDS_A_SOLUTION)));
            }
            (Some(watch), report) => watch.take(report),
            (None, _) => {}
        }
    }

    pub(super) fn transport(&mut self, transport: Transport) {
        if self.viewer.transport(transport) {
            self.notice = None;
        }
    }

    /// When playback stops, plain news is cleared, since the status then has more to say.
    pub(super) fn tick(&mut self, seconds: f64) {
        let Some(playback) = self.viewer.playback_mut().filter(|it| it.is_playing()) else {
            return;
        };
        playback.tick(seconds);
        if !playback.is_playing() {
            self.notice.take_if(|notice| !notice.is_problem && notice.link.is_none());
        }
    }

    pub(super) fn jump(&mut self, to: Option<u64>, what: &str, forwards: bool) {
        self.transport(to.map_or(Transport::Pause, Transport::Seek));
        if let Some(watch) = self.watch().filter(|_| to.is_none()) {
            self.notice = Some(Notice::news(watch.nowhere_to_jump(what, forwards)));
        }
    }
}

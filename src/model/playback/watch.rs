//! Watching one run: a search's moves, or the steps of logic.

use super::{
    Method, Playback, RunKind, Transport,
    proof::{ProofPlace, ProofReader},
    scenes::{self, Aids},
};
use crate::{
    model::loading::Ticket,
    picture::{Picture, legend::Symbol},
    sudoku::{
        AnyPuzzle, Grid,
        logic::{Step, Technique},
        search::{
            Outcome, Strategy,
            view::{BEFORE_ANY_MOVE, Moment, Progress},
        },
    },
};

use super::code::{self, Line, Open};
use crate::{model::status::Notice, picture::Layout, sudoku::words};

pub struct Watch {
    pub ticket: Ticket,
    pub puzzle: AnyPuzzle,
    pub run: Run,
    pub stage: Stage,
}

pub enum Run {
    Search(Searching),
    Logic(Reasoning),
}

/// The moves stay in the worker, which gives the frame that is to be shown.
pub struct Searching {
    pub strategy: Strategy,
    pub progress: Progress,
    pub frame: Option<Box<Moment>>,
}

#[derive(Default)]
pub struct Reasoning {
    pub steps: Vec<Step>,
    /// The time spent finding them.
    pub seconds: f64,
    /// The step whose proof is being read, by its number, and how much of it has been told.
    opened: (u64, ProofPlace),
}

pub enum Stage {
    /// The worker is still finding the moves or steps.
    Recording(Cue),
    Showing(Playback),
}

/// How playback is to begin.
#[derive(Clone, Copy)]
pub struct Cue {
    /// The move to pause at. With none, it plays from the start.
    pub pause_at: Option<u64>,
    pub dial: Option<u8>,
}

/// What the worker has to say of a run.
#[derive(Clone, Debug)]
pub enum Report {
    Recorded(Progress),
    Framed(Box<Moment>),
    /// More steps and the seconds that they took. An empty list ends the run.
    Reasoned(Vec<Step>, f64),
    Failed(Notice),
}

pub fn is_single(step: &Step) -> bool {
    matches!(step.technique, Technique::LastCell | Technique::HiddenSingle | Technique::NakedSingle)
}

impl Reasoning {
    pub fn trials(&self) -> u64 {
        self.steps.iter().filter(|step| step.technique == Technique::Trial).count() as u64
    }

    /// The numbers, from 1, of the steps that go beyond singles.
    fn hard_steps(&self) -> Vec<u64> {
        (1..).zip(&self.steps).filter(|(_, step)| !is_single(step)).map(|(at, _)| at).collect()
    }
}

impl Watch {
    pub fn new(ticket: Ticket, puzzle: AnyPuzzle, method: Method, cue: Cue) -> Self {
        let run = match method {
            Method::Search(strategy) => {
                Run::Search(Searching { strategy, progress: Progress::default(), frame: None })
            }
            Method::Logic => Run::Logic(Reasoning::default()),
        };
        Self { ticket, puzzle, run, stage: Stage::Recording(cue) }
    }

    /// `None` until all of the run is recorded.
    pub fn playback(&self) -> Option<&Playback> {
        match &self.stage {
            Stage::Recording(_) => None,
            Stage::Showing(playback) => Some(playback),
        }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        match &mut self.stage {
            Stage::Recording(_) => None,
            Stage::Showing(playback) => Some(playback),
        }
    }

    pub fn search(&self) -> Option<&Searching> {
        match &self.run {
            Run::Search(search) => Some(search),
            Run::Logic(_) => None,
        }
    }

    pub fn reasoning(&self) -> Option<&Reasoning> {
        match &self.run {
            Run::Search(_) => None,
            Run::Logic(reasoning) => Some(reasoning),
        }
    }

    /// "move" or "step".
    pub fn noun(&self) -> &'static str {
        if self.search().is_some() { "move" } else { "step" }
    }

    /// The moves or steps found so far.
    pub fn recorded(&self) -> u64 {
        match &self.run {
            Run::Search(search) => search.progress.counts.moves(),
            Run::Logic(reasoning) => reasoning.steps.len() as u64,
        }
    }

    /// How many moves or steps the board shows. A search's frame comes a moment after it is wanted.
    pub fn shown(&self) -> Option<u64> {
        match &self.run {
            Run::Search(search) => Some(search.frame.as_ref()?.counts.moves()),
            Run::Logic(_) => Some(self.playback()?.position()),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.playback().is_some_and(|playback| self.shown() == Some(playback.total()))
    }

    /// How the search ended, if the board shows its last move.
    pub fn ending(&self) -> Option<Outcome> {
        self.search()?.progress.outcome.filter(|_| self.is_at_end())
    }

    pub fn wanted_frame(&self) -> Option<u64> {
        self.search().and(self.playback()).map(Playback::position)
    }

    /// The step that the board shows.
    pub fn step(&self) -> Option<&Step> {
        self.reasoning()?.steps.get((self.shown()? as usize).checked_sub(1)?)
    }

    /// That step, and how far its proof has been read.
    pub fn reading(&self) -> Option<ProofReader<'_>> {
        let (number, told) = self.reasoning()?.opened;
        Some(ProofReader {
            step: self.step()?,
            told: if self.shown() == Some(number) { told } else { ProofPlace::NOTHING },
        })
    }

    pub fn read_to(&mut self, told: ProofPlace) {
        let shown = self.shown();
        if let (Run::Logic(reasoning), Some(number)) = (&mut self.run, shown) {
            reasoning.opened = (number, told);
        }
    }

    pub fn take(&mut self, report: Report) {
        match (&mut self.run, report) {
            (Run::Search(search), Report::Recorded(progress)) => {
                search.progress = progress;
                if progress.outcome.is_some() {
                    self.show(RunKind::Moves { backtracks: progress.counts.backtracks });
                }
            }
            (Run::Search(search), Report::Framed(frame)) => {
                if let Stage::Showing(playback) = &mut self.stage {
                    let is_backtrack = !frame.undone.is_empty();
                    playback.arrive(
                        frame.counts.backtracks,
                        frame.dead_end.is_some(),
                        is_backtrack,
                    );
                }
                search.frame = Some(frame);
            }
            (Run::Logic(reasoning), Report::Reasoned(steps, seconds)) => {
                reasoning.seconds += seconds;
                if steps.is_empty() {
                    let stops = reasoning.hard_steps();
                    return self.show(RunKind::Steps { stops });
                }
                reasoning.steps.extend(steps);
            }
            _ => {}
        }
    }

    fn show(&mut self, kind: RunKind) {
        let Stage::Recording(Cue { pause_at, dial }) = self.stage else { return };
        let outcome = self.search().and_then(|search| search.progress.outcome);
        let mut playback = Playback::new(kind, self.recorded(), dial);
        playback.apply(match pause_at {
            Some(at) if at > 0 => Transport::Seek(at),
            _ if outcome == Some(Outcome::OverBudget) => Transport::Seek(u64::MAX),
            Some(_) => Transport::Pause,
            None => Transport::Toggle,
        });
        self.stage = Stage::Showing(playback);
    }

    /// `clues` is a picture of the clues.
    pub fn picture(&self, clues: Picture, aids: Aids) -> Picture {
        match &self.run {
            Run::Search(Searching { frame: None, .. }) => clues,
            Run::Search(Searching { frame: Some(frame), .. }) => {
                let mut picture = scenes::of_moment(clues, frame, aids);
                if self.playback().is_some_and(Playback::is_readable) {
                    scenes::show_causes(&mut picture, frame);
                }
                picture
            }
            Run::Logic(_) => {
                let told = self.reading().map_or(ProofPlace::NOTHING, |reading| reading.told);
                self.picture_of_steps(self.shown().unwrap_or(0), told, aids)
            }
        }
    }

    /// The picture and sentence after this many moves or steps. A search needs its moment there.
    pub fn scene(
        &self,
        clues: Picture,
        aids: Aids,
        at: u64,
        moment: Option<&Moment>,
    ) -> (Picture, String) {
        if let Some(moment) = moment {
            let mut picture = scenes::of_moment(clues, moment, aids);
            scenes::show_causes(&mut picture, moment);
            return (picture, moment.sentence.clone());
        }
        let sentence =
            self.first_steps(at).last().map_or(BEFORE_ANY_MOVE.into(), |step| step.text.clone());
        (self.picture_of_steps(at, ProofPlace::NOTHING, aids), sentence)
    }

    fn first_steps(&self, count: u64) -> &[Step] {
        self.reasoning()
            .and_then(|reasoning| reasoning.steps.get(..count as usize))
            .unwrap_or_default()
    }

    fn picture_of_steps(&self, count: u64, told: ProofPlace, aids: Aids) -> Picture {
        scenes::of_steps(
            &self.puzzle.classic().unwrap_or(Grid::EMPTY),
            self.first_steps(count),
            told,
            aids.candidates,
        )
    }

    /// Such as "Move 12 of 1,565".
    pub fn place(&self, at: u64) -> Option<String> {
        let noun = if self.search().is_some() { "Move" } else { "Step" };
        let [at, total] = [at, self.playback()?.total()].map(words::number);
        Some(format!("{noun} {at} of {total}"))
    }

    /// Such as "1,565 moves so far.", while it is being recorded.
    pub fn tally(&self) -> Option<String> {
        self.playback()
            .is_none()
            .then(|| format!("{} so far.", words::count(self.recorded(), self.noun())))
    }

    /// What to say when a jump to the next or the previous `what` finds none.
    pub fn nowhere_to_jump(&self, what: &str, forwards: bool) -> String {
        if self.search().is_some_and(|search| search.progress.counts.guesses == 0) {
            return "This search needs no guess. Try Backtracking, or Load another puzzle.".into();
        }
        format!(
            "There is no {what} {} this {}.",
            if forwards { "after" } else { "before" },
            self.noun()
        )
    }

    /// The strategy's pseudo-code, and the stack of open guesses. Only a search has them.
    pub fn code(&self, layout: &Layout) -> Option<(Vec<Line>, Vec<Open>)> {
        let (search, before_any_move) = (self.search()?, Moment::default());
        let moment = search.frame.as_deref().unwrap_or(&before_any_move);
        Some((
            code::lines(search.strategy, moment, self.ending() == Some(Outcome::Solved)),
            code::stack(moment, layout),
        ))
    }

    pub fn sentence(&self) -> String {
        match (self.reading(), self.search().and_then(|search| search.frame.as_ref())) {
            (Some(reading), _) => reading.sentence(),
            (_, Some(frame)) => frame.sentence.clone(),
            _ => BEFORE_ANY_MOVE.into(),
        }
    }

    /// Every symbol that this run may show, so that the legend doesn't change from move to move.
    pub fn symbols(&self) -> Vec<Symbol> {
        let mut symbols = vec![Symbol::Latest, Symbol::Cause];
        if self.search().is_some_and(|search| search.progress.counts.backtracks > 0) {
            symbols.extend([Symbol::DeadEnd, Symbol::TakenBack]);
        }
        symbols.extend(self.puzzle.variant().map(|_| Symbol::Rule));
        symbols
    }
}

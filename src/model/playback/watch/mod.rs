//! Watching one run: a search's moves, or the steps of logic.

mod showing;

use super::{
    Method, Playback, RunKind, Speed, Transport,
    proof::{ProofPlace, ProofReader},
    steering::Steering,
};
use crate::{
    model::{loading::Ticket, status::Notice},
    sudoku::{
        AnyPuzzle, CellDigit,
        logic::{Level, Step, Technique},
        search::{
            Outcome, Strategy,
            view::{Counts, Moment, Progress},
        },
    },
};

pub struct Watch {
    pub ticket: Ticket,
    pub puzzle: AnyPuzzle,
    pub run: Run,
    pub stage: Stage,
    /// The visitor has asked not to see what is coming.
    is_for_predicting: bool,
}

/// A search that a worker is to record.
#[derive(Clone, PartialEq)]
pub struct SearchRequest {
    pub ticket: Ticket,
    pub puzzle: AnyPuzzle,
    pub strategy: Strategy,
    /// If a person is steering it, the guesses that they have chosen so far.
    pub guesses: Option<Vec<CellDigit>>,
    /// The moves that are already recorded. With none, the search starts afresh.
    pub recorded: u64,
}

pub enum Run {
    Search(Searching),
    Logic(Reasoning),
}

/// The moves stay in the worker, which gives the frame that is to be shown.
pub struct Searching {
    pub strategy: Strategy,
    /// `None` unless the visitor chooses the guesses.
    pub steering: Option<Steering>,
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
    pub speed: Option<Speed>,
}

/// What the worker has to say of a run.
#[derive(Clone, Debug)]
pub enum Report {
    Recorded(Progress),
    Framed(Box<Moment>),
    /// How far a strategy has got, to set beside a steered run.
    Compared(Strategy, Progress),
    /// More steps and the seconds that they took. An empty list ends the run.
    Reasoned(Vec<Step>, f64),
    Failed(Notice),
}

pub fn is_single(step: &Step) -> bool {
    matches!(
        step.technique,
        Technique::LastCell
            | Technique::HiddenSingle
            | Technique::NakedSingle
            | Technique::LastInCage
    )
}

fn trials_among(steps: &[Step]) -> u64 {
    steps.iter().filter(|step| step.technique == Technique::Trial).count() as u64
}

impl Reasoning {
    pub fn trials(&self) -> u64 {
        trials_among(&self.steps)
    }

    /// The numbers, from 1, of the steps that go beyond singles and a rule's easy deductions.
    fn hard_steps(&self) -> Vec<u64> {
        let is_routine = |step: &Step| {
            is_single(step) || step.technique.is_of_a_rule() && step.rating.level() == Level::Easy
        };
        (1..).zip(&self.steps).filter(|(_, step)| !is_routine(step)).map(|(at, _)| at).collect()
    }
}

impl Watch {
    /// With `guesses`, a search is steered. Logic has no use for them.
    pub fn new(
        ticket: Ticket,
        puzzle: AnyPuzzle,
        method: Method,
        guesses: Option<Vec<CellDigit>>,
        cue: Cue,
    ) -> Self {
        let run = match method {
            Method::Search(strategy) => {
                let steering = guesses.map(Steering::new);
                Run::Search(Searching {
                    strategy,
                    steering,
                    progress: Progress::default(),
                    frame: None,
                })
            }
            Method::Logic => Run::Logic(Reasoning::default()),
        };
        Self { ticket, puzzle, run, stage: Stage::Recording(cue), is_for_predicting: false }
    }

    /// The search, for as long as it has moves to record.
    pub fn wanted_search(&self) -> Option<SearchRequest> {
        let search = self.search().filter(|search| search.progress.outcome.is_none())?;
        let guesses = search.steering.as_ref().map(|steering| steering.guesses.clone());
        Some(SearchRequest { guesses, ..self.request(search.strategy, self.recorded()) })
    }

    /// Once a steered run has ended, a strategy's run to set beside it.
    pub fn wanted_rival(&self) -> Option<SearchRequest> {
        let (strategy, recorded) = self.ending().and(self.steering())?.wanted_rival()?;
        Some(self.request(strategy, recorded))
    }

    fn request(&self, strategy: Strategy, recorded: u64) -> SearchRequest {
        SearchRequest {
            ticket: self.ticket,
            puzzle: self.puzzle.clone(),
            strategy,
            guesses: None,
            recorded,
        }
    }

    pub fn steering(&self) -> Option<&Steering> {
        self.search()?.steering.as_ref()
    }

    /// The moment on the board, if the run is waiting there for a guess.
    pub fn waiting_moment(&self) -> Option<&Moment> {
        let search = self.search().filter(|it| it.progress.outcome == Some(Outcome::Waiting))?;
        search.frame.as_deref().filter(|_| self.is_at_end())
    }

    /// The run is then recorded again. Until that is done, it takes no other change.
    pub fn change_guesses(&mut self, change: impl FnOnce(&mut Vec<CellDigit>)) {
        if let Run::Search(Searching { steering: Some(steering), progress, .. }) = &mut self.run
            && progress.outcome.is_some()
        {
            change(&mut steering.guesses);
            *progress = Progress::default();
        }
    }

    pub fn set_predicting(&mut self, is_on: bool) {
        if std::mem::replace(&mut self.is_for_predicting, is_on) != is_on {
            self.playback_mut().into_iter().for_each(Playback::forget_furthest);
        }
    }

    /// Whether nothing may give away what comes after the present move. At the end, nothing does.
    pub fn hides_future(&self) -> bool {
        (self.is_for_predicting || self.steering().is_some()) && !self.is_over()
    }

    /// The last move that the tree and the list of steps may show.
    pub fn known_until(&self) -> u64 {
        match self.playback() {
            Some(playback) if self.hides_future() => playback.position(),
            _ => u64::MAX,
        }
    }

    /// The last move of the timeline. While the future is hidden, it is the furthest that was seen.
    pub fn reach(&self) -> u64 {
        match self.playback() {
            Some(playback) if self.hides_future() => playback.furthest(),
            playback => playback.map_or(0, Playback::total),
        }
    }

    /// The counts of the whole run or, while the future is hidden, of the moves so far. For logic,
    /// a step by trial counts as a guess.
    pub fn known_counts(&self) -> Counts {
        match &self.run {
            Run::Search(search) if self.hides_future() => {
                search.frame.as_ref().map(|frame| frame.counts).unwrap_or_default()
            }
            Run::Search(search) => search.progress.counts,
            Run::Logic(_) => {
                let steps = self.first_steps(self.known_until().min(self.recorded()));
                let guesses = trials_among(steps);
                Counts { forced: steps.len() as u64 - guesses, guesses, ..Counts::default() }
            }
        }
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

    fn is_at_end(&self) -> bool {
        self.playback().is_some_and(|playback| self.shown() == Some(playback.total()))
    }

    /// Whether the board shows the run's last move, and no more will come.
    pub fn is_over(&self) -> bool {
        if self.search().is_some() { self.ending().is_some() } else { self.is_at_end() }
    }

    /// How the search ended, if the board shows its last move.
    pub fn ending(&self) -> Option<Outcome> {
        self.search()?.progress.outcome.filter(|&end| end != Outcome::Waiting && self.is_at_end())
    }

    /// The search's ticket and its length, once it is recorded. A person's guess changes the length.
    pub fn recording(&self) -> Option<(Ticket, u64)> {
        self.search()?.progress.outcome.map(|_| (self.ticket, self.recorded()))
    }

    pub fn wanted_frame(&self) -> Option<u64> {
        self.recording().and(self.playback()).map(Playback::position)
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
            (
                Run::Search(Searching { steering: Some(own), .. }),
                Report::Compared(rival, progress),
            ) => {
                own.take_rival(rival, progress);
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
        let total = self.recorded();
        let Cue { pause_at, speed } = match &mut self.stage {
            Stage::Recording(cue) => *cue,
            Stage::Showing(playback) => return playback.resize(kind, total),
        };
        let outcome = self.search().and_then(|search| search.progress.outcome);
        let mut playback = Playback::new(kind, total, speed);
        playback.apply(match pause_at {
            Some(at) if at > 0 => Transport::Seek(at),
            _ if outcome == Some(Outcome::OverBudget) => Transport::Seek(u64::MAX),
            Some(_) => Transport::Pause,
            None => Transport::Toggle,
        });
        self.stage = Stage::Showing(playback);
    }

    fn first_steps(&self, count: u64) -> &[Step] {
        self.reasoning()
            .and_then(|reasoning| reasoning.steps.get(..count as usize))
            .unwrap_or_default()
    }
}

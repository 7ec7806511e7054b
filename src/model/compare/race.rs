//! Strategies on one puzzle, and the clock that they share.

use super::standings::{self, Finish};
use crate::{
    model::{
        analysis::LiveAnalysis,
        link::Link,
        loading::Ticket,
        playback::{
            Method,
            scenes::{self, Aids},
            watch::{Report, SearchRequest},
        },
        status::Notice,
    },
    picture::Picture,
    sudoku::{
        TitledPuzzle, classics,
        search::{
            CellOrder, Strategy,
            view::{Counts, Moment, Progress},
        },
        words,
    },
};

/// The clock counts moves, and grows this many times a second, so that runs
/// of sixty moves and of a hundred million can both be watched.
const GROWTH: f64 = 10.0;
/// Recording pauses once a search has this many times as many moves as the clock shows.
const LEAD: u64 = 30;
const FEWEST_LANES: usize = 2;

/// Each named strategy has a lane, and the last is for the visitor's own mix.
pub const MIX_LANE: usize = Strategy::ALL.len();
pub const LANES: usize = MIX_LANE + 1;
const FIRST_MIX: Strategy =
    Strategy { cell_order: CellOrder::HighestDegree, ..Strategy::MOST_CROWDED };

/// The strategy that a lane starts with, which gives the lane its colour.
pub fn usual_strategy(lane: usize) -> Strategy {
    Strategy::ALL.get(lane).copied().unwrap_or(FIRST_MIX)
}

/// One strategy's part in the race.
#[derive(Clone, Debug)]
pub struct Lane {
    pub strategy: Strategy,
    pub is_entered: bool,
    progress: Progress,
    frame: Option<Box<Moment>>,
}

impl Lane {
    /// The moves up to the clock.
    pub fn counts(&self) -> Counts {
        self.frame.as_ref().map(|frame| frame.counts).unwrap_or_default()
    }

    /// The whole run, once the clock has reached its end.
    pub fn result(&self) -> Option<Progress> {
        let is_shown = self.frame.is_some() && self.progress.counts == self.counts();
        Some(self.progress).filter(|progress| progress.outcome.is_some() && is_shown)
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Waiting,
    Racing {
        clock: f64,
    },
    /// Each result is shown as soon as there is one.
    Skipping,
    Stopped(Notice),
}

pub enum Action {
    /// With reduced motion, there is no race to watch: only its results.
    SetReducedMotion(bool),
    Open(TitledPuzzle),

    Enter {
        lane: usize,
        is_entered: bool,
    },
    /// Enters the visitor's own mix.
    Mix(Strategy),
    Start,
    Skip,
    Cancel,
    /// This many seconds have passed.
    Tick(f64),
    Reported {
        race: Ticket,
        lane: usize,
        report: Report,
    },
    Fail(Notice),
}

pub struct Race {
    pub titled: TitledPuzzle,
    /// Holds the puzzle and its rules. A race never asks for the verdict.
    pub analysis: LiveAnalysis,
    pub lanes: [Lane; LANES],
    stage: Stage,
    ticket: Ticket,
    has_reduced_motion: bool,
}

impl Race {
    pub fn new() -> Self {
        let lane = |lane| Lane {
            strategy: usual_strategy(lane),
            is_entered: lane != MIX_LANE,
            progress: Progress::default(),
            frame: None,
        };
        Self {
            titled: Self::usual_puzzle(),
            analysis: LiveAnalysis::new(Self::usual_puzzle().puzzle),
            lanes: std::array::from_fn(lane),
            stage: Stage::Waiting,
            ticket: Ticket::default(),
            has_reduced_motion: false,
        }
    }

    /// The default puzzle, on which the strategies differ most.
    pub fn usual_puzzle() -> TitledPuzzle {
        (&classics::ANTI_BACKTRACKING).into()
    }

    /// The puzzle under its famous name, if it has one.
    pub fn named(titled: TitledPuzzle) -> TitledPuzzle {
        classics::ALL
            .iter()
            .find(|famous| titled.puzzle == famous.clues())
            .map_or(titled, TitledPuzzle::from)
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::SetReducedMotion(has_reduced_motion) => {
                self.has_reduced_motion = has_reduced_motion
            }
            Action::Open(titled) => {
                self.analysis.follow(&titled.puzzle);
                self.titled = titled;
                self.start();
            }

            Action::Enter { lane, is_entered } => {
                self.lanes[lane].is_entered = is_entered;
                self.start();
            }
            Action::Mix(strategy) => {
                self.lanes[MIX_LANE].strategy = strategy;
                self.apply(Action::Enter { lane: MIX_LANE, is_entered: true });
            }
            Action::Start => self.start(),
            Action::Skip if self.is_running() => self.stage = Stage::Skipping,
            Action::Cancel => {
                self.enter(Stage::Stopped(Notice::problem("The race was cancelled.")))
            }
            Action::Tick(seconds) => self.tick(seconds),
            Action::Reported { race, lane, report } if race == self.ticket => match report {
                Report::Recorded(progress) => self.lanes[lane].progress = progress,
                Report::Framed(frame) => self.lanes[lane].frame = Some(frame),
                Report::Failed(problem) => self.enter(Stage::Stopped(problem)),
                Report::Reasoned(..) | Report::Compared(..) => {}
            },
            Action::Fail(problem) => self.enter(Stage::Stopped(problem)),
            Action::Skip | Action::Reported { .. } => {}
        }
    }

    fn start(&mut self) {
        let rules = &self.analysis.rules;
        let obstacle = rules
            .fault
            .as_ref()
            .map(ToString::to_string)
            .or_else(|| rules.clashes_in_words(&self.titled.puzzle.clues()));
        self.enter(match obstacle {
            Some(obstacle) => {
                Stage::Stopped(Notice::problem(format!("No search can start: {obstacle}.")))
            }
            _ if self.entered().count() < FEWEST_LANES => {
                Stage::Stopped(Notice::problem("Tick at least two strategies."))
            }
            _ if self.has_reduced_motion => Stage::Skipping,
            _ => Stage::Racing { clock: 1.0 },
        });
    }

    fn enter(&mut self, stage: Stage) {
        self.ticket.renew();
        self.stage = stage;
        for lane in &mut self.lanes {
            (lane.progress, lane.frame) = (Progress::default(), None);
        }
    }

    /// The clock waits for any search that isn't recorded that far.
    fn tick(&mut self, seconds: f64) {
        let unfinished = self.entered().filter(|lane| lane.progress.outcome.is_none());
        let ready = unfinished.map(|lane| lane.progress.counts.moves().max(1)).min();
        if let Stage::Racing { clock } = &mut self.stage {
            *clock = (*clock * GROWTH.powf(seconds)).min(ready.unwrap_or(u64::MAX) as f64);
        }
    }

    fn entered(&self) -> impl Iterator<Item = &Lane> {
        self.lanes.iter().filter(|lane| lane.is_entered)
    }

    /// In moves. `None` when there is no race.
    fn clock(&self) -> Option<u64> {
        match self.stage {
            Stage::Racing { clock } => Some(clock as u64),
            Stage::Skipping => Some(u64::MAX),
            Stage::Waiting | Stage::Stopped(_) => None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.clock().is_some() && self.results().is_none()
    }

    pub fn needs_ticks(&self) -> bool {
        self.is_running() && self.stage != Stage::Skipping
    }

    /// The race's ticket, if this lane has a run in it.
    pub fn ticket_of(&self, lane: usize) -> Option<Ticket> {
        self.clock().filter(|_| self.lanes[lane].is_entered).map(|_| self.ticket)
    }

    /// A lane's search, if it needs more moves.
    pub fn wanted_search(&self, lane: usize) -> Option<SearchRequest> {
        let Lane { strategy, progress: Progress { counts, outcome, .. }, .. } = self.lanes[lane];
        let (ticket, recorded) = (self.ticket_of(lane)?, counts.moves());
        let is_behind = outcome.is_none() && recorded < self.clock()?.saturating_mul(LEAD);
        let puzzle = self.titled.puzzle.clone();
        is_behind.then_some(SearchRequest { ticket, puzzle, strategy, guesses: None, recorded })
    }

    /// The link to this race, with the visitor's own mix if that is in it.
    pub fn link(&self) -> Link {
        let Lane { strategy, is_entered, .. } = self.lanes[MIX_LANE];
        Link {
            method: is_entered.then_some(Method::Search(strategy)),
            ..self.titled.untitled().into()
        }
    }

    pub fn wanted_frame(&self, lane: usize) -> Option<u64> {
        let Progress { counts, outcome, .. } = self.lanes[lane].progress;
        let at = self.clock()?;
        match outcome {
            Some(_) => Some(at.min(counts.moves())),
            None => (at <= counts.moves()).then_some(at),
        }
    }

    /// Every lane's result, once all are in.
    pub fn results(&self) -> Option<Vec<Finish>> {
        self.clock()?;
        self.entered().map(|lane| Some((lane.strategy, lane.result()?))).collect()
    }

    pub fn status(&self) -> Notice {
        match (&self.stage, self.results().as_deref().and_then(standings::sentence)) {
            (Stage::Stopped(problem), _) => problem.clone(),
            (_, Some(sentence)) => Notice::news(sentence),
            _ => Notice::news(
                "The strategies are racing to solve the same puzzle. All share one clock, which counts moves and runs ten times faster each second.",
            ),
        }
    }

    pub fn picture(&self, lane: usize) -> Picture {
        let mut picture = self.analysis.picture();
        match &self.lanes[lane].frame {
            Some(frame) => {
                picture = scenes::of_moment(picture, frame, Aids::default());
                let cited = frame.cited_rule.iter().filter(|_| self.lanes[lane].result().is_none());
                cited.for_each(|cited| scenes::light(&mut picture, cited));
            }
            None => self.analysis.mark_breaches(&mut picture, &self.titled.puzzle.clues()),
        }
        picture
    }

    pub fn caption(&self, lane: usize) -> String {
        let moves = words::count(self.lanes[lane].counts().moves(), "move");
        match (self.lanes[lane].result(), &self.stage) {
            (Some(result), _) => format!("{}: {moves}", standings::ending(&result)),
            (None, Stage::Waiting) => "Getting ready…".into(),
            (None, Stage::Stopped(_)) => "Not running".into(),
            (None, Stage::Skipping) => "Searching…".into(),
            (None, _) => format!("Running: {moves}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::*;

    /// Lets a second pass, with workers that answer at once.
    fn a_second(race: &mut Race) {
        for lane in 0..race.lanes.len() {
            let Some(ticket) = race.ticket_of(lane) else { continue };
            let clues = race.titled.puzzle.classic().unwrap();
            let timeline = recorded(clues, race.lanes[lane].strategy);
            let reported = |report| Action::Reported { race: ticket, lane, report };
            race.apply(reported(Report::Recorded(progress_of(&timeline))));
            let frame = timeline.frame(race.wanted_frame(lane).unwrap());
            race.apply(reported(Report::Framed(frame.moment(&clues).into())));
        }
        race.apply(Action::Tick(1.0));
    }

    #[test]
    fn the_clock_waits_for_the_searches_and_then_grows_tenfold() {
        let mut race = Race::new();
        assert_eq!(race.caption(0), "Getting ready…");
        race.apply(Action::Open(Race::named(escargot().into())));
        race.apply(Action::Tick(5.0));
        assert_eq!((race.clock(), race.wanted_frame(0)), (Some(1), None));
        (0..4).for_each(|_| a_second(&mut race));
        assert_eq!(
            [0, 1].map(|lane| race.caption(lane)),
            ["Running: 1,000 moves", "Solved: 229 moves"]
        );
        (0..2).for_each(|_| a_second(&mut race));
        assert!(!race.is_running());
        assert!(race.status().text.starts_with("Fewest candidates needs 229 moves"));
    }

    #[test]
    fn ties_are_named() {
        let mut race = Race::new();
        race.apply(Action::SetReducedMotion(true));
        race.apply(Action::Open(easy().into()));
        a_second(&mut race);
        assert_eq!(
            race.status().text,
            "Fewest candidates, Most crowded and Hidden singles tie at 51 moves to solve it, \
             and Backtracking needs 8,365: 164 times as many."
        );
        race.apply(Action::Enter { lane: 0, is_entered: false });
        a_second(&mut race);
        assert_eq!(race.status().text, "All tie: each needs 51 moves to solve it.");
        let propagation = crate::sudoku::search::Propagation::ForwardChecking;
        race.apply(Action::Mix(Strategy { propagation, ..Strategy::BACKTRACKING }));
        a_second(&mut race);
        assert!(race.status().text.contains("and Your mix needs"));
        assert!(
            standings::csv(&race.results().unwrap())
                .contains("\nforward-checking/first/low-first,Solved,")
        );
    }
}

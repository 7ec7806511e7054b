//! The solver page's state, and everything that a visitor can do to it.

use leptos::{prelude::*, task::spawn_local};

use super::mend::Findings;
use crate::{
    api::{self, StoredPuzzle},
    sudoku::{
        Grid, Puzzle,
        engine::{self, Answer, Verdict},
        logic::{Difficulty, Level},
        repair::Repair,
        search::{Frame, Landmark, Outcome},
    },
    ui::{
        browser,
        components::{
            board,
            picture::{Mark, Picture},
        },
        link::Link,
        state::{
            editor::{Editor, Entry, Input},
            method::Method,
            playback::Playback,
            rating,
            reasoning::Reasoning,
            run::Run,
        },
    },
    worker::{
        client::WorkerError,
        protocol::{Find, Progress},
    },
};

/// How many loaded puzzles Load avoids giving again.
const RECENT_LOADS: usize = 100;
/// Any faster, and lighting up the reason for each move would only flicker.
const READABLE_SPEED: f64 = 10.0;

/// The result of the visitor's last action, shown until their next.
#[derive(Clone, PartialEq)]
pub enum Notice {
    Done(String),
    Problem(String),
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub editor: Editor,
    pub answer: Memo<Answer>,
    pub answer_shown: RwSignal<bool>,
    pub findings: Findings,
    faulty: Memo<Option<Grid>>,
    pub difficulty: Memo<Option<Difficulty>>,
    /// What Load and New puzzle keep to.
    pub level: RwSignal<Option<Level>>,
    pub method: RwSignal<Method>,
    pub run: Run,
    pub reasoning: Reasoning,
    /// Of the run or of the reasoning, whichever there is.
    pub progress: Memo<Option<Progress>>,
    pub playback: Playback,
    pub frame: Memo<Option<Frame>>,
    pub show_candidates: RwSignal<bool>,
    pub show_heat: RwSignal<bool>,
    pub notice: RwSignal<Option<Notice>>,
    loaded: StoredValue<Vec<String>>,
}

impl Solver {
    pub fn new(stored: Option<&StoredPuzzle>) -> Self {
        let editor = Editor::new(stored.map_or(Grid::EMPTY.into(), |stored| stored.clone().into()));
        let run = Run::new();
        let (reasoning, method) = (Reasoning::new(), RwSignal::default());
        let progress = Memo::new(move |_| run.progress().or(reasoning.progress.get()));
        let total = Memo::new(move |_| {
            progress.get().filter(|all| all.outcome.is_some()).map_or(0, |all| all.counts.moves())
        });
        // A step takes longer to read than a move.
        let usual_speed =
            Signal::derive(move || if method.get() == Method::Logic { 1.0 } else { 5.0 });
        let playback = Playback::new(total, usual_speed);
        let answer = Memo::new(move |_| engine::solve(&editor.clues()));
        let faulty = Memo::new(move |_| {
            Some(editor.clues())
                .filter(|&clues| clues != Grid::EMPTY && answer.get().verdict != Verdict::Unique)
        });
        Self {
            editor,
            answer,
            findings: Findings::new(faulty),
            faulty,
            answer_shown: RwSignal::new(false),
            difficulty: rating::follow_difficulty(move || {
                (answer.get().verdict == Verdict::Unique).then(|| editor.clues())
            }),
            level: RwSignal::new(None),
            method,
            reasoning,
            progress,
            run,
            playback,
            frame: run.frame(move || run.finished().map(|_| playback.position())),
            show_candidates: RwSignal::new(false),
            show_heat: RwSignal::new(false),
            notice: RwSignal::new(None),
            loaded: StoredValue::new(stored.iter().map(|stored| stored.id.to_string()).collect()),
        }
    }

    pub fn needs_mending(self) -> bool {
        self.faulty.read().is_some()
    }

    /// How the run ended, if the board shows its last move.
    pub fn ending(self) -> Option<Outcome> {
        let all = self.finished()?;
        all.outcome.filter(|_| self.shown() == Some(all.counts.moves()))
    }

    pub fn finished(self) -> Option<Progress> {
        self.progress.get().filter(|progress| progress.outcome.is_some())
    }

    /// How many moves or steps the board shows.
    pub fn shown(self) -> Option<u64> {
        match self.method.get() {
            Method::Logic => self.finished().map(|_| self.playback.position()),
            Method::Search(_) => Some(self.frame.read().as_ref()?.counts.moves()),
        }
    }

    pub fn picture(self) -> Picture {
        let clues = self.editor.clues();
        let wants_answer = self.answer_shown.get() || self.ending() == Some(Outcome::OverBudget);
        let at = self.playback.position();
        if let Some(step) = self.reasoning.step(at) {
            let position = self.reasoning.position_before(&clues, at);
            return Picture::of_step(&clues, &position, &step, self.show_candidates.get());
        }
        let mut picture = match (self.answer.get().solution, &*self.frame.read()) {
            (Some(solution), _) if wants_answer => Picture::of_answer(&clues, &solution),
            (_, Some(frame)) => self.picture_of(&clues, frame),
            _ => self.findings.picture(&clues),
        };
        if self.show_candidates.get() {
            picture.show_candidates();
        }
        picture
    }

    fn picture_of(self, clues: &Grid, frame: &Frame) -> Picture {
        let mut picture = Picture::of_frame(clues, frame);
        if !self.playback.is_playing() || self.playback.speed() <= READABLE_SPEED {
            picture.mark(frame.witnesses(clues), Mark::Reason);
        }
        if self.show_heat.get() {
            picture.show_heat(&frame.rewrites);
        }
        picture
    }

    /// Once the page is live: brings back what was typed, under whatever the address asks for.
    pub fn arrive(self, stored: Option<StoredPuzzle>) {
        self.editor.recall();
        if let Some(stored) = stored {
            self.editor.replace(stored.into());
        }
        self.follow_link();
    }

    pub fn follow_link(self) {
        match Link::parse(&browser::fragment()) {
            Some(Ok(link)) => {
                self.stop();
                if link.clues != self.editor.clues() {
                    self.editor.replace(link.clues.into());
                }
                self.method.set(link.strategy.unwrap_or(self.method.get()));
                if link.at.is_some() {
                    self.solve(link.at);
                }
            }
            Some(Err(problem)) => self.complain(problem),
            None => {}
        }
    }

    pub fn input(self, input: Input) {
        let before = self.editor.clues();
        self.editor.apply(input);
        if self.editor.clues() != before {
            self.begin_afresh();
        }
    }

    pub fn open(self, entry: Entry) {
        self.editor.replace(entry);
        self.begin_afresh();
    }

    pub fn mend(self, repair: Repair) {
        let entry = self.editor.entry.get();
        self.open(Entry { clues: repair.apply(&entry.clues), ..entry });
        self.editor.selected.set(repair.cell);
        board::focus_cell(repair.cell);
        self.tell(format!("{} is mended. Undo takes that back.", repair.cell));
    }

    pub fn load(self) {
        self.stop();
        spawn_local(async move {
            let recent = self.loaded.read_value().join(",");
            match api::random_puzzle(
                self.level.get_untracked().map(|level| level.to_string()),
                Some(recent),
            )
            .await
            {
                Ok(stored) => untrack(|| {
                    self.loaded.update_value(|ids| {
                        ids.push(stored.id.to_string());
                        ids.drain(..ids.len().saturating_sub(RECENT_LOADS));
                    });
                    self.open(stored.into());
                }),
                Err(error) => self.complain(error.message),
            }
        });
    }

    /// Records a search, then plays it or pauses at the move asked for.
    pub fn solve(self, pause_at: Option<u64>) {
        let Ok(puzzle) = Puzzle::try_from(self.editor.clues()) else { return };
        self.stop();
        let done = move |result: Result<Progress, WorkerError>| match result {
            Ok(_) if let Some(at) = pause_at => self.playback.seek(at),
            Ok(all) if all.outcome == Some(Outcome::OverBudget) => self.playback.seek(u64::MAX),
            Ok(_) if browser::prefers_reduced_motion() => {}
            Ok(_) => self.playback.play(),
            Err(error) => self.complain(error.to_string()),
        };
        match self.method.get() {
            Method::Search(strategy) => {
                self.run.start(puzzle, strategy);
                self.run.record_to(u64::MAX, done);
            }
            Method::Logic if self.answer.get().solution.is_some() => {
                self.reasoning.start(*puzzle, done)
            }
            Method::Logic => self
                .complain("Logic needs a puzzle that has a solution. Mend it, or choose a search."),
        }
    }

    pub fn jump(self, landmark: Landmark, forwards: bool) {
        let Some(run) = self.run.id() else { return };
        self.playback.pause();
        let found = run.ask(Find { landmark, from: self.playback.position(), forwards });
        spawn_local(async move {
            match found.await {
                _ if untrack(|| self.run.id()) != Some(run) => {}
                Ok(Some(at)) => {
                    self.notice.set(None);
                    self.playback.seek(at);
                }
                _ => {
                    let what = if landmark == Landmark::Guess { "guess" } else { "dead end" };
                    let side = if forwards { "after" } else { "before" };
                    self.tell(format!("There is no {what} {side} this move."));
                }
            }
        });
    }

    pub fn choose_method(self, method: Method) {
        self.method.set(method);
        self.stop();
    }

    pub fn cancel(self) {
        self.stop();
        self.tell("The search was cancelled.");
    }

    pub fn show_answer(self) {
        self.stop();
        self.answer_shown.set(true);
    }

    pub fn copy_link(self) {
        let at = self.finished().map(|_| self.playback.position());
        let strategy = at.map(|_| self.method.get());
        let address = Link { clues: self.editor.clues(), strategy, at }.to("/");
        browser::show_address(&address);
        spawn_local(async move {
            if browser::copy(&(browser::origin() + &address)).await {
                self.tell("Link copied. It holds the puzzle itself, so nothing was sent.");
            } else {
                self.complain(
                    "The clipboard is closed to this page. Copy the link from the address bar.",
                );
            }
        });
    }

    pub fn saved(self, stored: &StoredPuzzle) {
        if stored.clues == self.editor.clues() {
            self.editor.replace(stored.clone().into());
        }
        self.tell(format!("Saved as “{}”.", stored.name()));
    }

    pub fn tell(self, news: impl Into<String>) {
        self.notice.set(Some(Notice::Done(news.into())));
    }

    pub fn complain(self, problem: impl Into<String>) {
        self.notice.set(Some(Notice::Problem(problem.into())));
    }

    /// Back to the clues alone.
    fn stop(self) {
        self.run.cancel();
        self.reasoning.cancel();
        self.playback.seek(0);
        self.answer_shown.set(false);
        self.findings.place.set(None);
        self.notice.set(None);
    }

    /// After the clues change, the address must not bring the old ones back on a reload.
    fn begin_afresh(self) {
        self.stop();
        browser::show_address("/");
    }
}

//! Everything that can happen on the solver's page, and how each changes its parts.

use super::{ExactRating, ExactRatings, Repairs, Saved, SolverState, State, View};
use crate::{
    model::{
        analysis::AnalysisReply,
        editor::{
            Gesture,
            history::History,
            keys::{Input, Pick},
        },
        link::Link,
        loading::{LoadFrom, Loaded, Ticket},
        playback::{Method, Transport, proof::ProofPlace, scenes::Aids, watch::Report},
        status::Notice,
    },
    sudoku::{
        AnyPuzzle, PuzzleKind, TitledPuzzle,
        logic::{Level, RatingProgress},
        repair::Repair,
        search::Landmark,
        variant,
    },
};

pub enum Action {
    /// The page has hydrated. `kept` is the stored history of the board.
    Arrive {
        kept: Option<History<TitledPuzzle>>,
        has_reduced_motion: bool,
    },
    /// The kind and the tool that this tab had.
    ResumeChoices(PuzzleKind, usize),
    RecallRatings(ExactRatings),
    Follow(Box<Link>),
    /// Another tab has edited this board.
    CatchUp(History<TitledPuzzle>),

    Pick(usize, Pick),
    Input(Input),
    ChooseTool(usize),
    /// Changes the size, or a rule of the whole grid.
    Draw(Gesture),
    /// Whether the visitor is making a puzzle up, and not copying one.
    SetSetting(bool),
    /// There are no more clues to come.
    FinishTyping,
    TypeTitle(String),
    /// The title field has been left.
    FinishTitle,
    Clear,
    ChooseLevel(Option<Level>),
    ChooseKind(PuzzleKind),
    BeginLoad(LoadFrom),
    Save,

    NextSuspect,
    Repair(Repair),
    /// Whether the repair matches the puzzle's source.
    Confirm(bool),
    /// Starts again on a verdict or a count that was cancelled.
    CheckAgain,
    StepToSolution(Option<usize>),

    ChooseMethod(Method),
    /// Whether the visitor chooses a search's guesses.
    SetSteering(bool),
    /// During a steered run, this starts again with no guess made.
    Solve,
    /// Like `Solve`, but paused before the first move.
    SolveAndWait,
    ShowAnswer,
    ShowClues,
    /// Ends a load, a save, a recording, a verdict, a count or an exact rating.
    Cancel,
    Transport(Transport),
    /// Goes one move on or back, or through a proof one statement at a time.
    Advance {
        forwards: bool,
    },
    /// Goes to the next step beyond singles, or the one before.
    JumpToHardStep {
        forwards: bool,
    },
    ChooseAids(Aids),
    /// Goes to a place in the step's proof.
    ReadTo(ProofPlace),
    /// Rates the puzzle exactly or, during a run, reasons again with nested chains.
    UseNestedChains,

    // The rest are not the visitor's doing.
    /// This many seconds have passed.
    Tick(f64),
    Loaded(Ticket, Result<Box<Loaded>, Notice>),
    Saved(Result<Box<Saved>, Notice>),
    Analysed(AnyPuzzle, AnalysisReply),
    RatedExactly(AnyPuzzle, Result<RatingProgress, Notice>),
    Reported(Ticket, Report),
    FoundLandmark {
        run: Ticket,
        landmark: Landmark,
        forwards: bool,
        at: Option<u64>,
    },
    Notify(Notice),
}

impl SolverState {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Arrive { kept, has_reduced_motion } => {
                self.viewer.has_reduced_motion = has_reduced_motion;
                self.arrive(kept);
            }
            Action::ResumeChoices(kind, tool) => {
                self.supply.kind = kind;
                self.follow_kind();
                // The tool is restored only if the puzzle was still being entered.
                if self.editor.is_typing {
                    self.editor.sketch.choose_tool(tool);
                }
            }
            Action::RecallRatings(ratings) => {
                self.exact_ratings = ratings;
                self.recall_exact_rating();
            }
            Action::Follow(link) => {
                self.open(link.titled_like(Some(self.editor.titled())));
                self.go_to_run(&link);
            }
            Action::CatchUp(history) if history.present().puzzle == *self.puzzle() => {
                self.editor.history = history
            }
            Action::CatchUp(history) => {
                self.editor.resume(history);
                self.follow_kind();
                self.start_afresh();
            }

            Action::Pick(cell, _) if self.watch().is_some() => self.pick_while_watching(cell),
            Action::Pick(cell, pick) => self.edit(Gesture::Pick(cell, pick)),
            Action::Input(input) => self.input(input),
            Action::ChooseTool(tool) => {
                self.editor.sketch.choose_tool(tool);
                self.notice = self.tool_help().map(Notice::news);
            }
            Action::Draw(gesture) => self.edit(gesture),
            Action::SetSetting(is_setting) => {
                self.show(View::Clues);
                (self.is_setting, self.editor.needs_pad) = (is_setting, true);
                self.repairs.stop_asking();
            }
            Action::FinishTyping => (self.editor.is_typing, self.notice) = (false, None),
            Action::TypeTitle(title) => {
                self.notice = self.supply.pending.cancel().then(Notice::load_dropped);
                self.editor.set_title(&title);
            }
            Action::FinishTitle => self.editor.set_title(&self.titled().title),
            Action::Clear => self.clear(),
            Action::ChooseLevel(level) => self.supply.level = level,
            Action::ChooseKind(kind) => self.choose_kind(kind),
            Action::BeginLoad(source) if self.supply.pending.is_repeated_by(source) => {}
            Action::BeginLoad(source) => {
                self.viewer.transport(Transport::Pause);
                self.supply.pending.begin(source);
                self.notice = None;
            }
            Action::Save => {
                self.supply.pending.cancel();
                self.saving.add(self.titled());
                self.notice = None;
            }

            Action::NextSuspect => self.next_suspect(),
            Action::Repair(repair) => self.repair(repair),
            Action::Confirm(is_right) => self.confirm(is_right),
            Action::CheckAgain => {
                self.analysis.check_again();
                self.notice = None;
            }
            Action::StepToSolution(place) => {
                self.show(View::Clues);
                self.repairs.step_to(place);
            }

            Action::ChooseMethod(method) => self.choose_method(method),
            Action::SetSteering(steers) => {
                self.viewer.steers = steers;
                self.restart();
            }
            Action::Solve => self.solve(None, self.is_steering().then(Vec::new)),
            Action::SolveAndWait => self.solve(Some(0), None),
            Action::ShowAnswer if self.analysis.solution().is_none() => {}
            Action::ShowAnswer => {
                self.show(View::Answer);
                self.editor.is_typing = false;
            }
            Action::ShowClues => {
                self.show(View::Clues);
                self.editor.needs_pad = true;
            }
            Action::Cancel => self.cancel(),
            Action::Transport(transport) => self.transport(transport),
            Action::JumpToHardStep { forwards } => {
                self.jump(
                    self.playback().and_then(|playback| playback.next_stop(forwards)),
                    "hard step",
                    forwards,
                );
            }
            Action::Advance { forwards } => self.advance(forwards),
            Action::ChooseAids(aids) => self.viewer.choose_aids(aids),
            Action::ReadTo(place) => self.read_to(place),
            Action::UseNestedChains => self.use_nested_chains(),

            Action::Tick(seconds) => self.tick(seconds),
            Action::Loaded(ticket, result) if self.supply.pending.finish(ticket) => match result {
                Ok(loaded) => self.take_loaded(*loaded),
                Err(problem) => self.notice = Some(problem),
            },
            Action::Saved(result) => self.take_saved(result),
            Action::Analysed(puzzle, reply) => {
                self.analysis.take(&puzzle, reply);
                self.recall_exact_rating();
            }
            Action::RatedExactly(puzzle, reply) if puzzle == *self.puzzle() => {
                self.take_exact_rating(reply)
            }
            Action::Reported(run, report) if self.viewer.is_watching(run) => {
                self.take_report(report)
            }
            Action::FoundLandmark { run, landmark, forwards, at }
                if self.viewer.is_watching(run) =>
            {
                self.jump(
                    at,
                    if landmark == Landmark::Guess { "guess" } else { "dead end" },
                    forwards,
                );
            }
            Action::Notify(notice) => self.notice = Some(notice),
            // Late replies about a load, a puzzle or a run that has gone are ignored.
            Action::Loaded(..)
            | Action::RatedExactly(..)
            | Action::Reported(..)
            | Action::FoundLandmark { .. } => {}
        }
    }

    /// If the page was rendered with a puzzle, Undo goes from it to the stored board.
    fn arrive(&mut self, kept: Option<History<TitledPuzzle>>) {
        let rendered = self.editor.titled().clone();
        self.editor.resume(kept.unwrap_or_else(|| History::new(TitledPuzzle::default())));
        if !rendered.puzzle.is_blank() {
            self.editor.replace(rendered);
        }
        self.follow_kind();
        self.start_afresh();
    }

    /// Setting shows the solution, so it ends with a puzzle that the visitor may want to solve.
    fn open(&mut self, titled: TitledPuzzle) {
        self.is_setting &= titled.puzzle == *self.puzzle();
        self.editor.replace(titled);
        self.follow_kind();
        self.start_afresh();
    }

    fn follow_kind(&mut self) {
        let (kind, puzzle) = (self.supply.kind, self.editor.puzzle());
        self.supply.kind = if self.editor.is_typing {
            kind.while_entering(puzzle)
        } else {
            kind.on_opening(puzzle)
        };
    }

    /// After the puzzle changes, nothing that was known of the old one holds.
    fn start_afresh(&mut self) {
        self.show(View::Clues);
        self.analysis.follow(self.editor.puzzle());
        (self.repairs, self.exact_rating, self.viewer.uses_nested_chains) = Default::default();
    }

    /// The visitor has turned to something new, so a puzzle on its way must not replace it.
    pub(super) fn show(&mut self, view: View) {
        self.supply.pending.cancel();
        self.repairs.step_to(None);
        self.exact_rating.cancel();
        self.viewer.show(view);
        self.notice = None;
    }

    fn input(&mut self, input: Input) {
        const SAFE: &str = "The clues are safe while you watch. Press Edit clues to change them.";
        match self.watch() {
            _ if self.is_steering() => self.steer(input),
            Some(_) => self.notice = Some(Notice::news(SAFE)),
            None => self.edit(Gesture::Input(input)),
        }
    }

    fn edit(&mut self, gesture: Gesture) {
        let (before, prompt) = (self.editor.titled().clone(), self.editor.sketch.prompt());
        let result = self.editor.make(gesture);
        self.editor.needs_pad = true;
        if !self.puzzle().has_rules_of(&before.puzzle) {
            self.follow_kind();
        }
        if *self.editor.titled() != before {
            let was_loading = self.supply.pending.cancel();
            self.start_afresh();
            self.notice = was_loading.then(Notice::load_dropped);
        } else if self.editor.sketch.prompt() != prompt {
            self.notice = None;
        }
        if let Err(refusal) = result {
            self.notice = Some(refusal.into());
        }
    }

    fn clear(&mut self) {
        let (is_undoable, was_typing) =
            (!self.is_blank() || self.editor.history.can_undo(), self.editor.is_typing);
        let tool = self.editor.sketch.tool_number();
        // A puzzle with other rules has no blank of its own, so it leaves one of its size.
        if self.supply.kind == PuzzleKind::Variant {
            self.supply.kind = PuzzleKind::of(&variant::Puzzle::new(self.puzzle().size()).into());
        }
        self.editor.start_blank(self.supply.kind);
        if self.is_setting && !self.editor.sketch.is_drawing() {
            self.editor.sketch.choose_tool(tool);
        }
        self.start_afresh();
        self.editor.is_typing = was_typing;
        self.notice = is_undoable.then(|| Notice::news("Cleared. Undo brings the puzzle back."));
    }

    /// A board with nothing on it becomes one of that kind.
    fn choose_kind(&mut self, kind: PuzzleKind) {
        if self.state() == State::Empty {
            self.editor.start_blank(kind);
            self.start_afresh();
        }
        (self.supply.kind, self.notice) = (kind, None);
    }

    fn take_loaded(&mut self, Loaded { titled, id, link, remarks, .. }: Loaded) {
        self.supply.note_from_library(id, &titled.puzzle);
        self.supply.has_loaded |= id.is_some();
        self.open(titled);
        link.inspect(|link| self.go_to_run(link));
        self.notice = remarks.map(Notice::news);
    }

    fn take_saved(&mut self, result: Result<Box<Saved>, Notice>) {
        let sent = self.saving.finish();
        let saved = match result {
            Ok(saved) => saved,
            Err(problem) => return self.notice = Some(problem),
        };
        self.notice = Some(saved.notice());
        if saved.titled.puzzle == *self.puzzle() {
            // Saving a repaired puzzle confirms the repair.
            self.repairs.stop_asking();
            self.supply.note_from_library(Some(saved.id), &saved.titled.puzzle);
        }
        // A title typed since Save was pressed is newer than the one that came back.
        if sent == Some(self.titled()) {
            let TitledPuzzle { title, credit, .. } = saved.titled;
            self.editor.set_title(&title);
            self.editor.history.amend(TitledPuzzle { credit, ..self.titled() });
        }
    }

    fn next_suspect(&mut self) {
        if let Some(cell) = self.repairs.choose_next(&self.analysis) {
            self.editor.select(cell);
        }
    }

    fn repair(&mut self, repair: Repair) {
        let before = self.analysis.clone();
        self.editor.correct(repair.apply(self.puzzle()));
        self.editor.select(repair.cell);
        self.start_afresh();
        self.repairs = Repairs::asking_about(repair, before);
    }

    fn confirm(&mut self, is_right: bool) {
        let Some(before) = self.repairs.stop_asking() else { return };
        self.notice = None;
        if !is_right {
            self.show(View::Clues);
            self.editor.history.undo();
            self.analysis = before;
            self.next_suspect();
        }
    }

    fn recall_exact_rating(&mut self) {
        let known = self.exact_ratings.iter().find(|(puzzle, _)| puzzle == self.editor.puzzle());
        if let Some(&(_, difficulty)) = known {
            self.analysis.set_difficulty(difficulty);
            self.exact_rating = ExactRating::Done;
        }
    }

    fn use_nested_chains(&mut self) {
        match self.state() {
            _ if self.nested_chains_offer().is_none() => {}
            State::Watching => {
                self.viewer.uses_nested_chains = true;
                self.restart();
            }
            _ => {
                (self.exact_rating, self.notice) =
                    (ExactRating::UnderWay(RatingProgress::default()), None)
            }
        }
    }

    fn take_exact_rating(&mut self, reply: Result<RatingProgress, Notice>) {
        match reply.map(|progress| self.exact_rating.take(progress)) {
            Ok(Some(difficulty)) => {
                self.analysis.set_difficulty(difficulty);
                self.exact_ratings.insert(0, (self.puzzle().clone(), difficulty));
                self.viewer.uses_nested_chains = true;
            }
            Ok(None) => {}
            Err(problem) => {
                (self.exact_rating, self.notice) = (ExactRating::NotAsked, Some(problem))
            }
        }
    }

    fn cancel(&mut self) {
        let news = if self.supply.pending.cancel() {
            "Cancelled. The board is as it was."
        } else if self.saving.cancel() {
            "Stopped waiting. It may have been saved all the same, so look under Mine in the library."
        } else if self.exact_rating.cancel() {
            "The exact rating was cancelled."
        } else if self.viewer.is_recording() {
            self.analysis.cancel();
            self.viewer.uses_nested_chains = false;
            self.show(View::Clues);
            "The search was cancelled."
        } else if self.analysis.cancel() {
            if self.analysis.is_uncounted() {
                "The count was cancelled."
            } else {
                "The check was cancelled."
            }
        } else {
            return;
        };
        self.notice = Some(Notice::news(news));
    }
}

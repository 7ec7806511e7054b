//! Everything that can happen in Play, and how the game is read and stored around each action.

use super::{
    Help, Phase, Play, Tool,
    daily::Daily,
    game::{Edit, Game, Setup},
    opening::{REMOVED_ELSEWHERE, TAB_KEY, UNLISTED_KEY},
    settings::{self, Settings},
};
use crate::{
    model::{
        analysis::AnalysisReply,
        editor::{
            Gesture, Sketch,
            keys::{Input, Pick},
        },
        link::Link,
        loading::{LoadFrom, Loaded, Ticket},
        playback::proof::ProofPlace,
        status::Notice,
        storage::{self, Storages},
    },
    sudoku::{
        AnyPuzzle, PuzzleKind,
        logic::{Hint, HintRequest, Question},
    },
};

/// A longer gap between ticks means that the device slept.
const LONGEST_TICK: f64 = 5.0;

pub enum Action {
    /// The page has hydrated. Carries the puzzle in its address, if there is one.
    Arrive(Option<Box<Link>>),
    Follow(Box<Link>),
    Resume(String),
    PlayDaily(Daily),
    TakeOffered,
    ChooseKind(PuzzleKind),
    /// Starts on a blank board of the chosen kind, to copy a position in.
    EnterOwn,
    BeginLoad(LoadFrom),
    Remove(String),
    Restore,
    /// The text of a file of games.
    OpenGames(String),

    Pick(usize, Pick),
    ToggleSeveral,
    ChooseTool(Tool),
    Input(Input),
    /// A digit written with a tool other than the chosen one.
    WriteWith(Tool, u8),
    Fill,
    SetAutomatic(bool),
    Rename(String),
    EditClues,
    /// By its place among the editor's tools.
    ChooseDrawingTool(usize),
    /// Changes the size, or a rule of the whole grid.
    Draw(Gesture),
    /// Goes on from one part of the setup to the next.
    Proceed,

    /// These two say which of the player's digits are wrong.
    CheckSelection,
    CheckAll,
    /// Starts again on a verdict that was cancelled.
    CheckAgain,
    ToggleCombinations,
    /// Asks for a hint, tells more of it, or at last takes its step.
    Hint,
    Ask(Question),
    /// By its place in the list of every step.
    ChooseStep(usize),
    /// Shows the hint's proof up to this place.
    ReadTo(ProofPlace),
    SayMarksAreComplete(bool),
    SetCheckpoint,
    BackToCheckpoint,
    BackToFirstMistake,
    /// Erases the digits that a check or a hint has just called wrong.
    EraseWrongDigits,
    StartAgain,
    /// Ends a load or a verdict, or puts a hint away.
    Cancel,
    SetPaused(bool),
    ChooseSettings(Settings),

    // The rest are not the player's doing.
    /// Another tab may have changed what is stored.
    Refresh,
    SetHidden(bool),
    /// This many seconds have passed.
    Tick(f64),
    Loaded(Ticket, Result<Box<Loaded>, Notice>),
    Analysed(AnyPuzzle, AnalysisReply),
    Hinted(Box<HintRequest>, Hint),
    /// Which daily puzzle this is, if any.
    ComparedWithDailies(AnyPuzzle, Option<Daily>),
    Notify(Notice),
}

#[derive(Clone, Copy)]
pub struct Environment<'a> {
    pub storages: Storages<'a>,
    /// In milliseconds since 1970.
    pub now: u64,
}

impl Play {
    /// Every action starts from the game as it is stored, and ends by storing it. So no tab can
    /// write over another's moves, whether or not it was told of them.
    pub fn apply(&mut self, action: Action, environment: Environment) {
        if let Action::Tick(seconds) = action {
            return self.tick(seconds);
        }
        self.now = environment.now;
        self.games.refresh(&self.game.id, environment.storages.shared);
        self.catch_up(environment);
        let (before, is_arrival) = (self.game.clone(), matches!(action, Action::Arrive(_)));
        self.act(action, environment);
        self.follow_puzzle();
        let is_same_game = self.game.id == before.id && !is_arrival;
        if is_same_game && self.game != before && self.game.revision == before.revision {
            self.keep(environment);
        }
        self.fault = self.games.store(environment.storages.shared).err();
    }

    fn act(&mut self, action: Action, environment: Environment) {
        let (shared, typed) = (environment.storages.shared, self.typed.take());
        let takes_clues = self.phase().takes_clues();
        match action {
            Action::Arrive(link) => self.arrive(link, environment),
            Action::Follow(link) => self.follow(&link, environment),
            Action::Resume(id) => self.resume(&id, environment),
            Action::PlayDaily(daily) => self.play_daily(daily, environment),
            Action::TakeOffered => self.take_offered(environment),
            Action::ChooseKind(kind) => self.choose_kind(kind, environment),
            Action::EnterOwn => self.start_blank(environment),
            Action::BeginLoad(source) => self.begin_load(source),
            Action::Remove(id) => self.remove(&id, environment),
            Action::Restore => self.restore(environment),
            Action::OpenGames(text) => self.open_games(&text, environment),

            Action::Pick(cell, pick) if takes_clues => {
                self.enter(Gesture::Pick(cell, pick), environment)
            }
            Action::Input(input) if takes_clues => self.enter(Gesture::Input(input), environment),
            Action::WriteWith(_, digit) if takes_clues => {
                self.enter(Gesture::Input(Input::Type(digit)), environment)
            }
            Action::Draw(gesture) => self.enter(gesture, environment),
            Action::ChooseDrawingTool(tool) => {
                self.sketch.choose_tool(tool);
                self.remark(Notice::news(self.sketch.tool().help));
            }
            Action::Pick(cell, pick) => self.pick(cell, pick),
            Action::ToggleSeveral => self.toggle_several(),
            Action::ChooseTool(tool) => self.tool = tool,
            Action::Input(input) => self.input(input, typed),
            Action::WriteWith(tool, digit) => self.type_digit(tool, digit),
            Action::Fill => self.fill(),
            Action::SetAutomatic(is_on) => self.perform(Edit::Automatic(is_on)),
            Action::Rename(title) => self.game.set_title(title),
            Action::EditClues => {
                (self.game.setup, self.help, self.is_paused) = (Some(Setup::Clues), None, false);
                self.sketch = Sketch::default();
                self.sketch.select(self.cursor);
            }
            Action::Proceed => self.proceed(),

            Action::CheckSelection => self.check(&self.selection()),
            Action::CheckAll => self.check(&self.game.sheet().cells().collect::<Vec<_>>()),
            Action::CheckAgain => self.analysis.check_again(),
            Action::ToggleCombinations => self.shows_combinations = !self.shows_combinations,
            Action::Hint => self.hint(),
            Action::Ask(question) => self.ask(question),
            Action::ChooseStep(place) => self.choose_step(place),
            Action::ReadTo(told) => self.read_to(told),
            Action::SayMarksAreComplete(are_complete) => self.say_marks_are_complete(are_complete),
            Action::SetCheckpoint => {
                self.perform(Edit::Checkpoint);
                self.remark(Notice::news("Checkpoint set. The same menu takes you back to it."));
            }
            Action::BackToCheckpoint => self.go_back(self.game.checkpoint(), "at your checkpoint"),
            Action::BackToFirstMistake => self.back_to_first_mistake(),
            Action::EraseWrongDigits => self.erase_wrong_digits(),
            Action::StartAgain => self.go_back(Some(0), "at the start"),
            Action::Cancel => {
                if !self.pending.cancel() {
                    self.analysis.cancel();
                }
                self.help = None;
            }
            Action::SetPaused(is_paused) => {
                self.bank_time();
                (self.is_paused, self.help) = (is_paused, None);
            }
            Action::ChooseSettings(chosen) => {
                (self.settings, self.held) = (chosen, self.held.filter(|_| chosen.is_digit_first));
                self.is_paused &= chosen.shows_timer;
                // If storage is failing, the warning about the game already says so.
                _ = storage::write(shared, settings::KEY, &chosen);
            }

            Action::Refresh => {
                self.games.refresh_all(shared);
                self.settings = storage::read(shared, settings::KEY).unwrap_or(self.settings);
                self.look_for_a_correction(environment.storages);
            }
            Action::SetHidden(is_hidden) => {
                self.bank_time();
                self.is_hidden = is_hidden;
            }
            Action::Tick(seconds) => self.tick(seconds),
            Action::Loaded(ticket, result) => self.take_loaded(ticket, result, environment),
            Action::Analysed(puzzle, reply) => {
                self.analysis.take(&puzzle, reply);
                self.typed = typed;
            }
            Action::Hinted(request, reply) => self.take_hint(&request, reply),
            Action::ComparedWithDailies(puzzle, daily) => self.take_daily(puzzle, daily),
            Action::Notify(notice) => self.remark(notice),
        }
    }

    /// Updates the board from the list of games. A game that another tab has removed stays on show
    /// with no id, and is stored again only if the player goes on with it.
    pub(super) fn catch_up(&mut self, environment: Environment) {
        match self.games.get(&self.game.id).cloned() {
            Some(kept) if kept != self.game => {
                let before = std::mem::replace(&mut self.game, kept);
                if self.game.sheet() != before.sheet() {
                    self.help = None;
                    self.sketch.select(self.sketch.cursor());
                }
                self.follow_puzzle();
            }
            None if !self.game.id.is_empty() => {
                (self.game.id, self.seconds_unbanked) = (String::new(), 0.0);
                // If storage is full, it stays on the board only until a reload.
                _ = storage::write(environment.storages.tab, UNLISTED_KEY, &self.game);
                self.remark(Notice::news(REMOVED_ELSEWHERE));
            }
            _ => {}
        }
    }

    /// Brings the analysis up to date, if the game's clues have changed.
    pub(super) fn follow_puzzle(&mut self) {
        self.analysis.follow(self.game.puzzle());
    }

    /// Hands the game on the board to the list, which stores it. A blank one isn't worth keeping.
    pub(super) fn keep(&mut self, Environment { storages, now }: Environment) {
        storages.tab.remove(UNLISTED_KEY);
        if self.puzzle().is_bare() && self.game.id.is_empty() && !self.game.has_history() {
            return;
        }
        self.bank_time();
        self.game.played_at = now;
        self.game = self.games.put(self.game.clone()).clone();
        _ = storages.tab.set(TAB_KEY, &self.game.id);
    }

    fn tick(&mut self, seconds: f64) {
        if self.is_clock_running() {
            self.seconds_unbanked += seconds.min(LONGEST_TICK);
        }
    }

    pub(super) fn bank_time(&mut self) {
        self.game.seconds = self.game.seconds.saturating_add(self.seconds_unbanked as u32);
        self.seconds_unbanked = self.seconds_unbanked.fract();
    }

    pub(super) fn perform(&mut self, edit: Edit) {
        let (board, puzzle) = (self.game.sheet().board(), self.puzzle().clone());
        self.change(|game| game.perform(edit));
        let has_lost_a_digit = board
            .into_iter()
            .zip(self.game.sheet().board())
            .any(|(old, new)| old != 0 && old != new);
        if has_lost_a_digit || !self.puzzle().has_rules_of(&puzzle) {
            self.follow_puzzle();
            self.game.restore_marks(&self.analysis.rules);
        }
    }

    /// Drops the help, which was about the old position, and any load that could replace the new.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Game)) {
        let before = self.game.sheet().clone();
        change(&mut self.game);
        if *self.game.sheet() != before {
            (self.help, self.from_solver) = (None, None);
            if self.pending.cancel() {
                self.remark(Notice::load_dropped());
            }
        }
    }

    pub(super) fn remark(&mut self, notice: Notice) {
        self.help = Some(Help::Remark(notice, Vec::new()));
    }

    fn proceed(&mut self) {
        let is_correction = !self.game.sheet().is_untouched();
        (self.cursor, self.selection) = (self.cursor(), vec![self.cursor()]);
        (self.game.setup, self.tool) = match self.phase() {
            Phase::Setup(Setup::Clues) if !is_correction => (Some(Setup::Digits), Tool::Digit),
            Phase::Setup(Setup::Digits) => (Some(Setup::Marks), Tool::Centre),
            Phase::Setup(_) => (None, Tool::Digit),
            _ => return,
        };
        self.help = None;
        if self.copies_digits() {
            self.go_to_open_cell(self.game.sheet().cells());
        }
    }

    /// Going back is an edit like any other, so that one Undo reverses it.
    pub(super) fn go_back(&mut self, edits: Option<usize>, place: &str) {
        let before = self.game.sheet().clone();
        edits.into_iter().for_each(|edits| self.perform(Edit::Return(edits)));
        self.remark(Notice::news(match *self.game.sheet() == before {
            true => format!("You are {place} already."),
            false => format!("You are back {place}. Undo restores your later moves."),
        }));
    }
}

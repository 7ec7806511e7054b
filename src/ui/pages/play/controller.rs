//! Ties Play to the browser: its storage, address, keys and clock, and the worker.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    model::{
        editor::keys::Key,
        link::{self, Link},
        loading::{LoadFrom, Loaded},
        play::{
            Action, Environment, Phase, Play, Tool,
            daily::{Daily, Day},
            games::FILE_FORMAT,
        },
        status::Notice,
    },
    sudoku::{AnyPuzzle, PuzzleKind, TitledPuzzle, logic::Level},
    ui::{
        browser, calls,
        components::{board, pad, photo::Picked},
        failure::Failure,
        files,
        intake::{self, ReadScope, Source},
        storage,
        store::Store,
        tasks::{self, Task, Ticketed},
    },
    worker::{
        client::{WorkerError, ask},
        protocol::Hint,
    },
};

const TICK_MS: u32 = 1000;
/// How often the page looks whether midnight has passed.
const DATE_CHECK_MS: u32 = 30_000;

/// A dialog.
#[derive(Clone, Copy, PartialEq)]
pub enum Opened {
    Print,
    Rules,
    Settings,
    WhyNot,
}

#[derive(Clone, Copy)]
pub struct Controller {
    pub play: Store<Play>,
    pub phase: Memo<Phase>,
    /// By the player's own clock. `None` until the page is live.
    pub today: RwSignal<Option<Day>>,
    pub photo: Picked,
    pub is_zoomed: RwSignal<bool>,
    pub opened: RwSignal<Option<Opened>>,
    task: Ticketed<Task>,
}

impl Controller {
    pub fn new() -> Self {
        let play = Store::new(Play::new(fastrand::u64(..)));
        let task = Ticketed::new(play.pick(|play| play.pending.ticket()));
        let page = Self {
            play,
            phase: play.pick(Play::phase),
            today: RwSignal::new(None),
            photo: Picked::new(None),
            is_zoomed: pad::remembered_zoom(),
            opened: RwSignal::new(None),
            task,
        };
        Effect::new(move || {
            page.follow_address(|link| Some(Action::Arrive(link)));
            page.notice_visibility();
            page.listen();
            if play.peek(|play| play.game().has_history()) {
                storage::ask_to_persist();
            }
        });
        browser::name_tab(
            play.pick(|play| play.game().titled().title_or("Play, with hints").into()),
        );
        tasks::keep_time(
            play.pick(Play::is_clock_running),
            || TICK_MS,
            move |seconds| {
                page.act(Action::Tick(seconds));
            },
        );
        tasks::keep_time(Memo::new(|_| true), || DATE_CHECK_MS, move |_| page.notice_date());
        tasks::run_latest(play.pick(Play::wanted_analysis), move |request| async move {
            if let Err(error) =
                calls::analyse(request, |puzzle, reply| page.act(Action::Analysed(puzzle, reply)))
                    .await
            {
                page.act(Action::Notify(error.into()));
            }
        });
        tasks::run_latest(
            play.pick(Play::wanted_comparison_with_dailies),
            move |(puzzle, kind, level)| async move {
                page.act(Action::ComparedWithDailies(
                    puzzle.clone(),
                    daily_with(&puzzle, kind, level).await,
                ));
            },
        );
        tasks::run_latest(play.pick(Play::wanted_hint), move |request| async move {
            page.act(match ask(Hint { request: request.clone() }).await {
                Ok(reply) => Action::Hinted(request.into(), reply),
                Err(error) => Action::Notify(error.into()),
            });
        });
        page
    }

    pub fn act(self, action: Action) {
        let is_from_address = match &action {
            Action::Arrive(_) | Action::Follow(_) => true,
            Action::Loaded(_, Ok(loaded)) => loaded.practised.is_some(),
            _ => false,
        };
        let (before, game_before) =
            self.play.peek(|play| (play.puzzle().clone(), play.game().id.clone()));
        let now = js_sys::Date::now() as u64;
        storage::with(|storages| {
            self.play.change(|play| play.apply(action, Environment { storages, now }))
        });
        // A reload must come back to the game on the board, and not to a position from a link.
        let is_other_game = self.play.peek(|play| play.game().id != game_before);
        let address =
            || self.play.peek(|play| Link::from(play.game().titled().untitled()).to("/play"));
        match self.play.peek(|play| play.puzzle().clone()) {
            puzzle if puzzle == before && !is_from_address => {}
            puzzle if puzzle.is_blank() => browser::show_address("/play"),
            _ if is_other_game && !before.is_blank() && !is_from_address => {
                browser::add_address(&address())
            }
            _ => browser::show_address(&address()),
        }
    }

    /// A handler for a button that always sends the same action.
    pub fn acting(self, action: fn() -> Action) -> impl Fn() + Copy + Send + Sync {
        move || self.act(action())
    }

    /// For an action whose result is on the board, which may be scrolled away.
    pub fn show(self, action: Action) {
        self.act(action);
        browser::scroll_to_top();
    }

    /// Like `show`, for an action after which the player goes on to write.
    pub fn open(self, action: Action) {
        self.show(action);
        board::focus();
    }

    pub fn press_primary(self) {
        let (kind, level) = self.play.peek(|play| (play.kind, play.settings().level));
        match self.play.peek(Play::phase) {
            Phase::Blank => {
                if let Some(day) = today() {
                    self.play_daily(Daily::classic(day, level.unwrap_or(Level::Easy)));
                }
            }
            Phase::Setup(_) => self.open(Action::Proceed),
            Phase::Playing => self.show(Action::Hint),
            Phase::Paused => self.open(Action::SetPaused(false)),
            Phase::Finished => {
                let solved =
                    self.play.peek(|play| Some(play.analysis.difficulty()?.rating.level()));
                self.start_load(LoadFrom::Generator, calls::new_puzzle(kind, solved.or(level)));
            }
        }
    }

    pub fn generate(self) {
        let (kind, level) = self.play.peek(|play| (play.kind, play.settings().level));
        self.start_load(LoadFrom::Generator, calls::new_puzzle(kind, level));
    }

    pub fn play_daily(self, daily: Daily) {
        self.open(Action::PlayDaily(daily));
        self.send_for(async move {
            Ok(TitledPuzzle { title: daily.title(), ..puzzle_of(daily).await?.into() }.into())
        });
    }

    /// A paste or a file may be a puzzle, a picture, or a file of games.
    pub fn read(self, source: Source) {
        if let Some(file) = source.picture() {
            return self.photo.set(Some(file.clone()));
        }
        spawn_local(async move {
            match source.text().await {
                Ok(text) if text.contains(FILE_FORMAT) => self.show(Action::OpenGames(text)),
                _ => self.start_load(LoadFrom::Reader, source.first_puzzle(ReadScope::Position)),
            }
        });
    }

    pub fn bring(self, loaded: Loaded) {
        self.start_load(LoadFrom::Reader, async { Ok(loaded) });
    }

    pub fn open_games(self, file: File) {
        spawn_local(async move {
            self.show(
                Source::File(file)
                    .text()
                    .await
                    .map_or_else(|failure| Action::Notify(failure.into()), Action::OpenGames),
            );
        });
    }

    pub fn save_games(self) {
        self.act(Action::Refresh);
        let text = self.play.peek(|play| play.games().to_file());
        files::download("ninefold-games.json", &files::blob("application/json", [text.into()]));
    }

    pub fn copy_link(self) {
        let address = self.play.peek(Play::link).to("/play");
        spawn_local(async move {
            self.act(Action::Notify(match browser::copy(&(browser::origin() + &address)).await {
                true => Notice::news(
                    "Link copied. It holds your digits, and your marks as centre marks.",
                ),
                false => Notice {
                    link: Some(("Copy this link instead.".into(), address)),
                    ..Notice::problem("The clipboard is closed to this page.")
                },
            }));
        });
    }

    /// Opens what the address names. `open` gives the action for its link, or for the lack of one.
    fn follow_address(self, open: fn(Option<Box<Link>>) -> Option<Action>) {
        let fragment = browser::fragment();
        let link = Link::parse(&fragment).transpose();
        open(link.clone().ok().flatten().map(Box::new))
            .into_iter()
            .for_each(|action| self.act(action));
        if let Err(broken) = link {
            self.act(Action::Notify(broken.into()));
        }
        match link::parse_practice(&fragment) {
            Some(Ok(technique)) => self.start_load(LoadFrom::Generator, calls::exercise(technique)),
            Some(Err(broken)) => self.act(Action::Notify(broken.into())),
            None => {}
        }
    }

    fn start_load(
        self,
        source: LoadFrom,
        work: impl Future<Output = Result<Loaded, Failure>> + 'static,
    ) {
        self.open(Action::BeginLoad(source));
        self.send_for(work);
    }

    fn send_for(self, work: impl Future<Output = Result<Loaded, Failure>> + 'static) {
        self.task.start(|ticket| async move {
            self.act(Action::Loaded(ticket, work.await.map(Box::new).map_err(Into::into)))
        });
    }

    fn notice_visibility(self) {
        self.act(Action::SetHidden(document().hidden()));
        self.notice_date();
    }

    fn notice_date(self) {
        if self.today.get_untracked() != today() {
            self.today.set(today());
        }
    }

    fn listen(self) {
        intake::listen_for_one(move |source| match source {
            Ok(source) => self.read(source),
            Err(refusal) => self.show(Action::Notify(refusal)),
        });
        storage::on_change(move || self.act(Action::Refresh));
        window_event_listener_untyped("visibilitychange", move |_| self.notice_visibility());
        window_event_listener(ev::beforeunload, move |event| {
            if self.play.peek(Play::warning).is_some() {
                event.prevent_default();
            }
        });
        window_event_listener(ev::hashchange, move |_| {
            self.follow_address(|link| link.map(Action::Follow))
        });
        window_event_listener(ev::keydown, move |event| {
            let Some(key) = board::key_for_page(&event) else { return };
            let (cursor, side) = self.play.peek(|play| (play.cursor(), play.puzzle().side()));
            let input = board::input_of(&event, side).map(Action::Input);
            let movement =
                board::move_of(&event, cursor, side).map(|(cell, pick)| Action::Pick(cell, pick));
            let corner =
                key.shifted_value(side).map(|digit| Action::WriteWith(Tool::Corner, digit));
            // Letters are shortcuts only on the board, so that they can't fire by surprise.
            let shortcut = self.shortcut(&key).filter(|_| browser::is_within(&event, ".board"));
            if let Some(action) = corner.or(input).or(movement).or(shortcut) {
                event.prevent_default();
                self.act(action);
                board::focus();
            }
        });
    }

    fn shortcut(self, key: &Key) -> Option<Action> {
        let (tool, phase, side) =
            self.play.peek(|play| (play.tool(), play.phase(), play.puzzle().side()));
        Some(match key.plain().and(key.letter())? {
            'm' if tool == Tool::Centre => Action::ChooseTool(Tool::Digit),
            'm' => Action::ChooseTool(Tool::Centre),
            'h' => Action::Hint,
            'p' if self.play.peek(Play::timer).is_some() => {
                Action::SetPaused(phase != Phase::Paused)
            }
            letter => {
                Action::ChooseTool(Tool::ALL.into_iter().find(|own| own.letter(side) == letter)?)
            }
        })
    }
}

/// By the player's own clock.
fn today() -> Option<Day> {
    let now = js_sys::Date::new_0();
    Day::new(now.get_full_year(), now.get_month() + 1, now.get_date())
}

async fn puzzle_of(daily: Daily) -> Result<AnyPuzzle, WorkerError> {
    calls::generate(daily.kind(), Some(daily.level), daily.seed()).await
}

/// Makes the recent daily puzzles of a kind and a level, until one is this puzzle.
async fn daily_with(puzzle: &AnyPuzzle, kind: PuzzleKind, level: Level) -> Option<Daily> {
    for daily in Daily::recent(today()?, kind, level) {
        if puzzle_of(daily).await.ok()? == *puzzle {
            return Some(daily);
        }
    }
    None
}

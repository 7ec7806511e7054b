//! Ties Play to the browser: its storage, address, keys and clock, and the worker.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    model::{
        daily::{Daily, Day},
        errand::{Brought, Errand},
        games::FILE_FORMAT,
        keys::Key,
        link::{self, Link},
        play::{Action, Phase, Play, Query, Surroundings, Tool},
        settings::Settings,
        status::Notice,
    },
    sudoku::{Grid, logic::Level},
    ui::{
        browser, calls,
        components::{board, photo::Picked},
        files,
        intake::{self, Source, Taking},
        kit, storage,
        store::Store,
        tasks::{self, Task, Ticketed},
    },
    worker::{
        client::{WorkerError, ask},
        protocol::{Advise, ForceMove, Rate},
    },
};

const TICK_MS: u32 = 1000;
/// How often the page looks whether midnight has passed.
const DATE_CHECK_MS: u32 = 30_000;

#[derive(Clone, Copy)]
pub struct Controller {
    pub play: Store<Play>,
    pub phase: Memo<Phase>,
    /// By the player's own clock. `None` until the page is live.
    pub today: RwSignal<Option<Day>>,
    pub photo: Picked,
    pub is_zoomed: RwSignal<bool>,
    errand: Ticketed<Task>,
}

impl Controller {
    pub fn new() -> Self {
        let play = Store::new(Play::new(None, fastrand::u64(..)));
        let errand = Ticketed::new(play.pick(|play| Some(play.errand()?.0)));
        let page = Self {
            play,
            phase: play.pick(Play::phase),
            today: RwSignal::new(None),
            photo: Picked::new(None),
            is_zoomed: RwSignal::new(false),
            errand,
        };
        Effect::new(move || {
            let fragment = browser::fragment();
            page.act(Action::Arrive(link::parse_position(&fragment)));
            page.practise(&fragment);
            page.notice_visibility();
            page.listen();
            if play.peek(|play| play.game().has_history()) {
                storage::ask_to_persist();
            }
        });
        browser::name_tab(
            play.pick(|play| play.game().entry().title_or("Play, with hints").into()),
        );
        tasks::keep_time(
            play.pick(Play::is_clock_running),
            || TICK_MS,
            move |seconds| {
                page.act(Action::Tick(seconds));
            },
        );
        tasks::keep_time(Memo::new(|_| true), || DATE_CHECK_MS, move |_| page.notice_date());
        let take = move |reply: Result<Action, WorkerError>| {
            page.act(
                reply.unwrap_or_else(|error| Action::Notify(Notice::problem(error.to_string()))),
            );
        };
        kit::fetch_for(play.pick(|play| play.facts().wanted_kit()), move |kit| {
            take(kit.map(Action::Equip))
        });
        tasks::pursue(play.pick(|play| play.facts().wanted_verdict()), move |clues| async move {
            let judged =
                calls::judge(&clues, |judging| page.act(Action::Judged(clues.clone(), judging)));
            judged.await.unwrap_or_else(|error| take(Err(error)));
        });
        tasks::pursue(play.pick(Play::wanted_forced_move), move |board| async move {
            let reply = ask(ForceMove { board: board.clone() }).await;
            take(reply.map(|found| Action::Forced(board, found)));
        });
        tasks::pursue(play.pick(Play::wanted_rating), move |clues| async move {
            take(ask(Rate { clues }).await.map(|rating| Action::Rated(clues, rating)));
        });
        tasks::pursue(
            play.pick(Play::wanted_comparison_with_dailies),
            move |(clues, level)| async move {
                page.act(Action::ComparedWithDailies(clues, daily_with(clues, level).await));
            },
        );
        tasks::pursue(play.pick(Play::wanted_hint), move |query| async move {
            let Query { clues, entries, eliminated: struck, question } = query.clone();
            take(
                ask(Advise { clues, entries, struck, question })
                    .await
                    .map(|reply| Action::Advised(query, reply)),
            );
        });
        page
    }

    pub fn act(self, action: Action) {
        let is_from_address = matches!(
            action,
            Action::Arrive(_)
                | Action::Follow(_)
                | Action::Brought(_, Ok(Brought { exercise: Some(_), .. }))
        );
        let (before, game_before) =
            self.play.peek(|play| (play.clues().clone(), play.game().id.clone()));
        let now = js_sys::Date::now() as u64;
        storage::with(|storages| {
            self.play.change(|play| play.apply(action, Surroundings { storages, now }))
        });
        // A reload must come back to the game on the board, and not to a position from a link.
        let is_other_game = self.play.peek(|play| play.game().id != game_before);
        match self.play.peek(|play| play.clues().clone()) {
            clues if clues == before && !is_from_address => {}
            clues if clues.is_blank() => browser::show_address("/play"),
            clues if is_other_game && !before.is_blank() && !is_from_address => {
                browser::add_address(&Link::from(clues).to("/play"));
            }
            clues => browser::show_address(&Link::from(clues).to("/play")),
        }
    }

    /// For a button that always does the same.
    pub fn acting(self, action: fn() -> Action) -> impl Fn() + Copy + Send + Sync {
        move || self.act(action())
    }

    /// For an action whose result is on the board, which may be scrolled away.
    pub fn show(self, action: Action) {
        self.act(action);
        browser::scroll_to_top();
    }

    /// The same, for one that the player goes on from by writing.
    pub fn open(self, action: Action) {
        self.show(action);
        board::focus();
    }

    pub fn press_primary(self) {
        let Settings { genre, level, .. } = self.play.peek(Play::settings);
        match self.play.peek(Play::phase) {
            Phase::Blank => {
                if let Some(day) = today() {
                    self.play_daily(Daily { day, level: level.unwrap_or(Level::Easy) });
                }
            }
            Phase::Setup(_) => self.open(Action::Proceed),
            Phase::Playing => self.show(Action::Hint),
            Phase::Paused => self.open(Action::SetPaused(false)),
            Phase::Finished => {
                let solved = self.play.peek(|play| Some(play.difficulty()?.rating.level()));
                self.run_errand(Errand::Generate, calls::generate(genre, solved.or(level)));
            }
        }
    }

    pub fn generate(self) {
        let Settings { genre, level, .. } = self.play.peek(Play::settings);
        self.run_errand(Errand::Generate, calls::generate(genre, level));
    }

    pub fn play_daily(self, daily: Daily) {
        self.open(Action::PlayDaily(daily));
        self.send_for(calls::make(daily.recipe(), daily.title()));
    }

    /// A paste or a file may be a puzzle, a picture, or a file of games.
    pub fn read(self, source: Source) {
        if let Some(file) = source.picture() {
            return self.photo.set(Some(file.clone()));
        }
        spawn_local(async move {
            match source.text().await {
                Ok(text) if text.contains(FILE_FORMAT) => self.act(Action::OpenGames(Ok(text))),
                _ => self.run_errand(Errand::Read, source.first_puzzle(Taking::Position)),
            }
        });
    }

    pub fn bring(self, brought: Brought) {
        self.run_errand(Errand::Read, async { Ok(brought) });
    }

    pub fn open_games(self, file: File) {
        spawn_local(async move { self.act(Action::OpenGames(Source::File(file).text().await)) });
    }

    pub fn save_games(self) {
        self.act(Action::Refresh);
        let text = self.play.peek(|play| play.games().to_file());
        files::download("ninefold-games.json", &files::blob("application/json", [text.into()]));
    }

    pub fn copy_link(self) {
        let address = self.play.peek(|play| {
            link::to_position(&play.game().entry(), &play.game().sheet().jotted(&play.facts().plan))
        });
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

    /// If the address asks for that.
    fn practise(self, fragment: &str) {
        match link::parse_practice(fragment) {
            Some(Ok(technique)) => self.run_errand(Errand::Generate, calls::exercise(technique)),
            Some(Err(problem)) => self.act(Action::Notify(Notice::problem(problem))),
            None => {}
        }
    }

    fn run_errand(
        self,
        errand: Errand,
        work: impl Future<Output = Result<Brought, String>> + 'static,
    ) {
        self.open(Action::Begin(errand));
        self.send_for(work);
    }

    fn send_for(self, work: impl Future<Output = Result<Brought, String>> + 'static) {
        self.errand.start(|ticket| async move { self.act(Action::Brought(ticket, work.await)) });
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
            Err(refusal) => self.act(Action::Notify(refusal)),
        });
        storage::on_change(move || self.act(Action::Refresh));
        window_event_listener_untyped("visibilitychange", move |_| self.notice_visibility());
        window_event_listener(ev::beforeunload, move |event| {
            if self.play.peek(Play::warning).is_some() {
                event.prevent_default();
            }
        });
        window_event_listener(ev::hashchange, move |_| {
            let fragment = browser::fragment();
            if let Some(link) = link::parse_position(&fragment) {
                self.act(Action::Follow(link));
            }
            self.practise(&fragment);
        });
        window_event_listener(ev::keydown, move |event| {
            let Some(key) = board::key_for_page(&event) else { return };
            let (cursor, side) = self.play.peek(|play| (play.cursor(), play.clues().side()));
            let input = board::input_of(&event, side).map(Action::Input);
            let movement =
                board::move_of(&event, cursor, side).map(|(cell, pick)| Action::Pick(cell, pick));
            let corner = key.shifted_digit().map(|digit| Action::WriteWith(Tool::Corner, digit));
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
        let (tool, phase) = self.play.peek(|play| (play.tool(), play.phase()));
        Some(match key.plain().and(key.letter())? {
            'm' if tool == Tool::Centre => Action::ChooseTool(Tool::Digit),
            'm' => Action::ChooseTool(Tool::Centre),
            'h' => Action::Hint,
            'p' if self.play.peek(Play::timer).is_some() => {
                Action::SetPaused(phase != Phase::Paused)
            }
            letter => Action::ChooseTool(Tool::ALL.into_iter().find(|(.., own)| *own == letter)?.0),
        })
    }
}

/// By the player's own clock.
fn today() -> Option<Day> {
    let now = js_sys::Date::new_0();
    Day::new(now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// Makes the recent daily puzzles of a level, until one has these clues.
async fn daily_with(clues: Grid, level: Level) -> Option<Daily> {
    for daily in Daily::recent(today()?, level) {
        if calls::make(daily.recipe(), daily.title()).await.ok()?.entry.clues == clues {
            return Some(daily);
        }
    }
    None
}

//! Ties the desk to the browser: its storage, address, keys and clock, the worker and the server.

use leptos::{ev, prelude::*, task::spawn_local};

use super::{
    on_demand::{self, LaterViews},
    shelf,
};
use crate::{
    model::{
        boards,
        desk::{Action, Desk, State},
        errand::{Brought, Errand, Ticket},
        kit::Kit,
        link::{self, Link},
        method::Method,
        playback::{Playback, Transport},
        scenes::Aids,
        status::Notice,
        storage::{Fault, read, write},
        watch::Report,
    },
    sudoku::search::Landmark,
    ui::{
        browser, calls,
        components::{board, photo::Picked, player},
        intake::{self, Source, Taking},
        kit, storage,
        store::Store,
        tasks::{self, Holder, Task, Ticketed},
    },
    worker::{
        client::{self, Job, WorkerError, ask},
        protocol::{Diagnose, Find, FindLeads, Module, NthSolution, Rate, RateDeep, Reason},
    },
};

const TICK_MS: u32 = 16;
/// With reduced motion, the board changes no more often than this.
const CALM_TICK_MS: u32 = 500;

/// A dialog.
#[derive(Clone, Copy, PartialEq)]
pub enum Opened {
    Embed,
    Export,
    Film,
    Print,
    Recent,
    Rules,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solver,
    /// It only plays the run in its address.
    Embedded,
}

#[derive(Clone, Copy)]
pub struct Controller {
    role: Role,
    /// Present has been asked for. It lasts no longer than the run.
    pub wants_stage: RwSignal<bool>,
    pub desk: Store<Desk>,
    pub state: Memo<State>,
    /// The worker job of the run that is being watched.
    pub run: Holder,
    /// `None` until their code has been fetched.
    pub later_views: RwSignal<Option<LaterViews>>,
    pub opened: RwSignal<Option<Opened>>,
    pub prints_solution: RwSignal<bool>,
    pub is_zoomed: RwSignal<bool>,
    /// Why the board isn't being kept, if it isn't.
    pub fault: RwSignal<Option<Fault>>,
    pub photo: Picked,
    errand: Ticketed<Task>,
}

impl Controller {
    pub fn new(desk: Desk, role: Role) -> Self {
        let desk = Store::new(desk);
        let run = Holder::new(desk.pick(|desk| Some(desk.watch()?.ticket)));
        let page = Self {
            role,
            wants_stage: RwSignal::new(false),
            desk,
            state: desk.pick(Desk::state),
            run,
            later_views: RwSignal::new(None),
            opened: RwSignal::new(None),
            prints_solution: RwSignal::new(false),
            is_zoomed: RwSignal::new(false),
            fault: RwSignal::new(None),
            photo: Picked::new(None),
            errand: Ticketed::new(desk.pick(|desk| Some(desk.errand()?.0))),
        };
        Effect::new(move || {
            page.arrive();
            page.listen_to_the_player();
            if role == Role::Solver {
                page.listen();
            }
            client::warm(Module::Search);
        });
        browser::name_tab(desk.pick(Desk::name));
        page.examine_clues();
        page.fetch_later_views();
        kit::fetch_for(desk.pick(Desk::wanted_kit), move |kit| page.equip(kit));
        page.drive_run();
        if role == Role::Embedded {
            return page;
        }
        Effect::new(move || {
            if page.state.get() != State::Watching {
                page.wants_stage.set(false);
            }
        });
        page.rate_clues();
        page.keep_place();
        tasks::pursue(desk.pick(|desk| desk.wanted_save().cloned()), move |entry| async move {
            page.act(Action::Saved(shelf::save(entry).await));
        });
        page
    }

    pub fn act(self, action: Action) {
        let is_from_address = matches!(action, Action::Arrive { .. } | Action::Follow(_));
        let is_caught_up = matches!(action, Action::CatchUp(_));
        let facts = |desk: &Desk| (desk.history().changes(), desk.titled());
        let (changes, entry) = self.desk.peek(facts);
        self.desk.change(|desk| desk.apply(action));
        if self.role == Role::Embedded {
            return;
        }
        self.desk.peek(|desk| {
            if desk.history().changes() != changes && !is_caught_up {
                self.fault
                    .set(storage::with(|storages| boards::keep(desk.history(), storages)).err());
            }
            // The address must not bring the old clues or the old title back on a reload.
            if desk.titled() != entry && !is_from_address {
                browser::show_address("/");
            }
        });
    }

    pub fn equip(self, kit: Result<Kit, WorkerError>) {
        self.take(kit.map(Action::Equip));
    }

    /// Acts on a worker's reply, or says why there is none.
    fn take(self, reply: Result<Action, WorkerError>) {
        self.act(reply.unwrap_or_else(|error| Action::Notify(Notice::problem(error.to_string()))));
    }

    /// For a button that always does the same.
    pub fn acting(self, action: fn() -> Action) -> impl Fn() + Copy + Send + Sync {
        move || self.act(action())
    }

    pub fn is_busy_with(self, errand: Errand) -> Memo<bool> {
        self.desk.pick(move |desk| desk.errand().is_some_and(|(_, current)| current == errand))
    }

    pub fn load(self) {
        let (level, recent) = self.desk.peek(|desk| (desk.level(), desk.loaded().to_vec()));
        self.run_errand(Errand::Load, shelf::load(self.desk.peek(Desk::genre), level, recent));
    }

    pub fn generate(self) {
        self.run_errand(
            Errand::Generate,
            self.desk.peek(|desk| calls::generate(desk.genre(), desk.level())),
        );
    }

    pub fn read(self, source: Source) {
        match source.picture() {
            Some(file) => self.photo.set(Some(file.clone())),
            None => self.run_errand(Errand::Read, source.first_puzzle(Taking::Clues)),
        }
    }

    /// If these clues mend a game's, Play corrects that game without asking again.
    pub fn hand_over_to_play(self) {
        let clues = self.desk.peek(|desk| desk.clues().clone());
        _ = storage::with(|storages| write(storages.tab, boards::HANDOVER_KEY, &clues));
    }

    /// Shows at once a puzzle that has already been read.
    pub fn bring(self, brought: Brought) {
        self.run_errand(Errand::Read, async { Ok(brought) });
    }

    pub fn solve(self) {
        self.act(Action::Solve);
        browser::scroll_to_top();
        player::focus();
    }

    pub fn show_code(self, code: bool) {
        self.act(Action::ChooseAids(Aids { code, ..self.desk.peek(Desk::aids) }));
    }

    pub fn present(self) {
        if self.desk.peek(Desk::state) != State::Watching {
            self.act(Action::SolveAndWait);
        }
        if self.desk.peek(Desk::state) == State::Watching {
            self.wants_stage.set(true);
            browser::enter_full_screen();
        }
    }

    pub fn is_presenting(self) -> bool {
        self.wants_stage.get() && self.later_views.read().is_some()
    }

    /// A run stands still while a dialog about it is open.
    pub fn open(self, opened: Opened) {
        self.act(Action::Transport(Transport::Pause));
        self.opened.set(Some(opened));
    }

    /// During a run this starts another, which must be in view.
    pub fn choose_method(self, method: Method) {
        self.act(Action::ChooseMethod(method));
        if self.desk.peek(Desk::state) == State::Watching {
            browser::scroll_to_top();
        }
    }

    pub fn edit(self) {
        self.act(Action::Edit);
        board::focus();
    }

    pub fn jump(self, landmark: Landmark, forwards: bool) {
        self.act(Action::Transport(Transport::Pause));
        let place = |desk: &Desk| Some((desk.watch()?.ticket, desk.playback()?.position()));
        let Some((watch, from)) = self.desk.peek(place) else { return };
        spawn_local(async move {
            match self.run.ask(watch, Find { landmark, from, forwards }).await {
                Ok(at) => self.act(Action::FoundLandmark { watch, landmark, forwards, at }),
                Err(error) => self.report(watch, Report::Failed(error.to_string())),
            }
        });
    }

    pub fn copy_link(self) {
        let address = self.desk.peek(Desk::link).to("/");
        browser::show_address(&address);
        spawn_local(async move {
            let notice = match browser::copy(&(browser::origin() + &address)).await {
                true => {
                    Notice::news("Link copied. It holds the puzzle itself, so nothing was sent.")
                }
                false => Notice::problem(
                    "The clipboard is closed to this page. Copy the link from the address bar.",
                ),
            };
            self.act(Action::Notify(notice));
        });
    }

    pub fn report(self, watch: Ticket, report: Report) {
        self.act(Action::Reported(watch, report));
    }

    fn run_errand(
        self,
        errand: Errand,
        work: impl Future<Output = Result<Brought, String>> + 'static,
    ) {
        self.act(Action::Begin(errand));
        self.errand.start(|ticket| async move { self.act(Action::Brought(ticket, work.await)) });
        browser::scroll_to_top();
    }

    fn arrive(self) {
        let kept = (self.role == Role::Solver).then(|| storage::with(boards::recall)).flatten();
        self.act(Action::Arrive { kept, is_calm: browser::prefers_reduced_motion() });
        if self.role == Role::Solver {
            self.keep_choices();
        }
        self.follow_link();
    }

    fn keep_choices(self) {
        if let Some((genre, tool, code)) =
            storage::with(|storages| read(storages.tab, boards::CHOICES_KEY))
        {
            self.act(Action::ResumeChoices(genre, tool));
            self.show_code(code);
        }
        let choices = self.desk.pick(|desk| (desk.genre(), desk.tool(), desk.aids().code));
        Effect::new(move || {
            _ = storage::with(|storages| write(storages.tab, boards::CHOICES_KEY, &choices.get()))
        });
    }

    /// The address holds the move at which a run was last paused, for a reload or Back to return to.
    fn keep_place(self) {
        let resting = self.desk.pick(Desk::resting_place);
        Effect::new(move |was_kept: Option<bool>| match (resting.get(), self.state.get()) {
            (Some(link), _) => {
                browser::show_address(&link.to(""));
                true
            }
            (None, State::Watching) => was_kept == Some(true),
            (None, _) => {
                if was_kept == Some(true) && !browser::fragment().is_empty() {
                    browser::show_address(&self.desk.peek(Desk::link).to(""));
                }
                false
            }
        });
    }

    fn catch_up(self) {
        storage::with(|storages| {
            if let Some(history) = self.desk.peek(|desk| boards::catch_up(desk.history(), storages))
            {
                self.act(Action::CatchUp(history));
            }
        });
    }

    fn follow_link(self) {
        if self.role == Role::Embedded {
            self.act(Action::Follow(link::parse_embedded(&browser::fragment())));
        } else if let Some(link) = Link::parse(&browser::fragment()) {
            self.act(Action::Follow(link));
        }
    }

    fn listen_to_the_player(self) {
        window_event_listener(ev::hashchange, move |_| self.follow_link());
        window_event_listener(ev::keydown, move |event| {
            if let Some(transport) = player::transport_of(&event)
                .filter(|_| self.desk.peek(Desk::state) == State::Watching)
            {
                event.prevent_default();
                self.act(Action::Transport(transport));
            }
        });
    }

    /// Typing and pasting work anywhere on the page, for as long as it is open.
    fn listen(self) {
        storage::on_change(move || self.catch_up());
        intake::listen_for_one(move |source| match source {
            Ok(source) => self.read(source),
            Err(refusal) => self.act(Action::Notify(refusal)),
        });
        window_event_listener(ev::keydown, move |event| {
            let is_watching = self.desk.peek(Desk::state) == State::Watching;
            let is_escape = board::key_for_page(&event).is_some_and(|key| key.name == "Escape")
                && !browser::has_open_popover();
            let (cursor, side) = self.desk.peek(|desk| (desk.selected(), desk.side()));
            match board::input_of(&event, side) {
                _ if self.wants_stage.get_untracked() => return self.wants_stage.set(!is_escape),
                _ if is_watching && is_escape => self.edit(),
                Some(input) => {
                    self.act(Action::Input(input));
                    if !is_watching {
                        board::focus();
                    }
                }
                None if !is_watching
                    && let Some((cell, pick)) = board::move_of(&event, cursor, side) =>
                {
                    self.act(Action::Pick(cell, pick));
                    board::focus();
                }
                None => return,
            }
            event.prevent_default();
        });
    }

    fn rate_clues(self) {
        tasks::pursue(self.desk.pick(Desk::wanted_rating), move |clues| async move {
            self.take(ask(Rate { clues }).await.map(|rating| Action::Rated(clues, rating)));
        });
        tasks::pursue(self.desk.pick(Desk::wanted_deep_rating), move |clues| async move {
            let job = Job::new();
            while self.desk.peek(Desk::wanted_deep_rating) == Some(clues) {
                let reply = job.ask(RateDeep { clues }).await;
                self.act(Action::Sounded(clues, reply.map_err(|error| error.to_string())));
            }
        });
    }

    /// Each of these is a job of its own, which is cancelled as soon as the clues change.
    fn examine_clues(self) {
        let take = move |reply| self.take(reply);
        tasks::pursue(
            self.desk.pick(|desk| desk.facts().wanted_verdict()),
            move |clues| async move {
                let judged = calls::judge(&clues, |judging| {
                    self.act(Action::Judged(clues.clone(), judging))
                });
                judged.await.unwrap_or_else(|error| take(Err(error)));
            },
        );
        tasks::pursue(self.desk.pick(Desk::wanted_leads), move |clues| async move {
            let reply = ask(FindLeads { clues: clues.clone() }).await;
            take(reply.map(|leads| Action::FoundLeads(clues, leads)));
        });
        tasks::pursue(self.desk.pick(Desk::wanted_diagnosis), move |clues| async move {
            take(ask(Diagnose { clues }).await.map(|found| Action::Diagnosed(clues, found)));
        });
        tasks::pursue(self.desk.pick(Desk::wanted_solution), move |(clues, place)| async move {
            let reply = ask(NthSolution { clues, place }).await;
            take(reply.map(|solution| Action::FoundSolution { clues, place, solution }));
        });
    }

    /// As soon as there is a puzzle or a tool, and again for each run or dialog if that failed.
    fn fetch_later_views(self) {
        let occasion = self.desk.pick(|desk| {
            let is_due = desk.state() != State::Empty || desk.has_tools();
            (is_due, desk.watch().map(|watch| watch.ticket))
        });
        let wanted = Memo::new(move |_| {
            let ((is_due, watch), opened) = (occasion.get(), self.opened.get());
            let is_wanted = (is_due || opened.is_some()) && self.later_views.read().is_none();
            is_wanted.then_some((watch, opened))
        });
        tasks::follow(wanted, move |occasion| async move {
            match (tasks::fetched(on_demand::later_views()).await, occasion) {
                (Ok(views), _) => self.later_views.set(Some(views)),
                (Err(_), (Some(watch), _)) => {
                    self.report(watch, Report::Failed(WorkerError::Unavailable.to_string()));
                }
                (Err(_), (_, Some(_))) => {
                    self.opened.set(None);
                    self.take(Err(WorkerError::Unavailable));
                }
                (Err(_), _) => {}
            }
        });
    }

    fn drive_run(self) {
        let wanted_more = self.desk.pick(|desk| {
            let watch = desk.watch().filter(|watch| watch.playback().is_none())?;
            let strategy = watch.search().map(|search| search.strategy);
            Some((watch.ticket, watch.clues.clone(), strategy, watch.recorded()))
        });
        // A run must not start to play before there is a player to pause it.
        let wanted_more = Memo::new(move |_| self.later_views.get().and(wanted_more.get()));
        tasks::follow(wanted_more, move |(watch, clues, strategy, recorded)| async move {
            let report = match (strategy, clues.classic()) {
                (Some(strategy), _) => {
                    calls::record(self.run, (watch, clues, strategy), recorded).await
                }
                (None, Some(clues)) => {
                    let call = Reason { clues, is_deep: self.desk.peek(Desk::is_deep) };
                    match self.run.ask(watch, call).await {
                        Ok((steps, seconds)) => Report::Reasoned(steps, seconds),
                        Err(error) => Report::Failed(error.to_string()),
                    }
                }
                (None, None) => return,
            };
            self.report(watch, report);
        });

        let wanted_frame =
            self.desk.pick(|desk| Some((desk.watch()?.ticket, desk.watch()?.wanted_frame()?)));
        tasks::follow(wanted_frame, move |(watch, at)| async move {
            self.report(watch, calls::frame(self.run, watch, at).await);
        });

        let is_playing = self.desk.pick(|desk| desk.playback().is_some_and(Playback::is_playing));
        let period = || if browser::prefers_reduced_motion() { CALM_TICK_MS } else { TICK_MS };
        tasks::keep_time(is_playing, period, move |seconds| {
            // Most ticks change nothing that can be seen.
            self.desk.change_if(|desk| {
                let readout = |desk: &Desk| desk.playback().map(player::Readout::from);
                let before = readout(desk);
                desk.apply(Action::Tick(seconds));
                readout(desk) != before
            });
        });
    }
}

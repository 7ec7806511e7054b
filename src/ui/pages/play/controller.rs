//! Ties a game to the browser: its storage, address and keys, and the worker.

use leptos::{ev, prelude::*};

use crate::{
    model::{
        errand::{Brought, Errand},
        link::Link,
        play::{Action, Play},
        status::Notice,
    },
    sudoku::Grid,
    ui::{
        browser, calls,
        components::board,
        intake, storage,
        store::Store,
        tasks::{self, Task, Ticketed},
    },
    worker::{
        client::{WorkerError, ask},
        protocol::{Advise, Rate},
    },
};

#[derive(Clone, Copy)]
pub struct Controller {
    pub play: Store<Play>,
    errand: Ticketed<Task>,
}

impl Controller {
    pub fn new() -> Self {
        let play = Store::new(Play::new());
        let page = Self { play, errand: Ticketed::new(play.pick(|play| Some(play.errand()?.0))) };
        Effect::new(move || {
            page.arrive();
            page.listen();
        });
        browser::name_tab(play.pick(|play| play.game().puzzle.title_or("Play, with hints").into()));
        let take = move |reply: Result<Action, WorkerError>| {
            page.act(
                reply.unwrap_or_else(|error| Action::Notify(Notice::problem(error.to_string()))),
            );
        };
        tasks::pursue(play.pick(Play::wanted_rating), move |clues| async move {
            take(ask(Rate { clues }).await.map(|rating| Action::Rated(clues, rating)));
        });
        tasks::pursue(play.pick(Play::wanted_hint), move |game| async move {
            let call =
                Advise { clues: game.puzzle.clues, entries: game.entries, struck: game.struck() };
            take(ask(call).await.map(|hint| Action::Advised(game, hint)));
        });
        page
    }

    pub fn act(self, action: Action) {
        let is_from_address = matches!(action, Action::Recall(_) | Action::Open(_));
        let (changes, clues) = self.play.peek(|play| (play.history().changes(), play.clues()));
        self.play.change(|play| play.apply(action));
        self.play.peek(|play| {
            if play.history().changes() != changes {
                storage::remember(storage::GAME, play.history());
            }
            // So that a reload keeps to the puzzle on the board.
            if play.clues() != clues && !is_from_address {
                browser::show_address(&Link::from(play.clues()).to("/play"));
            }
        });
    }

    pub fn generate(self) {
        self.run_errand(Errand::Generate, calls::generate(self.play.peek(Play::level)));
    }

    fn run_errand(
        self,
        errand: Errand,
        work: impl Future<Output = Result<Brought, String>> + 'static,
    ) {
        self.act(Action::Begin(errand));
        self.errand.start(|ticket| async move { self.act(Action::Brought(ticket, work.await)) });
    }

    /// Takes up the puzzle in the address, the last game, or the solver's puzzle.
    fn arrive(self) {
        if let Some(kept) = storage::recall(storage::GAME) {
            self.act(Action::Recall(kept));
        }
        if self.play.peek(Play::clues) == Grid::EMPTY
            && let Some(entry) = storage::last_entry()
        {
            self.act(Action::Open(entry));
        }
        self.follow_link();
    }

    fn follow_link(self) {
        match Link::parse(&browser::fragment()) {
            Some(Ok(Link { clues, .. })) if clues != Grid::EMPTY => {
                let named = storage::last_entry().filter(|entry| entry.clues == clues);
                self.act(Action::Open(named.unwrap_or(clues.into())));
            }
            Some(Err(problem)) => self.act(Action::Notify(Notice::problem(problem))),
            _ => {}
        }
    }

    fn listen(self) {
        intake::listen(move |source| self.run_errand(Errand::Read, source.first_puzzle()));
        window_event_listener(ev::hashchange, move |_| self.follow_link());
        window_event_listener(ev::keydown, move |event| {
            let key = browser::key_of(&event);
            if let Some(input) = board::input_of(&event) {
                event.prevent_default();
                self.act(Action::Input(input));
                board::focus();
            } else if key.plain().and(key.letter()) == Some('m')
                && browser::is_within(&event, ".board")
            {
                self.act(Action::ToggleMarking);
            }
        });
    }
}

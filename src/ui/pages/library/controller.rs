//! Keeps the page of the library true: to the search, and to changes made here or elsewhere.

use gloo_timers::future::TimeoutFuture;
use leptos::{ev, prelude::*, task::spawn_local};

use super::shelves::address;
use crate::{
    api::{self, Filter, Listing, StoredPuzzle},
    ui::{browser, tasks},
};

/// How long typing must rest before a search is sent.
const SEARCH_DELAY_MS: u32 = 150;

#[derive(Clone, Copy)]
pub struct Controller {
    /// The listing on show, with the filter that gave it. Every link is made from these, so a failed
    /// search leaves them all working.
    pub shown: RwSignal<(Filter, Listing)>,
    pub problem: RwSignal<Option<String>>,
    /// The puzzles deleted on this page, the latest last.
    pub deleted: RwSignal<Vec<StoredPuzzle>>,
    /// The filter to fetch, and how many fetches have been asked for. `None` once it has come.
    wanted: RwSignal<Option<(Filter, u64)>>,
}

impl Controller {
    pub fn new(filter: Filter, listing: Listing) -> Self {
        let page = Self {
            shown: RwSignal::new((filter, listing)),
            problem: RwSignal::new(None),
            deleted: RwSignal::new(Vec::new()),
            wanted: RwSignal::new(None),
        };
        tasks::pursue(Memo::new(move |_| page.wanted.get()), move |(filter, _)| page.fetch(filter));
        // Back can bring this page from either of the browser's caches, as it was when it was left.
        Effect::new(move || {
            page.refresh();
            window_event_listener(ev::pageshow, move |_| page.refresh());
            window_event_listener(ev::focus, move |_| page.refresh());
        });
        page
    }

    /// The filter that is on its way, or else the one on show.
    pub fn filter(self) -> Filter {
        self.wanted
            .get_untracked()
            .map_or_else(|| self.shown.get_untracked().0, |(filter, _)| filter)
    }

    /// Whether another listing than this one is on its way.
    pub fn is_searching(self) -> bool {
        self.wanted.get().is_some_and(|(filter, _)| filter != self.shown.read().0)
    }

    pub fn show(self, filter: Filter) {
        self.wanted.update(|wanted| {
            *wanted = Some((filter, wanted.take().map_or(0, |(_, asked)| asked + 1)))
        });
    }

    pub fn refresh(self) {
        self.show(self.filter());
    }

    pub fn take_deleted(self, puzzle: StoredPuzzle) {
        self.shown.write().1.puzzles.retain(|other| other.id != puzzle.id);
        self.deleted.write().push(puzzle);
        self.refresh();
    }

    pub fn undo_delete(self) {
        let Some(puzzle) = self.deleted.write().pop() else { return };
        spawn_local(async move {
            match api::restore_puzzle(puzzle.id).await {
                Ok(_) => self.refresh(),
                Err(error) => {
                    self.problem.set(Some(error.message));
                    self.deleted.write().push(puzzle);
                    browser::scroll_to_top();
                }
            }
        });
    }

    async fn fetch(self, filter: Filter) {
        TimeoutFuture::new(SEARCH_DELAY_MS).await;
        let Filter { q, level, mine, classics, sort, unrated, after } = filter.clone();
        let (shelf, unrated) = (Some(classics), Some(unrated));
        match api::list_puzzles(
            Some(q),
            Some(level),
            Some(mine),
            Some(sort),
            Some(after),
            shelf,
            unrated,
        )
        .await
        {
            Ok(listing) => {
                browser::show_address(&address(&filter));
                self.shown.set((filter, listing));
                self.problem.set(None);
            }
            Err(error) => self.problem.set(Some(error.message)),
        }
        self.wanted.set(None);
    }
}

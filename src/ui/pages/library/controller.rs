//! Keeps the library's listing up to date with the search, and with changes made here or elsewhere.

use gloo_timers::future::TimeoutFuture;
use leptos::{ev, prelude::*, task::spawn_local};
use serde::{Deserialize, Serialize};

use super::shelves::address;
use crate::{
    api::{self, ErrorKind, Filter, Listing, StoredPuzzle},
    model::storage::{read, write},
    ui::{browser, calls::answered, storage, tasks},
};

/// How long typing must rest before a search is sent.
const SEARCH_DELAY_MS: u32 = 150;
const SETTLING_MS: f64 = 1000.0;
const UNDO_MS: f64 = 60.0 * 60.0 * 1000.0;
const DELETED_KEY: &str = "ninefold.deleted";

#[derive(Clone, Serialize, Deserialize)]
pub struct Deleted {
    id: i64,
    pub name: String,
    /// In milliseconds since 1970.
    at: f64,
}

#[derive(Clone, Copy)]
pub struct Controller {
    /// The listing on show, with the filter that gave it. The links to other pages are made from
    /// these, so a failed search leaves them working.
    pub shown: RwSignal<(Filter, Listing)>,
    pub problem: RwSignal<Option<String>>,
    /// The puzzles deleted in this tab, the latest last.
    pub deleted: RwSignal<Vec<Deleted>>,
    /// The puzzle whose link is on show.
    pub shared: RwSignal<Option<StoredPuzzle>>,
    /// The filter to fetch, and how many fetches have been asked for. `None` once it has come.
    wanted: RwSignal<Option<(Filter, u64)>>,
}

impl Controller {
    pub fn new(filter: Filter, listing: Listing) -> Self {
        let page = Self {
            shown: RwSignal::new((filter, listing)),
            problem: RwSignal::new(None),
            deleted: RwSignal::new(Vec::new()),
            shared: RwSignal::new(None),
            wanted: RwSignal::new(None),
        };
        tasks::run_latest(Memo::new(move |_| page.wanted.get()), move |(filter, _)| {
            page.fetch(filter)
        });
        // Back can bring this page from either of the browser's caches, as it was when it was left.
        Effect::new(move || {
            page.keep_deleted();
            page.refresh();
            window_event_listener(ev::pageshow, move |_| page.refresh());
            window_event_listener(ev::focus, move |_| page.refresh());
        });
        page
    }

    /// The filter that is on its way, or else the one on show.
    pub fn filter(self) -> Filter {
        self.wanted.get().map_or_else(|| self.shown.get().0, |(filter, _)| filter)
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
        self.show(untrack(|| self.filter()));
    }

    /// False just after a delete, when another card has slid under the finger.
    pub fn may_delete(self) -> bool {
        self.deleted
            .read_untracked()
            .last()
            .is_none_or(|last| js_sys::Date::now() - last.at > SETTLING_MS)
    }

    pub fn take_deleted(self, puzzle: StoredPuzzle) {
        self.shown.write().1.puzzles.retain(|other| other.id != puzzle.id);
        self.deleted.write().push(Deleted {
            id: puzzle.id,
            name: puzzle.name(),
            at: js_sys::Date::now(),
        });
        // The card has gone, and Undo comes next after this message.
        browser::focus(".deleted p");
        self.refresh();
    }

    pub fn undo_delete(self) {
        let Some(last) = self.deleted.write().pop() else { return };
        let has_more = !self.deleted.read_untracked().is_empty();
        browser::focus(if has_more { ".deleted p" } else { ".library [role=status]" });
        spawn_local(async move {
            let Err(error) = answered(api::restore_puzzle(last.id)).await else {
                return self.refresh();
            };
            if error.kind != ErrorKind::NotFound {
                self.deleted.write().push(last);
            }
            self.problem.set(Some(error.message));
            browser::scroll_to_top();
        });
    }

    /// Undo outlives a change of shelf or page, for as long as the server can honour it.
    fn keep_deleted(self) {
        let recall = move || {
            let mut kept: Vec<Deleted> =
                storage::with(|storages| read(storages.tab, DELETED_KEY)).unwrap_or_default();
            kept.retain(|one| js_sys::Date::now() - one.at < UNDO_MS);
            self.deleted.set(kept);
        };
        recall();
        window_event_listener(ev::pageshow, move |_| recall());
        Effect::new(move || {
            _ = storage::with(|storages| write(storages.tab, DELETED_KEY, &*self.deleted.read()))
        });
    }

    async fn fetch(self, filter: Filter) {
        TimeoutFuture::new(SEARCH_DELAY_MS).await;
        match answered(api::list(filter.clone())).await {
            // The last card of this page has gone.
            Ok(Listing { puzzles, previous: Some(after), .. }) if puzzles.is_empty() => {
                return self.show(Filter { after, ..filter });
            }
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

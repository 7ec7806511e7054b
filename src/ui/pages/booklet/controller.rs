//! Ties a booklet to the tab's storage, the workers and the library.

use leptos::prelude::*;

use crate::{
    api,
    model::{
        booklet::{self, Action, Booklet, Known},
        entry::Entry,
        errand::{Errand, Ticket},
        storage::{read, write},
    },
    sudoku::{
        Clues,
        engine::{self, Verdict},
        logic::Level,
        variant::{Genre, judging::Ruling},
    },
    ui::{
        calls,
        intake::{self, Source},
        kit, storage,
        store::Store,
        tasks::{self, Task, Ticketed},
    },
    worker::{client::Job, protocol::Rate},
};

/// Which puzzles to make, or to take from the library.
#[derive(Clone)]
pub struct Wanted {
    pub count: usize,
    pub genre: Genre,
    pub level: Option<Level>,
    /// Words to search the library for.
    pub search: String,
}

#[derive(Clone, Copy)]
pub struct Controller {
    pub booklet: Store<Booklet>,
    errand: Ticketed<Task>,
}

impl Controller {
    pub fn new() -> Self {
        let booklet = Store::new(Booklet::new());
        let page = Self {
            booklet,
            errand: Ticketed::new(booklet.pick(|booklet| Some(booklet.errand()?.0))),
        };
        Effect::new(move || {
            if let Some(contents) = storage::with(|storages| read(storages.tab, booklet::KEY)) {
                page.act(Action::Arrive(contents));
            }
            intake::listen(move |source| page.read(source));
        });
        kit::fetch_for(booklet.pick(Booklet::wanted_kit), move |kit| {
            page.act(Action::Equip(kit.map_err(|error| error.to_string())));
        });
        tasks::follow(booklet.pick(Booklet::wanted_answer), move |clues| async move {
            let known = work_out(&clues).await;
            page.act(Action::WorkedOut(clues, known));
        });
        page
    }

    pub fn act(self, action: Action) {
        self.booklet.change(|booklet| {
            booklet.apply(action);
            // Without room for it, it still lasts until a reload.
            _ = storage::with(|storages| write(storages.tab, booklet::KEY, &booklet.contents));
        });
    }

    pub fn generate(self, Wanted { count, genre, level, .. }: Wanted) {
        let count = count.min(self.booklet.peek(Booklet::room));
        self.run_errand(Errand::Generate, move |ticket| async move {
            for _ in 0..count {
                self.act(Action::Brought(ticket, vec![calls::generate(genre, level).await?.entry]));
            }
            Ok(String::new())
        });
    }

    /// The newest that aren't in the booklet yet.
    pub fn load(self, Wanted { count, genre, level, search }: Wanted) {
        let level = level.filter(|_| genre == Genre::Classic).map(|level| level.to_string());
        let mut left = count.min(self.booklet.peek(Booklet::room));
        self.run_errand(Errand::Load, move |ticket| async move {
            let mut after = Some(String::new());
            while left > 0 && after.is_some() {
                let page = api::list_puzzles(
                    Some(search.clone()),
                    level.clone(),
                    None,
                    None,
                    after,
                    None,
                    None,
                    Some(genre.name()),
                );
                let listing = page.await.map_err(|error| error.message)?;
                let is_new =
                    |entry: &Entry| !self.booklet.peek(|booklet| booklet.has(&entry.clues));
                let entries: Vec<_> =
                    listing.puzzles.iter().map(calls::entry_of).filter(is_new).take(left).collect();
                (left, after) = (left - entries.len(), listing.next);
                self.act(Action::Brought(ticket, entries));
            }
            Ok(if left > 0 {
                "The library has no more of that kind and level, with those words."
            } else {
                ""
            }
            .into())
        });
    }

    pub fn read(self, source: Source) {
        self.run_errand(Errand::Read, move |ticket| async move {
            let (entries, remark) = source.puzzles(booklet::MOST_PUZZLES).await?;
            self.act(Action::Brought(ticket, entries));
            Ok(remark)
        });
    }

    fn run_errand<F: Future<Output = Result<String, String>> + 'static>(
        self,
        errand: Errand,
        work: impl FnOnce(Ticket) -> F + 'static,
    ) {
        self.act(Action::Begin(errand));
        self.errand
            .start(|ticket| async move { self.act(Action::Finished(ticket, work(ticket).await)) });
    }
}

async fn work_out(clues: &Clues) -> Result<Known, String> {
    let job = Job::new();
    let (ruling, difficulty) = match clues.classic() {
        Some(clues) => {
            let difficulty = job.ask(Rate { clues }).await.map_err(|error| error.to_string())?;
            (Some(Ruling::from(engine::solve(&clues))), difficulty)
        }
        None => (calls::ruling(&job, clues, || true).await?, None),
    };
    let solution = ruling
        .filter(|ruling| ruling.verdict == Verdict::Unique)
        .and_then(|ruling| ruling.solution);
    Ok(Known { solution, level: difficulty.map(|hardest| hardest.rating.level()) })
}

//! Ties a booklet to the tab's storage, the workers and the library.

use std::collections::VecDeque;

use leptos::prelude::*;

use crate::{
    api,
    model::{
        booklet::{self, Action, Booklet, Known},
        entry::Entry,
        errand::{Errand, Ticket},
        status::Notice,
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

/// Some puzzles that have been asked for.
pub enum Request {
    Generate(Wanted),
    Load(Wanted),
    Read(Source),
}

#[derive(Clone, Copy)]
pub struct Controller {
    /// What the errand under way has yet to start on.
    requests: StoredValue<VecDeque<Request>>,
    pub booklet: Store<Booklet>,
    errand: Ticketed<Task>,
}

impl Controller {
    pub fn new() -> Self {
        let booklet = Store::new(Booklet::new());
        let page = Self {
            requests: StoredValue::new(VecDeque::new()),
            booklet,
            errand: Ticketed::new(booklet.pick(|booklet| Some(booklet.errand()?.0))),
        };
        Effect::new(move || {
            if let Some(contents) = storage::with(|storages| read(storages.tab, booklet::KEY)) {
                page.act(Action::Arrive(contents));
            }
            intake::listen(move |sources| {
                sources.into_iter().for_each(|one| page.add(Request::Read(one)))
            });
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

    /// What is asked for during an errand becomes part of it, and waits its turn.
    pub fn add(self, request: Request) {
        let errand = match request {
            Request::Generate(_) => Errand::Generate,
            Request::Load(_) => Errand::Load,
            Request::Read(_) => Errand::Read,
        };
        match self.booklet.peek(Booklet::errand) {
            // A second press of a button that is busy changes nothing.
            Some((_, current)) if current == errand && errand != Errand::Read => return,
            Some(_) => self.act(Action::Queued),
            None => {
                self.requests.write_value().clear();
                self.act(Action::Begin(errand));
            }
        }
        self.requests.write_value().push_back(request);
        self.errand.start(|ticket| self.serve_requests(ticket));
    }

    async fn serve_requests(self, ticket: Ticket) {
        let mut remarks = Vec::new();
        while let Some(request) = self.requests.try_update_value(VecDeque::pop_front).flatten() {
            let remark = match request {
                Request::Generate(wanted) => self.generate(ticket, wanted).await,
                Request::Load(wanted) => self.load(ticket, wanted).await,
                Request::Read(source) => self.read(ticket, source).await,
            };
            remarks.extend(remark.map_or_else(
                |problem| Some(Notice::problem(problem)),
                |remark| remark.map(Notice::news),
            ));
        }
        self.act(Action::Finished(ticket, remarks));
    }

    async fn generate(
        self,
        ticket: Ticket,
        Wanted { count, genre, level, .. }: Wanted,
    ) -> Result<Option<String>, String> {
        for _ in 0..count.min(self.booklet.peek(Booklet::room)) {
            self.act(Action::Brought(ticket, vec![calls::generate(genre, level).await?.entry]));
        }
        Ok(None)
    }

    /// The newest that aren't in the booklet yet.
    async fn load(
        self,
        ticket: Ticket,
        Wanted { count, genre, level, search }: Wanted,
    ) -> Result<Option<String>, String> {
        let level = level.filter(|_| genre == Genre::Classic).map(|level| level.to_string());
        let (mut left, mut after) =
            (count.min(self.booklet.peek(Booklet::room)), Some(String::new()));
        while left > 0 && after.is_some() {
            let (search, kind) = (Some(search.clone()), Some(genre.name()));
            let page =
                api::list_puzzles(search, level.clone(), None, None, after, None, None, kind);
            let listing = calls::answered(page).await.map_err(|error| error.message)?;
            let is_new = |entry: &Entry| !self.booklet.peek(|booklet| booklet.has(&entry.clues));
            let entries: Vec<_> = listing
                .puzzles
                .iter()
                .map(calls::named_entry_of)
                .filter(is_new)
                .take(left)
                .collect();
            (left, after) = (left - entries.len(), listing.next);
            self.act(Action::Brought(ticket, entries));
        }
        Ok((left > 0)
            .then(|| "The library has no more of that kind and level, with those words.".into()))
    }

    async fn read(self, ticket: Ticket, source: Source) -> Result<Option<String>, String> {
        let place = match &source {
            Source::File(file) => format!(" (In “{}”.)", file.name()),
            Source::Text(_) => String::new(),
        };
        let placed = |remark: String| remark + &place;
        let (entries, remark) = source.puzzles(booklet::MOST_PUZZLES).await.map_err(placed)?;
        self.act(Action::Brought(ticket, entries));
        Ok(remark.map(placed))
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

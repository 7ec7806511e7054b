//! Ties a booklet to the tab's storage, the workers and the library.

use std::collections::VecDeque;

use leptos::prelude::*;

use crate::{
    api,
    model::{
        booklet::{self, Action, Booklet, Known},
        loading::{LoadFrom, Ticket},
        status::Notice,
        storage::{read, write},
    },
    sudoku::{
        AnyPuzzle, PuzzleKind, TitledPuzzle, analysis::Analysis, engine::Verdict, logic::Level,
    },
    ui::failure::Failure,
    ui::{
        calls,
        intake::{self, Source},
        storage,
        store::Store,
        tasks::{self, Task, Ticketed},
    },
    worker::{client::Job, protocol::Analyse},
};

/// Which puzzles to make, or to take from the library.
#[derive(Clone)]
pub struct Wanted {
    pub count: usize,
    pub kind: PuzzleKind,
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
    /// What the load under way has yet to start on.
    requests: StoredValue<VecDeque<Request>>,
    pub booklet: Store<Booklet>,
    task: Ticketed<Task>,
}

impl Controller {
    pub fn new() -> Self {
        let booklet = Store::new(Booklet::new());
        let page = Self {
            requests: StoredValue::new(VecDeque::new()),
            booklet,
            task: Ticketed::new(booklet.pick(|booklet| booklet.pending.ticket())),
        };
        Effect::new(move || {
            if let Some(contents) = storage::with(|storages| read(storages.tab, booklet::KEY)) {
                page.act(Action::Arrive(contents));
            }
            intake::listen(move |sources| {
                sources.into_iter().for_each(|one| page.add(Request::Read(one)))
            });
        });

        tasks::run_in_turn(booklet.pick(Booklet::wanted_answer), move |puzzle| async move {
            let known = work_out(&puzzle).await;
            page.act(Action::WorkedOut(puzzle, known.map_err(Into::into)));
        });
        page
    }

    pub fn act(self, action: Action) {
        self.booklet.change(|booklet| {
            booklet.apply(action);
            // If storage is full, the booklet still lasts until a reload.
            _ = storage::with(|storages| write(storages.tab, booklet::KEY, &booklet.contents));
        });
    }

    /// What is asked for during a load becomes part of it, and waits its turn.
    pub fn add(self, request: Request) {
        let source = match request {
            Request::Generate(_) => LoadFrom::Generator,
            Request::Load(_) => LoadFrom::Library,
            Request::Read(_) => LoadFrom::Reader,
        };
        match self.booklet.peek(|booklet| booklet.pending.source()) {
            // A second press of a button that is busy changes nothing.
            Some(_) if self.booklet.peek(|booklet| booklet.pending.is_repeated_by(source)) => {
                return;
            }
            Some(_) => self.act(Action::Queued),
            None => {
                self.requests.write_value().clear();
                self.act(Action::BeginLoad(source));
            }
        }
        self.requests.write_value().push_back(request);
        self.task.start(|ticket| self.serve_requests(ticket));
    }

    async fn serve_requests(self, ticket: Ticket) {
        let mut remarks = Vec::new();
        while let Some(request) = self.requests.try_update_value(VecDeque::pop_front).flatten() {
            let remark = match request {
                Request::Generate(wanted) => self.generate(ticket, wanted).await,
                Request::Load(wanted) => self.load(ticket, wanted).await,
                Request::Read(source) => Ok(self.read(ticket, source).await),
            };
            remarks.extend(remark.unwrap_or_else(|failure| Some(failure.into())));
        }
        self.act(Action::Finished(ticket, remarks));
    }

    async fn generate(
        self,
        ticket: Ticket,
        Wanted { count, kind, level, .. }: Wanted,
    ) -> Result<Option<Notice>, Failure> {
        for _ in 0..count.min(self.booklet.peek(Booklet::room)) {
            self.act(Action::Loaded(ticket, vec![calls::new_puzzle(kind, level).await?.titled]));
        }
        Ok(None)
    }

    /// Loads the library's newest puzzles that aren't in the booklet yet.
    async fn load(
        self,
        ticket: Ticket,
        Wanted { count, kind, level, search }: Wanted,
    ) -> Result<Option<Notice>, Failure> {
        let level =
            level.filter(|level| kind.levels().contains(level)).map(|level| level.to_string());
        let (mut left, mut after) =
            (count.min(self.booklet.peek(Booklet::room)), Some(String::new()));
        while left > 0 && after.is_some() {
            let (search, kind) = (Some(search.clone()), Some(kind.name()));
            let page =
                api::list_puzzles(search, level.clone(), None, None, after, None, None, kind);
            let listing = calls::answered(page).await?;
            let is_new =
                |titled: &TitledPuzzle| !self.booklet.peek(|booklet| booklet.has(&titled.puzzle));
            let entries: Vec<_> = listing
                .puzzles
                .iter()
                .map(api::StoredPuzzle::named)
                .filter(is_new)
                .take(left)
                .collect();
            (left, after) = (left - entries.len(), listing.next);
            self.act(Action::Loaded(ticket, entries));
        }
        Ok((left > 0).then(|| {
            Notice::news("The library has no more of that kind and level, with those words.")
        }))
    }

    async fn read(self, ticket: Ticket, source: Source) -> Option<Notice> {
        let place = match &source {
            Source::File(file) => format!("“{}”: ", file.name()),
            Source::Text(_) => String::new(),
        };
        let remark = match source.read(booklet::MOST_PUZZLES).await {
            Ok(contents) => {
                self.act(Action::Loaded(ticket, contents.first));
                Notice::news(contents.unread?.to_string())
            }
            Err(failure) => failure.into(),
        };
        Some(Notice { text: place + &remark.text, ..remark })
    }
}

async fn work_out(puzzle: &AnyPuzzle) -> Result<Known, Failure> {
    let job = Job::new();
    let answer = calls::solve_one_of_many(&job, puzzle, || true).await?;
    let Some(answer) = answer.filter(|answer| answer.verdict == Verdict::Unique) else {
        return Ok(Known::default());
    };
    let analysis = Analysis::with_answer(puzzle, answer).into();
    let analysis = job.ask(Analyse { puzzle: puzzle.clone(), analysis }).await?;
    Ok(Known {
        level: analysis.difficulty.map(|hardest| hardest.rating.level()),
        solution: analysis.answer.values,
    })
}

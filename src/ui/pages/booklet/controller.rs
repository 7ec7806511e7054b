//! Ties a booklet to the tab's storage, the workers and the library.

use std::collections::VecDeque;

use leptos::prelude::*;

use crate::{
    api::{self, Filter},
    model::{
        booklet::{self, Action, Booklet, Known},
        loading::{LoadFrom, Ticket},
        status::Notice,
        storage::{read, write},
    },
    sudoku::{
        AnyPuzzle, PuzzleKind, TitledPuzzle, analysis::Analysis, engine::Verdict, logic::Level,
        words,
    },
    ui::failure::Failure,
    ui::{
        calls,
        intake::Source,
        storage,
        store::Store,
        tasks::{self, Task, Ticketed},
    },
    worker::{client::Job, protocol::Analyse},
};

/// A file is searched this far for puzzles of the wanted level.
const MOST_READ: usize = 20_000;

/// Which puzzles to make, or to take from the library or a file.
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
    /// Each file gives as many as are wanted.
    Read(Vec<Source>, Wanted),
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
            Request::Read(..) => LoadFrom::Reader,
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
                Request::Read(sources, wanted) => {
                    for source in sources {
                        remarks.extend(self.read(ticket, source, &wanted).await);
                    }
                    continue;
                }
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
            // The page has its number and its level, and a seed would mean nothing to a reader.
            let puzzle = calls::new_puzzle(kind, level).await?.titled.puzzle;
            let title =
                puzzle.variant().map(|_| PuzzleKind::of(&puzzle).label()).unwrap_or_default();
            self.act(Action::Loaded(ticket, vec![TitledPuzzle { title, ..puzzle.into() }]));
        }
        Ok(None)
    }

    /// Loads the library's first puzzles that aren't in the booklet yet, and no visitor's draft.
    async fn load(
        self,
        ticket: Ticket,
        Wanted { count, kind, level, search }: Wanted,
    ) -> Result<Option<Notice>, Failure> {
        let level =
            level.filter(|level| kind.levels().contains(level)).map(|level| level.to_string());
        let (mut left, mut after) =
            (count.min(self.booklet.peek(Booklet::room)), Some(String::new()));
        let filter = Filter {
            q: search,
            kind: kind.name(),
            level: level.unwrap_or_default(),
            ..Filter::default()
        };
        while let Some(start) = after.filter(|_| left > 0) {
            let page = Filter { after: start, ..filter.clone() }.for_the_page();
            let listing = calls::answered(api::list(page)).await?;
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

    async fn read(self, ticket: Ticket, source: Source, wanted: &Wanted) -> Option<Notice> {
        let place = match &source {
            Source::File(file) => format!("“{}”: ", file.name()),
            Source::Text(_) => String::new(),
        };
        let remark = self
            .take_from(ticket, source, wanted)
            .await
            .unwrap_or_else(|failure| Some(failure.into()))?;
        Some(Notice { text: place + &remark.text, ..remark })
    }

    /// Takes a file's first puzzles of the wanted level that aren't in the booklet yet.
    async fn take_from(
        self,
        ticket: Ticket,
        source: Source,
        wanted: &Wanted,
    ) -> Result<Option<Notice>, Failure> {
        let level = wanted.level.filter(|level| wanted.kind.levels().contains(level));
        let most = if level.is_some() { MOST_READ } else { 2 * booklet::MOST_PUZZLES };
        let contents = source.read(most).await?;
        let (mut left, mut seen) = (wanted.count.min(self.booklet.peek(Booklet::room)), 0);
        for titled in contents.first {
            if left == 0 {
                break;
            }
            seen += 1;
            if level.is_none() || work_out(&titled.puzzle).await?.level == level {
                left -= usize::from(!self.booklet.peek(|booklet| booklet.has(&titled.puzzle)));
                self.act(Action::Loaded(ticket, vec![titled]));
            }
        }
        let rest = match level {
            Some(level) if left > 0 => {
                Some(format!("No more of its {} are {level}.", words::count(seen as u64, "puzzle")))
            }
            _ => (seen < contents.count).then(|| {
                let levels = if level.is_some() { ", of any level" } else { "" };
                format!("It has {} more{levels}.", words::number((contents.count - seen) as u64))
            }),
        };
        let remarks = rest.into_iter().chain(contents.unread.map(|unread| unread.to_string()));
        Ok(remarks.reduce(|one, other| format!("{one} {other}")).map(Notice::news))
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

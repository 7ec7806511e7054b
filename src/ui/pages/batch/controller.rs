//! Takes one file through a worker job, a piece at a time.

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    model::{
        batch::{Action, Batch},
        errand::Ticket,
    },
    ui::{calls, files, store::Store, tasks::Holder},
    worker::protocol::{Feed, Report, Totals, Work},
};

pub const LARGEST_MB: usize = 64;
const MEGABYTE: usize = 1 << 20;
const PIECE: usize = MEGABYTE / 8;

#[derive(Clone, Copy)]
pub struct Controller {
    pub batch: Store<Batch>,
    pub job: Holder,
}

impl Controller {
    pub fn new() -> Self {
        let batch = Store::new(Batch::default());
        let page = Self { batch, job: Holder::new(batch.pick(Batch::file)) };
        Effect::new(move || files::on_drop(move |file| page.open(file)));
        page
    }

    pub fn act(self, action: Action) {
        self.batch.change(|batch| batch.apply(action));
    }

    pub fn open(self, file: File) {
        self.act(Action::Open(file.name()));
        let Some(ticket) = self.batch.peek(Batch::file) else { return };
        spawn_local(async move {
            self.act(match self.check(ticket, &file).await {
                Ok(()) => Action::Finished(ticket),
                Err(problem) => Action::Failed(ticket, problem),
            });
        });
    }

    pub fn download(self) {
        let Some(ticket) = self.batch.peek(Batch::file) else { return };
        spawn_local(async move {
            let (mut parts, mut from) = (Vec::new(), 0);
            loop {
                match calls::held(self.job.ask(ticket, Report { from }).await) {
                    Ok((text, _)) if text.is_empty() => break,
                    Ok((text, next)) => {
                        parts.push(text.into());
                        from = next;
                    }
                    Err(problem) => return self.act(Action::Failed(ticket, problem)),
                }
            }
            files::download("results.csv", &files::blob("text/csv", parts));
        });
    }

    /// Ends early, and without a fault, if the file is cancelled or replaced.
    async fn check(self, ticket: Ticket, file: &File) -> Result<(), String> {
        if file.size() > (LARGEST_MB * MEGABYTE) as f64 {
            return Err(format!(
                "This file is over {LARGEST_MB} MB, which is too much for a page. \
                 The command “ninefold solve FILE” takes any size."
            ));
        }
        let size = file.size() as usize;
        for from in (0..size).step_by(PIECE).chain([size]) {
            let bytes = files::read(file, from, PIECE).await.ok_or(files::UNREADABLE)?;
            let share_read = (from + bytes.len()) as f64 / size.max(1) as f64;
            self.job.ask(ticket, Feed { bytes }).await.map_err(|error| error.to_string())?;
            loop {
                if !self.batch.peek(|batch| batch.is_working_on(ticket)) {
                    return Ok(());
                }
                let Totals { kinds, waiting } = calls::held(self.job.ask(ticket, Work {}).await)?;
                let done: usize = kinds.iter().sum();
                let share_done = share_read * done as f64 / (done + waiting).max(1) as f64;
                self.act(Action::Counted { file: ticket, kinds, share_done });
                if waiting == 0 {
                    break;
                }
            }
        }
        Ok(())
    }
}

//! Puzzles that are pasted, dropped or opened.

use leptos::{ev, prelude::*};
use web_sys::File;

use super::{browser, calls, files};
use crate::{
    api,
    model::{
        entry::Entry,
        errand::Brought,
        link::{self, Pasted},
        status::Notice,
    },
    sudoku::{
        Clues,
        formats::{Note, Record},
        words,
    },
    worker::{
        client::ask,
        protocol::{Read, Reading},
    },
};

/// Only the first puzzles are wanted, so a large file belongs on the Batch page.
const LARGEST: usize = 5 << 20;
const LARGEST_TEXT: usize = 20 << 20;

#[derive(Clone)]
pub enum Source {
    Text(String),
    File(File),
}

/// How much of what a source holds is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Taking {
    Clues,
    /// A player's digits and marks too.
    Position,
}

/// Takes whatever is pasted or dropped anywhere on the page.
pub fn listen(take: impl Fn(Vec<Source>) + Copy + 'static) {
    files::on_drop(move |files| take(files.into_iter().map(Source::File).collect()));
    window_event_listener(ev::paste, move |event| {
        let Some(data) = event.clipboard_data() else { return };
        let text = data.get_data("text").unwrap_or_default();
        // Cells from a spreadsheet come with a picture of themselves, and a file with its name.
        let are_meant = |files: &Vec<File>| text.is_empty() || text.contains(&files[0].name());
        let sources = match files::listed(data.files()).filter(are_meant) {
            Some(files) => files.into_iter().map(Source::File).collect(),
            None if browser::is_for_a_field(&event) => return,
            None => vec![Source::Text(text)],
        };
        event.prevent_default();
        take(sources);
    });
}

/// The same, for a page with one board. Several files at once are refused.
pub fn listen_for_one(take: impl Fn(Result<Source, Notice>) + Copy + 'static) {
    listen(move |sources| {
        take(<[Source; 1]>::try_from(sources).map(|[only]| only).map_err(|several| Notice {
            link: Some(("The Batch page takes several.".into(), "/batch".into())),
            ..Notice::problem(format!("That is {} files, and the board takes one.", several.len()))
        }));
    });
}

impl Source {
    /// Its file, if that is a photo or a screenshot. Windows gives HEIC no type.
    pub fn picture(&self) -> Option<&File> {
        let Self::File(file) = self else { return None };
        let is_picture = file.type_().starts_with("image/") && !file.type_().contains("svg");
        (is_picture || file.name().to_ascii_lowercase().ends_with(".heic")).then_some(file)
    }

    /// The browser decodes a file, by its byte-order mark if it has one.
    pub async fn text(&self) -> Result<String, String> {
        match self {
            Self::Text(text) => Ok(text.clone()),
            Self::File(file) if file.size() > LARGEST_TEXT as f64 => Err(format!(
                "That is over {} MB, which is more than a browser keeps.",
                LARGEST_TEXT >> 20
            )),
            Self::File(file) => {
                gloo_file::futures::read_as_text(&gloo_file::File::from(file.clone()))
                    .await
                    .map_err(|_| files::UNREADABLE.into())
            }
        }
    }

    /// Its first puzzle and anything to be said of the rest, or why it has none.
    pub async fn first_puzzle(self, taking: Taking) -> Result<Brought, String> {
        let own = match &self {
            Self::Text(text) => link::pasted(text, &browser::origin()),
            Self::File(_) => None,
        };
        let link = match own {
            Some(Pasted::Stored(id)) => return calls::stored(api::get_puzzle(id)).await,
            Some(Pasted::Link(link)) => Some(Box::new(link)),
            None => None,
        };
        let (mut first, puzzles, refusal) = self.read(1).await?;
        let (clues, record) = first.remove(0);

        let others = (puzzles > 1).then(|| {
            let all = words::number(puzzles as u64);
            format!("This is the first of {all} puzzles; the Batch page checks them all.")
        });
        let (note, jottings) = match taking {
            Taking::Clues => (Note::join(record.notes()), None),
            Taking::Position => {
                (Note::join(&record.notes_beyond_position()), record.jottings().cloned())
            }
        };
        let note = Some(note).filter(|note| !note.is_empty());
        let remarks: Vec<String> = [refusal, others, note].into_iter().flatten().collect();
        let entry = Entry { clues, title: record.title().into(), credit: record.credit().into() };
        let entry = link.as_ref().map_or(entry, |link| link.entry.clone());
        Ok(Brought {
            jottings,
            link,
            remarks: (!remarks.is_empty()).then(|| remarks.join(" ")),
            ..entry.into()
        })
    }

    /// Its first puzzles, and anything to be said of the rest.
    pub async fn puzzles(self, most: usize) -> Result<(Vec<Entry>, Option<String>), String> {
        let (first, _, refusal) = self.read(most).await?;
        let entry = |(clues, record): (Clues, Record)| Entry {
            clues,
            title: record.title().to_owned(),
            credit: record.credit().to_owned(),
        };
        Ok((first.into_iter().map(entry).collect(), refusal))
    }

    /// Its first puzzles, of which there is at least one; how many it has; and what is wrong with the rest.
    async fn read(
        self,
        most: usize,
    ) -> Result<(Vec<(Clues, Record)>, usize, Option<String>), String> {
        let bytes = match self {
            Self::Text(text) => text.into(),
            Self::File(file) => {
                files::read(&file, 0, LARGEST + 1).await.ok_or(files::UNREADABLE)?
            }
        };
        if bytes.len() > LARGEST {
            let limit = LARGEST >> 20;
            return Err(format!("That is over {limit} MB. The Batch page takes large files."));
        }
        let Reading { first, first_refused, puzzles, refused } =
            ask(Read { bytes, most }).await.map_err(|error| error.to_string())?;
        let refusal = first_refused.and_then(|Record { line, clues, .. }| {
            let is_all = first.is_empty() && line == 1;
            let place = if is_all { "That".into() } else { format!("Line {line}") };
            let others = match refused - 1 {
                0 => String::new(),
                more => format!(" Nor can {}.", words::count(more as u64, "later record")),
            };
            Some(format!("{place} can't be read: {}.{others}", clues.err()?))
        });
        if first.is_empty() {
            Err(refusal.unwrap_or_default())
        } else {
            Ok((first, puzzles, refusal))
        }
    }
}

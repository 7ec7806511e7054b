//! Puzzles that are pasted, dropped or opened.

use leptos::{ev, prelude::*};
use web_sys::File;

use super::{browser, calls, failure::Failure, files};
use crate::{
    api,
    model::{
        link::{self, Pasted},
        loading::Loaded,
        status::Notice,
    },
    sudoku::{engine::Verdict, formats::Note, words},
    worker::{
        client::ask,
        protocol::{FileContents, Read},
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
pub enum ReadScope {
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
        // Spreadsheet cells paste as text plus a picture. A real file's text is empty or its name.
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
    pub async fn text(&self) -> Result<String, Failure> {
        match self {
            Self::Text(text) => Ok(text.clone()),
            Self::File(file) if file.size() > LARGEST_TEXT as f64 => {
                Err(Failure::TooLargeToKeep(LARGEST_TEXT >> 20))
            }
            Self::File(file) => {
                gloo_file::futures::read_as_text(&gloo_file::File::from(file.clone()))
                    .await
                    .map_err(|_| Failure::UnreadableFile)
            }
        }
    }

    /// Its first puzzle and any remarks on the rest, or why it has none.
    pub async fn first_puzzle(self, scope: ReadScope) -> Result<Loaded, Failure> {
        let own = match &self {
            Self::Text(text) => link::pasted(text, &browser::origin()),
            Self::File(_) => None,
        };
        let link = match own {
            Some(Pasted::Stored(id)) => return calls::stored(api::get_puzzle(id)).await,
            Some(Pasted::Unlisted(key)) => return calls::stored(api::open_link(key)).await,
            Some(Pasted::Link(link)) => Some(link),
            None => None,
        };
        let FileContents { mut first, count, unread, position, notes, notes_beyond_position } =
            self.read(1).await?;
        let others = (count > 1).then(|| {
            format!(
                "This is the first of {} puzzles; the Batch page checks them all.",
                words::number(count as u64)
            )
        });
        let notes = if scope == ReadScope::Position { notes_beyond_position } else { notes };
        let notes = (!notes.is_empty()).then(|| Note::join(&notes));
        // The solver gives this warning itself, with its verdict.
        let warning = first[0].warning_of_ignored(Some(Verdict::Unique));
        let warning = warning.filter(|_| scope == ReadScope::Position);
        let remarks: Vec<String> =
            [warning, unread.map(|unread| unread.to_string()), others, notes]
                .into_iter()
                .flatten()
                .collect();
        Ok(Loaded {
            titled: link.as_ref().map_or_else(|| first.remove(0), |link| link.titled.clone()),
            position: link.as_ref().and_then(|link| link.position.clone()).or(position),
            link,
            remarks: (!remarks.is_empty()).then(|| remarks.join(" ")),
            ..Loaded::default()
        })
    }

    /// It gives no more than `most` puzzles.
    pub async fn read(self, most: usize) -> Result<FileContents, Failure> {
        let bytes = match self {
            Self::Text(text) => text.into(),
            Self::File(file) => {
                files::read(&file, 0, LARGEST + 1).await.ok_or(Failure::UnreadableFile)?
            }
        };
        if bytes.len() > LARGEST {
            return Err(Failure::TooLargeForBoard(LARGEST >> 20));
        }
        Ok(ask(Read { bytes, most }).await??)
    }
}

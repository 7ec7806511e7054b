//! The clues as text or a picture, to copy or keep.

use leptos::{prelude::*, task::spawn_local};

use super::model::Solver;
use crate::{
    sudoku::formats::Format,
    ui::follow::follow,
    ui::{browser, components::modal::Modal, files, state::editor::Entry},
    worker::protocol::Write,
};

/// Each choice's name, its text format unless it is a picture, and its file's extension.
const CHOICES: [(&str, Option<Format>, &str); 7] = [
    ("One line", Some(Format::Line), "txt"),
    ("Readable grid", Some(Format::Grid), "txt"),
    (".sdk", Some(Format::Sdk), "sdk"),
    ("CSV", Some(Format::Csv), "csv"),
    ("JSON", Some(Format::Json), "json"),
    ("SVG picture", None, "svg"),
    ("PNG picture", None, "png"),
];

#[component]
pub fn Export(solver: Solver) -> impl IntoView {
    let (open, choice, news) = (RwSignal::new(false), RwSignal::new(CHOICES[0]), RwSignal::new(""));
    let written = follow(move || {
        let Entry { clues, title, credit } = solver.editor.entry.get();
        open.get().then(|| Write { clues, title, credit, format: choice.get().1 })
    });
    let text = move || Some(written.get().filter(|(call, _)| call.format == choice.get().1)?.1);
    let is_picture = move || choice.get().1.is_none();
    let copy = move |_| {
        let Some(text) = text() else { return };
        spawn_local(async move {
            let copied = browser::copy(&text).await;
            news.set(if copied {
                "Copied."
            } else {
                "The clipboard is closed. Select the text and copy it."
            });
        });
    };
    let download = move |_| {
        let (Some(text), (_, format, extension)) = (text(), choice.get()) else { return };
        let media_type =
            if format.is_some() { "application/octet-stream" } else { "image/svg+xml" };
        spawn_local(async move {
            let file = match files::blob(media_type, [text.into()]) {
                Some(svg) if extension == "png" => files::png(&svg).await,
                other => other,
            };
            news.set(if file.is_some() { "" } else { "This browser can't make that file." });
            files::download(&format!("sudoku.{extension}"), &file);
        });
    };
    let choose = move |event| {
        let name = event_target_value(&event);
        choice.set(CHOICES.into_iter().find(|choice| choice.0 == name).unwrap_or(CHOICES[0]));
        news.set("");
    };
    view! {
        <Modal label="Export…" heading="Export the clues" open>
            <select aria-label="Format" autocomplete="off" on:change=choose>
                {CHOICES.iter().map(|(name, ..)| view! { <option>{*name}</option> }).collect_view()}
            </select>
            <textarea aria-label="Exported text" rows="13" readonly hidden=is_picture prop:value=move || text().unwrap_or_default()></textarea>
            <div class="buttons">
                <p aria-live="polite">{news}</p>
                <button type="button" hidden=is_picture on:click=copy>"Copy"</button>
                <button type="button" class="primary" disabled=move || text().is_none() on:click=download>"Download"</button>
            </div>
        </Modal>
    }
}

//! The clues as text or a picture, to copy or keep.

use leptos::{prelude::*, task::spawn_local};

use super::controller::Controller;
use crate::{
    model::solver::SolverState,
    sudoku::{formats::Format, variant::formats::Site, words},
    ui::{
        browser,
        components::{
            buttons::{Button, Toggle},
            dialog::Dialog,
            text,
        },
        files, tasks,
    },
    worker::{
        client::ask,
        protocol::{Form, Write, Written},
    },
};

#[derive(Clone, Copy, PartialEq)]
struct Choice {
    name: &'static str,
    form: Form,
    extension: &'static str,
}

const CHOICES: [Choice; 9] = [
    Choice { name: "One line", form: Form::Text(Format::Line), extension: "txt" },
    Choice { name: "Readable grid", form: Form::Text(Format::Grid), extension: "txt" },
    Choice { name: ".sdk", form: Form::Text(Format::Sdk), extension: "sdk" },
    Choice { name: "CSV", form: Form::Text(Format::Csv), extension: "csv" },
    Choice { name: "JSON", form: Form::Text(Format::Json), extension: "json" },
    Choice { name: "SVG picture", form: Form::Svg, extension: "svg" },
    Choice { name: "PNG picture", form: Form::Svg, extension: "png" },
    Choice { name: "f-puzzles link", form: Form::Link(Site::Fpuzzles), extension: "txt" },
    Choice { name: "SudokuPad link", form: Form::Link(Site::SudokuPad), extension: "txt" },
];

#[component]
pub fn ExportDialog(page: Controller, closed: Callback<()>) -> impl IntoView {
    let (choice, news) = (RwSignal::new(CHOICES[0]), RwSignal::new(String::new()));
    let written = RwSignal::new(None::<String>);
    let with_title = RwSignal::new(false);
    // The title is optional, because other programs would read its digits as cells.
    let may_be_bare = move || matches!(choice.get().form, Form::Text(Format::Grid | Format::Sdk));
    tasks::run_latest(
        Memo::new(move |_| Some((choice.get().form, may_be_bare() && !with_title.get()))),
        move |(form, is_bare)| async move {
            written.set(None);
            let titled = page.solver.peek(SolverState::titled);
            match ask(Write { titled: if is_bare { titled.untitled() } else { titled }, form })
                .await
            {
                Ok(Ok(Written { text, caveat })) => {
                    written.set(Some(text));
                    news.set(caveat.as_deref().map(words::sentence).unwrap_or_default());
                }
                Ok(Err(cause)) => news.set(words::sentence(&cause.to_string())),
                Err(error) => news.set(error.to_string()),
            }
        },
    );
    let tell = move |text: &str| _ = news.try_set(text.into());
    let copy = move || {
        let text = written.get_untracked().unwrap_or_default();
        spawn_local(async move { tell(browser::copy_shown(&text).await) });
    };
    let download = move || {
        let (choice, text) = (choice.get_untracked(), written.get_untracked().unwrap_or_default());
        spawn_local(async move {
            let file = file_of(choice, text).await;
            tell(if file.is_some() { "" } else { "This browser can't make that file." });
            let titled = page.solver.peek(SolverState::titled);
            files::download(&format!("{}.{}", titled.title_or("sudoku"), choice.extension), &file);
        });
    };
    let choose = move |event| {
        let name = event_target_value(&event);
        let chosen = CHOICES.into_iter().find(|choice| choice.name == name);
        if let Some(chosen) = chosen {
            choice.set(chosen);
            tell("");
        }
    };
    let is_picture = move || choice.get().form == Form::Svg;
    let is_written = Signal::derive(move || written.read().is_some());
    view! {
        <Dialog heading="Export the clues" closed>
            <select aria-label="Format" autocomplete="off" on:change=choose>
                {CHOICES.iter().map(|choice| view! { <option value=choice.name>{choice.name}</option> }).collect_view()}
            </select>
            <div hidden=move || !may_be_bare()>
                <Toggle label="With the title and credit. Some programs misread them." on=with_title set=move |on| with_title.set(on) />
            </div>
            <textarea aria-label="Exported text" rows="13" readonly hidden=is_picture prop:value=move || written.get().unwrap_or_default()></textarea>
            <div class="buttons">
                <p aria-live="polite">{text::changing(move || news.get())}</p>
                <div hidden=is_picture><Button label="Copy" enabled=is_written press=copy /></div>
                <Button label="Download" once=true class="primary" enabled=is_written press=download />
            </div>
        </Dialog>
    }
    .into_any()
}

async fn file_of(choice: Choice, text: String) -> Option<web_sys::Blob> {
    match choice.form {
        Form::Text(Format::Csv) => files::spreadsheet([text.into()]),
        Form::Svg => {
            let svg = files::blob("image/svg+xml", [text.into()])?;
            if choice.extension == "png" { files::png(&svg).await } else { Some(svg) }
        }
        _ => files::blob("application/octet-stream", [text.into()]),
    }
}

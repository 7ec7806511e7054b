//! The document around a page. Only the server renders it.

use leptos::prelude::*;

pub use super::pages::techniques::Example;
use super::{
    Page,
    pages::{
        about::About,
        techniques::{Entry, Index},
    },
};
use crate::{
    api::{ApiError, ErrorKind},
    server::UNDER_CARGO_LEPTOS,
};

const DESCRIPTION: &str = "Solve any Sudoku in your browser and watch the search work: \
    forced cells, guesses and backtracks.";

const OFFLINE: &str = "This page needs the server";

const SECTIONS: [(&str, &str); 6] = [
    ("/", "Solver"),
    ("/play", "Play"),
    ("/compare", "Compare"),
    ("/batch", "Batch"),
    ("/puzzles", "Library"),
    ("/about", "About"),
];

pub enum Document {
    Live(Page),
    About,
    Techniques,
    Technique(Box<Example>),
    /// Stands in for a page that needs the server.
    Offline,
    Error(ApiError),
}

impl Document {
    /// `asset` gives the URL of a file in the bundle.
    pub fn render(self, asset: fn(&str) -> String) -> String {
        let owner = Owner::new_root(None);
        let html = owner.with(|| self.view(asset).to_html());
        owner.unset();
        html
    }

    /// Its title, and the path of its section in the menu.
    fn place(&self) -> (String, &'static str) {
        match self {
            Self::Live(Page::Solver(None)) => ("Sudoku solver".into(), "/"),
            Self::Live(Page::Solver(Some(stored))) => (stored.name(), "/"),
            Self::Live(Page::Library(..)) => ("Library".into(), "/puzzles"),
            Self::Live(Page::Compare) => ("Compare strategies".into(), "/compare"),
            Self::Live(Page::Batch) => ("Check a file of puzzles".into(), "/batch"),
            Self::Live(Page::Play) => ("Play, with hints".into(), "/play"),
            Self::Techniques => ("Techniques".into(), ""),
            Self::Technique(example) => (example.step.technique.name().into(), ""),
            Self::About => ("About".into(), "/about"),
            Self::Offline => (OFFLINE.into(), ""),
            Self::Error(error) => (headline(error).into(), ""),
        }
    }

    fn view(self, asset: fn(&str) -> String) -> impl IntoView {
        let (title, section) = self.place();
        let (page, content) = match self {
            Self::Live(page) => (serde_json::to_string(&page).ok(), page.view().into_any()),
            Self::About => (None, view! { <About /> }.into_any()),
            Self::Techniques => (None, view! { <Index /> }.into_any()),
            Self::Technique(example) => (None, view! { <Entry example=*example /> }.into_any()),
            Self::Offline => {
                let message =
                    "It can't be reached. Solving, playing and new puzzles work without it.";
                (None, dead_end(OFFLINE, message.into()))
            }
            Self::Error(error) => (None, dead_end(headline(&error), error.message)),
        };
        let menu = SECTIONS.map(|(path, name)| {
            view! { <a href=path aria-current=(path == section).then_some("page")>{name}</a> }
        });
        view! {
            <!DOCTYPE html>
            <html lang="en">
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width, initial-scale=1" />
                    <meta name="color-scheme" content="light dark" />
                    <meta name="description" content=DESCRIPTION />
                    // Leptos doesn't escape the text of a <title>.
                    <title inner_html=escaped(&format!("{title} · Ninefold"))></title>
                    <link rel="icon" href=asset("icon.svg") />
                    <link rel="apple-touch-icon" href=asset("icon-192.png") />
                    <link rel="manifest" href=asset("app.webmanifest") />
                    <link rel="stylesheet" href=asset("ninefold.css") />
                    <script type="module" src=asset("boot.js")></script>
                    {live_reload()}
                </head>
                <body>
                    <header class="masthead">
                        <a class="brand" href="/">
                            <img src=asset("icon.svg") alt="" width="24" height="24" />
                            <span>"Ninefold"</span>
                        </a>
                        <nav aria-label="Site">{menu}</nav>
                    </header>
                    <noscript>
                        <p class="alarm">"Solving happens in your browser, so it needs JavaScript."</p>
                    </noscript>
                    <main id="main" data-page=page>{content}</main>
                </body>
            </html>
        }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn live_reload() -> Option<impl IntoView> {
    let settings = UNDER_CARGO_LEPTOS.then(|| get_configuration(None))?.ok()?;
    Some(view! { <AutoReload options=settings.leptos_options /> })
}

fn headline(error: &ApiError) -> &'static str {
    if error.kind == ErrorKind::NotFound { "Not found" } else { "That didn't work" }
}

fn dead_end(headline: &'static str, message: String) -> AnyView {
    view! {
        <div class="prose">
            <h1>{headline}</h1>
            <p>{message}</p>
            <p>
                "Go to " <a href="/">"the solver"</a> " or look through "
                <a href="/puzzles">"the library"</a> "."
            </p>
        </div>
    }
    .into_any()
}

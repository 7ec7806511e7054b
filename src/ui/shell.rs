//! The document around a page. Only the server renders it.

use leptos::{html::meta, prelude::*};

pub use super::pages::techniques::Example;
use super::{
    Page, browser,
    components::text,
    pages::{
        about::About,
        batch::BatchPage,
        booklet::BookletPage,
        compare::ComparePage,
        library::Library,
        play::PlayPage,
        solver::{EmbedPage, SolverPage},
        techniques::{Entry, Index},
    },
    sections::{Listed, Section},
};
use crate::{
    api::{ApiError, ErrorKind, StoredPuzzle},
    worker::protocol::Module,
};

/// The picture that a chat shows for a puzzle's link: its name under that link, and its pixels.
pub const PREVIEW_FILE: &str = "picture.png";
pub const PREVIEW_WIDTH: u32 = 1200;
pub const PREVIEW_HEIGHT: u32 = 630;

/// What `boot.js` imports on every page.
const BOOT_SCRIPTS: [&str; 3] = ["idle.js", "presses.js", "early-load.js"];
/// What it imports on an interactive page, directly or not.
const PAGE_SCRIPTS: [&str; 3] = [MAIN_SCRIPT, "chunks.js", "jobs.js"];
const MAIN_SCRIPT: &str = "ninefold.js";
const MAIN_WASM: &str = "ninefold_bg.wasm";

/// What a document needs to know of the browser's files.
#[derive(Clone, Copy)]
pub struct Bundle {
    /// A name that changes whenever any file does.
    pub release: fn() -> &'static str,
    /// The URL of a file, given its name.
    pub url: fn(&str) -> String,
    /// The name of each `#[wasm_split]` chunk, and of the files that it needs.
    pub chunks: &'static [(&'static str, &'static [&'static str])],
}

pub enum Document {
    Live(Page),
    /// The solver with a stored puzzle, and the site's address for its preview.
    Stored {
        puzzle: StoredPuzzle,
        origin: String,
    },
    About,
    Techniques(Vec<Example>),
    Technique(Box<Example>),
    /// Stands in for a page that needs the server.
    Offline,
    Error(ApiError),
}

impl Document {
    pub fn render(self, bundle: Bundle) -> String {
        let owner = Owner::new_root(None);
        let html = owner.with(|| self.view(bundle).to_html());
        owner.unset();
        html
    }

    fn section(&self) -> Option<Section> {
        Some(match self {
            Self::Live(Page::Solver(_)) | Self::Stored { .. } => Section::Solver,
            Self::Live(Page::Library(..)) => Section::Library,
            Self::Live(Page::Compare) => Section::Compare,
            Self::Live(Page::Batch) => Section::Batch,
            Self::Live(Page::Booklet) => Section::Booklet,
            Self::Live(Page::Embed) => Section::Embed,
            Self::Live(Page::Play) => Section::Play,
            Self::Techniques(_) | Self::Technique(_) => Section::Techniques,
            Self::About => Section::About,
            Self::Offline => Section::Offline,
            Self::Error(_) => return None,
        })
    }

    fn title(&self) -> String {
        match self {
            Self::Stored { puzzle, .. } => puzzle.name(),
            Self::Technique(example) => example.step.technique.name().into(),
            Self::Error(error) => headline(error).into(),
            _ => self.section().map_or("", |section| section.listed().title).into(),
        }
    }

    fn description(&self) -> String {
        match self {
            Self::Stored { puzzle, .. } => {
                let kind = puzzle
                    .titled()
                    .puzzle
                    .variant()
                    .map_or("a classic".into(), |own| own.description());
                let level =
                    puzzle.level.map(|level| format!(", at the {level} level")).unwrap_or_default();
                format!("A Sudoku: {kind}{level}. Play it with hints, or watch it being solved.")
            }
            Self::Technique(example) => {
                format!(
                    "{}: how this Sudoku technique works, with an example.",
                    example.step.technique.name()
                )
            }
            Self::Error(error) => error.message.clone(),
            _ => self.section().map_or("", Section::description).into(),
        }
    }

    /// The tags from which a chat makes a link's preview.
    fn preview(&self) -> impl IntoView + use<> {
        let tag = |(name, content): (&'static str, String)| {
            meta().attr("property", name).content(content)
        };
        let mut tags = vec![
            ("og:site_name", "Ninefold".into()),
            ("og:title", self.title()),
            ("og:description", self.description()),
        ];
        let mut privacy = None;
        if let Self::Stored { puzzle: StoredPuzzle { link, listed, .. }, origin } = self {
            tags.extend([
                ("og:url", format!("{origin}{link}")),
                ("og:image", format!("{origin}{link}/{PREVIEW_FILE}")),
                ("og:image:width", PREVIEW_WIDTH.to_string()),
                ("og:image:height", PREVIEW_HEIGHT.to_string()),
                ("twitter:card", "summary_large_image".into()),
            ]);
            privacy = (!listed).then(|| {
                view! { <meta name="robots" content="noindex" /><meta name="referrer" content="no-referrer" /> }
            });
        }
        (privacy, tags.into_iter().map(tag).collect_view())
    }

    fn view(self, bundle: Bundle) -> impl IntoView {
        let asset = bundle.url;
        // Leptos doesn't escape the text of a <title>.
        let title = text::escaped(&browser::tab_title(&self.title()));
        let (description, preview) = (self.description(), self.preview());
        let menu = menu(self.section().map(Section::in_menu));
        let live = |page: Page| {
            (Some(preloads(&page, bundle)), serde_json::to_string(&page).ok(), page.view())
        };
        let still = |content: AnyView| (None, None, content);
        let (preloads, page, content) = match self {
            Self::Live(page) => live(page),
            Self::Stored { puzzle, .. } => live(Page::Solver(Some(puzzle))),
            Self::About => still(view! { <About /> }.into_any()),
            Self::Techniques(examples) => still(view! { <Index examples /> }.into_any()),
            Self::Technique(example) => still(view! { <Entry example=*example /> }.into_any()),
            Self::Offline => {
                let message =
                    "It can't be reached. Solving, playing and new puzzles work without it.";
                still(dead_end(Section::Offline.listed().title, message.into()))
            }
            Self::Error(error) => still(dead_end(headline(&error), error.message)),
        };
        let scripts = page.is_some().then(|| scripts(bundle));
        view! {
            <!DOCTYPE html>
            <html lang="en" data-release=(bundle.release)() data-scripts=scripts>
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width, initial-scale=1" />
                    <meta name="color-scheme" content="light dark" />
                    <meta name="description" content=description />
                    {preview}
                    <title inner_html=title></title>
                    <link rel="icon" href=asset("icon.svg") />
                    <link rel="apple-touch-icon" href=asset("icon-192.png") />
                    <link rel="manifest" href=asset("app.webmanifest") />
                    <link rel="stylesheet" href=asset("ninefold.css") />
                    <script type="module" src=asset("boot.js")></script>
                    {BOOT_SCRIPTS.map(|name| view! { <link rel="modulepreload" href=asset(name) /> })}
                    {preloads}
                </head>
                <body>
                    <header class="masthead">
                        <a class="brand" href="/">
                            <img src=asset("icon.svg") alt="" width="24" height="24" />
                            <span>"Ninefold"</span>
                        </a>
                        <button type="button" class="quiet" popovertarget="menu">"Menu"</button>
                        <nav id="menu" aria-label="Site" popover="auto">{menu}</nav>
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

impl Page {
    fn view(self) -> AnyView {
        match self {
            Self::Solver(stored) => view! { <SolverPage stored /> }.into_any(),
            Self::Library(filter, listing) => view! { <Library filter listing /> }.into_any(),
            Self::Play => view! { <PlayPage /> }.into_any(),
            Self::Compare => view! { <ComparePage /> }.into_any(),
            Self::Batch => view! { <BatchPage /> }.into_any(),
            Self::Booklet => view! { <BookletPage /> }.into_any(),
            Self::Embed => view! { <EmbedPage /> }.into_any(),
        }
    }

    /// The name that `hydration` gives to the chunk with this page's code, if it has one.
    fn chunk(&self) -> Option<&'static str> {
        Some(match self {
            Self::Solver(_) | Self::Embed => return None,
            Self::Library(..) => "library_page",
            Self::Play => "play_page",
            Self::Compare => "compare_page",
            Self::Batch | Self::Booklet => "collector_page",
        })
    }
}

/// JSON that tells `boot.js` the URL of the page's script, and of each worker's.
fn scripts(Bundle { url, .. }: Bundle) -> String {
    let workers = Module::ALL.iter().map(|own| (own.name(), format!("worker-{}.js", own.name())));
    let scripts = workers.chain([("page", MAIN_SCRIPT.into())]);
    serde_json::Value::from_iter(scripts.map(|(key, name)| (key, url(&name)))).to_string()
}

/// Preloads all the code that a page needs, so that no file waits for the one that imports it. The
/// page's chunks wait in a template until `boot.js` has seen the first paint, so that they don't
/// slow the style sheet down.
fn preloads(page: &Page, Bundle { url, chunks, .. }: Bundle) -> impl IntoView + use<> {
    let scripts = PAGE_SCRIPTS
        .map(|name| view! { <link rel="modulepreload" fetchpriority="low" href=url(name) /> });
    let chunks = chunks.iter().filter(|(name, _)| Some(*name) == page.chunk());
    let wasm = |name: &str| {
        view! { <link rel="preload" r#as="fetch" crossorigin="anonymous" fetchpriority="low" href=url(name) /> }
    };
    let chunks = chunks.flat_map(|(_, files)| *files).map(|name| wasm(name)).collect_view();
    (scripts, wasm(MAIN_WASM), view! { <template id="chunks">{chunks}</template> })
}

fn menu(current: Option<Section>) -> impl IntoView {
    let link = |&section: &Section| {
        let Listed { path, menu, .. } = section.listed();
        let aria_current = (Some(section) == current).then_some("page");
        menu.map(|name| view! { <a href=path aria-current=aria_current>{name}</a> })
    };
    Section::ALL.iter().filter_map(link).collect_view()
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
                <a href="">"Try again"</a> ", or go to " <a href="/">"the solver"</a> "."
            </p>
        </div>
    }
    .into_any()
}

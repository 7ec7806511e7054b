//! The tree of guesses, tied to the board and the timeline.

use leptos::prelude::*;

use super::model::Solver;
use crate::{
    ui::{
        browser,
        components::{diagram::SmallBoard, picture::Picture, tree::TreeView},
    },
    worker::protocol::LayOut,
};

/// During playback the tree is laid out again no more often than this.
const REST_SECONDS: f64 = 0.2;
/// Above this speed every layout is a different tree, so it rests longer, and its board with it.
const FAST: f64 = 20.0;
const FAST_REST_SECONDS: f64 = 0.75;

#[component]
pub fn TreeSection(solver: Solver, picture: Memo<Picture>) -> impl IntoView {
    let Solver { run, playback, .. } = solver;
    let has_guesses = Memo::new(move |_| run.finished().is_some_and(|all| all.counts.guesses > 0));
    let opened = RwSignal::new(Vec::<u64>::new());
    Effect::new(move || {
        run.id();
        opened.write().clear();
    });
    let is_fast = move || playback.is_playing() && playback.speed() > FAST;
    let laid_out = StoredValue::new(0.0);
    let at = Memo::new(move |shown: Option<&u64>| {
        let position = playback.position();
        if let Some(&shown) = shown.filter(|_| playback.is_playing()) {
            let now = browser::seconds_now();
            if now - laid_out.get_value() < if is_fast() { FAST_REST_SECONDS } else { REST_SECONDS }
            {
                return shown;
            }
            laid_out.set_value(now);
        }
        position
    });
    let picture = Memo::new(move |_| {
        if is_fast() {
            at.track();
            return picture.get_untracked();
        }
        picture.get()
    });
    let layout = run
        .follow(move || has_guesses.get().then(|| LayOut { at: at.get(), opened: opened.get() }));
    let nodes = Memo::new(move |_| layout.get().unwrap_or_default());
    let note = move || match run.finished() {
        _ if has_guesses.get() => {
            "Each box is a guess, with the moves spent from it on. Choose one to put the board there. \
             A failed guess is dimmed and folded: + opens it."
        }
        Some(_) => "This search made no guess, so it has no tree. Try the Backtracking strategy.",
        None => "Press Solve, and every guess of the search appears here.",
    };
    view! {
        <section class="tree-section" aria-labelledby="tree-heading">
            <header>
                <h2 id="tree-heading">"The search tree"</h2>
                <p>{note}</p>
                <button type="button" class="quiet" hidden=move || opened.read().is_empty() on:click=move |_| opened.write().clear()>
                    "Fold all"
                </button>
            </header>
            {move || has_guesses.get().then(|| view! {
                <TreeView nodes at opened choose=move |at| playback.seek(at) />
                <SmallBoard picture />
            })}
        </section>
    }
}

//! Choosing a level, and making a new puzzle of it.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    sudoku::{Symmetry, generate::Recipe, logic::Level},
    ui::state::editor::Entry,
    worker::{
        client::{WorkerError, ask},
        protocol::Generate,
    },
};

#[component]
pub fn LevelChoice(level: RwSignal<Option<Level>>) -> impl IntoView {
    let option = |one: Level| {
        view! { <option value=one.to_string() selected=level.get_untracked() == Some(one)>{one.label()}</option> }
    };
    view! {
        <select aria-label="Level" name="level" autocomplete="off" on:change=move |event| level.set(event_target_value(&event).parse().ok())>
            <option value="">"Any level"</option>
            {Level::ALL.map(option)}
        </select>
    }
    .into_any()
}

#[component]
pub fn NewPuzzle(
    level: RwSignal<Option<Level>>,
    #[prop(into)] made: Callback<(Result<Entry, WorkerError>,)>,
) -> impl IntoView {
    let tried = RwSignal::new(None::<u64>);
    let make = move |_| {
        if tried.get().is_some() {
            return;
        }
        let seed = (js_sys::Math::random() * 1e6) as u64;
        let recipe = Recipe { seed, level: level.get(), symmetry: Symmetry::default() };
        tried.set(Some(0));
        spawn_local(async move {
            let result = loop {
                match ask(Generate { recipe, from: tried.get_untracked().unwrap_or(0) }).await {
                    Ok(Err(next)) => tried.set(Some(next)),
                    Ok(Ok(clues)) => break Ok(clues),
                    Err(error) => break Err(error),
                }
            };
            tried.set(None);
            let title = format!("{} puzzle {seed}", recipe.level.map_or("New", Level::label));
            untrack(|| made.run((result.map(|clues| Entry { title, ..clues.into() }),)));
        });
    };
    view! {
        <LevelChoice level />
        <button type="button" class="quiet new" aria-label="New puzzle" on:click=make>
            {move || tried.get().map_or("New puzzle".into(), |tried| format!("{tried} tried…"))}
        </button>
    }
    .into_any()
}

//! Choosing a level.

use leptos::{html::Select, prelude::*};

use crate::sudoku::logic::Level;

#[component]
pub fn LevelChoice(
    #[prop(into)] level: Signal<Option<Level>>,
    #[prop(into)] choose: Callback<(Option<Level>,)>,
    #[prop(optional)] node_ref: NodeRef<Select>,
) -> impl IntoView {
    let first = level.get_untracked();
    // Only a change is written, so a choice made before the page was live stands.
    Effect::new(move |shown: Option<Option<Level>>| {
        let level = level.get();
        if let Some(select) = node_ref.get_untracked().filter(|_| shown.unwrap_or(first) != level) {
            select.set_value(&level.map(|level| level.to_string()).unwrap_or_default());
        }
        level
    });
    let option = |one: Level| {
        view! { <option value=one.to_string() selected=first == Some(one)>{one.label()}</option> }
    };
    view! {
        <select
            aria-label="Level"
            name="level"
            autocomplete="off"
            node_ref=node_ref
            on:change=move |event| choose.run((event_target_value(&event).parse().ok(),))
        >
            <option value="">"Any level"</option>
            {Level::ALL.map(option)}
        </select>
    }
    .into_any()
}

//! Choosing a level.

use leptos::prelude::*;

use crate::sudoku::{PuzzleKind, logic::Level};

#[component]
pub fn LevelChoice(
    #[prop(into)] level: Signal<Option<Level>>,
    /// Only this kind's levels are offered.
    #[prop(into)]
    kind: Signal<PuzzleKind>,
    #[prop(into)] choose: Callback<(Option<Level>,)>,
) -> impl IntoView {
    let has = move |level: &Level| kind.get().levels().contains(level);
    let first = level.get_untracked();
    let option = |one: Level| {
        view! { <option value=one.to_string() selected=first == Some(one) hidden=move || !has(&one)>{one.label()}</option> }
    };
    view! {
        <select
            aria-label="Level"
            autocomplete="off"
            prop:value=move || level.get().filter(has).map(|level| level.to_string()).unwrap_or_default()
            on:change=move |event| choose.run((event_target_value(&event).parse().ok(),))
        >
            <option value="">"Any level"</option>
            {Level::ALL.map(option)}
        </select>
    }
    .into_any()
}

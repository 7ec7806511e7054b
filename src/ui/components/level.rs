//! Choosing a level.

use leptos::prelude::*;

use crate::sudoku::logic::Level;

#[component]
pub fn LevelChoice(
    #[prop(into)] level: Signal<Option<Level>>,
    #[prop(into)] enabled: Signal<bool>,
    #[prop(into)] choose: Callback<(Option<Level>,)>,
) -> impl IntoView {
    let first = level.get_untracked();
    let option = |one: Level| {
        view! { <option value=one.to_string() selected=first == Some(one)>{one.label()}</option> }
    };
    view! {
        <select
            aria-label="Level"
            autocomplete="off"
            hidden=move || !enabled.get()
            prop:value=move || level.get().filter(|_| enabled.get()).map(|level| level.to_string()).unwrap_or_default()
            on:change=move |event| choose.run((event_target_value(&event).parse().ok(),))
        >
            <option value="">"Any level"</option>
            {Level::ALL.map(option)}
        </select>
    }
    .into_any()
}

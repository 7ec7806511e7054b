//! Choosing a kind of puzzle.

use leptos::prelude::*;

use crate::sudoku::variant::Genre;

#[component]
pub fn GenreChoice(genre: Memo<Genre>, choose: Callback<(Genre,)>) -> impl IntoView {
    let option = |one: Genre| view! { <option value=one.name()>{one.label()}</option> };
    view! {
        <select
            aria-label="Kind"
            title="Kind of puzzle"
            autocomplete="off"
            prop:value=move || genre.get().name()
            on:change=move |event| choose.run((Genre::with_name(&event_target_value(&event)).unwrap_or_default(),))
        >
            {Genre::ALL.into_iter().map(option).collect_view()}
        </select>
    }
    .into_any()
}

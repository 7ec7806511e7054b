//! Choosing a kind of puzzle.

use leptos::prelude::*;

use crate::sudoku::PuzzleKind;

#[component]
pub fn KindChoice(kind: Memo<PuzzleKind>, choose: Callback<(PuzzleKind,)>) -> impl IntoView {
    let option = |one: PuzzleKind| view! { <option value=one.name()>{one.label()}</option> };
    view! {
        <select
            aria-label="Kind"
            title="Kind of puzzle"
            autocomplete="off"
            prop:value=move || kind.get().name()
            on:change=move |event| choose.run((PuzzleKind::with_name(&event_target_value(&event)).unwrap_or_default(),))
        >
            {PuzzleKind::ALL.into_iter().map(option).collect_view()}
        </select>
    }
    .into_any()
}

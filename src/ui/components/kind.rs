//! Choosing a kind of puzzle.

use leptos::prelude::*;

use crate::sudoku::PuzzleKind;

#[component]
pub fn KindChoice(
    kind: Memo<PuzzleKind>,
    /// The present kind is offered too, if it isn't among these.
    #[prop(default = &PuzzleKind::COMMON)]
    offered: &'static [PuzzleKind],
    choose: Callback<(PuzzleKind,)>,
) -> impl IntoView {
    let option = move |one: PuzzleKind| {
        view! { <option value=one.name() prop:selected=move || kind.get() == one>{one.label()}</option> }
    };
    let other = Memo::new(move |_| Some(kind.get()).filter(|kind| !offered.contains(kind)));
    view! {
        <select
            aria-label="Kind"
            title="Kind of puzzle"
            autocomplete="off"
            on:change=move |event| choose.run((PuzzleKind::with_name(&event_target_value(&event)).unwrap_or_default(),))
        >
            {offered.iter().copied().map(option).collect_view()}
            {move || other.get().map(|own| option(own).into_any())}
        </select>
    }
    .into_any()
}

//! Choosing a level.

use leptos::{html::Select, prelude::*};

use crate::sudoku::logic::Level;

#[component]
pub fn LevelChoice(
    /// The one that it starts with.
    level: Option<Level>,
    #[prop(into)] choose: Callback<(Option<Level>,)>,
    #[prop(optional)] node_ref: NodeRef<Select>,
) -> impl IntoView {
    let option = |one: Level| {
        view! { <option value=one.to_string() selected=level == Some(one)>{one.label()}</option> }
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

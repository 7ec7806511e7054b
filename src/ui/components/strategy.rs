//! Choosing a strategy by its three choices.

use std::fmt::Display;

use leptos::prelude::*;

use crate::sudoku::search::{CellOrder, Propagation, Strategy, ValueOrder};

#[component]
pub fn StrategyChoices(
    strategy: Memo<Strategy>,
    /// A person chooses the cells and the digits, which leaves only the propagation.
    #[prop(into, default = Signal::stored(false))]
    is_steered: Signal<bool>,
    #[prop(into)] choose: Callback<(Strategy,)>,
) -> impl IntoView {
    let change = move |propagation, cell_order, value_order| {
        choose.run((strategy.get_untracked().with(propagation, cell_order, value_order),));
    };
    view! {
        <Select
            label="Propagation"
            options=options(Propagation::ALL, Propagation::label)
            chosen=Signal::derive(move || strategy.get().propagation.name())
            choose=move |name: String| change(name.parse().ok(), None, None)
        />
        <Select
            label="Cell"
            options=options(CellOrder::ALL, CellOrder::label)
            chosen=Signal::derive(move || strategy.get().cell_order.name())
            choose=move |name: String| change(None, name.parse().ok(), None)
            attr:hidden=is_steered
        />
        <Select
            label="Digit"
            options=options(ValueOrder::ALL, ValueOrder::label)
            chosen=Signal::derive(move || strategy.get().value_order.name())
            choose=move |name: String| change(None, None, name.parse().ok())
            attr:hidden=is_steered
        />
    }
    .into_any()
}

/// Each choice's name and label.
pub fn options<T: Copy + Display>(
    all: impl IntoIterator<Item = T>,
    label: fn(T) -> &'static str,
) -> Vec<(String, &'static str)> {
    all.into_iter().map(|one| (one.to_string(), label(one))).collect()
}

/// A list of choices under its label. The option for a custom mix can be shown but not chosen.
#[component]
pub fn Select(
    label: &'static str,
    options: Vec<(String, &'static str)>,
    chosen: Signal<&'static str>,
    #[prop(into)] choose: Callback<(String,)>,
) -> impl IntoView {
    let option = move |(name, label): (String, &'static str)| {
        let (is_first, is_custom) = (name == chosen.get_untracked(), name == Strategy::CUSTOM);
        view! { <option value=name selected=is_first disabled=is_custom>{label}</option> }
    };
    view! {
        <div class="select">
            <span aria-hidden="true">{label}</span>
            <select aria-label=label autocomplete="off" prop:value=chosen on:change=move |event| choose.run((event_target_value(&event),))>
                {options.into_iter().map(option).collect_view()}
            </select>
        </div>
    }
    .into_any()
}

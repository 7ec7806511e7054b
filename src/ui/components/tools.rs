//! The tools that draw a variant's rules, and the dialog for its size and whole-grid rules.

use std::ops::{Range, RangeInclusive};

use leptos::prelude::*;

use super::{
    board,
    buttons::{Button, Toggle},
    dialog::Dialog,
};
use crate::{
    model::editor::{
        Gesture,
        switches::{SWITCHES, Switch},
        tools::{CLUE_TOOL, TOOLS},
    },
    sudoku::{AnyPuzzle, variant::SIDES},
};

#[component]
pub fn Tools(
    /// Its place among the [`TOOLS`].
    tool: Memo<usize>,
    #[prop(into)] choose: Callback<(usize,)>,
    #[prop(into)] open_rules: Callback<()>,
    /// A page's own controls.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="drawing-tools" role="group" aria-label="Drawing">
            <ToolChoice tool offered={0..TOOLS.len()} choose />
            <Button label="Size and rules…" class="quiet" press=open_rules />
            {children.map(|children| children())}
            <p class="note keyboard" hidden=move || tool.get() == CLUE_TOOL>"Shift with the arrows drags, and Enter taps."</p>
        </div>
    }
    .into_any()
}

/// The tools are given by their places among the [`TOOLS`].
#[component]
pub fn ToolChoice(
    tool: Memo<usize>,
    offered: Range<usize>,
    choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = move |place: usize| {
        view! { <option value=place.to_string() prop:selected=move || tool.get() == place>{TOOLS[place].label}</option> }
    };
    let chosen =
        move |event| choose.run((event_target_value(&event).parse().unwrap_or(CLUE_TOOL),));
    view! { <select aria-label="Tool" title="What you enter" autocomplete="off" on:change=chosen>{offered.map(option).collect_view()}</select> }
        .into_any()
}

#[component]
pub fn SizeChoice(
    side: Memo<usize>,
    offered: RangeInclusive<usize>,
    #[prop(into)] choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = move |own: usize| {
        view! { <option value=own.to_string() prop:selected=move || side.get() == own>{format!("{own}×{own}")}</option> }
    };
    let chosen = move |event| {
        event_target_value(&event).parse().into_iter().for_each(|side| choose.run((side,)));
    };
    view! { <select aria-label="Size" autocomplete="off" on:change=chosen>{offered.map(option).collect_view()}</select> }
        .into_any()
}

#[component]
pub fn RulesDialog(
    puzzle: Memo<AnyPuzzle>,
    /// A sentence on how to get this puzzle back after a change of size.
    way_back: &'static str,
    #[prop(into)] draw: Callback<(Gesture,)>,
    closed: Callback<()>,
) -> impl IntoView {
    let puzzle = Memo::new(move |_| puzzle.read().to_variant());
    let side = Memo::new(move |_| puzzle.read().side());
    let switch = move |(label, own): (&'static str, Switch)| {
        let is_on = Memo::new(move |_| own.is_on(&puzzle.read()));
        view! {
            <Toggle
                label
                on=Signal::derive(move || is_on.get() == Some(true))
                set=move |on| draw.run((Gesture::Switch(own, on),))
                attr:hidden=move || is_on.get().is_none()
            />
        }
    };
    let closed = move |()| {
        closed.run(());
        board::focus();
    };
    view! {
        <Dialog heading="Size and rules" closed>
            <div class="controls">
                <SizeChoice side offered=SIDES choose=move |side| draw.run((Gesture::Resize(side),)) />
                <p>{format!("Another size starts a blank grid. {way_back}")}</p>
            </div>
            <div class="switches unhurried">{SWITCHES.into_iter().map(switch).collect_view()}</div>
            <p class="note">"For cages, regions, lines and dots, close this and choose a tool."</p>
        </Dialog>
    }
    .into_any()
}

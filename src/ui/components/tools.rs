//! The tools that draw a variant's rules, and the dialog for its size and whole-grid rules.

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
        tools::{CLUE_TOOL, TOOLS, Tool},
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
    let option = move |(place, own): (usize, &Tool)| {
        view! { <option value=place.to_string() prop:selected=move || tool.get() == place>{own.label}</option> }
    };
    let options = TOOLS.iter().enumerate().map(option).collect_view();
    let chosen =
        move |event| choose.run((event_target_value(&event).parse().unwrap_or(CLUE_TOOL),));
    view! {
        <div class="drawing-tools" role="group" aria-label="Drawing">
            <select aria-label="Tool" title="What you enter" autocomplete="off" on:change=chosen>{options}</select>
            <Button label="Size and rules…" class="quiet" press=open_rules />
            {children.map(|children| children())}
            <p class="note keyboard" hidden=move || tool.get() == CLUE_TOOL>"Shift with the arrows drags, and Enter taps."</p>
        </div>
    }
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
    let size = move |own: usize| {
        view! { <option value=own.to_string() prop:selected=move || puzzle.read().side() == own>{format!("{own}×{own}")}</option> }
    };
    let resize = move |event| {
        let side = event_target_value(&event).parse();
        side.into_iter().for_each(|side| draw.run((Gesture::Resize(side),)));
    };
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
                <select aria-label="Size" autocomplete="off" on:change=resize>{SIDES.map(size).collect_view()}</select>
                <p>{format!("Another size starts a blank grid. {way_back}")}</p>
            </div>
            <div class="switches unhurried">{SWITCHES.into_iter().map(switch).collect_view()}</div>
            <p class="note">"For cages, regions, lines and dots, close this and choose a tool."</p>
        </Dialog>
    }
    .into_any()
}

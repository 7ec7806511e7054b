//! The tools that draw a variant's rules, and the dialog for its size and whole-grid rules.

use leptos::prelude::*;

use super::controller::{Controller, Opened};
use crate::{
    model::{
        editor::drawing::{self, Gesture, TOOLS, Tool},
        solver::Action,
    },
    sudoku::variant::SIDES,
    ui::components::{
        board,
        buttons::{Button, Toggle},
        dialog::Dialog,
    },
};

#[component]
pub fn Tools(page: Controller) -> impl IntoView {
    let tool = page.solver.pick(|solver| solver.editor.sketch.tool);
    let option = move |(place, own): (usize, &Tool)| {
        view! { <option value=place.to_string() prop:selected=move || tool.get() == place>{own.label}</option> }
    };
    let options = TOOLS.iter().enumerate().map(option).collect_view();
    let choose =
        move |event| page.act(Action::ChooseTool(event_target_value(&event).parse().unwrap_or(0)));
    view! {
        <div class="drawing-tools" role="group" aria-label="Drawing">
            <select aria-label="Tool" title="What you enter" autocomplete="off" on:change=choose>{options}</select>
            <Button label="Size and rules…" class="quiet" press=move || page.panels.opened.set(Some(Opened::Rules)) />
        </div>
    }
    .into_any()
}

#[component]
pub fn RulesDialog(page: Controller, closed: Callback<()>) -> impl IntoView {
    let solver = page.solver;
    let (side, switches) = (
        solver.pick(|solver| solver.puzzle().side()),
        solver.pick(|solver| drawing::switches(solver.puzzle())),
    );
    let size = move |own: usize| {
        view! { <option value=own.to_string() prop:selected=move || side.get() == own>{format!("{own}×{own}")}</option> }
    };
    let resize = move |event| {
        let side = event_target_value(&event).parse();
        side.into_iter().for_each(|side| page.act(Action::Draw(Gesture::Resize(side))));
    };
    let switch = move |place: usize| {
        let on =
            Signal::derive(move || switches.read().get(place).is_some_and(|&(_, is_on)| is_on));
        view! { <Toggle label=switches.read_untracked()[place].0 on set=move |on| page.act(Action::Draw(Gesture::Switch(place, on))) /> }
    };
    let closed = move |()| {
        closed.run(());
        board::focus();
    };
    view! {
        <Dialog heading="Size and rules" closed>
            <div class="controls">
                <select aria-label="Size" autocomplete="off"  on:change=resize>{SIDES.map(size).collect_view()}</select>
                <p>"Another size starts a blank grid. Undo brings this one back."</p>
            </div>
            <div class="switches unhurried">{(0..switches.read_untracked().len()).map(switch).collect_view()}</div>
            <p class="note">"For cages, regions, lines and dots, close this and choose a tool."</p>
        </Dialog>
    }
    .into_any()
}

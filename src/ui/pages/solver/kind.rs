//! The dialog for the kind and the level of the next puzzle.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::solver::{Action, State},
    ui::components::{
        board,
        buttons::Button,
        dialog::{self, Dialog},
        kind::KindChoice,
        level::LevelChoice,
    },
};

#[component]
pub fn KindDialog(page: Controller, closed: Callback<()>) -> impl IntoView {
    let kind = page.solver.pick(|solver| solver.supply.kind);
    let closing = move |work: fn(Controller)| {
        move || {
            dialog::close();
            work(page);
        }
    };
    let (enter_own, set_own) = (|page| start_own(page, false), |page| start_own(page, true));
    let closed = move |()| {
        closed.run(());
        board::focus();
    };
    view! {
        <Dialog heading="Kind and level" closed>
            <div class="controls">
                <KindChoice kind choose=Callback::new(move |(kind,)| page.act(Action::ChooseKind(kind))) />
                <LevelChoice
                    level=page.solver.pick(|solver| solver.supply.level)
                    kind
                    choose=move |level| page.act(Action::ChooseLevel(level))
                />
            </div>
            <p class="note">"Load gives a puzzle from the library, and New puzzle makes one. Enter one to copy it, or set one to make it up. Other sizes are under Size and rules, in the More menu."</p>
            <div class="buttons unhurried">
                <Button label="Enter my own" press=closing(enter_own) />
                <Button label="Set my own" press=closing(set_own) />
                <Button label="New puzzle" press=closing(|page| page.loader.generate()) />
                <Button label="Load one" class="primary" press=closing(|page| page.loader.load()) />
            </div>
        </Dialog>
    }
    .into_any()
}

fn start_own(page: Controller, is_setting: bool) {
    page.act(Action::SetSetting(is_setting));
    if page.state.get_untracked() != State::Empty {
        page.act(Action::Clear);
    }
}

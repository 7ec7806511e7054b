//! The Options panel: how to solve the puzzle, the aids to watching it, and the minor figures.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{controller::Controller, figures::MinorFigures};
use crate::{
    model::{
        playback::{Method, scenes::Aids},
        solver::Action,
    },
    sudoku::search::Strategy,
    ui::{
        browser,
        components::{
            buttons::Toggle,
            menu::Popup,
            strategy::{self, Select, StrategyChoices},
            text,
        },
    },
};

#[component]
pub fn Options(page: Controller) -> impl IntoView {
    let solver = page.solver;
    let by_logic = solver.pick(|solver| solver.method() == Method::Logic);
    let strategy = solver.pick(|solver| solver.viewer.strategy(solver.puzzle()));
    let steers = solver.pick(|solver| solver.viewer.steers);
    let method = move || match by_logic.get() {
        true => "Like a person",
        false if steers.get() => "You guess",
        false => strategy.get().label(),
    };
    let face = view! { "Options"<span class="spare">{text::changing(move || format!(": {}", method()))}</span> };
    let mut named = strategy::options(Strategy::ALL, Strategy::label);
    named.push((Strategy::CUSTOM.into(), Strategy::CUSTOM_LABEL));
    view! {
        <Popup class="options" opener=".options > button" name="Options" face=face.into_any()>
            <Tabs page by_logic />
            <div class="selects" hidden=by_logic>
                <Select
                    label="Strategy"
                    options=named
                    chosen=Signal::derive(move || strategy.get().name())
                    choose=move |name: String| page.choose_method(name.parse().unwrap_or_default())
                    attr:hidden=steers
                />
                <StrategyChoices strategy is_steered=steers choose=move |mix| page.choose_method(Method::Search(mix)) />
            </div>
            <div class="toggles">
                <Toggle label="You choose the guess" on=steers set=move |on| page.act(Action::SetSteering(on)) attr:hidden=by_logic />
                <div class:moot=move || steers.get() && !by_logic.get()>
                    {aid(page, "Hide what is coming", |aids| &mut aids.hides_future)}
                </div>
                {aid(page, "Candidates", |aids| &mut aids.candidates)}
                <div hidden=by_logic>{aid(page, "Heat map", |aids| &mut aids.heat)}</div>
                <div hidden=by_logic><CodeToggle page /></div>
            </div>
            <MinorFigures page />
        </Popup>
    }
    .into_any()
}

/// Chooses between a search and logic.
#[component]
fn Tabs(page: Controller, by_logic: Memo<bool>) -> impl IntoView {
    let choose = move |logic: bool| {
        let strategy = page.solver.peek(|solver| solver.viewer.strategy(solver.puzzle()));
        page.choose_method(if logic { Method::Logic } else { Method::Search(strategy) });
    };
    let tab = move |name: &'static str, logic: bool| {
        view! {
            <button
                type="button"
                role="tab"
                aria-selected=move || if by_logic.get() == logic { "true" } else { "false" }
                tabindex=move || if by_logic.get() == logic { "0" } else { "-1" }
                on:click=move |_| choose(logic)
            >
                {name}
            </button>
        }
        .into_any()
    };
    let switch = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "ArrowLeft" | "ArrowRight") {
            event.prevent_default();
            choose(!by_logic.get_untracked());
            browser::focus("[role=tab][aria-selected=true]");
        }
    };
    view! {
        <div class="tabs" role="tablist" aria-label="How to solve it"  on:keydown=switch>
            {tab("Search", false)}
            {tab("Like a person", true)}
        </div>
    }
    .into_any()
}

#[component]
pub fn CodeToggle(page: Controller) -> impl IntoView {
    let toggle = aid(page, "Pseudo-code", |aids| &mut aids.code);
    view! { <div on:change=|_| browser::bring_into_view(".code > ol")>{toggle}</div> }.into_any()
}

fn aid(page: Controller, label: &'static str, field: fn(&mut Aids) -> &mut bool) -> AnyView {
    let set = move |is_on| {
        let mut aids = page.solver.peek(|solver| solver.viewer.aids);
        *field(&mut aids) = is_on;
        page.act(Action::ChooseAids(aids));
    };
    let on = page.solver.pick(move |solver| *field(&mut { solver.viewer.aids }));
    view! { <Toggle label on set /> }.into_any()
}

//! The choice of how to solve it: by a search, like a person, or by hand.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::controller::Controller;
use crate::{
    model::{
        link::Link,
        playback::{Method, scenes::Aids},
        solver::{Action, State},
    },
    sudoku::search::Strategy,
    ui::{browser, components::buttons::Toggle},
};

#[component]
pub fn MethodChoice(page: Controller) -> impl IntoView {
    let Controller { solver, state, .. } = page;
    let by_logic = solver.pick(|solver| solver.method() == Method::Logic);
    let choose = move |logic: bool| {
        let method = if logic {
            Method::Logic
        } else {
            Method::Search(solver.peek(|solver| solver.viewer.strategy(solver.puzzle())))
        };
        page.choose_method(method);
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
    let is_watching = move || state.get() == State::Watching;
    let (play, aids) = (
        solver.pick(|solver| Link::from(solver.titled().untitled()).to("/play")),
        solver.pick(|solver| solver.viewer.aids),
    );
    let set = move |aids| page.act(Action::ChooseAids(aids));
    view! {
        <div class="method">
            <div class="tabs" role="tablist" aria-label="How to solve it" hidden=solver.pick(|solver| !solver.puzzle().has_techniques()) on:keydown=switch>
                {tab("Search", false)}
                {tab("Like a person", true)}
            </div>
            <div class="strategy" hidden=by_logic><StrategyChoice page /></div>
            <a class="button quiet" href=play aria-label="Play, with hints" hidden=is_watching on:click=move |_| page.storage.hand_over_to_play()>
                "Play"<span class="spare">", with hints"</span>
            </a>
            <div class="toggles" hidden=move || !is_watching()>
                <Toggle
                    label="Candidates"
                    on=Signal::derive(move || aids.get().candidates)
                    set=move |candidates| set(Aids { candidates, ..aids.get_untracked() })
                />
                <div hidden=by_logic><CodeToggle page /></div>
                <div hidden=by_logic>
                    <Toggle
                        label="Heat map"
                        on=Signal::derive(move || aids.get().heat)
                        set=move |heat| set(Aids { heat, ..aids.get_untracked() })
                    />
                </div>
            </div>
        </div>
    }
    .into_any()
}

#[component]
pub fn CodeToggle(page: Controller) -> impl IntoView {
    let set = move |code| {
        page.show_code(code);
        browser::bring_into_view(".code > ol");
    };
    view! { <Toggle label="Pseudo-code" on=page.solver.pick(|solver| solver.viewer.aids.code) set /> }
        .into_any()
}

#[component]
fn StrategyChoice(page: Controller) -> impl IntoView {
    let strategy = page.solver.pick(|solver| solver.viewer.strategy(solver.puzzle()));
    let option = |one: Strategy| {
        view! { <option value=one.name() title=one.in_textbook_words() selected=one == strategy.get_untracked()>{one.label()}</option> }
    };
    view! {
        <select
            aria-label="Strategy"
            title="Strategy"
            autocomplete="off"
            prop:value=move || strategy.get().name()
            on:change=move |event| page.choose_method(event_target_value(&event).parse().unwrap_or_default())
        >
            {Strategy::ALL.map(option)}
        </select>
    }
    .into_any()
}

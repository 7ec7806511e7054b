//! "You choose the guess": the digits to guess with, and at the end each strategy's moves.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::{
        editor::keys::Input,
        solver::{Action, SolverState},
    },
    ui::components::{
        board,
        buttons::Button,
        icon::{self, IconButton},
        pad, text,
    },
};

#[component]
pub fn GuessPad(page: Controller) -> impl IntoView {
    let side = page.solver.peek(|solver| solver.puzzle().side());
    let open = page.solver.pick(|solver| solver.prompt().map(|it| it.digits).unwrap_or_default());
    let key = move |digit: u8| {
        view! {
            <button
                type="button"
                class="digit"
                aria-disabled=move || (!open.get().contains(digit)).then_some("true")
                inner_html=text::escaped(&digit.to_string())
                on:click=move |_| page.act(Action::Input(Input::Type(digit)))
            ></button>
        }
    };
    view! {
        <div class="guess-pad" role="group" aria-label="Your guess" data-digits=pad::how_many(side) on:click=board::focus_after_click>
            {(1..=side as u8).map(key).collect_view()}
            <IconButton
                icon=icon::UNDO
                label="Undo my guess"
                enabled=page.solver.pick(SolverState::can_take_back_guess)
                press=page.acting(|| Action::Input(Input::Undo))
            />
        </div>
    }
    .into_any()
}

#[component]
pub fn Comparison(page: Controller) -> impl IntoView {
    let comparison = page.solver.pick(SolverState::comparison);
    let row = |(name, moves): &(&str, Option<String>)| {
        format!("<div><dt>{name}</dt><dd>{}</dd></div>", moves.as_deref().unwrap_or("counting…"))
    };
    let rows = move || comparison.read().iter().flatten().map(row).collect::<String>();
    view! {
        <section class="comparison" aria-label="Your moves compared" hidden=move || comparison.read().is_none()>
            <dl inner_html=rows></dl>
            <Button label="Try again" class="quiet unhurried" press=page.acting(|| Action::Solve) />
        </section>
    }
    .into_any()
}

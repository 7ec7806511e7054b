//! What is wrong with the puzzle, and edits that would mend it.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::solver::{Action, Advice, RepairButton, SolverState, SuspectAdvice},
    picture::names,
    ui::{
        browser,
        components::{
            board,
            buttons::Button,
            icon::{self, IconButton},
            text,
        },
    },
};

#[component]
pub fn Repairs(page: Controller) -> impl IntoView {
    let (advice, warning) =
        (page.solver.pick(SolverState::advice), page.solver.pick(SolverState::warning));
    let advised = move || {
        Some(match advice.get()? {
            Advice::Finish => {
                view! {
                    <div class="repairs">
                        {answer(page, "That's all the clues", || Action::FinishTyping)}
                        <Button label="I'm setting it" class="quiet" press=move || page.begin_setting() />
                    </div>
                }
                    .into_any()
            }
            Advice::Suspects { suspects, chosen, less_likely } => list(page, suspects, chosen, less_likely),
            Advice::NoRepair(text) => paragraph("", &text),
            Advice::Confirm(question) => view! {
                {paragraph("", &question)}
                <div class="repairs unhurried">
                    {answer(page, "Yes, it does", || Action::Confirm(true))}
                    {answer(page, "No, take it back", || Action::Confirm(false))}
                </div>
            }
            .into_any(),
        })
    };
    view! {
        <section class="mend" aria-label="What is wrong" hidden=move || advice.read().is_none() && warning.read().is_none()>
            <div aria-live="polite">{move || warning.get().map(|text| paragraph("", &text))}{advised}</div>
        </section>
    }
    .into_any()
}

fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class inner_html=names::markup(text)></p> }.into_any()
}

/// A button that goes away when it is pressed, and so hands the focus to the board.
fn answer(page: Controller, label: &'static str, action: fn() -> Action) -> AnyView {
    let press = move || {
        page.act(action());
        board::focus();
    };
    view! { <Button label press /> }.into_any()
}

fn list(
    page: Controller,
    suspects: Vec<SuspectAdvice>,
    chosen: usize,
    rest: Option<String>,
) -> AnyView {
    let count = suspects.len();
    let next = move || {
        page.act(Action::NextSuspect);
        browser::focus(".chosen .next");
    };
    let button = |RepairButton { repair, label, name }| {
        let press = move || {
            page.act(Action::Repair(repair));
            board::focus();
        };
        view! { <Button label name press /> }.into_any()
    };
    let item = |(place, suspect): (usize, SuspectAdvice)| {
        let among = format!("{} of {count}", place + 1);
        view! {
            <li class=if place == chosen { "chosen" } else { "" }>
                {paragraph("", &suspect.sentence)}
                <div class="repairs unhurried">
                    {suspect.buttons.into_iter().map(button).collect_view()}
                    {(count > 1).then(|| view! { <Button label="Next" name="Next suspect".into() class="quiet next" press=next attr:title=among /> })}
                </div>
            </li>
        }
        .into_any()
    };
    view! {
        <ul>{suspects.into_iter().enumerate().map(item).collect_view()}</ul>
        {rest.map(|rest| paragraph("less-likely", &rest))}
    }
    .into_any()
}

/// Steps through several solutions.
#[component]
pub fn Stepper(page: Controller) -> impl IntoView {
    let stepping = page.solver.pick(|solver| solver.stepping().unwrap_or_default());
    let place = Memo::new(move |_| stepping.read().place);
    let next = move || place.get().map_or(0, |place| place + 1);
    let step = move |to| page.act(Action::StepToSolution(to));
    view! {
        <div class="stepper">
            <p aria-live=move || if stepping.read().is_counting { "off" } else { "polite" }>
                {text::changing(move || stepping.get().sentence)}
            </p>
            <IconButton
                icon=icon::BACK
                label="Previous solution"
                enabled=Signal::derive(move || place.get().is_some())
                press=move || step(place.get_untracked().and_then(|place| place.checked_sub(1)))
            />
            <IconButton
                icon=icon::FORWARD
                label="Next solution"
                enabled=Signal::derive(move || next() < stepping.read().count)
                press=move || step(Some(untrack(next)))
            />
        </div>
    }
    .into_any()
}

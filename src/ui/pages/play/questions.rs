//! Asking the board: every step that is open, and why a cell can't be a digit.

use leptos::prelude::*;
use web_sys::{Element, Event};

use super::controller::Controller;
use crate::{
    model::play::{Action, Play},
    sudoku::{
        logic::{Candidate, Question, Technique},
        words,
    },
    ui::components::{
        buttons::Button,
        dialog::{self, Dialog},
    },
};

#[component]
pub fn WhyNotDialog(page: Controller, closed: Callback<()>) -> impl IntoView {
    let (cell, is_empty) =
        page.play.peek(|play| (play.cursor(), play.game().sheet().is_empty(play.cursor())));
    let size = page.play.peek(|play| play.puzzle().size());
    let cell = size.cell(cell);
    let key = move |digit: u8| {
        let ask = move || {
            dialog::close();
            page.show(Action::Ask(Question::WhyNot(Candidate { cell, digit })));
        };
        view! { <Button label=digit.to_string() press=ask /> }
    };
    let question = match is_empty {
        true => format!("Why can't {cell} be this digit? If it can, you will be told so."),
        false => format!("{cell} is filled. Choose an empty cell, and ask again."),
    };
    view! {
        <Dialog heading="Why not?" closed>
            <p>{question}</p>
            <div class="why-not unhurried" hidden=!is_empty>{size.digits().map(key).collect_view()}</div>
        </Dialog>
    }
    .into_any()
}

/// It is open for as long as the model has the list.
#[component]
pub fn StepsDialog(page: Controller) -> impl IntoView {
    let row = move |(place, result): (usize, String)| {
        view! { <li><button type="button" on:click=move |_| page.show(Action::ChooseStep(place))>{result}</button></li> }
    };
    let reveal = |event: Event| {
        let group: Element = event_target(&event);
        if group.has_attribute("open") {
            group.scroll_into_view();
        }
    };
    let group = move |(technique, steps): (Technique, Vec<(usize, String)>)| {
        let summary = format!("{technique}: {}", words::count(steps.len() as u64, "step"));
        view! { <details on:toggle=reveal><summary>{summary}</summary><ol class="steps">{steps.into_iter().map(row).collect_view()}</ol></details> }
            .into_any()
    };
    let groups = page.play.peek(Play::steps_on_offer).into_iter().map(group).collect_view();
    view! {
        <Dialog heading="Every step" closed=move |()| page.act(Action::Cancel)>
            <p class="note">"These are open now, the simplest first. Choose one to see it on the board."</p>
            <div class="unhurried">{groups}</div>
        </Dialog>
    }
    .into_any()
}

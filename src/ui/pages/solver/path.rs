//! The steps of logic, as a list to choose from.

use leptos::prelude::*;

use super::{controller::Controller, watch::Jumps};
use crate::{
    model::{
        playback::{
            Transport,
            path::{self, PathRow},
        },
        solver::Action,
    },
    ui::browser,
};

#[component]
pub fn PathPanel(page: Controller) -> impl IntoView {
    let shown = page.solver.pick(|solver| solver.watch()?.shown());
    let rows = page.solver.pick(|solver| {
        let (steps, until) = (&solver.watch()?.reasoning()?.steps, solver.watch()?.known_until());
        Some(path::rows(&steps[..until.min(steps.len() as u64) as usize]))
    });
    let row = move |PathRow { steps, name, result }: PathRow| {
        let first = *steps.start();
        let go = move |_| {
            page.act(Action::Transport(Transport::Seek(first)));
            browser::scroll_to_top();
        };
        let is_current = move || shown.get().is_some_and(|shown| steps.contains(&shown));
        view! {
            <li>
                <button type="button" aria-current=move || is_current().then_some("step") on:click=go>
                    <small>{first}</small> <b>{name}</b> <span>{result}</span>
                </button>
            </li>
        }
        .into_any()
    };
    view! {
        <section class="path" aria-labelledby="path-heading">
            <header><h2 id="path-heading">"The solution path"</h2><Jumps page /></header>
            <ol class="steps">{move || rows.get().into_iter().flatten().map(row).collect_view()}</ol>
        </section>
    }
    .into_any()
}

//! The strategy's pseudo-code with the present line lit, and the stack of open guesses.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::{
        playback::code::{Light, Line, Open},
        solver::Action,
    },
    picture::names,
    ui::components::{
        player::{Player, Readout},
        text::escaped,
    },
};

#[component]
pub fn CodePanel(page: Controller) -> impl IntoView {
    let code = page.solver.pick(|solver| {
        solver.watch().and_then(|watch| watch.code(&solver.analysis.layout)).unwrap_or_default()
    });
    let line = |Line { text, term, light }: &Line| {
        let light = match light {
            Some(Light::Move) => " aria-current=\"step\"",
            Some(Light::DeadEnd) => " class=\"halted\"",
            None => "",
        };
        format!("<li{light}><code>{}</code> <i>{}</i></li>", escaped(text), escaped(term))
    };
    let open = |Open { depth, guess, rest }: &Open| {
        format!("<li value=\"{depth}\"><b>{}</b> <span>{rest}</span></li>", names::markup(guess))
    };
    let lines = move || code.read().0.iter().map(line).collect::<String>();
    let stack = move || match &code.read().1[..] {
        [] => "<li class=\"none\">None yet</li>".into(),
        stack => stack.iter().map(open).collect::<String>(),
    };
    let readout = page.solver.pick(|solver| Readout::of(solver.watch()));
    let send = Callback::new(move |(transport,)| page.act(Action::Transport(transport)));
    view! {
        <div class="code">
            <Player readout send />
            <ol aria-label="Pseudo-code" translate="no" inner_html=lines></ol>
            <div class="stack" role="region" aria-label="Open guesses" tabindex="0">
                <h2>"Open guesses"</h2>
                <ol inner_html=stack></ol>
            </div>
        </div>
    }
    .into_any()
}

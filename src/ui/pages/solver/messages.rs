//! All that the solver has to say, and the buttons that answer it.

use leptos::prelude::*;

use super::{
    controller::{Controller, Opened},
    repairs::{Repairs, Stepper},
    watch::Sentence,
};
use crate::{
    model::solver::{Action, SolverState, State},
    sudoku::search::Landmark,
    ui::components::{
        buttons::Button,
        status::{Messages, StatusLines, Warning},
    },
};

#[component]
pub fn SolverMessages(page: Controller) -> impl IntoView {
    let Controller { solver, state, .. } = page;
    let is_watching = Memo::new(move |_| state.get() == State::Watching);
    let has_several = solver.pick(|solver| solver.stepping().is_some());
    let nested_chains = solver.pick(SolverState::nested_chains_offer);
    let can_share = page.can_share();
    let unless = move |is_offered: fn(&SolverState) -> bool| solver.pick(move |it| !is_offered(it));
    view! {
        <Messages>
            <StatusLines status=solver.pick(SolverState::status) />
            <Warning notice=Memo::new(move |_| Some(page.storage.fault.get()?.warning("Copy its link, or Save it."))) />
            {move || has_several.get().then(|| view! { <Stepper page /> }.into_any())}
            {move || is_watching.get().then(|| view! { <Sentence page /> })}
            <Repairs page />
            <div class="replies">
                <Button
                    label="Share…"
                    class="quiet unhurried"
                    press=move || page.open(Opened::Share)
                    attr:hidden=move || !can_share.get() || is_watching.get()
                />
                <Button label="Cancel" class="quiet" once=true press=page.acting(|| Action::Cancel) attr:hidden=unless(SolverState::can_cancel) />
                <Button
                    label=Signal::derive(move || nested_chains.get().unwrap_or_default().to_owned())
                    class="quiet"
                    once=true
                    press=page.acting(|| Action::UseNestedChains)
                    attr:hidden=move || nested_chains.get().is_none()
                />
                <Button
                    label="Check it"
                    class="quiet unhurried"
                    press=page.acting(|| Action::CheckAgain)
                    attr:hidden=unless(|solver| solver.analysis.is_unchecked() && solver.state() != State::Watching)
                />
                <Button
                    label="Count again"
                    class="quiet unhurried"
                    press=page.acting(|| Action::CheckAgain)
                    attr:hidden=unless(|solver| solver.analysis.is_uncounted() && solver.stepping().is_some())
                />
                <Button
                    label="See why a guess failed"
                    class="quiet"
                    press=move || page.run.jump_from(0, Landmark::Backtrack, true)
                    attr:hidden=unless(SolverState::offers_failed_guess)
                />
            </div>
        </Messages>
    }
    .into_any()
}

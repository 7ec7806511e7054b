//! The main buttons, the menu of the rest, and all that the page has to say.

use leptos::prelude::*;

use super::{
    controller::{Controller, Opened},
    questions::{StepsDialog, WhyNotDialog},
    settings::SettingsDialog,
};
use crate::{
    model::play::{Action, CellMarks, Offer, Phase, Play},
    sudoku::{Digits, logic::Question, words},
    ui::components::{
        board,
        buttons::Button,
        menu::{self, Menu},
        print::PrintDialog,
        proof::ProofStepper,
        status::{Messages, StatusLines, Warning},
        tools::RulesDialog,
    },
};

#[component]
pub fn Dock(page: Controller, with_solution: RwSignal<bool>) -> impl IntoView {
    let Controller { play, phase, opened, .. } = page;
    let can_be_helped = play.pick(Play::can_be_helped);
    let is_asking = play.pick(Play::is_asking);
    // Made afresh for each phase, so that a double tap doesn't run on into the next.
    let buttons = move || {
        let is_playing = phase.get() == Phase::Playing;
        let primary = view! {
            <Button
                label=play.pick(Play::primary_label)
                class="primary wide unhurried"
                enabled=Signal::derive(move || !is_playing || can_be_helped.get() && !is_asking.get())
                press=move || page.press_primary()
            />
        };
        let checks = is_playing.then(|| view! {
            <Button label="Check cell" class="unhurried" enabled=can_be_helped press=move || page.show(Action::CheckSelection) />
            <Button label="Check all" class="unhurried" enabled=can_be_helped press=move || page.show(Action::CheckAll) />
        });
        (primary, checks).into_any()
    };
    let cancel = play.pick(|play| match play.pending.source() {
        Some(_) => Some("Cancel"),
        None if play.analysis.tally().is_some() => Some("Cancel"),
        None => (play.has_hint() && !play.is_asking()).then_some("Cancel hint"),
    });
    let has_steps = play.pick(Play::has_steps_on_offer);
    let offer = play.pick(Play::offer);
    let marks = play.pick(|play| play.enlarged_marks().map(marks_markup));
    let shows_combinations = play.pick(|play| play.shows_combinations);
    let closed = Callback::new(move |()| {
        opened.set(None);
        menu::focus();
    });
    let dialog = move || {
        opened.get().map(|opened| match opened {
            Opened::Settings => view! { <SettingsDialog page closed /> }.into_any(),
            Opened::WhyNot => view! { <WhyNotDialog page closed /> }.into_any(),
            Opened::Rules => view! {
                <RulesDialog
                    puzzle=play.pick(|play| play.puzzle().clone())
                    way_back="This one stays under Games."
                    draw=move |gesture| page.act(Action::Draw(gesture))
                    closed
                />
            }
            .into_any(),
            Opened::Print => view! { <PrintDialog with_solution closed /> }.into_any(),
        })
    };
    view! {
        <div class="actions">
            <For each=move || [phase.get()] key=|phase| format!("{phase:?}") children=move |_| untrack(buttons) />
            <More page />
        </div>
        <Messages>
            <p class="enlarged-marks" aria-hidden="true" hidden=move || marks.read().is_none() inner_html=move || marks.get().unwrap_or_default()></p>
            <StatusLines status=play.pick(Play::status) technique=play.pick(Play::technique) />
            <Warning notice=play.pick(Play::warning) />
            <div class="replies">
                {move || offer.get().map(|offer| offered(page, offer))}
                <Button
                    label="Combinations"
                    class="quiet"
                    press=move || page.open(Action::ToggleCombinations)
                    attr:aria-pressed=move || if shows_combinations.get() { "true" } else { "false" }
                    attr:hidden=play.pick(|play| !play.offers_combinations())
                />
                <ProofStepper bookmark=play.pick(|play| play.reading()?.bookmark()) go_to=move |told| page.act(Action::ReadTo(told)) />
                <Button
                    label=Signal::derive(move || cancel.get().unwrap_or_default().to_owned())
                    class="quiet cancel"
                    press=page.acting(|| Action::Cancel)
                    attr:hidden=move || cancel.get().is_none()
                />
            </div>
        </Messages>
        {dialog}
        {move || has_steps.get().then(|| view! { <StepsDialog page /> }.into_any())}
    }
    .into_any()
}

fn marks_markup(CellMarks { cell, centre, corner }: CellMarks) -> String {
    let listed = |name: &str, marks: Digits| match marks.is_empty() {
        true => String::new(),
        false => format!(" <span>{name} <b>{}</b></span>", words::joined(marks, " ")),
    };
    format!("{cell}{}{}", listed("centre", centre), listed("corner", corner))
}

fn offered(page: Controller, offer: Offer) -> AnyView {
    type Answer = (&'static str, fn() -> Action);
    let answers: &[Answer] = match offer {
        Offer::MarksQuestion => &[
            ("Yes, they're complete", || Action::SayMarksAreComplete(true)),
            ("No, just notes", || Action::SayMarksAreComplete(false)),
        ],
        Offer::EraseWrongDigit => &[("Erase that digit", || Action::EraseWrongDigits)],
        Offer::EraseWrongDigits => &[("Erase those digits", || Action::EraseWrongDigits)],
        Offer::IgnoreMarks => &[("My marks are just notes", || Action::SayMarksAreComplete(false))],
        Offer::SolversCorrection => &[("Change it here too", || Action::TakeOffered)],
        Offer::SolversPuzzle => &[("Play the solver's puzzle", || Action::TakeOffered)],
        Offer::NestedChain => &[("Look for a nested chain", || Action::Ask(Question::Deep))],
        Offer::CheckAgain => &[("Check the clues", || Action::CheckAgain)],
        Offer::Restore => &[("Put it back", || Action::Restore)],
    };
    let button = |&(label, action): &Answer| {
        let press = move || {
            page.act(action());
            board::focus();
        };
        view! { <Button label press /> }
    };
    view! { <div class="repairs unhurried">{answers.iter().map(button).collect_view()}</div> }
        .into_any()
}

#[component]
fn More(page: Controller) -> impl IntoView {
    let Controller { play, phase, opened, .. } = page;
    let unless = move |applies: fn(&Play) -> bool| play.pick(move |play| !applies(play));
    let (is_idle, is_blank) =
        (unless(|play| play.phase() == Phase::Playing), move || phase.get() == Phase::Blank);
    let lacks_logic = unless(Play::can_be_helped);
    let lacks_checkpoint =
        unless(|play| play.phase() == Phase::Playing && play.game().checkpoint().is_some());
    view! {
        <Menu>
            <Button label="Fill in the marks" attr:hidden=is_idle press=page.acting(|| Action::Fill) />
            <Button label="Every step here…" attr:hidden=lacks_logic press=page.acting(|| Action::Ask(Question::All)) />
            <Button label="Why can't this be…" attr:hidden=lacks_logic press=move || opened.set(Some(Opened::WhyNot)) />
            <Button label="Set a checkpoint" attr:hidden=is_idle press=page.acting(|| Action::SetCheckpoint) />
            <Button label="Go back to the checkpoint" attr:hidden=lacks_checkpoint press=page.acting(|| Action::BackToCheckpoint) />
            <Button label="Go back to my first mistake" attr:hidden=lacks_logic press=page.acting(|| Action::BackToFirstMistake) />
            <Button label="Start again" attr:hidden=is_blank press=page.acting(|| Action::StartAgain) />
            <Button label="Edit the clues" attr:hidden=is_blank press=page.acting(|| Action::EditClues) />
            <Button label="Size and rules…" attr:hidden=move || !phase.get().takes_clues() press=move || opened.set(Some(Opened::Rules)) />
            <Button label="Copy link" attr:hidden=is_blank press=move || page.copy_link() />
            <Button label="Print…" attr:hidden=is_blank press=move || opened.set(Some(Opened::Print)) />
            <Button label="Settings…" press=move || opened.set(Some(Opened::Settings)) />
        </Menu>
    }
    .into_any()
}

//! `/play`: solving by hand, with pencil marks, checks and hints, and the player's other games.

mod controller;
mod daily;
mod dock;
mod games;
mod keys;
mod questions;
mod settings;

use leptos::prelude::*;

use crate::{
    model::{
        loading::LoadFrom,
        play::{Action, Finish, Phase, Play, settings::Settings},
    },
    picture::legend,
    ui::{
        browser,
        components::{
            board::Board,
            buttons::Button,
            icon::{self, IconButton},
            legend::Legend,
            photo::PhotoDialog,
            print::Paper,
            rules::Rules,
            supply::Supply,
            text,
            until_live::UntilLive,
        },
        intake::ReadScope,
    },
};
use controller::Controller;
use daily::Dailies;
use dock::Dock;
use games::GameList;
use keys::Keys;

#[component]
pub fn PlayPage() -> impl IntoView {
    let page = Controller::new();
    let Controller { play, phase, .. } = page;
    let (picture, finish) = (play.pick(Play::picture), play.pick(Play::finish));
    let (analysis, with_solution) = (play.pick(|play| play.analysis.clone()), RwSignal::new(false));
    view! {
        <UntilLive>
            <div
                class="solver play"
                data-phase=move || phase.get().name()
                class:square-pad=play.pick(|play| play.settings().has_square_pad)
                class:has-news=play.pick(Play::has_news)
                class:long-hint=play.pick(Play::has_long_hint)
            >
                <Naming page />
                <div class="desk">
                    <Board
                        picture
                        selection=play.pick(Play::selection)
                        cursor=play.pick(Play::cursor)
                        pick=move |cell, pick| page.act(Action::Pick(cell, pick))
                        is_zoomed=page.is_zoomed
                    />
                </div>
                <Dock page with_solution />
                <Keys page />
                {move || finish.get().map(finished)}
                <Rules titled=play.pick(|play| play.game().titled()) analysis />
                <Legend symbols=Memo::new(move |_| legend::covering(&picture.read(), &[])) />
                <Choices page />
            </div>
        </UntilLive>
        <PhotoDialog picked=page.photo scope=ReadScope::Position bring=move |loaded| page.bring(loaded) />
        <Paper titled=play.pick(|play| play.game().titled()) analysis with_solution />
    }
    .into_any()
}

#[component]
fn Naming(page: Controller) -> impl IntoView {
    let (titled, timer) =
        (page.play.pick(|play| play.game().titled()), page.play.pick(Play::timer));
    let is_paused = move || page.phase.get() == Phase::Paused;
    let while_paused =
        move |paused, running| Signal::derive(move || if is_paused() { paused } else { running });
    view! {
        <header class="naming">
            <h1 dir="auto">{text::changing(move || titled.read().title_or("Play").into())}</h1>
            <p class="credit">{text::changing(move || titled.read().credit.clone())}</p>
            <div class="timer" hidden=move || timer.read().is_none()>
                <span role="timer">{text::changing(move || timer.get().unwrap_or_default())}</span>
                <IconButton
                    icon=while_paused(icon::PLAY, icon::PAUSE)
                    label=while_paused("Start the timer", "Pause")
                    press=move || page.act(Action::SetPaused(!untrack(is_paused)))
                />
            </div>
            <Button label="Games" class="quiet" press=|| browser::reveal(".choices") />
        </header>
    }
    .into_any()
}

fn finished(Finish { time, hints, level }: Finish) -> AnyView {
    let figure = |name: &'static str, value: String| {
        view! { <div><dt>{name}</dt><dd>{text::changing(move || value.clone())}</dd></div> }
    };
    view! {
        <section class="finish" aria-label="Solved">
            <h2>"Solved!"</h2>
            <dl>
                {figure("Time", time)}
                {figure("Hints", hints)}
                {level.map(|level| figure("Level", level.into()))}
            </dl>
        </section>
    }
    .into_any()
}

/// The controls that start or open another game.
#[component]
fn Choices(page: Controller) -> impl IntoView {
    let play = page.play;
    view! {
        <div class="choices" tabindex="-1">
            <section aria-labelledby="new-heading">
                <header>
                    <h2 id="new-heading">"Another puzzle"</h2>
                    <Button label="Enter my own position" class="quiet" press=move || page.open(Action::EnterOwn) />
                </header>
                <Supply
                    kind=play.pick(|play| play.settings().kind)
                    choose_kind=move |kind| page.act(Action::ChooseSettings(Settings { kind, ..play.peek(Play::settings) }))
                    level=play.pick(|play| play.settings().level)
                    choose_level=move |level| page.act(Action::ChooseSettings(Settings { level, ..play.peek(Play::settings) }))
                    is_generating=play.pick(|play| play.pending.source() == Some(LoadFrom::Generator))
                    generate=move || page.generate()
                    scope=ReadScope::Position
                    read=move |source| page.read(source)
                    bring=move |loaded| page.bring(loaded)
                />
            </section>
            {move || page.today.get().map(|today| view! { <Dailies page today /><GameList page /> }.into_any())}
        </div>
    }
    .into_any()
}

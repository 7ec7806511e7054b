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
        editor::tools::Keypad,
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
            kind::KindChoice,
            legend::Legend,
            level::LevelChoice,
            pad::Pad,
            photo::PhotoDialog,
            print::Paper,
            rules::Rules,
            text,
            title::TitleField,
            tools::Tools,
            until_live::UntilLive,
            ways::{PhotoButton, TextButtons},
        },
        intake::ReadScope,
    },
};
use controller::{Controller, Opened};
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
    let takes_clues = Memo::new(move |_| phase.get().takes_clues());
    view! {
        <UntilLive>
            <div
                class="solver play"
                data-phase=move || phase.get().name()
                class:square-pad=play.pick(|play| play.settings().has_square_pad)
                class:has-news=play.pick(Play::has_news)
                >
                <div class="desk">
                    <Board
                        picture
                        selection=play.pick(Play::selection)
                        cursor=play.pick(Play::cursor)
                        pick=move |cell, pick| page.act(Action::Pick(cell, pick))
                        is_zoomed=page.is_zoomed
                        selects_by_drag=true
                        followed=play.pick(Play::cells_of_help)
                        is_drawing=play.pick(|play| play.phase().takes_clues() && play.sketch.is_drawing())
                    />
                </div>
                <div class="panel">
                    <Naming page />
                    <Dock page with_solution />
                    {move || if takes_clues.get() { editor(page) } else { view! { <Keys page /> }.into_any() }}
                    {move || finish.get().map(finished)}
                </div>
                <div class="extras">
                    <Legend symbols=Memo::new(move |_| legend::covering(&picture.read(), &[])) />
                    <Rules titled=play.pick(|play| play.game().titled()) analysis />
                    <Choices page />
                </div>
            </div>
        </UntilLive>
        <PhotoDialog picked=page.photo scope=ReadScope::Position bring=move |loaded| page.bring(loaded) />
        <Paper titled=play.pick(|play| play.game().titled()) analysis with_solution />
    }
    .into_any()
}

/// The solver's tools and pad, for entering the clues.
fn editor(page: Controller) -> AnyView {
    let play = page.play;
    let has_tools = play.pick(Play::has_drawing_tools);
    let tools = move || {
        view! {
            <Tools
                tool=play.pick(|play| play.sketch.tool_number())
                choose=move |tool| page.act(Action::ChooseDrawingTool(tool))
                open_rules=move || page.opened.set(Some(Opened::Rules))
            />
        }
        .into_any()
    };
    view! {
        {move || has_tools.get().then(tools)}
        <Pad
            send=move |input| page.act(Action::Input(input))
            side=play.pick(|play| play.puzzle().side())
            has_numerals=play.pick(|play| play.sketch.tool().keypad == Keypad::Numerals)
            is_zoomed=page.is_zoomed
            can_undo=play.pick(|play| play.game().can_undo())
            can_redo=play.pick(|play| play.game().can_redo())
        />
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
            <TitleField
                title=Memo::new(move |_| titled.read().title.clone())
                placeholder=page.play.pick(|play| play.game().name())
                is_hidden=Memo::new(move |_| page.phase.get() == Phase::Blank)
                type_in=move |title| page.act(Action::Rename(title))
                finish=move || page.act(Action::Rename(titled.read_untracked().title.trim().into()))
            />
            <p class="credit" hidden=move || titled.read().credit.is_empty()>{text::changing(move || titled.read().credit.clone())}</p>
            <div class="timer" hidden=move || timer.read().is_none()>
                <span role="timer">{text::changing(move || timer.get().unwrap_or_default())}</span>
                <IconButton
                    icon=while_paused(icon::PLAY, icon::PAUSE)
                    label=while_paused("Start the timer", "Pause")
                    press=move || page.act(Action::SetPaused(!untrack(is_paused)))
                />
            </div>
            <PhotoButton read=move |source| page.read(source) />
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
    let kind = play.pick(|play| play.kind);
    let choose = move |settings| page.act(Action::ChooseSettings(settings));
    view! {
        <div class="choices" tabindex="-1">
            <section aria-labelledby="new-heading">
                <header>
                    <h2 id="new-heading">"Another puzzle"</h2>
                    <Button label="Enter my own position" class="quiet" press=move || page.open(Action::EnterOwn) />
                </header>
                <div class="ways" role="group" aria-label="Other puzzles">
                    <KindChoice kind choose=Callback::new(move |(kind,)| page.act(Action::ChooseKind(kind))) />
                    <LevelChoice
                        level=play.pick(|play| play.settings().level)
                        kind
                        choose=move |level| choose(Settings { level, ..play.peek(Play::settings) })
                    />
                    <Button
                        label="New puzzle"
                        class="quiet"
                        busy=play.pick(|play| play.pending.source() == Some(LoadFrom::Generator))
                        press=move || page.generate()
                    />
                    <TextButtons scope=ReadScope::Position read=move |source| page.read(source) bring=move |loaded| page.bring(loaded) />
                </div>
            </section>
            {move || page.today.get().map(|today| view! { <Dailies page today /><GameList page /> }.into_any())}
        </div>
    }
    .into_any()
}

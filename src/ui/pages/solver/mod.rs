//! `/` and `/puzzles/{id}`: enter or load a puzzle, and watch it being solved.

mod actions;
mod code;
mod controller;
mod demo;
mod embed;
mod embedding;
mod export;
mod figures;
mod film;
mod mend;
mod method;
mod on_demand;
mod path;
mod recent;
mod shelf;
mod stage;
mod tools;
mod tree;
mod watch;

use leptos::prelude::*;

use crate::{
    api::{StoredPuzzle, TITLE_LIMIT},
    model::{
        desk::{Action, Desk, State},
        errand::Errand,
        facts::Facts,
        playback::Playback,
        watch::Watch,
    },
    sudoku::{search::Outcome, variant::drawing::Keypad},
    ui::{
        calls,
        components::{
            board::{self, Board},
            buttons::Button,
            legend::Legend,
            pad::Pad,
            photo::PhotoDialog,
            print::Paper,
            rules::Rules,
            status::{StatusLines, Warning},
            supply::Supply,
            text,
            until_live::UntilLive,
        },
        intake::Taking,
        kit,
    },
};
use actions::Actions;
use controller::{Controller, Role};
use demo::DemoFigure;
pub use embed::EmbedPage;
use figures::FigureList;
use mend::{Mend, Stepper};
use method::MethodChoice;

#[component]
pub fn SolverPage(stored: Option<StoredPuzzle>) -> impl IntoView {
    let entry = stored.as_ref().map(calls::entry_of).unwrap_or_default();
    let page = Controller::new(
        Desk::new(entry, stored.map(|stored| stored.id), kit::at_hand()),
        Role::Solver,
    );
    let is_presenting = Memo::new(move |_| page.is_presenting());
    let facts = page.desk.pick(|desk| desk.facts().clone());
    view! {
        <UntilLive>
            {move || match is_presenting.get().then(|| page.later_views.get_untracked()).flatten() {
                Some(views) => (views.stage)(page),
                None => view! { <Layout page facts /> }.into_any(),
            }}
        </UntilLive>
        <PhotoDialog picked=page.photo taking=Taking::Clues bring=move |brought| page.bring(brought) />
        <Paper entry=page.desk.pick(Desk::titled) facts with_solution=page.prints_solution />
    }
    .into_any()
}

/// A state's own parts are made only when it is entered.
#[component]
fn Layout(page: Controller, facts: Memo<Facts>) -> impl IntoView {
    let Controller { desk, state, later_views, .. } = page;
    let picture = desk.pick(Desk::picture);
    let symbols = Memo::new(move |_| {
        let picture = picture.read();
        desk.peek(|desk| desk.legend(&picture))
    });
    let is_watching = Memo::new(move |_| state.get() == State::Watching);
    let is_empty = Memo::new(move |_| state.get() == State::Empty);
    let has_several =
        desk.pick(|desk| desk.state() == State::Puzzle && desk.findings().solutions().is_some());
    let is_moving = desk.pick(|desk| desk.playback().is_some_and(Playback::is_readable));
    let has_failed =
        desk.pick(|desk| desk.watch().and_then(Watch::ending) == Some(Outcome::NoSolution));
    let search = desk.pick(|desk| {
        desk.watch().filter(|watch| watch.search().is_some()).map(|watch| watch.ticket)
    });
    let reasoned = desk.pick(|desk| {
        desk.playback()
            .and(desk.watch())
            .filter(|watch| watch.reasoning().is_some())
            .map(|watch| watch.ticket)
    });
    let has_tools = desk.pick(|desk| desk.has_tools() && desk.state() != State::Watching);
    let only = |is_shown: Memo<bool>, wanted: bool, part: fn(Controller) -> AnyView| {
        move || (is_shown.get() == wanted).then(|| part(page))
    };
    view! {
        <div class="solver" data-state=move || state.get().name() class:failed=has_failed class:has-tools=has_tools class:is-drawing=desk.pick(Desk::is_drawing)>
            <Naming page />
            <div class="desk" class:moving=is_moving>
                <Board
                    picture
                    selection=desk.pick(Desk::selection)
                    cursor=desk.pick(Desk::selected)
                    pick=move |cell, pick| page.act(Action::Pick(cell, pick))
                    is_zoomed=Signal::derive(move || page.is_zoomed.get() && !is_watching.get())
                />
            </div>
            {only(is_watching, false, pad)}
            <Dock page />
            {move || later_views.get().filter(|_| has_tools.get()).map(|views| (views.tools)(page))}
            {only(has_several, true, |page| view! { <Stepper page /> }.into_any())}
            {move || later_views.get().filter(|_| is_watching.get()).map(|views| (views.watching)(page))}
            {only(is_empty, false, |page| view! { <MethodChoice page /> }.into_any())}
            <Rules facts />
            <div class="ways" hidden=is_watching>
                <Supply
                    genre=desk.pick(Desk::genre)
                    choose_genre=move |genre| page.act(Action::ChooseGenre(genre))
                    level=desk.pick(Desk::level)
                    choose_level=move |level| page.act(Action::ChooseLevel(level))
                    is_generating=page.is_busy_with(Errand::Generate)
                    generate=move || page.generate()
                    taking=Taking::Clues
                    read=move |source| page.read(source)
                    bring=move |brought| page.bring(brought)
                />
                {only(is_empty, true, |_| view! { <DemoFigure /> }.into_any())}
            </div>
            <Legend symbols />
            <FigureList page />
            {move || Some((later_views.get()?.tree)(page, search.get()?))}
            {move || reasoned.get().and(later_views.get()).map(|views| (views.path)(page))}
        </div>
    }
    .into_any()
}

/// The heading. Once there is a puzzle, the field for its title stands in the heading's place.
#[component]
fn Naming(page: Controller) -> impl IntoView {
    let Controller { desk, state, .. } = page;
    let (heading, title) = (desk.pick(Desk::heading), desk.pick(|desk| desk.entry().title.clone()));
    let credit = desk.pick(|desk| desk.entry().credit.clone());

    view! {
        <header class="naming">
            <h1 dir="auto">{text::changing(move || heading.get())}</h1>
            <input
                type="text"
                dir="auto"
                aria-label="Title (optional)"
                autocomplete="off"
                enterkeyhint="done"
                maxlength=TITLE_LIMIT
                hidden=move || state.get() == State::Empty
                placeholder="Give it a title…"
                value=title.get_untracked()
                prop:value=title
                on:input=move |event| page.act(Action::TypeTitle(event_target_value(&event)))
                on:change=move |_| page.act(Action::FinishTitle)
                on:keydown=move |event| {
                    if event.key() == "Enter" && !event.is_composing() {
                        event.prevent_default();
                        board::focus();
                    }
                }
            />
            <p class="credit" title=credit>{text::changing(move || credit.get())}</p>
            <div hidden=move || state.get() != State::Watching>
                <Button label="Edit clues" class="quiet" press=move || page.edit() />
            </div>
        </header>
    }
    .into_any()
}

/// The buttons that are always there, and beside them all that the page has to say.
#[component]
fn Dock(page: Controller) -> impl IntoView {
    let (can_cancel, deep_offer) =
        (page.desk.pick(Desk::can_cancel), page.desk.pick(Desk::deep_offer));
    view! {
        <div class="dock">
            <Actions page />
            <div class="messages">
                <StatusLines status=page.desk.pick(Desk::status) />
                <div hidden=move || !can_cancel.get()>
                    <Button label="Cancel" class="quiet" once=true press=page.acting(|| Action::Cancel) />
                </div>
                <div hidden=move || deep_offer.get().is_none()>
                    <Button
                        label=Signal::derive(move || deep_offer.get().unwrap_or_default().to_owned())
                        class="quiet"
                        once=true
                        press=page.acting(|| Action::GoDeep)
                    />
                </div>
                <div hidden=page.desk.pick(|desk| !desk.facts().is_unchecked() || desk.state() == State::Watching)>
                    <Button label="Check it" class="quiet unhurried" press=page.acting(|| Action::CheckAgain) />
                </div>
                <Mend page />
                <Warning notice=Memo::new(move |_| Some(page.fault.get()?.warning("Copy its link, or Save it."))) />
            </div>
        </div>
    }
    .into_any()
}

fn pad(page: Controller) -> AnyView {
    view! {
        <Pad
            send=move |input| page.act(Action::Input(input))
            side=page.desk.pick(Desk::side)
            has_numerals=page.desk.pick(|desk| desk.keypad() == Keypad::Numerals)
            is_zoomed=page.is_zoomed
            can_undo=page.desk.pick(|desk| desk.history().can_undo())
            can_redo=page.desk.pick(|desk| desk.history().can_redo())
        />
    }
    .into_any()
}

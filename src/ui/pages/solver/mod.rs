//! `/` and `/puzzles/{id}`: enter or load a puzzle, and watch it being solved.

mod buttons;
mod code;
mod controller;
mod demo;
mod embed;
mod embedding;
mod export;
mod figures;
mod film;
mod method;
mod on_demand;
mod path;
mod recent;
mod repairs;

mod stage;
mod tools;
mod tree;
mod watch;

use leptos::prelude::*;

use crate::{
    api::{StoredPuzzle, TITLE_LIMIT},
    model::{
        analysis::LiveAnalysis,
        editor::drawing::Keypad,
        loading::LoadFrom,
        playback::{Playback, watch::Watch},
        solver::{Action, SolverState, State},
    },
    sudoku::search::Outcome,
    ui::{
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
        intake::ReadScope,
    },
};
use buttons::Buttons;
use controller::{Controller, Role};
use demo::DemoFigure;
pub use embed::EmbedPage;
use figures::FigureList;
use method::MethodChoice;
use repairs::{Repairs, Stepper};

#[component]
pub fn SolverPage(stored: Option<StoredPuzzle>) -> impl IntoView {
    let titled = stored.as_ref().map(StoredPuzzle::titled).unwrap_or_default();
    let page =
        Controller::new(SolverState::new(titled, stored.map(|stored| stored.id)), Role::Solver);
    let is_presenting = Memo::new(move |_| page.panels.is_presenting());
    let analysis = page.solver.pick(|solver| solver.analysis.clone());
    view! {
        <UntilLive>
            {move || match is_presenting.get().then(|| page.panels.later_views.get_untracked()).flatten() {
                Some(views) => (views.stage)(page),
                None => view! { <Layout page analysis /> }.into_any(),
            }}
        </UntilLive>
        <PhotoDialog picked=page.loader.photo scope=ReadScope::Clues bring=move |loaded| page.loader.show(loaded) />
        <Paper titled=page.solver.pick(SolverState::titled) analysis with_solution=page.panels.prints_solution />
    }
    .into_any()
}

/// A state's own parts are made only when it is entered.
#[component]
fn Layout(page: Controller, analysis: Memo<LiveAnalysis>) -> impl IntoView {
    let (Controller { solver, state, .. }, later_views) = (page, page.panels.later_views);
    let picture = solver.pick(SolverState::picture);
    let symbols = Memo::new(move |_| {
        let picture = picture.read();
        solver.peek(|solver| solver.legend(&picture))
    });
    let is_watching = Memo::new(move |_| state.get() == State::Watching);
    let is_empty = Memo::new(move |_| state.get() == State::Empty);
    let has_several =
        solver.pick(|solver| solver.state() == State::Puzzle && solver.solutions().is_some());
    let is_moving = solver.pick(|solver| solver.playback().is_some_and(Playback::is_readable));
    let has_failed =
        solver.pick(|solver| solver.watch().and_then(Watch::ending) == Some(Outcome::NoSolution));
    let search = solver.pick(|solver| {
        solver.watch().filter(|watch| watch.search().is_some()).map(|watch| watch.ticket)
    });
    let reasoned = solver.pick(|solver| {
        solver
            .playback()
            .and(solver.watch())
            .filter(|watch| watch.reasoning().is_some())
            .map(|watch| watch.ticket)
    });
    let has_tools = solver.pick(|solver| solver.has_tools() && solver.state() != State::Watching);
    let only = |is_shown: Memo<bool>, wanted: bool, part: fn(Controller) -> AnyView| {
        move || (is_shown.get() == wanted).then(|| part(page))
    };
    view! {
        <div class="solver" data-state=move || state.get().name() class:failed=has_failed class:has-tools=has_tools class:is-drawing=solver.pick(|solver| solver.editor.is_drawing() && solver.watch().is_none())>
            <Naming page />
            <div class="desk" class:moving=is_moving>
                <Board
                    picture
                    selection=solver.pick(|solver| solver.editor.selection())
                    cursor=solver.pick(|solver| solver.editor.cursor())
                    pick=move |cell, pick| page.act(Action::Pick(cell, pick))
                    is_zoomed=Signal::derive(move || page.panels.is_zoomed.get() && !is_watching.get())
                />
            </div>
            {only(is_watching, false, pad)}
            <Dock page />
            {move || later_views.get().filter(|_| has_tools.get()).map(|views| (views.tools)(page))}
            {only(has_several, true, |page| view! { <Stepper page /> }.into_any())}
            {move || later_views.get().filter(|_| is_watching.get()).map(|views| (views.watching)(page))}
            {only(is_empty, false, |page| view! { <MethodChoice page /> }.into_any())}
            <Rules titled=solver.pick(SolverState::titled) analysis />
            <div class="ways" hidden=is_watching>
                <Supply
                    kind=solver.pick(|solver| solver.supply.kind)
                    choose_kind=move |kind| page.act(Action::ChooseKind(kind))
                    level=solver.pick(|solver| solver.supply.level)
                    choose_level=move |level| page.act(Action::ChooseLevel(level))
                    is_generating=page.loader.is_busy_with(LoadFrom::Generator)
                    generate=move || page.loader.generate()
                    scope=ReadScope::Clues
                    read=move |source| page.loader.read(source)
                    bring=move |loaded| page.loader.show(loaded)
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
    let Controller { solver, state, .. } = page;
    let (heading, title) = (
        solver.pick(SolverState::heading),
        solver.pick(|solver| solver.editor.titled().title.clone()),
    );
    let credit = solver.pick(|solver| solver.editor.titled().credit.clone());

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
    let (can_cancel, nested_chains_offer) = (
        page.solver.pick(SolverState::can_cancel),
        page.solver.pick(SolverState::nested_chains_offer),
    );
    view! {
        <div class="dock">
            <Buttons page />
            <div class="messages">
                <StatusLines status=page.solver.pick(SolverState::status) />
                <div hidden=move || !can_cancel.get()>
                    <Button label="Cancel" class="quiet" once=true press=page.acting(|| Action::Cancel) />
                </div>
                <div hidden=move || nested_chains_offer.get().is_none()>
                    <Button
                        label=Signal::derive(move || nested_chains_offer.get().unwrap_or_default().to_owned())
                        class="quiet"
                        once=true
                        press=page.acting(|| Action::UseNestedChains)
                    />
                </div>
                <div hidden=page.solver.pick(|solver| !solver.analysis.is_unchecked() || solver.state() == State::Watching)>
                    <Button label="Check it" class="quiet unhurried" press=page.acting(|| Action::CheckAgain) />
                </div>
                <Repairs page />
                <Warning notice=Memo::new(move |_| Some(page.storage.fault.get()?.warning("Copy its link, or Save it."))) />
            </div>
        </div>
    }
    .into_any()
}

fn pad(page: Controller) -> AnyView {
    view! {
        <Pad
            send=move |input| page.act(Action::Input(input))
            side=page.solver.pick(|solver| solver.puzzle().side())
            has_numerals=page.solver.pick(|solver| solver.editor.tool().keypad == Keypad::Numerals)
            is_zoomed=page.panels.is_zoomed
            can_undo=page.solver.pick(|solver| solver.editor.history.can_undo())
            can_redo=page.solver.pick(|solver| solver.editor.history.can_redo())
        />
    }
    .into_any()
}

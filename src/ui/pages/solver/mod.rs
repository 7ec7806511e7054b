//! `/` and `/puzzles/{id}`: enter or load a puzzle, and watch it being solved.

mod board;
mod buttons;
mod code;
mod controller;
mod demo;
mod embed;
mod embedding;
mod export;
mod figures;
mod film;
mod kind;
mod messages;
mod on_demand;
mod options;
mod path;
mod recent;
mod repairs;
mod stage;
mod steering;
mod tree;
mod watch;

use leptos::prelude::*;

use crate::{
    api::StoredPuzzle,
    model::{
        analysis::LiveAnalysis,
        editor::tools::Keypad,
        playback::watch::Watch,
        solver::{Action, SolverState, State},
    },
    sudoku::search::Outcome,
    ui::{
        components::{
            board::may_zoom, pad::Pad, photo::PhotoDialog, print::Paper, rules::Rules, text,
            title::TitleField, until_live::UntilLive,
        },
        intake::ReadScope,
    },
};
use board::{DigitsLegend, OtherSymbols, SolverBoard};
use buttons::{Actions, Ways};
use controller::{Controller, Role};
use demo::DemoFigure;
pub use embed::EmbedPage;
use figures::MainFigures;
use messages::SolverMessages;
use watch::Controls;

#[component]
pub fn SolverPage(stored: Option<StoredPuzzle>) -> impl IntoView {
    let titled = stored.as_ref().map(StoredPuzzle::titled).unwrap_or_default();
    let page = Controller::new(
        SolverState::new(titled, stored.as_ref().map(|stored| stored.id)),
        Role::Solver,
    );
    page.stored.set(stored);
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

/// The board and the panel fit one screen, and the extras come after them. A state's own parts are
/// made only when it is entered.
#[component]
fn Layout(page: Controller, analysis: Memo<LiveAnalysis>) -> impl IntoView {
    let (Controller { solver, state, .. }, later_views) = (page, page.panels.later_views);
    let picture = solver.pick(SolverState::picture);
    let is_in = |own| Memo::new(move |_| state.get() == own);
    let (is_watching, shows_pad) = (is_in(State::Watching), solver.pick(SolverState::shows_pad));
    let has_tools = solver.pick(|solver| solver.has_tools() && solver.shows_pad());
    // The Zoom button is on the pad, so a zoomed board must have that.
    let lacks_pad = solver.pick(|solver| {
        solver.state() == State::Puzzle && !solver.shows_pad() && may_zoom(solver.puzzle().side())
    });
    Effect::new(move || {
        if lacks_pad.get() && page.panels.is_zoomed.get() {
            solver.change(|solver| solver.editor.needs_pad = true);
        }
    });
    let search = solver.pick(|solver| {
        solver.watch().filter(|watch| watch.search().is_some()).map(|watch| watch.ticket)
    });
    let reasoned = solver.pick(|solver| {
        let watch = solver.playback().and(solver.watch());
        watch.filter(|watch| watch.reasoning().is_some()).map(|watch| watch.ticket)
    });
    let only = |is_shown: Memo<bool>, part: fn(Controller) -> AnyView| {
        move || is_shown.get().then(|| part(page))
    };
    view! {
        <div
            class="solver"
            data-state=move || state.get().name()
            class:failed=solver.pick(|solver| solver.watch().and_then(Watch::ending) == Some(Outcome::NoSolution))
            class:has-pad=shows_pad
            class:has-tools=has_tools
        >
            <SolverBoard page picture />
            <div class="panel">
                <Naming page />
                <Actions page />
                {only(is_in(State::Puzzle), ways)}
                {move || later_views.get().filter(|_| has_tools.get()).map(|views| (views.tools)(page))}
                <SolverMessages page />
                <MainFigures page />
                <DigitsLegend />
                {only(is_watching, |page| view! { <Controls page /> }.into_any())}
                {only(shows_pad, pad)}
            </div>
            <div class="extras">
                {move || Some((later_views.get()?.tree)(page, search.get()?))}
                <OtherSymbols page picture />
                {move || reasoned.get().and(later_views.get()).map(|views| (views.path)(page))}
                <Rules titled=solver.pick(SolverState::titled) analysis />
                {only(is_in(State::Empty), |_| view! { <DemoFigure /> }.into_any())}
            </div>
        </div>
    }
    .into_any()
}

/// The heading or, once there is a puzzle, its title and the buttons that fill or empty the board.
#[component]
fn Naming(page: Controller) -> impl IntoView {
    let Controller { solver, state, .. } = page;
    let (heading, credit) = (
        solver.pick(SolverState::heading),
        solver.pick(|solver| solver.editor.titled().credit.clone()),
    );
    let has_buttons = Memo::new(move |_| state.get() == State::Puzzle);
    view! {
        <header class="naming">
            <h1 dir="auto">{text::changing(move || heading.get())}</h1>
            <TitleField
                title=solver.pick(|solver| solver.editor.titled().title.clone())
                placeholder="Give it a title…".to_owned()
                is_hidden=Memo::new(move |_| state.get() == State::Empty)
                type_in=move |title| page.act(Action::TypeTitle(title))
                finish=page.acting(|| Action::FinishTitle)
            />
            <p class="credit" title=credit hidden=move || credit.read().is_empty()>{text::changing(move || credit.get())}</p>
            {move || has_buttons.get().then(|| (buttons::show_answer(page, "quiet"), buttons::clear(page, "quiet")))}
        </header>
    }
    .into_any()
}

fn ways(page: Controller) -> AnyView {
    view! {
        <div class="ways" role="group" aria-label="Other puzzles">
            <div hidden=page.solver.pick(SolverState::shows_pad)>{buttons::edit_clues(page, "quiet")}</div>
            <Ways page />
        </div>
    }
    .into_any()
}

fn pad(page: Controller) -> AnyView {
    view! {
        <Pad
            send=move |input| page.act(Action::Input(input))
            side=page.solver.pick(|solver| solver.puzzle().side())
            has_numerals=page.solver.pick(|solver| solver.editor.sketch.tool().keypad == Keypad::Numerals)
            is_zoomed=page.panels.is_zoomed
            can_undo=page.solver.pick(|solver| solver.editor.history.can_undo())
            can_redo=page.solver.pick(|solver| solver.editor.history.can_redo())
        />
    }
    .into_any()
}

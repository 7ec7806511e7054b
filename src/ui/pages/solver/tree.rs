//! The tree of guesses, tied to the board and the timeline.

use leptos::prelude::*;

use super::{code::CodePanel, controller::Controller, watch::Jumps};
use crate::{
    model::{
        loading::Ticket,
        playback::{Playback, Transport, overview::Overview},
        solver::Action,
    },
    ui::{
        browser, calls,
        components::{buttons::Button, text, tree::TreeView, tree_overview::TreeOverview},
        tasks,
    },
    worker::protocol::{LayOut, Outline},
};

/// When moves are too fast to follow, every layout is a different tree, so each is kept this long.
const REST_SECONDS: f64 = 0.75;

/// For one search, the one with `ticket`.
#[component]
pub fn TreePanel(page: Controller, ticket: Ticket) -> impl IntoView {
    // `None` until the search is recorded.
    let has_tree = page.solver.pick(|solver| {
        let watch = solver.playback().and(solver.watch())?;
        Some(watch.hides_future() || watch.known_counts().guesses > 0)
    });
    let note = move || match has_tree.get() {
        Some(false) => {
            "This search makes no guess, so it has no tree. Try Backtracking, under Options."
        }
        _ => "Each box is a guess. Amber ones are on the board; dashed ones fail.",
    };
    let (opened, has_code) =
        (RwSignal::new(Vec::new()), page.solver.pick(|solver| solver.viewer.aids.code));
    view! {
        <section class="tree-panel" aria-labelledby="tree-heading">
            <header>
                <h2 id="tree-heading">"The search tree"</h2>
                <p>{text::changing(move || note().into())}</p>
                <div hidden=move || opened.read().is_empty()>
                    <Button label="Fold all" class="quiet" press=move || opened.write().clear() />
                </div>
                <Jumps page />
            </header>
            {move || has_code.get().then(|| view! { <CodePanel page /> }.into_any())}
            {move || (has_tree.get() == Some(true)).then(|| view! { <Trees page ticket opened /> }.into_any())}
        </section>
    }
    .into_any()
}

/// The whole tree in outline, and beside it the part around the present guess.
#[component]
fn Trees(page: Controller, ticket: Ticket, opened: RwSignal<Vec<u64>>) -> impl IntoView {
    let position = page.solver.pick(|solver| solver.playback().map_or(0, Playback::position));
    let is_readable =
        page.solver.pick(|solver| solver.playback().is_none_or(Playback::is_readable));
    let laid_out = StoredValue::new(0.0);
    let at = Memo::new(move |shown: Option<&u64>| {
        let (position, now) = (position.get(), browser::seconds_now());
        let is_resting = !is_readable.get() && now - laid_out.get_value() < REST_SECONDS;
        shown.copied().filter(|_| is_resting).unwrap_or_else(|| {
            laid_out.set_value(now);
            position
        })
    });

    let fail = move |problem| page.run.fail(ticket, problem);
    let (nodes, overview) = (RwSignal::new(Vec::new()), RwSignal::new(Overview::default()));
    let (recording, hides_future) = (
        page.solver.pick(|solver| solver.watch()?.recording()),
        page.solver.pick(|solver| solver.watch().is_some_and(|watch| watch.hides_future())),
    );
    let until = Memo::new(move |_| if hides_future.get() { at.get() } else { u64::MAX });
    tasks::run_in_turn(
        Memo::new(move |_| {
            Some((
                recording.get()?,
                LayOut { at: at.get(), opened: opened.get(), until: until.get() },
            ))
        }),
        move |(_, call)| async move {
            calls::held(page.run.ask(ticket, call).await)
                .map_or_else(fail, |placed| _ = nodes.try_set(placed));
        },
    );
    let outline = Memo::new(move |_| Some((recording.get()?, Outline { until: until.get() })));
    tasks::run_in_turn(outline, move |(_, call)| async move {
        calls::held(page.run.ask(ticket, call).await)
            .map_or_else(fail, |all| _ = overview.try_set(Overview::of(&all)));
    });

    let choose = move |at| page.act(Action::Transport(Transport::Seek(at)));
    view! {
        <div class="trees">
            <TreeOverview overview=Memo::new(move |_| overview.get()) at=position choose />
            <TreeView side=page.solver.peek(|solver| solver.puzzle().side()) nodes=Memo::new(move |_| nodes.get()) at opened choose />
        </div>
    }
    .into_any()
}

//! The views that loading and watching a puzzle can do without are in a chunk of their own.

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{
    controller::{Controller, Opened},
    embedding::EmbedDialog,
    export::ExportDialog,
    film::FilmDialog,
    kind::KindDialog,
    path::PathPanel,
    recent::RecentDialog,
    stage::Stage,
    tree::TreePanel,
};
use crate::{
    api::StoredPuzzle,
    model::{loading::Ticket, solver::Action, status::Notice},
    ui::components::{
        buttons::Toggle,
        menu,
        print::PrintDialog,
        share::ShareDialog,
        tools::{RulesDialog, Tools},
    },
};

#[derive(Clone, Copy)]
pub struct LaterViews {
    pub tree: fn(Controller, Ticket) -> AnyView,
    pub path: fn(Controller) -> AnyView,
    pub tools: fn(Controller) -> AnyView,
    pub stage: fn(Controller) -> AnyView,
    pub dialog: fn(Controller, Opened) -> AnyView,
}

/// Like `#[lazy]`, but a failed fetch is an error and not a panic, and can be tried again.
#[wasm_split(on_demand, fallible)]
pub fn later_views() -> Result<LaterViews, SplitLoaderError> {
    Ok(LaterViews {
        tree: |page, ticket| view! { <TreePanel page ticket /> }.into_any(),
        path: |page| view! { <PathPanel page /> }.into_any(),
        tools,
        stage: |page| view! { <Stage page /> }.into_any(),
        dialog,
    })
}

fn tools(page: Controller) -> AnyView {
    view! {
        <Tools
            tool=page.solver.pick(|solver| solver.editor.sketch.tool_number())
            choose=move |tool| page.act(Action::ChooseTool(tool))
            open_rules=move || page.panels.opened.set(Some(Opened::Rules))
        >
            <Toggle
                label="Setting"
                on=page.solver.pick(|solver| solver.is_setting)
                set=move |on| page.act(Action::SetSetting(on))
                attr:title="You are making this puzzle up, and not copying it"
            />
        </Tools>
    }
    .into_any()
}

fn share(page: Controller, closed: Callback<()>) -> AnyView {
    let Some(first) = page.stored.get_untracked() else { return ().into_any() };
    let puzzle = Signal::derive(move || page.stored.get().unwrap_or_else(|| first.clone()));
    let changed = move |puzzle: StoredPuzzle| {
        let news = if puzzle.listed {
            "It is in the public library."
        } else {
            "It is unlisted, under Mine."
        };
        if page.stored.get_untracked().is_some_and(|shown| shown.id == puzzle.id) {
            page.act(Action::Notify(Notice::news(news)));
            page.stored.set(Some(puzzle));
        }
    };
    view! { <ShareDialog puzzle changed closed /> }.into_any()
}

fn dialog(page: Controller, opened: Opened) -> AnyView {
    let closed = Callback::new(move |()| {
        page.panels.opened.set(None);
        menu::focus();
    });
    match opened {
        Opened::Export => view! { <ExportDialog page closed /> }.into_any(),
        Opened::Embed => view! { <EmbedDialog page closed /> }.into_any(),
        Opened::Film => view! { <FilmDialog page closed /> }.into_any(),
        Opened::Kind => view! { <KindDialog page closed /> }.into_any(),
        Opened::Recent => view! { <RecentDialog page closed /> }.into_any(),
        Opened::Rules => view! {
            <RulesDialog
                puzzle=page.solver.pick(|solver| solver.puzzle().clone())
                way_back="Undo brings this one back."
                draw=move |gesture| page.act(Action::Draw(gesture))
                closed
            />
        }
        .into_any(),
        Opened::Share => share(page, closed),
        Opened::Print => {
            view! { <PrintDialog with_solution=page.panels.prints_solution closed /> }.into_any()
        }
    }
}

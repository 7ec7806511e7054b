//! The views that the first screen does without are in a chunk of their own.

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
    tools::{RulesDialog, Tools},
    tree::TreePanel,
    watch::{Controls, Jumps, Sentence},
};
use crate::{
    model::loading::Ticket,
    ui::components::{menu, print::PrintDialog},
};

#[derive(Clone, Copy)]
pub struct LaterViews {
    pub sentence: fn(Controller) -> AnyView,
    pub controls: fn(Controller) -> AnyView,
    pub jumps: fn(Controller) -> AnyView,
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
        sentence: |page| view! { <Sentence page /> }.into_any(),
        controls: |page| view! { <Controls page /> }.into_any(),
        jumps: |page| view! { <Jumps page /> }.into_any(),
        tree: |page, ticket| view! { <TreePanel page ticket /> }.into_any(),
        path: |page| view! { <PathPanel page /> }.into_any(),
        tools: |page| view! { <Tools page /> }.into_any(),
        stage: |page| view! { <Stage page /> }.into_any(),
        dialog,
    })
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
        Opened::Rules => view! { <RulesDialog page closed /> }.into_any(),
        Opened::Print => {
            view! { <PrintDialog with_solution=page.panels.prints_solution closed /> }.into_any()
        }
    }
}

//! Brings a page to life, one part in each turn of the browser's event loop.
//!
//! A browser compiles each wasm function as it is first called, so hydrating a whole page at once
//! would block a phone for a third of a second. Every part must find the state that the server
//! rendered. So until the last is done, effects wait here, and `boot.js` keeps events away.

use std::{cell::RefCell, collections::VecDeque, mem};

use any_spawner::{CustomExecutor, Executor, PinnedFuture, PinnedLocalFuture};
use leptos::{
    html::Div,
    prelude::*,
    tachys::{
        hydration::Cursor,
        view::{Position, PositionState},
    },
};
use wasm_bindgen::prelude::*;

use super::Page;

type Hydrate = Box<dyn FnOnce(&Cursor, &PositionState)>;

thread_local! {
    static PARTS: RefCell<VecDeque<(NodeRef<Div>, Hydrate)>> = RefCell::default();
    /// `None` once the page is live.
    static HELD: RefCell<Option<Vec<PinnedLocalFuture<()>>>> = const { RefCell::new(Some(Vec::new())) };
}

/// Hydrates all but the parts that were left for later.
#[wasm_bindgen]
pub fn hydrate() {
    #[cfg(debug_assertions)]
    console_error_panic_hook::set_once();
    _ = Executor::init_local_custom_executor(Holding);
    if let Some(main) = document().get_element_by_id("main")
        && let Some(json) = main.get_attribute("data-page")
        && let Ok(page) = serde_json::from_str::<Page>(&json)
    {
        leptos::mount::hydrate_from(main.unchecked_into(), || page.view()).forget();
    }
}

/// Hydrates one more part or, if there is none, starts the effects and returns false.
#[wasm_bindgen(js_name = hydrateMore)]
pub fn hydrate_more() -> bool {
    let Some((root, hydrate)) = PARTS.with_borrow_mut(VecDeque::pop_front) else {
        HELD.take().into_iter().flatten().for_each(|task| Holding.spawn_local(task));
        return false;
    };
    if let Some(root) = root.get_untracked() {
        hydrate(&Cursor::new(root.unchecked_into()), &PositionState::new(Position::Current));
    }
    true
}

pub fn later<V: IntoView>(make: impl FnOnce() -> V + 'static) -> impl IntoView {
    stand_in(Box::new(|cursor, position| mem::forget(make().hydrate::<true>(cursor, position))))
}

/// Hydration takes any element for an empty `div`, and passes over what is inside it.
fn stand_in(hydrate: Hydrate) -> impl IntoView {
    let root = NodeRef::new();
    PARTS.with_borrow_mut(|parts| parts.push_back((root, hydrate)));
    view! { <div node_ref=root></div> }
}

struct Holding;

impl CustomExecutor for Holding {
    fn spawn(&self, task: PinnedFuture<()>) {
        self.spawn_local(task);
    }

    fn spawn_local(&self, task: PinnedLocalFuture<()>) {
        HELD.with_borrow_mut(|held| match held {
            Some(held) => held.push(task),
            None => wasm_bindgen_futures::spawn_local(task),
        });
    }

    fn poll_local(&self) {}
}

//! Small wrappers over the browser. None may be called during the first render.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, HtmlElement};

pub fn seconds_now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now() / 1000.0)
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

/// The address after `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// Changes the address bar, with no request and no entry in the history.
pub fn show_address(address: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
}

/// Whether it worked. Browsers give a clipboard only to HTTPS and localhost.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

/// Whether `event` happened inside an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.focus();
    }
}

/// Moves the keyboard's focus and leaves the page scrolled as it is.
pub fn focus_in_place(selector: &str) {
    let (x, y) = (window().scroll_x().unwrap_or(0.0), window().scroll_y().unwrap_or(0.0));
    focus(selector);
    window().scroll_to_with_x_and_y(x, y);
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Reads this tab's own copy first, so that two tabs don't swap their work on a reload.
pub fn recall(key: &str) -> Option<String> {
    storages().find_map(|storage| storage.get_item(key).ok().flatten())
}

/// Does nothing where storage is full or forbidden.
pub fn remember(key: &str, value: &str) {
    storages().for_each(|storage| _ = storage.set_item(key, value));
}

fn storages() -> impl Iterator<Item = web_sys::Storage> {
    [window().session_storage(), window().local_storage()].into_iter().flatten().flatten()
}

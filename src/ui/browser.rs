//! Small wrappers over the browser. None may be called during the first render.

use leptos::{
    ev::KeyboardEvent,
    prelude::*,
    task::{spawn_local, tick},
};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

use crate::model::editor::keys::Key;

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

/// The same, but Back returns to the address before it.
pub fn add_address(address: &str) {
    if let Ok(history) = window().history() {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(address));
    }
}

pub fn go_back() {
    _ = window().history().and_then(|history| history.back());
}

/// Keeps the tab's title up to date for as long as the page is open.
pub fn name_tab(name: Memo<String>) {
    Effect::new(move || document().set_title(&tab_title(&name.read())));
}

pub fn tab_title(name: &str) -> String {
    format!("{name} · Ninefold")
}

/// Whether it worked. Browsers give a clipboard only to HTTPS and localhost.
pub async fn copy(text: &str) -> bool {
    window().is_secure_context()
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

/// Copies text that is also on show in a field, and says how that went.
pub async fn copy_shown(text: &str) -> &'static str {
    if copy(text).await {
        "Copied."
    } else {
        "The clipboard is closed. Select the text and copy it."
    }
}

pub fn key_of(event: &KeyboardEvent) -> Key {
    Key {
        name: event.key(),
        code: event.code(),
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
    }
}

/// The nearest element that matches `selector`, at or around where `event` happened.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    around(event, selector).is_some()
}

/// Whether a key or a paste is meant for a control that takes text.
pub fn is_for_a_field(event: &Event) -> bool {
    is_within(event, "input[type=text], textarea, dialog")
}

pub fn has_open_popover() -> bool {
    matches!(document().query_selector(":popover-open"), Ok(Some(_)))
}

pub fn is_focus_within(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|focused| matches!(focused.closest(selector), Ok(Some(_))))
}

pub fn is_in_view(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element
        .map(|element| element.get_bounding_client_rect())
        .is_some_and(|edges| edges.bottom() > 0.0 && edges.top() < screen_height())
}

fn screen_height() -> f64 {
    document().document_element().map_or(0, |root| root.client_height()).into()
}

/// Moves the keyboard's focus once the page shows the latest action, and scrolls nothing.
pub fn focus(selector: &'static str) {
    spawn_local(async move {
        tick().await;
        if let Ok(Some(element)) = document().query_selector(selector) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
        }
    });
}

/// Once the page has been redrawn, scrolls down to an element if it ends below the screen.
pub fn bring_into_view(selector: &'static str) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(selector)
            && element.get_bounding_client_rect().bottom() > screen_height()
        {
            element.scroll_into_view_with_bool(false);
        }
    });
}

/// Scrolls to an element, and takes the keyboard there.
pub fn reveal(selector: &'static str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.scroll_into_view();
        focus(selector);
    }
}

/// For when what is at the top of the page has just changed.
pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// `light` or `dark`. Anything else leaves it to the device.
pub fn set_theme(theme: &str) {
    document()
        .document_element()
        .into_iter()
        .for_each(|root| _ = root.set_attribute("data-theme", theme));
}

/// If the browser refuses, the page fills its window instead.
pub fn enter_full_screen() {
    if document().fullscreen_enabled() {
        document().document_element().into_iter().for_each(|root| _ = root.request_fullscreen());
    }
}

pub fn leave_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

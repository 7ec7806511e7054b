//! Text that changes.
//!
//! A browser's translator swaps a text node for its own, and changes to the old node are then
//! never seen. So changing text is always set as the whole content of an element.

use leptos::prelude::*;

pub fn escaped(text: &str) -> String {
    html_escape::encode_text(text).into_owned()
}

/// A `span` that follows `text`.
pub fn changing(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    span(Signal::derive(text))
}

fn span(text: Signal<String>) -> AnyView {
    view! { <span inner_html=move || escaped(&text.get())></span> }.into_any()
}

//! The legend, drawn by the code that draws the board.

use leptos::prelude::*;

use super::text::escaped;
use crate::picture::legend::Symbol;

#[component]
pub fn Legend(#[prop(into)] symbols: Signal<Vec<Symbol>>) -> impl IntoView {
    let entry = |symbol: &Symbol| {
        let (name, meaning) = symbol.words();
        let [name, meaning] = [name, meaning].map(escaped);
        format!(
            "<li title=\"{meaning}\">{}<b>{name}</b> <span>{meaning}</span></li>",
            symbol.swatch()
        )
    };
    let entries = move || symbols.read().iter().map(entry).collect::<String>();
    view! { <ul class="legend" aria-label="Legend" inner_html=entries></ul> }.into_any()
}

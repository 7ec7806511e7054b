//! The legend, drawn by the code that draws the board.

use leptos::prelude::*;

use super::text::escaped;
use crate::picture::legend::Symbol;

#[component]
pub fn Legend(
    #[prop(into)] symbols: Signal<Vec<Symbol>>,
    #[prop(optional)] class: &'static str,
    #[prop(default = "Legend")] label: &'static str,
) -> impl IntoView {
    let entry = |symbol: &Symbol| {
        let (name, meaning) = symbol.words();
        let [name, meaning] = [name, meaning].map(escaped);
        format!(
            "<li title=\"{meaning}\">{}<b>{name}</b> <span>{meaning}</span></li>",
            symbol.swatch()
        )
    };
    let entries = move || symbols.read().iter().map(entry).collect::<String>();
    view! { <ul class=format!("legend {class}") aria-label=label hidden=move || symbols.read().is_empty() inner_html=entries></ul> }.into_any()
}

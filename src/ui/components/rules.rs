//! A variant's rules in words, and the setter's own prose.

use leptos::prelude::*;

use super::text::escaped;
use crate::{
    model::analysis::LiveAnalysis,
    picture::rules::{self, Meaning},
    sudoku::TitledPuzzle,
};

/// It is hidden when there is nothing to tell, as for a classic.
#[component]
pub fn Rules(titled: Memo<TitledPuzzle>, analysis: Memo<LiveAnalysis>) -> impl IntoView {
    let html = Memo::new(move |_| {
        let item =
            |Meaning { swatch, text }| format!("<li>{swatch}<span>{}</span></li>", escaped(&text));
        let items: String =
            rules::meanings(&analysis.read().rules.puzzle).into_iter().map(item).collect();
        let prose = match titled.read().prose.trim() {
            "" => String::new(),
            prose => {
                format!("<h3>In the setter's words</h3><p dir=\"auto\">{}</p>", escaped(prose))
            }
        };
        if items.is_empty() && prose.is_empty() {
            items
        } else {
            format!("<h2>Rules</h2><ul>{items}</ul>{prose}")
        }
    });
    view! { <section class="rules" aria-label="Rules" hidden=move || html.read().is_empty() inner_html=html></section> }
        .into_any()
}

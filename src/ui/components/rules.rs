//! A variant's rules in words, and the setter's own prose.

use leptos::prelude::*;

use super::text::escaped;
use crate::{model::facts::Facts, sudoku::variant::plan::Meaning};

/// A classic has none.
#[component]
pub fn Rules(facts: Memo<Facts>) -> impl IntoView {
    let html = Memo::new(move |_| {
        let plan = &facts.read().plan;
        let item = |Meaning { swatch, text }: &Meaning| {
            format!("<li>{swatch}<span>{}</span></li>", escaped(text))
        };
        let items: String = plan.meanings.iter().map(item).collect();
        let prose = match plan.prose.trim() {
            "" => String::new(),
            prose => {
                format!("<h3>In the setter's words</h3><p dir=\"auto\">{}</p>", escaped(prose))
            }
        };
        if items.is_empty() { items } else { format!("<h2>Rules</h2><ul>{items}</ul>{prose}") }
    });
    view! { <section class="rules" aria-label="Rules" hidden=move || html.read().is_empty() inner_html=html></section> }
        .into_any()
}

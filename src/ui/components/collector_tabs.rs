//! The two pages behind the menu's Batch and print.

use leptos::prelude::*;

#[component]
pub fn CollectorTabs(is_booklet: bool) -> impl IntoView {
    view! {
        <nav class="shelves" aria-label="Batch and print">
            <a class="button" href="/batch" aria-current=(!is_booklet).then_some("true")>"Files"</a>
            <a class="button" href="/print" aria-current=is_booklet.then_some("true")>"Booklets"</a>
        </nav>
    }
    .into_any()
}

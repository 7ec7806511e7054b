//! Keeps controls switched off until the page can answer them.

use leptos::prelude::*;

/// False on the server, and in the browser until the page has hydrated.
pub fn is_live() -> ReadSignal<bool> {
    let (is_live, set_live) = signal(false);
    Effect::new(move || set_live.set(true));
    is_live
}

#[component]
pub fn UntilLive(children: Children) -> impl IntoView {
    let is_live = is_live();
    view! { <fieldset class="until-live" role="none" disabled=move || !is_live.get()>{children()}</fieldset> }
        .into_any()
}

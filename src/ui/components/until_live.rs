//! Keeps controls switched off until the page can answer them.

use leptos::prelude::*;

#[component]
pub fn UntilLive(children: Children) -> impl IntoView {
    let is_waiting = RwSignal::new(true);
    Effect::new(move || is_waiting.set(false));
    view! { <fieldset class="until-live" role="none" disabled=is_waiting>{children()}</fieldset> }
        .into_any()
}

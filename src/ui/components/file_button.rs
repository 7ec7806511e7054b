//! A button that asks for a file.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

#[component]
pub fn FileButton(
    label: &'static str,
    class: &'static str,
    #[prop(into)] take: Callback<(File,)>,
) -> impl IntoView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            take.run((file,));
        }
        // So that choosing the same file again is a change.
        input.set_value("");
    };
    view! { <label class=format!("button file {class}")>{label}<input type="file" on:change=chosen /></label> }
        .into_any()
}

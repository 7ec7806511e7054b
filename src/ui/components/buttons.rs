//! Buttons and tick boxes.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::text;
use crate::ui::files;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into, default = Signal::stored(""))] class: Signal<&'static str>,
    #[prop(into, default = Signal::stored(true))] enabled: Signal<bool>,
    /// Whether what it started is still under way.
    #[prop(into, default = Signal::stored(false))]
    busy: Signal<bool>,
    /// For a screen reader, where the label would be too little.
    #[prop(optional)]
    name: Option<String>,
    /// The second click of a double click does nothing.
    #[prop(optional)]
    once: bool,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    let click = move |event: leptos::ev::MouseEvent| {
        if enabled.get_untracked() && (!once || event.detail() <= 1) {
            press.run(());
        }
    };
    // `aria-disabled`, because a button that became `disabled` would lose the keyboard's focus.
    view! {
        <button
            type="button"
            class=class
            aria-label=name
            aria-busy=move || busy.get().then_some("true")
            aria-disabled=move || (!enabled.get()).then_some("true")
            inner_html=move || text::escaped(&label.read())
            on:click=click
        ></button>
    }
    .into_any()
}

/// A button that asks for a file, or several.
#[component]
pub fn FileButton(
    #[prop(default = "Open file…")] label: &'static str,
    class: &'static str,
    #[prop(optional)] multiple: bool,
    /// The kinds of file. For pictures, a phone also offers its camera.
    #[prop(optional)]
    accept: Option<&'static str>,
    /// Called with at least one file.
    #[prop(into)]
    take: Callback<(Vec<File>,)>,
) -> impl IntoView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = files::listed(input.files()) {
            take.run((files,));
        }
        // So that choosing the same file again is a change.
        input.set_value("");
    };
    view! { <label class=format!("button file {class}")>{label}<input type="file" accept=accept multiple=multiple on:change=chosen /></label> }
        .into_any()
}

#[component]
pub fn Toggle(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] set: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="toggle">
            <input
                type="checkbox"
                autocomplete="off"
                checked=on.get_untracked()
                prop:checked=on
                on:change=move |event| set.run((event_target_checked(&event),))
            />
            {label}
        </label>
    }
    .into_any()
}

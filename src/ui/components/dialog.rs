//! A dialog, which is open for as long as it is in the page.

use leptos::{ev::Event, html, prelude::*};

use super::buttons::Button;

#[component]
pub fn Dialog(
    heading: &'static str,
    /// Called once it has closed and given the focus back.
    #[prop(into)]
    closed: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    view! {
        <dialog node_ref=dialog aria-label=heading on:close=move |_: Event| closed.run(())>
            <div class="sheet">
                <h2>{heading}</h2>
                {children()}
                <Button label="Close" class="quiet close unhurried" press=close />
            </div>
        </dialog>
    }
    .into_any()
}

/// Closes whichever dialog is open.
pub fn close() {
    if let Ok(Some(dialog)) = document().query_selector("dialog[open]") {
        wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlDialogElement>(dialog).close();
    }
}

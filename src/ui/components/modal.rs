//! A quiet button, and the dialog that it opens.

use leptos::{html::Dialog, prelude::*};

#[component]
pub fn Modal(
    label: &'static str,
    heading: &'static str,
    open: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if open.get() => _ = dialog.show_modal(),
        Some(dialog) => dialog.close(),
        None => {}
    });
    view! {
        <button type="button" class="quiet" on:click=move |_| open.set(true)>{label}</button>
        <dialog node_ref=dialog aria-label=heading on:close=move |_: leptos::ev::Event| open.set(false)>
            <div class="sheet">
                <h2>{heading}</h2>
                {children()}
                <button type="button" class="quiet close" on:click=move |_| open.set(false)>"Close"</button>
            </div>
        </dialog>
    }
    .into_any()
}

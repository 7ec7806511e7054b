//! Icons, as paths on a 24 by 24 square, and the button that shows one.

use leptos::prelude::*;

pub const PLAY: &str = "M8 5l11 7-11 7z";
pub const PAUSE: &str = "M8 5v14M16 5v14";
pub const BACK: &str = "M15 6l-6 6 6 6";
pub const FORWARD: &str = "M9 6l6 6-6 6";
pub const START: &str = "M6 6v12M18 6l-6 6 6 6";
pub const END: &str = "M18 6v12M6 6l6 6-6 6";
pub const UNDO: &str = "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-3";
pub const REDO: &str = "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h3";
pub const ERASE: &str = "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5";
pub const SEVERAL: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6";
pub const ZOOM: &str =
    "M4 10.5a6.5 6.5 0 1013 0a6.5 6.5 0 10-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5";
pub const CROSS: &str = "M7 7l10 10M17 7L7 17";
pub const MORE: &str = "M5 11.5v1M12 11.5v1M19 11.5v1";

#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }.into_any()
}

#[component]
pub fn IconButton(
    #[prop(into)] icon: Signal<&'static str>,
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into, default = Signal::stored(true))] enabled: Signal<bool>,
    #[prop(default = "icon")] class: &'static str,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            aria-label=label
            title=label
            aria-disabled=move || (!enabled.get()).then_some("true")
            on:click=move |_| {
                if enabled.get_untracked() {
                    press.run(());
                }
            }
        >
            <Icon path=icon />
        </button>
    }
    .into_any()
}

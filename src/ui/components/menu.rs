//! A button that opens a panel over the page, and the More menu, which is one.

use leptos::{ev, prelude::*};

use super::icon::{self, Icon};
use crate::ui::browser;

const MORE: &str = ".menu > button";

/// The panel closes at Escape, and at a press anywhere else.
#[component]
pub fn Popup(
    /// The class of the whole, and the selector of its button.
    class: &'static str,
    opener: &'static str,
    name: &'static str,
    /// What the button shows.
    face: AnyView,
    /// Any click in the panel closes it too.
    #[prop(optional)]
    is_menu: bool,
    children: Children,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    Effect::new(move || {
        let presses = window_event_listener(ev::pointerdown, move |event| {
            if !browser::is_within(&event, &format!(".{class}")) {
                is_open.set(false);
            }
        });
        on_cleanup(move || presses.remove());
    });
    let close = move || {
        is_open.set(false);
        browser::focus(opener);
    };
    let escape = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" && is_open.get_untracked() {
            event.prevent_default();
            close();
        }
    };
    let toggle = move |event: ev::MouseEvent| {
        let is_second_tap = event.detail() > 1;
        is_open.update(|is_open| *is_open = is_second_tap || !*is_open);
    };
    view! {
        <div class=format!("popup {class}") on:keydown=escape>
            <button
                type="button"
                class:icon=is_menu
                aria-label=name
                title=name
                aria-expanded=move || if is_open.get() { "true" } else { "false" }
                on:click=toggle
            >
                {face}
            </button>
            <div class="items" hidden=move || !is_open.get() on:click=move |_| if is_menu { close() }>{children()}</div>
        </div>
    }
    .into_any()
}

/// The More button, and its list of lesser actions.
#[component]
pub fn Menu(children: Children) -> impl IntoView {
    let face = view! { <Icon path=icon::MORE /> }.into_any();
    view! { <Popup class="menu" opener=MORE name="More" face is_menu=true children /> }.into_any()
}

/// For when a dialog that the menu opened has closed.
pub fn focus() {
    browser::focus(MORE);
}

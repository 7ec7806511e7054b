//! The More button, and the list of lesser actions that it opens.

use leptos::{ev, prelude::*};

use super::icon::{self, Icon};
use crate::ui::browser;

const OPENER: &str = ".menu > button";

#[component]
pub fn Menu(children: Children) -> impl IntoView {
    let is_open = RwSignal::new(false);
    Effect::new(move || {
        window_event_listener(ev::pointerdown, move |event| {
            if !browser::is_within(&event, ".menu") {
                is_open.set(false);
            }
        });
    });
    let close = move || {
        is_open.set(false);
        browser::focus(OPENER);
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
        <div class="menu" on:keydown=escape>
            <button
                type="button"
                class="icon"
                aria-label="More"
                title="More"
                aria-expanded=move || if is_open.get() { "true" } else { "false" }
                on:click=toggle
            >
                <Icon path=icon::MORE />
            </button>
            <div class="items" hidden=move || !is_open.get() on:click=move |_| close()>{children()}</div>
        </div>
    }
    .into_any()
}

/// For when a dialog that the menu opened has closed.
pub fn focus() {
    browser::focus(OPENER);
}

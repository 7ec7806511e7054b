//! The field for a puzzle's title, which stands in the place of the page's heading.

use leptos::prelude::*;

use super::board;
use crate::api::TITLE_LIMIT;

#[component]
pub fn TitleField(
    title: Memo<String>,
    #[prop(into)] placeholder: Signal<String>,
    is_hidden: Memo<bool>,
    #[prop(into)] type_in: Callback<(String,)>,
    /// Called when the field is left.
    #[prop(into)]
    finish: Callback<()>,
) -> impl IntoView {
    view! {
        <input
            type="text"
            dir="auto"
            aria-label="Title (optional)"
            autocomplete="off"
            enterkeyhint="done"
            maxlength=TITLE_LIMIT
            hidden=is_hidden
            placeholder=placeholder
            value=title.get_untracked()
            prop:value=title
            on:input=move |event| type_in.run((event_target_value(&event),))
            on:change=move |_| finish.run(())
            on:keydown=move |event| {
                if event.key() == "Enter" && !event.is_composing() {
                    event.prevent_default();
                    board::focus();
                }
            }
        />
    }
    .into_any()
}

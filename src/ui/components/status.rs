//! The verdict, and under it the latest message.

use leptos::prelude::*;

use super::{step, text::escaped};
use crate::{
    model::status::{Notice, Status},
    picture::names,
    sudoku::{engine::Verdict, logic::Technique},
};

/// The place for all that a page has to say. Its size never depends on what is in it, so a message
/// can't move or cover a control. If the words don't fit, they scroll.
#[component]
pub fn Messages(children: Children) -> impl IntoView {
    view! { <div class="messages" role="region" aria-label="Messages" tabindex="0">{children()}</div> }.into_any()
}

#[component]
pub fn StatusLines(
    status: Memo<Status>,
    /// A technique to name before the message.
    #[prop(into, default = Signal::stored(None))]
    technique: Signal<Option<Technique>>,
) -> impl IntoView {
    let detail = move || {
        let technique = technique.get().map(|technique| step::link(technique) + ". ");
        technique.unwrap_or_default() + &markup(&status.read().detail)
    };
    view! {
        <div
            role="status"
            class="status"
            class:provisional=move || status.read().is_provisional
            class:routine=move || status.read().is_routine
            data-verdict=move || status.read().verdict.map(Verdict::name)
        >
            <p class="headline" inner_html=move || names::markup(&status.read().headline)></p>
            <p class="detail" class:alarm=move || status.read().detail.is_problem inner_html=detail></p>
            <p aria-hidden="true" class="tally" inner_html=move || escaped(&status.read().tally)></p>
        </div>
    }
    .into_any()
}

/// A status of one message, for a page that has no verdict.
#[component]
pub fn StatusLine(notice: Memo<Notice>) -> impl IntoView {
    let html = move || escaped(&notice.read().text);
    view! { <p role="status" class:alarm=move || notice.read().is_problem inner_html=html></p> }
        .into_any()
}

/// A problem that stands, whatever else is said.
#[component]
pub fn Warning(#[prop(into)] notice: Signal<Option<Notice>>) -> impl IntoView {
    move || {
        notice
            .get()
            .map(|notice| view! { <p role="alert" class="alarm" inner_html=markup(&notice)></p> })
    }
}

fn markup(notice: &Notice) -> String {
    let link = notice.link.as_ref().map(|(words, address)| {
        let address = html_escape::encode_double_quoted_attribute(address);
        format!(" <a href=\"{address}\">{}</a>", escaped(words))
    });
    names::markup(&notice.text) + &link.unwrap_or_default()
}

//! The code that puts this run in another page.

use leptos::{prelude::*, task::spawn_local};

use super::controller::Controller;
use crate::{
    model::{link::Link, solver::SolverState},
    ui::{
        browser,
        components::{
            buttons::{Button, Toggle},
            dialog::Dialog,
            text,
        },
    },
};

#[component]
pub fn EmbedDialog(page: Controller, closed: Callback<()>) -> impl IntoView {
    let (plays, news) = (RwSignal::new(false), RwSignal::new(""));
    let link = Link {
        method: Some(page.solver.peek(SolverState::method)),
        ..page.solver.peek(SolverState::link)
    };
    let address = Memo::new(move |_| {
        let link =
            Link { plays: plays.get(), at: link.at.filter(|_| !plays.get()), ..link.clone() };
        link.to(&(browser::origin() + "/embed"))
    });
    let code = move || {
        let address = html_escape::encode_double_quoted_attribute(&*address.read()).into_owned();
        format!(
            r#"<iframe src="{address}" title="A Sudoku being solved" width="800" height="420" style="border:0;max-width:100%"></iframe>"#
        )
    };
    let copy = move |text: String| {
        spawn_local(async move { _ = news.try_set(browser::copy_shown(&text).await) });
    };
    view! {
        <Dialog heading="Embed this run" closed>
            <p class="note">"A read-only player for slides and course pages. It opens at this move."</p>
            <textarea aria-label="Code to embed" rows="8" readonly prop:value=code></textarea>
            <Toggle label="Play from the start instead" on=plays set=move |on| plays.set(on) />
            <div class="buttons">
                <p aria-live="polite">{text::changing(move || news.get().into())}</p>
                <Button label="Copy the address" press=move || copy(address.get_untracked()) />
                <Button label="Copy the code" class="primary" press=move || copy(untrack(code)) />
            </div>
        </Dialog>
    }
    .into_any()
}

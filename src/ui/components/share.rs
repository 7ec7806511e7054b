//! A saved puzzle's link, and publishing it or taking it back.

use leptos::{prelude::*, task::spawn_local};

use super::{buttons::Button, dialog::Dialog, text};
use crate::{
    api::{self, Checked, StoredPuzzle},
    ui::{browser, calls::answered},
};

#[component]
pub fn ShareDialog(
    puzzle: Signal<StoredPuzzle>,
    /// Takes the puzzle once it has been published or taken back, even if the dialog has closed.
    changed: impl Fn(StoredPuzzle) + Copy + Send + Sync + 'static,
    #[prop(into)] closed: Callback<()>,
) -> impl IntoView {
    let (news, is_busy) = (RwSignal::new(String::new()), RwSignal::new(false));
    let address = move || browser::origin() + &puzzle.read().link;
    let is_listed = Memo::new(move |_| puzzle.read().listed);
    let copy = move || {
        let address = untrack(address);
        spawn_local(async move { _ = news.try_set(browser::copy_shown(&address).await.into()) });
    };
    let switch = move || {
        if is_busy.get_untracked() {
            return;
        }
        let (id, listed) = (puzzle.read_untracked().id, !is_listed.get_untracked());
        is_busy.set(true);
        news.set(if listed { "Publishing…" } else { "Taking it back…" }.into());
        spawn_local(async move {
            let result = answered(api::set_listed(id, listed)).await;
            is_busy.try_set(false);
            news.try_set(match &result {
                Ok(_) if listed => "Published.".into(),
                Ok(_) => "Taken back.".into(),
                Err(error) => error.message.clone(),
            });
            result.into_iter().for_each(changed);
        });
    };
    view! {
        <Dialog heading="Share" closed>
            <p dir="auto"><b>{text::changing(move || puzzle.read().name())}</b></p>
            <p class="note">{text::changing(move || standing(&puzzle.read()).into())}</p>
            <input type="text" class="address" aria-label="Its link" readonly prop:value=address />
            <p class="news" aria-live="polite">{text::changing(move || news.get())}</p>
            <div class="buttons unhurried">
                <Button
                    label=Signal::derive(move || if is_listed.get() { "Take it back" } else { "Publish" }.to_owned())
                    once=true
                    busy=is_busy
                    press=switch
                    attr:hidden=move || !is_listed.get() && !puzzle.read().can_publish
                />
                <Button label="Copy the link" class="primary" press=copy />
            </div>
        </Dialog>
    }
    .into_any()
}

fn standing(puzzle: &StoredPuzzle) -> &'static str {
    match puzzle.verdict {
        _ if puzzle.listed => "It is published: everyone who browses the library can see it.",
        _ if puzzle.can_publish => {
            "It is unlisted: only those who have this link can open it. Publish shows it to everyone in the library."
        }
        Checked::Unique => {
            "It is unlisted: only those who have this link can open it. This site doesn't publish visitors' puzzles."
        }
        _ => {
            "It is unlisted: only those who have this link can open it. To be published, it needs exactly one solution."
        }
    }
}

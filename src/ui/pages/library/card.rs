//! One stored puzzle in the library, which its owner can share, rename and delete.

use leptos::{
    ev::{KeyboardEvent, MouseEvent, SubmitEvent},
    html::{Button, Input},
    prelude::*,
    task::spawn_local,
};

use super::controller::Controller;
use crate::{
    api::{self, ApiError, Checked, StoredPuzzle, TITLE_LIMIT},
    model::link::Link,
    sudoku::words,
    ui::{
        calls::answered,
        components::{text, thumbnail::Thumbnail, until_live::UntilLive},
    },
};

#[component]
pub fn Card(page: Controller, puzzle: StoredPuzzle) -> impl IntoView {
    let grade = match puzzle.rating {
        Some(rating) => format!(
            "{} {rating}{}",
            rating.level().label(),
            if puzzle.lower_bound { "+" } else { "" }
        ),
        None if puzzle.verdict == Checked::Multiple => "Unrated: several solutions".into(),
        None if puzzle.verdict == Checked::Unknown => "Unchecked".into(),
        None if puzzle.verdict == Checked::None => "No solution (listed only for you)".into(),
        None if let Some(side) = puzzle.size => format!("{side}×{side}"),
        None => "Not rated yet".into(),
    };
    let size = match puzzle.rules.as_deref().unwrap_or_default() {
        [] => {
            words::count(puzzle.titled().puzzle.clue_count() as u64, "clue").replace(' ', "\u{a0}")
        }
        rules => rules.join(", "),
    };
    let (id, clues, mine, credit) =
        (puzzle.id, puzzle.titled().puzzle, puzzle.mine, puzzle.credit.clone());
    let puzzle = RwSignal::new(puzzle);
    // Publishing changes its link, and must not take the focus from its buttons.
    Effect::new(move || {
        let shown = page.shown.read();
        shown.1.puzzles.iter().filter(|own| own.id == id).for_each(|own| puzzle.set(own.clone()));
    });
    let standing = move || {
        if puzzle.read().listed { "Yours, published" } else { "Yours, unlisted" }.to_owned()
    };
    let play = move || Link::from(puzzle.read().named()).to("/play");
    view! {
        <li class="card">
            <a href=move || puzzle.read().link.clone()>
                <Thumbnail puzzle=(clues, Vec::new()) />
                <h2 dir="auto">{text::changing(move || puzzle.read().name())}</h2>
            </a>
            <p>{format!("{grade}, {size}")}</p>
            <p>{credit}</p>
            {mine.then(|| view! { <p class="standing">{text::changing(standing)}</p> })}
            <a class="button quiet" href=play>"Play"</a>
            {mine.then(|| view! { <UntilLive><OwnerControls page puzzle /></UntilLive> })}
        </li>
    }
    .into_any()
}

#[component]
fn OwnerControls(page: Controller, puzzle: RwSignal<StoredPuzzle>) -> impl IntoView {
    let (is_renaming, is_busy) = (RwSignal::new(false), RwSignal::new(false));
    let (problem, field) = (RwSignal::new(String::new()), NodeRef::<Input>::new());
    Effect::new(move || {
        if let Some(field) = field.get() {
            _ = field.focus();
            field.select();
        }
    });
    let finish = move |result: Result<(), ApiError>| {
        is_busy.try_set(false);
        is_renaming.try_update(|is_renaming| *is_renaming &= result.is_err());
        problem.try_set(result.err().map(|error| error.message).unwrap_or_default());
    };
    let rename_button = NodeRef::<Button>::new();
    let leave_field = move || _ = rename_button.get_untracked().map(|button| button.focus());
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        leave_field();
        let (id, title) =
            (puzzle.read_untracked().id, field.get_untracked().map(|field| field.value()));
        is_busy.set(true);
        spawn_local(async move {
            let renamed = answered(api::rename_puzzle(id, title.unwrap_or_default())).await;
            finish(renamed.map(|new| _ = puzzle.try_set(new)));
        });
    };
    let delete = move || {
        let puzzle = puzzle.get_untracked();
        is_busy.set(true);
        spawn_local(async move {
            finish(
                answered(api::delete_puzzle(puzzle.id)).await.map(|()| page.take_deleted(puzzle)),
            )
        });
    };
    // The two buttons stay in place as their meanings change, and another card's takes the place of
    // one that goes. So the second click of a double click must do nothing.
    let is_fresh = move |event: &MouseEvent| event.detail() <= 1 && !is_busy.get_untracked();
    let first = move |event: MouseEvent| {
        if !is_fresh(&event) || !is_renaming.get_untracked() {
            event.prevent_default();
            is_renaming.update(|is_renaming| *is_renaming |= is_fresh(&event));
        }
    };
    let second = move |event: MouseEvent| match is_renaming.get_untracked() {
        _ if !is_fresh(&event) => {}
        true => finish(Ok(())),
        false if page.may_delete() => delete(),
        false => {}
    };
    let escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" && is_renaming.get_untracked() {
            finish(Ok(()));
            leave_field();
        }
    };
    let label = move |showing: &'static str, renaming: &'static str| {
        text::changing(move || if is_renaming.get() { renaming } else { showing }.into())
    };
    view! {
        <button type="button" class="quiet" on:click=move |_| page.shared.set(Some(puzzle.get_untracked()))>"Share…"</button>
        <form on:submit=rename on:keydown=escape aria-busy=move || is_busy.get().then_some("true")>
            {move || is_renaming.get().then(|| view! {
                <input
                    type="text"
                    node_ref=field
                    value=puzzle.get_untracked().title
                    maxlength=TITLE_LIMIT
                    aria-label="Title"
                />
            })}
            <button class="quiet" node_ref=rename_button on:click=first>{label("Rename", "Set title")}</button>
            <button type="button" class="quiet" on:click=second>{label("Delete", "Cancel")}</button>
            <p class="alarm" role="alert">{text::changing(move || problem.get())}</p>
        </form>
    }
}

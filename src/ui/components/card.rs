//! One stored puzzle in the library, which its owner can rename and delete.

use leptos::{ev::SubmitEvent, html::Input, prelude::*, task::spawn_local};

use super::{board::Drawing, text, until_live::UntilLive};
use crate::{
    api::{self, StoredPuzzle, TITLE_LIMIT},
    sudoku::{engine::Verdict, picture::Picture, words},
};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Showing,
    Renaming,
    Deleting,
}

#[component]
pub fn Card(puzzle: StoredPuzzle, #[prop(into)] deleted: Callback<()>) -> impl IntoView {
    let grade = match puzzle.rating {
        Some(rating) => format!(
            "{} {rating}{}",
            rating.level().label(),
            if puzzle.lower_bound { "+" } else { "" }
        ),
        None if puzzle.verdict == Verdict::Multiple => "Unrated: several solutions".into(),
        None => "Not rated yet".into(),
    };
    let size = words::count(puzzle.clues.filled().len() as u64, "clue").replace(' ', "\u{a0}");
    let facts = format!("{grade} · {size}");
    let (path, clues, mine) = (puzzle.path(), puzzle.clues, puzzle.mine);
    let puzzle = RwSignal::new(puzzle);
    view! {
        <li class="card">
            <a href=path>
                <Drawing picture=Picture::of_clues(&clues) />
                <h2 dir="auto">{text::changing(move || puzzle.read().name())}</h2>
            </a>
            <p>{facts}</p>
            <p>{puzzle.get_untracked().credit}</p>
            {mine.then(|| view! { <UntilLive><OwnerControls puzzle deleted /></UntilLive> })}
        </li>
    }
    .into_any()
}

#[component]
fn OwnerControls(puzzle: RwSignal<StoredPuzzle>, deleted: Callback<()>) -> impl IntoView {
    let id = puzzle.read_untracked().id;
    let mode = RwSignal::new(Mode::Showing);
    let problem = RwSignal::new(None::<String>);
    let field = NodeRef::<Input>::new();
    Effect::new(move || {
        if let Some(field) = field.get() {
            _ = field.focus();
            field.select();
        }
    });

    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let title = field.get().filter(|_| mode.get() == Mode::Renaming).map(|field| field.value());
        spawn_local(async move {
            let result = match title {
                Some(title) => {
                    api::rename_puzzle(id, title).await.map(|new| _ = puzzle.try_set(new))
                }
                None => api::delete_puzzle(id).await.map(|()| _ = deleted.try_run(())),
            };
            if result.is_ok() {
                mode.try_set(Mode::Showing);
            }
            problem.try_set(result.err().map(|error| error.message));
        });
    };
    // The two buttons stay in place as the mode changes, and so does the keyboard's focus.
    let first = move |event: leptos::ev::MouseEvent| {
        if mode.get() == Mode::Showing {
            event.prevent_default();
            mode.set(Mode::Renaming);
        }
    };
    let second = move |_| {
        mode.set(if mode.get() == Mode::Showing { Mode::Deleting } else { Mode::Showing });
    };
    let labels = move || match mode.get() {
        Mode::Showing => ["Rename", "Delete"],
        Mode::Renaming => ["Set title", "Cancel"],
        Mode::Deleting => ["Delete for good", "Keep"],
    };
    let is_deleting = move || mode.get() == Mode::Deleting;
    view! {
        <form on:submit=submit>
            {move || (mode.get() == Mode::Renaming).then(|| view! {
                <input
                    type="text"
                    node_ref=field
                    value=puzzle.get_untracked().title
                    maxlength=TITLE_LIMIT
                    aria-label="Title"
                />
            })}
            <button class="quiet" class:alarm=is_deleting class:unhurried=is_deleting on:click=first>
                {text::changing(move || labels()[0].into())}
            </button>
            <button type="button" class="quiet" on:click=second>{text::changing(move || labels()[1].into())}</button>
            <p class="alarm" role="alert">{text::changing(move || problem.get().unwrap_or_default())}</p>
        </form>
    }
}

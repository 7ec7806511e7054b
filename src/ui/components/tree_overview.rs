//! The whole tree in a small picture, with the guesses that stand now picked out.

use leptos::{ev::MouseEvent, prelude::*};

use crate::{model::playback::overview::Overview, ui::browser};

#[component]
pub fn TreeOverview(
    overview: Memo<Overview>,
    /// The move that the board shows.
    at: Memo<u64>,
    #[prop(into)] choose: Callback<(u64,)>,
) -> impl IntoView {
    let pointed = move |event: MouseEvent| {
        let frame = browser::around(&event, "svg")?.get_bounding_client_rect();
        let across = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let down = (f64::from(event.client_y()) - frame.top()) / frame.height();
        overview.read_untracked().nearest(across, down)
    };
    let size =
        move || overview.with(|all| format!("0 0 {} {}", all.width.max(1), all.height.max(1)));
    view! {
        <svg
            class="overview"
            role="img"
            aria-label="Overview of the whole tree"
            viewBox=size
            preserveAspectRatio="none"
            on:click=move |event| pointed(event).into_iter().for_each(|at| choose.run((at,)))
        >
            <path class="failed" d=move || overview.read().lines(|node| node.failed) />
            <path class="failed cut" d=move || overview.read().tails() />
            <path d=move || overview.read().lines(|node| !node.failed) />
            <path class="standing" d=move || overview.read().lines(|node| node.stands_at(at.get())) />
            <path class="dot" d=move || overview.read().dot(at.get()) />
        </svg>
    }
    .into_any()
}

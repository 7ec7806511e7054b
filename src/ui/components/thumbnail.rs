//! A small picture of any puzzle.

use leptos::prelude::*;

use super::board::Drawing;
use crate::{
    picture::{Origin, Picture},
    sudoku::AnyPuzzle,
};

#[component]
pub fn Thumbnail(
    /// The puzzle, and any digits of a player's.
    #[prop(into)]
    puzzle: Signal<(AnyPuzzle, Vec<u8>)>,
) -> impl IntoView {
    let picture = Signal::derive(move || {
        let (puzzle, entries) = &*puzzle.read();
        Picture::of(puzzle).with_digits(entries, Origin::Entered)
    });
    view! { <Drawing picture /> }.into_any()
}

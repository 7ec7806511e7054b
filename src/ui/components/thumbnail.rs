//! A small picture of any puzzle.

use leptos::prelude::*;

use super::board::Drawing;
use crate::{
    model::kit::plan_of,
    sudoku::{
        Clues,
        picture::{Kind, Picture},
    },
    ui::kit,
};

#[component]
pub fn Thumbnail(
    /// Its clues, and any digits of a player's.
    #[prop(into)]
    puzzle: Signal<(Clues, Vec<u8>)>,
) -> impl IntoView {
    let kit = RwSignal::new(kit::at_hand());
    let waiting =
        move || Some(puzzle.get().0).filter(|clues| !clues.is_classic() && kit.read().is_none());
    kit::fetch_for(Memo::new(move |_| waiting()), move |fetched| kit.set(fetched.ok()));
    let picture = Signal::derive(move || {
        let (clues, entries) = &*puzzle.read();
        let blank = Picture::blank(plan_of(clues, kit.get()).layout);
        blank.with_digits(clues.digits(), Kind::Fixed).with_digits(entries, Kind::Entered)
    });
    view! { <Drawing picture /> }.into_any()
}

//! Links to the entry on a step's technique.

use leptos::prelude::*;

use crate::sudoku::logic::Technique;

pub fn path(technique: Technique) -> String {
    format!("/techniques/{}", technique.slug())
}

/// Opens in a tab of its own, so that the board stays as it is.
pub fn technique_link(technique: Technique) -> AnyView {
    view! { <a href=path(technique) target="_blank">{technique.name()}</a> }.into_any()
}

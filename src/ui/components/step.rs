//! Links to the entry on a step's technique.

use super::text::escaped;
use crate::sudoku::logic::Technique;

pub fn path(technique: Technique) -> String {
    format!("/techniques/{}", technique.slug())
}

/// An HTML link to the technique. It opens a new tab, so that the board stays as it is.
pub fn link(technique: Technique) -> String {
    format!("<a href=\"{}\" target=\"_blank\">{}</a>", path(technique), escaped(technique.name()))
}

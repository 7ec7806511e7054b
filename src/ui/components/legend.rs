//! The legend, drawn with the board's own cells.

use leptos::prelude::*;

use super::picture::{Kind, Look, Mark};
use crate::sudoku::Digit;

#[component]
pub fn Legend() -> impl IntoView {
    let marked = |mark| Look { mark, ..Look::default() };
    let entries = [
        (Look::of(Digit::new(5), Kind::Fixed), "Fixed"),
        (Look::of(Digit::new(7), Kind::Forced), "Forced"),
        (Look::of(Digit::new(3), Kind::Guessed(2)), "Guessed"),
        (marked(Some(Mark::DeadEnd)), "Dead end"),
        (marked(Digit::new(3).map(Mark::TakenBack)), "Taken back"),
    ];
    let entry = |(look, name)| view! { <li><span aria-hidden="true" inner_html=swatch(look)></span>{name}</li> };
    view! { <ul class="legend" aria-label="Legend">{entries.map(entry)}</ul> }
}

fn swatch(look: Look) -> String {
    let note = look.note().map(|note| format!(" data-note=\"{note}\"")).unwrap_or_default();
    format!("<span class=\"{}\"{note}>{}</span>", look.class(), look.face())
}

//! The small print on a board, drawn over the cells as one picture, 30 units to a cell.

use leptos::prelude::*;

use super::picture::Picture;
use crate::sudoku::{Cell, Digit};

#[component]
pub fn Overlay(picture: Memo<Picture>) -> impl IntoView {
    let candidates = Memo::new(move |_| {
        let picture = picture.read();
        let of = |cell: Cell| picture[cell].candidates.map(move |digit| (cell, digit));
        Cell::all().flat_map(of).collect::<Vec<_>>()
    });
    let captions = Memo::new(move |_| picture.read().captions.clone());
    let caption = |(cell, text): (Cell, String)| {
        view! { <text x=cell.column() * 30 + 2 y=cell.row() * 30 + 28>{text}</text> }
    };
    view! {
        <svg class="overlay" viewBox="0 0 270 270" aria-hidden="true">
            {move || small_digits("candidates", &candidates.read())}
            <g class="captions">{move || captions.get().into_iter().map(caption).collect_view()}</g>
        </svg>
    }
    .into_any()
}

/// The centre of a candidate's place in its cell.
fn centre((cell, digit): (Cell, Digit)) -> (usize, usize) {
    (cell.column() * 30 + 6 + digit.index() % 3 * 9, cell.row() * 30 + 6 + digit.index() / 3 * 9)
}

/// One element for any number of digits, each with its own position.
fn small_digits(class: &'static str, marks: &[(Cell, Digit)]) -> Option<impl IntoView + use<>> {
    let list = |of: fn((usize, usize)) -> usize| {
        marks.iter().map(|&mark| of(centre(mark)).to_string()).collect::<Vec<_>>().join(" ")
    };
    let digits: String = marks.iter().map(|(_, digit)| digit.to_string()).collect();
    (!marks.is_empty())
        .then(|| view! { <text class=class x=list(|(x, _)| x) y=list(|(_, y)| y)>{digits}</text> })
}

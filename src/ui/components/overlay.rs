//! The small print on a board, drawn over the cells as one picture, 30 units to a cell.

use leptos::prelude::*;

use super::picture::Picture;
use crate::sudoku::{
    Cell, Digit,
    logic::{Candidate, Link, Step},
};

#[component]
pub fn Overlay(picture: Memo<Picture>) -> impl IntoView {
    let candidates = Memo::new(move |_| {
        let picture = picture.read();
        let of = |cell: Cell| {
            picture[cell].candidates.map(move |digit| (centre((cell, digit)), digit.get()))
        };
        Cell::all().flat_map(of).collect::<Vec<_>>()
    });
    let captions = Memo::new(move |_| picture.read().captions.clone());
    let drawing = Memo::new(move |_| {
        let picture = picture.read();
        picture.step.as_ref().map(|step| drawing(&picture, step)).unwrap_or_default()
    });
    let layer = move |(at, class)| view! { <path class=class d=move || drawing.with(|paths: &[String; 4]| String::clone(&paths[at])) /> };
    let caption = |(cell, text): (Cell, String)| {
        view! { <text x=cell.column() * 30 + 2 y=cell.row() * 30 + 28>{text}</text> }
    };
    view! {
        <svg class="overlay" viewBox="0 0 270 270" aria-hidden="true">
            {["pattern", "struck", "weak", "strong"].into_iter().enumerate().map(layer).collect_view()}
            {move || placed_digits("candidates", &candidates.read())}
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
pub fn placed_digits(
    class: &'static str,
    digits: &[((usize, usize), u8)],
) -> impl IntoView + use<> {
    let list = |of: fn((usize, usize)) -> usize| {
        digits.iter().map(|&(place, _)| of(place).to_string()).collect::<Vec<_>>().join(" ")
    };
    let text: String = digits.iter().map(|(_, digit)| digit.to_string()).collect();
    view! { <text class=class x=list(|(x, _)| x) y=list(|(_, y)| y)>{text}</text> }
}

/// Paths for a step's pattern, what it strikes out, its weak links and its strong ones.
fn drawing(picture: &Picture, step: &Step) -> [String; 4] {
    let at = |candidate: &Candidate, shape: &str| {
        let (x, y) = centre((candidate.cell, candidate.digit));
        format!("M{x} {y}{shape}")
    };
    let ringed = step
        .pattern
        .iter()
        .filter(|one| picture[one.cell].digit.is_none() && !step.eliminate.contains(one));
    let links = |is_strong| {
        step.links.iter().filter(|link| link.is_strong == is_strong).map(arrow).collect()
    };
    [
        ringed.map(|one| at(one, "m-4 0a4 4 0 108 0a4 4 0 10-8 0")).collect(),
        step.eliminate
            .iter()
            .map(|one| at(one, "m-4 0a4 4 0 108 0a4 4 0 10-8 0m1.2 2.8l5.6-5.6"))
            .collect(),
        links(false),
        links(true),
    ]
}

/// A shallow curve from ring to ring, so that links along one line don't hide each other.
fn arrow(link: &Link) -> String {
    let [(x0, y0), (x1, y1)] = [link.from, link.to]
        .map(|end| centre((end.cell, end.digit)))
        .map(|(x, y)| (x as f64, y as f64));
    let (dx, dy) = (x1 - x0, y1 - y0);
    let length = (dx * dx + dy * dy).sqrt().max(1.0);
    let bow = (length / 6.0).clamp(4.0, 12.0) / length;
    let control = ((x0 + x1) / 2.0 - dy * bow, (y0 + y1) / 2.0 + dx * bow);
    // A point so far from an end towards the control point, and so far to one side.
    let near = |(x, y): (f64, f64), along: f64, aside: f64| {
        let (dx, dy) = (control.0 - x, control.1 - y);
        let reach = (dx * dx + dy * dy).sqrt();
        point((x + (dx * along - dy * aside) / reach, y + (dy * along + dx * aside) / reach))
    };
    let (start, tip) = (near((x0, y0), 4.0, 0.0), near((x1, y1), 4.0, 0.0));
    let [left, right] = [1.5, -1.5].map(|aside| near((x1, y1), 6.8, aside));
    format!("M{start}Q{} {tip}M{tip}L{left}M{tip}L{right}", point(control))
}

/// In tenths, because formatting a float would add 10 kB to the page's wasm.
fn point((x, y): (f64, f64)) -> String {
    format!("{}e-1 {}e-1", (x * 10.0) as i32, (y * 10.0) as i32)
}

//! A board that is only to be looked at, as one picture, 30 units to a cell.
//!
//! Its few elements are redrawn in a fraction of the time that 81 cells take.

use leptos::prelude::*;

use super::{
    overlay::{Overlay, placed_digits},
    picture::{Kind, Look, Mark, Picture},
};
use crate::sudoku::Cell;

const THIN_RULES: &str = "M30 0v270M60 0v270M120 0v270M150 0v270M210 0v270M240 0v270\
    M0 30h270M0 60h270M0 120h270M0 150h270M0 210h270M0 240h270";
const THICK_RULES: &str = "M0 0h270v270H0zM90 0v270M180 0v270M0 90h270M0 180h270";

// Each starts from the top left corner of a cell.
const SQUARE: &str = "h30v30h-30z";
const UNDERLINE: &str = "m0 27.6h30v2.4h-30z";
const RING: &str = "m4.5 15a10.5 10.5 0 1021 0a10.5 10.5 0 10-21 0";
const FRAME: &str = "m1 1h28v28h-28z";
const HATCHING: &str = "m1 10l9-9m10 0l-19 19m0 9l28-28m0 9l-19 19m10 0l9-9";
const SLASH: &str = "m7 23l16-16";
const CENTRE: (usize, usize) = (15, 15);

/// A class, its shape, and which cells have it.
type Shapes = (&'static str, &'static str, fn(Look) -> bool);
/// A class, its place in a cell, and each cell's digit.
type Digits = (&'static str, (usize, usize), fn(Look) -> Option<u8>);

const SHAPES: [Shapes; 13] = [
    ("tint", SQUARE, |look| look.kind == Kind::Fixed),
    ("latest", SQUARE, |look| look.mark == Some(Mark::Latest)),
    ("reason", SQUARE, |look| look.mark == Some(Mark::Reason)),
    ("heat heat-1", SQUARE, |look| look.heat == 1),
    ("heat heat-2", SQUARE, |look| look.heat == 2),
    ("heat heat-3", SQUARE, |look| look.heat == 3),
    ("heat heat-4", SQUARE, |look| look.heat == 4),
    ("heat heat-5", SQUARE, |look| look.heat == 5),
    ("underline", UNDERLINE, |look| look.mark == Some(Mark::Reason)),
    ("ring", RING, |look| depth(look).is_some()),
    ("hatching", HATCHING, is_stuck),
    ("fault", FRAME, is_stuck),
    ("fault", SLASH, |look| taken_back(look).is_some()),
];

const DIGITS: [Digits; 7] = [
    ("fixed", CENTRE, |look| digit_if(look.kind == Kind::Fixed, look)),
    ("forced", CENTRE, |look| digit_if(look.kind == Kind::Forced, look)),
    ("answer", CENTRE, |look| digit_if(look.kind == Kind::Answer, look)),
    ("guessed", CENTRE, |look| digit_if(depth(look).is_some(), look)),
    ("taken-back", CENTRE, taken_back),
    ("depth", (23, 4), |look| Some(depth(look)? / 10).filter(|&tens| tens > 0)),
    ("depth", (27, 4), |look| Some(depth(look)? % 10)),
];

/// A picture that never changes, without its small print.
#[component]
pub fn Diagram(picture: Picture) -> impl IntoView {
    drawing(&picture, false)
}

#[component]
pub fn SmallBoard(picture: Memo<Picture>) -> impl IntoView {
    view! {
        <div class="small-board">{move || drawing(&picture.read(), true)} <Overlay picture /></div>
    }
    .into_any()
}

/// With its empty layers kept, the next picture changes only attributes and makes no element.
fn drawing(picture: &Picture, keep_empty: bool) -> impl IntoView + use<> {
    let corner = |cell: Cell| (cell.column() * 30, cell.row() * 30);
    let shapes = |&(class, shape, test): &Shapes| {
        let corners = Cell::all().filter(|&cell| test(picture[cell])).map(corner);
        let path: String = corners.map(|(x, y)| format!("M{x} {y}{shape}")).collect();
        (keep_empty || !path.is_empty()).then(|| view! { <path class=class d=path /> })
    };
    let digits = |&(class, (right, down), digit): &Digits| {
        let placed = |cell| {
            let (x, y) = corner(cell);
            Some(((x + right, y + down), digit(picture[cell])?))
        };
        let digits: Vec<_> = Cell::all().filter_map(placed).collect();
        (keep_empty || !digits.is_empty()).then(|| placed_digits(class, &digits))
    };
    view! {
        <svg class="diagram" viewBox="0 0 270 270" aria-hidden="true">
            {SHAPES.iter().filter_map(shapes).collect_view()}
            <path class="thin" d=THIN_RULES />
            <path class="thick" d=THICK_RULES />
            {DIGITS.iter().filter_map(digits).collect_view()}
        </svg>
    }
}

fn is_stuck(look: Look) -> bool {
    matches!(look.mark, Some(Mark::DeadEnd | Mark::Clash))
}

fn depth(look: Look) -> Option<u8> {
    look.digit.and(look.note())
}

fn taken_back(look: Look) -> Option<u8> {
    look.note().filter(|_| look.digit.is_none())
}

fn digit_if(is_wanted: bool, look: Look) -> Option<u8> {
    Some(look.digit.filter(|_| is_wanted)?.get())
}

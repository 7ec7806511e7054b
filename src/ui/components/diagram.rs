//! A small board, as one picture.

use leptos::prelude::*;

use crate::sudoku::Grid;

const THIN_RULES: &str = "M10 0v90M20 0v90M40 0v90M50 0v90M70 0v90M80 0v90\
    M0 10h90M0 20h90M0 40h90M0 50h90M0 70h90M0 80h90";
const THICK_RULES: &str = "M0 0h90v90H0zM30 0v90M60 0v90M0 30h90M0 60h90";

#[component]
pub fn Diagram(clues: Grid) -> impl IntoView {
    let (mut tint, mut x, mut y, mut digits) = Default::default();
    for (cell, digit) in clues.digits() {
        let (left, top) = (cell.column() * 10, cell.row() * 10);
        String::push_str(&mut tint, &format!("M{left} {top}h10v10h-10z"));
        String::push_str(&mut x, &format!("{} ", left + 5));
        String::push_str(&mut y, &format!("{}.6 ", top + 7));
        String::push_str(&mut digits, &digit.to_string());
    }
    view! {
        <svg class="diagram" viewBox="-1 -1 92 92" aria-hidden="true">
            <path class="tint" d=tint />
            <path class="thin" d=THIN_RULES />
            <path class="thick" d=THICK_RULES />
            <text x=x.trim_end().to_owned() y=y.trim_end().to_owned()>{digits}</text>
        </svg>
    }
}

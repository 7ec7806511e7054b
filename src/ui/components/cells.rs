//! The elements that lie over a board's picture, one for each cell.
//!
//! They are written as HTML, and a cell that changes has its attributes set. If Leptos drew them
//! again it would take off every attribute first, and a cell without its `tabindex` loses the focus.

use leptos::{html::Div, prelude::*};

use crate::picture::{Picture, names::Name};

/// The names and values of one cell's attributes.
pub type Cell = [(&'static str, String); 7];

/// `lit` is the name that the pointer is on.
pub fn describe(
    picture: &Picture,
    selection: &[usize],
    cursor: usize,
    lit: Option<Name>,
    id_prefix: &str,
) -> Vec<Cell> {
    let (layout, rules) = (&picture.layout, picture.layout.spoken());
    let cell = |index: usize| {
        let (look, (row, column)) = (picture.looks[index], layout.place(index));
        let is_lit = lit.is_some_and(|name| name.covers(index, layout));
        let label =
            format!("Row {}, column {}: {}{}", row + 1, column + 1, look.spoken(), rules[index]);
        [
            ("id", id_prefix.to_owned() + &layout.name(index)),
            ("class", if is_lit { "lit" } else { "" }.into()),
            ("data-kind", look.origin.name().into()),
            ("data-digit", look.value.unwrap_or(0).to_string()),
            ("aria-label", label),
            ("aria-selected", selection.contains(&index).to_string()),
            ("tabindex", if index == cursor { "0" } else { "-1" }.into()),
        ]
    };
    (0..layout.size().pow(2)).map(cell).collect()
}

/// Returns the HTML that the grid starts with, and from then on keeps the grid up to date.
pub fn follow(grid: NodeRef<Div>, cells: impl Fn() -> Vec<Cell> + 'static) -> String {
    let mut shown = untrack(&cells);
    let first = html(&shown);
    Effect::new(move || {
        let (Some(grid), cells) = (grid.get(), cells()) else { return };
        if cells.len() == shown.len() {
            let pairs = cells.iter().zip(&shown).enumerate();
            for (index, (cell, _)) in pairs.filter(|(_, (cell, before))| cell != before) {
                if let Ok(Some(element)) = grid.query_selector(&format!("[data-index='{index}']")) {
                    cell.iter().for_each(|(name, value)| _ = element.set_attribute(name, value));
                }
            }
        } else {
            grid.set_inner_html(&html(&cells));
        }
        shown = cells;
    });
    first
}

fn html(cells: &[Cell]) -> String {
    let side = cells.len().isqrt();
    let attribute = |(name, value): &(&str, String)| {
        format!(" {name}=\"{}\"", html_escape::encode_double_quoted_attribute(value))
    };
    let cell = |index: usize| {
        let attributes: String = cells[index].iter().map(attribute).collect();
        format!("<div role=\"gridcell\" data-index=\"{index}\"{attributes}></div>")
    };
    let row = |row: usize| {
        let cells: String = (row * side..).take(side).map(cell).collect();
        format!("<div role=\"row\">{cells}</div>")
    };
    (0..side).map(row).collect()
}

//! Telling clues from entries by comparing the cells, since a puzzle's clues all look alike.

mod handwriting;
mod screens;
mod style;

use super::{cells::Straightened, network::Odds};
use crate::sudoku::Cell;
use style::Style;

/// The network's probabilities for each cell, adjusted by comparing the cell with all the others.
pub fn adjusted(grid: &Straightened) -> Vec<Odds> {
    let styles: Vec<Style> = Cell::all().map(|cell| Style::of(grid, cell)).collect();
    let mut odds = grid.odds.clone();
    if !screens::is_screenshot(&grid.patches) {
        handwriting::adjust(&mut odds, &styles);
        screens::adjust_photographed(&mut odds, &styles);
    } else if !screens::adjust(&mut odds, &styles) && handwriting::is_present(&odds) {
        handwriting::adjust(&mut odds, &styles);
    }
    odds
}

//! Telling clues from entries by comparing the cells, since a puzzle's clues all look alike.

mod handwriting;
mod screens;
mod style;

use super::{cells::Patches, judge::Judge, odds::Odds};
use crate::sudoku::variant::Puzzle;
use screens::Screen;
use style::Style;

/// The network's probabilities for each cell, adjusted by comparing the cell with all the others.
/// Of `rules`, all but the clues is used.
pub fn adjusted(
    patches: &Patches,
    mut odds: Vec<Odds>,
    rules: &Puzzle,
    judge: &Judge,
) -> Vec<Odds> {
    let styles: Vec<Style> = (0..odds.len()).map(|cell| Style::of(patches, cell)).collect();
    let (screen, fewest_clues) = (Screen { styles: &styles, rules, judge }, fewest_clues(rules));
    if !screens::is_screenshot(&patches.cells) {
        handwriting::adjust(&mut odds, &styles, fewest_clues);
        screen.adjust_photographed(&mut odds);
    } else if !screen.adjust(&mut odds) && handwriting::is_present(&odds) {
        handwriting::adjust(&mut odds, &styles, fewest_clues);
        screen.unite_if_alike(&mut odds);
    }
    odds
}

/// About the fewest clues that give one solution. A classic needs 17, and a killer none.
fn fewest_clues(rules: &Puzzle) -> usize {
    const SHARE: f32 = 0.21;
    let has_cages = rules.rules.iter().any(|rule| rule.is_cage());
    if has_cages { 0 } else { (SHARE * rules.size.area() as f32) as usize }
}

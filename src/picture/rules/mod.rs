//! How each kind of rule is drawn, and explained beside the board.

mod lines;
mod marks;
mod outside;
mod patches;
pub mod pen;

use super::{Figure, draw};
use crate::sudoku::variant::{
    Cell, Puzzle,
    rules::{self, Rule, RuleKind},
};
use pen::Pen;

type Draw = fn(&Rule, &mut Pen);

/// A rule of the whole grid that isn't here has nothing to show, and is only told in words.
const DRAWINGS: [(&RuleKind, Draw); 26] = [
    (&rules::KILLER, patches::cage),
    (&rules::EXTRA_REGION, patches::extra_region),
    (&rules::WINDOKU, patches::windoku),
    (&rules::CLONE, patches::clone),
    (&rules::ARROW, lines::arrow),
    (&rules::PILL_ARROW, lines::arrow),
    (&rules::BETWEEN, lines::between),
    (&rules::RISING, lines::diagonal),
    (&rules::FALLING, lines::diagonal),
    (&rules::PALINDROME, lines::palindrome),
    (&rules::REGION_SUM, lines::region_sum),
    (&rules::RENBAN, lines::renban),
    (&rules::THERMO, lines::thermo),
    (&rules::WHISPER, lines::whisper),
    (&rules::WHITE, marks::white_dot),
    (&rules::BLACK, marks::black_dot),
    (&rules::XV, marks::xv),
    (&rules::GREATER_THAN, marks::greater_than),
    (&rules::MINIMUM, marks::minimum),
    (&rules::MAXIMUM, marks::maximum),
    (&rules::ODD, marks::odd),
    (&rules::EVEN, marks::even),
    (&rules::CANDIDATES, marks::candidates),
    (&rules::QUADRUPLE, marks::quadruple),
    (&rules::LITTLE_KILLER, outside::little_killer),
    (&rules::SANDWICH, outside::sandwich),
];

/// One kind of rule in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Meaning {
    /// A sample, as SVG. Empty if there is none.
    pub swatch: String,
    pub text: String,
}

/// The figure of the rule at this place among a puzzle's rules. The rule must be well formed.
pub fn figure(puzzle: &Puzzle, place: usize) -> Figure {
    let (rule, mut pen) = (&puzzle.rules[place], Pen::new(puzzle, place));
    if let Some((_, draw)) = DRAWINGS.iter().find(|(kind, _)| *kind == rule.kind) {
        draw(rule, &mut pen);
    }
    pen.figure
}

/// What a player must be told of a puzzle's rules. Everyone knows a classic's, so it has none.
pub fn meanings(puzzle: &Puzzle) -> Vec<Meaning> {
    if puzzle.as_classic().is_some() {
        return Vec::new();
    }
    let mut meanings = vec![Meaning { swatch: String::new(), text: puzzle.meaning_of_units() }];
    for rule in &puzzle.rules {
        let text = rule.meaning();
        if meanings.iter().all(|known| known.text != text) {
            meanings.push(Meaning { swatch: swatch(rule, puzzle).unwrap_or_default(), text });
        }
    }
    meanings
}

/// The same rule in the first two cells of the grid, if it can be there.
fn swatch(rule: &Rule, puzzle: &Puzzle) -> Option<String> {
    let count = (*rule.kind.cells.end()).min(2) as i16;
    let cells = (0..count).map(|column| Cell { row: 0, column }).collect();
    let sample = Puzzle { rules: vec![Rule { cells, ..rule.clone() }], ..Puzzle::new(puzzle.size) };
    sample.rules[0].check(&sample).ok().filter(|()| count > 0)?;
    Some(draw::figure_swatch(&figure(&sample, 0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_rule_that_has_cells_is_drawn() {
        for kind in rules::ALL.into_iter().filter(|kind| *kind.cells.end() > 0) {
            assert!(DRAWINGS.iter().any(|(drawn, _)| *drawn == kind), "{}", kind.key);
        }
    }
}

//! The rules of the whole grid, which are on or off.

use crate::sudoku::variant::{
    Puzzle, Regions, Size,
    rules::{self, RuleKind},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    Boxes,
    TallBoxes,
    Rule(&'static RuleKind),
}

/// Each with its label.
pub const SWITCHES: [(&str, Switch); 12] = [
    ("Boxes", Switch::Boxes),
    ("Tall boxes", Switch::TallBoxes),
    ("Rising diagonal", Switch::Rule(&rules::RISING)),
    ("Falling diagonal", Switch::Rule(&rules::FALLING)),
    ("Anti-knight", Switch::Rule(&rules::ANTI_KNIGHT)),
    ("Anti-king", Switch::Rule(&rules::ANTI_KING)),
    ("Windoku", Switch::Rule(&rules::WINDOKU)),
    ("Disjoint groups", Switch::Rule(&rules::DISJOINT_GROUPS)),
    ("Non-consecutive", Switch::Rule(&rules::NON_CONSECUTIVE)),
    ("All white dots are given", Switch::Rule(&rules::ALL_WHITE)),
    ("All black dots are given", Switch::Rule(&rules::ALL_BLACK)),
    ("All Xs and Vs are given", Switch::Rule(&rules::ALL_XV)),
];

impl Switch {
    /// `None` if a grid of that size can't have it.
    pub fn is_on(self, puzzle: &Puzzle) -> Option<bool> {
        Some(match self {
            Self::Boxes => {
                puzzle.size.usual_box().map(|_| puzzle.regions.are_boxes(puzzle.size))?
            }
            Self::TallBoxes => Regions::tall(puzzle.size)? == puzzle.regions,
            Self::Rule(kind) => puzzle.rules_of(kind).next().is_some(),
        })
    }

    pub(super) fn set(self, puzzle: &mut Puzzle, is_on: bool) {
        let (size, usual) = (puzzle.size, Regions::usual(puzzle.size));
        match (self, is_on) {
            (Self::Rule(kind), true) => puzzle.switch_on(kind),
            (Self::Rule(kind), false) => puzzle.rules.retain(|rule| rule.kind != kind),
            (Self::Boxes, true) | (Self::TallBoxes, false) => puzzle.regions = usual,
            (Self::Boxes, false) => puzzle.regions = Regions::none(size),
            (Self::TallBoxes, true) => puzzle.regions = Regions::tall(size).unwrap_or(usual),
        }
    }
}

/// A blank grid that keeps the rules of the whole grid.
pub(super) fn resized(puzzle: &Puzzle, size: Size) -> Puzzle {
    let rules = puzzle.rules.iter().filter(|rule| rule.cells.is_empty()).cloned().collect();
    Puzzle { rules, ..Puzzle::new(size) }
}

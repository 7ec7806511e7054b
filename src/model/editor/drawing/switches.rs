//! The rules of the whole grid, which are on or off.

use crate::sudoku::{
    AnyPuzzle,
    variant::{
        Puzzle, Regions, Size,
        rules::{self, RuleKind},
    },
};

/// The boxes aren't a rule, but are switched on and off like one.
const SWITCHES: [(&str, Option<&RuleKind>); 11] = [
    ("Boxes", None),
    ("Rising diagonal", Some(&rules::RISING)),
    ("Falling diagonal", Some(&rules::FALLING)),
    ("Anti-knight", Some(&rules::ANTI_KNIGHT)),
    ("Anti-king", Some(&rules::ANTI_KING)),
    ("Windoku", Some(&rules::WINDOKU)),
    ("Disjoint groups", Some(&rules::DISJOINT_GROUPS)),
    ("Non-consecutive", Some(&rules::NON_CONSECUTIVE)),
    ("All white dots are given", Some(&rules::ALL_WHITE)),
    ("All black dots are given", Some(&rules::ALL_BLACK)),
    ("All Xs and Vs are given", Some(&rules::ALL_XV)),
];

/// Each switch's label, and whether this puzzle has it on.
pub fn switches(puzzle: &AnyPuzzle) -> Vec<(&'static str, bool)> {
    let puzzle = puzzle.to_variant();
    let is_on = |kind: Option<&RuleKind>| match kind {
        Some(kind) => puzzle.rules_of(kind).next().is_some(),
        None => puzzle.regions.are_boxes(puzzle.size),
    };
    SWITCHES.into_iter().map(|(label, kind)| (label, is_on(kind))).collect()
}

pub fn set(puzzle: &mut Puzzle, place: usize, is_on: bool) {
    match (SWITCHES[place].1, is_on) {
        (Some(kind), true) => puzzle.switch_on(kind),
        (Some(kind), false) => puzzle.rules.retain(|rule| rule.kind != kind),
        (None, true) => puzzle.regions = Regions::usual(puzzle.size),
        (None, false) => puzzle.regions = Regions::none(puzzle.size),
    }
}

/// A blank grid that keeps the rules of the whole grid.
pub fn resized(puzzle: &Puzzle, size: Size) -> Puzzle {
    let rules = puzzle.rules.iter().filter(|rule| rule.cells.is_empty()).cloned().collect();
    Puzzle { rules, ..Puzzle::new(size) }
}

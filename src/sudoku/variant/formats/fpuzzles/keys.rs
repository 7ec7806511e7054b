//! What f-puzzles calls each of our rules, for both reading and writing.

use crate::sudoku::variant::{
    rules::{self, RuleKind},
    size::Step,
};

/// Where a key's value, or each item of it, has a rule's cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Switch,
    Cell,
    Cells,
    Lines,
    /// It has a reader and a writer of its own.
    Other,
}

pub const KEYS: [(&str, &RuleKind, Shape); 26] = [
    ("diagonal+", &rules::RISING, Shape::Switch),
    ("diagonal-", &rules::FALLING, Shape::Switch),
    ("antiknight", &rules::ANTI_KNIGHT, Shape::Switch),
    ("antiking", &rules::ANTI_KING, Shape::Switch),
    ("disjointgroups", &rules::DISJOINT_GROUPS, Shape::Switch),
    ("odd", &rules::ODD, Shape::Cell),
    ("even", &rules::EVEN, Shape::Cell),
    ("minimum", &rules::MINIMUM, Shape::Cell),
    ("maximum", &rules::MAXIMUM, Shape::Cell),
    ("killercage", &rules::KILLER, Shape::Cells),
    ("extraregion", &rules::EXTRA_REGION, Shape::Cells),
    ("difference", &rules::WHITE, Shape::Cells),
    ("ratio", &rules::BLACK, Shape::Cells),
    ("thermometer", &rules::THERMO, Shape::Lines),
    ("palindrome", &rules::PALINDROME, Shape::Lines),
    ("betweenline", &rules::BETWEEN, Shape::Lines),
    ("renban", &rules::RENBAN, Shape::Lines),
    ("regionsumline", &rules::REGION_SUM, Shape::Lines),
    ("whispers", &rules::WHISPER, Shape::Lines),
    ("arrow", &rules::ARROW, Shape::Other),
    ("xv", &rules::XV, Shape::Other),
    ("quadruple", &rules::QUADRUPLE, Shape::Other),
    ("clone", &rules::CLONE, Shape::Other),
    ("sandwichsum", &rules::SANDWICH, Shape::Other),
    ("littlekillersum", &rules::LITTLE_KILLER, Shape::Other),
    // This must come after the dots, because its meaning depends on whether there are any.
    ("nonconsecutive", &rules::ALL_WHITE, Shape::Switch),
];
pub const NEGATIVES: [(&str, &RuleKind); 2] =
    [("ratio", &rules::ALL_BLACK), ("xv", &rules::ALL_XV)];
pub const DIRECTIONS: [(&str, Step); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];
pub const XV_MARKS: [(&str, u16); 2] = [("V", 5), ("X", 10)];

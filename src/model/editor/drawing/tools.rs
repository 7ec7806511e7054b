//! The tools, each of which draws one kind of rule.

use crate::sudoku::variant::rules::{self, RuleKind};

pub struct Tool {
    pub label: &'static str,
    /// How to use it.
    pub help: &'static str,
    pub keypad: Keypad,
    pub(super) shape: Shape,
    pub(super) kind: Option<&'static RuleKind>,
    /// What a new rule has until something is typed.
    pub(super) numbers: &'static [u16],
}

/// What the digit keys type.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Keypad {
    #[default]
    Clues,
    /// The numerals of the rule's sum, or other number.
    Numerals,
    /// The digits that the rule lists.
    Digits,
}

/// How a rule's cells are chosen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Cell,
    /// Two neighbours.
    Domino,
    /// Any two cells.
    Twins,
    Line,
    /// A set of cells, such as a cage, that can't overlap another rule of its kind.
    Patch,
    Region,
    /// The four cells round a corner.
    Square,
    Row,
    Column,
    /// From one edge to another.
    Diagonal,
}

const ALONG: &str = "Drag along the line, tap its cells in turn, or hold Shift with the arrows.";
const ACROSS: &str = "Drag across the edge between two cells, or tap one and then the other.";
const ON_A_CELL: &str = "Tap a cell to mark it, and again to clear it.";
const SANDWICH: &str = "Tap any cell of the line, and type its sum.";

const CLUES: Tool = Tool {
    label: "Clues",
    help: "Type the given digits. The other tools draw cages, regions, lines and dots.",
    keypad: Keypad::Clues,
    shape: Shape::Cell,
    kind: None,
    numbers: &[],
};

const fn tool(
    label: &'static str,
    kind: &'static RuleKind,
    shape: Shape,
    help: &'static str,
) -> Tool {
    Tool { label, help, shape, kind: Some(kind), ..CLUES }
}

const fn numbered(tool: Tool, numbers: &'static [u16]) -> Tool {
    Tool { keypad: Keypad::Numerals, numbers, ..tool }
}

const fn listing(tool: Tool) -> Tool {
    Tool { keypad: Keypad::Digits, ..tool }
}

#[rustfmt::skip]
pub const TOOLS: &[Tool] = &[
    CLUES,
    numbered(tool("Cage", &rules::KILLER, Shape::Patch, "Drag over a cage, or hold Shift with the arrows. Then type its sum."), &[]),
    Tool { label: "Region", help: "Drag over each region, or hold Shift with the arrows.", shape: Shape::Region, ..CLUES },
    tool("Thermometer", &rules::THERMO, Shape::Line, "Drag from the bulb, or tap its cells in turn."),
    tool("Arrow", &rules::ARROW, Shape::Line, "Drag from the circle, or tap its cells in turn."),
    numbered(tool("Arrow with a pill", &rules::PILL_ARROW, Shape::Line, "Drag through the pill and on along the arrow. For a pill of three cells, then type 3."), &[2]),
    numbered(tool("White dot", &rules::WHITE, Shape::Domino, ACROSS), &[]),
    numbered(tool("Black dot", &rules::BLACK, Shape::Domino, ACROSS), &[]),
    Tool { numbers: &[10], ..tool("X", &rules::XV, Shape::Domino, ACROSS) },
    Tool { numbers: &[5], ..tool("V", &rules::XV, Shape::Domino, ACROSS) },
    tool("Greater than", &rules::GREATER_THAN, Shape::Domino, "Drag from the greater cell to the smaller."),
    numbered(tool("Whisper line", &rules::WHISPER, Shape::Line, "Drag along the line. If its gap isn't 5, then type that."), &[5]),
    tool("Renban line", &rules::RENBAN, Shape::Line, ALONG),
    tool("Region sum line", &rules::REGION_SUM, Shape::Line, ALONG),
    tool("Palindrome", &rules::PALINDROME, Shape::Line, ALONG),
    tool("Between line", &rules::BETWEEN, Shape::Line, ALONG),
    tool("Odd cell", &rules::ODD, Shape::Cell, ON_A_CELL),
    tool("Even cell", &rules::EVEN, Shape::Cell, ON_A_CELL),
    tool("Minimum", &rules::MINIMUM, Shape::Cell, ON_A_CELL),
    tool("Maximum", &rules::MAXIMUM, Shape::Cell, ON_A_CELL),
    tool("Extra region", &rules::EXTRA_REGION, Shape::Patch, "Drag over the region, or hold Shift with the arrows."),
    tool("Clone", &rules::CLONE, Shape::Twins, "Tap a cell, and then the one that holds the same digit."),
    listing(tool("Quadruple", &rules::QUADRUPLE, Shape::Square, "Tap the upper left of its four cells, and type its digits.")),
    numbered(tool("Sandwich, row", &rules::SANDWICH, Shape::Row, SANDWICH), &[]),
    numbered(tool("Sandwich, column", &rules::SANDWICH, Shape::Column, SANDWICH), &[]),
    numbered(tool("Little killer", &rules::LITTLE_KILLER, Shape::Diagonal, "Tap the diagonal's first two cells, and type its sum."), &[]),
    listing(tool("Candidates", &rules::CANDIDATES, Shape::Cell, "Tap a cell, and type the digits that it may hold.")),
];

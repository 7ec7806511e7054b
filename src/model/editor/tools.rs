//! The tools, each of which draws one kind of rule.

use crate::sudoku::variant::{
    Cell, Puzzle, Regions, Size,
    rules::{self, Rule, RuleKind},
};

/// Places among the [`TOOLS`].
pub const CLUE_TOOL: usize = 0;
pub const CAGE_TOOL: usize = 1;
pub const REGION_TOOL: usize = 2;

#[derive(Debug)]
pub struct Tool {
    pub label: &'static str,
    /// How to use it with a finger or a mouse.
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
#[derive(Clone, Copy, Debug, PartialEq)]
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

impl Shape {
    /// The cells of a rule that is begun at this one, in reading order.
    pub fn first_cells(self, size: Size, cell: usize) -> Vec<Cell> {
        let (at, last_but_one) = (size.cell(cell), size.side() as i16 - 2);
        let corner = Cell { row: at.row.min(last_but_one), column: at.column.min(last_but_one) };
        match self {
            Self::Square => [(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| corner.moved(step)).into(),
            Self::Row => size.row(at.row).collect(),
            Self::Column => size.column(at.column).collect(),
            _ => vec![at],
        }
    }

    /// All of a rule's cells, if these two settle them.
    pub fn completed(self, size: Size, first: usize, second: usize) -> Option<Vec<usize>> {
        let (from, to) = (size.cell(first), size.cell(second));
        let step = (to.row - from.row, to.column - from.column);
        match self {
            Self::Domino if from.is_beside(to) => Some(vec![first, second]),
            Self::Twins if first != second => Some(vec![first, second]),
            Self::Diagonal if step.0.abs() == 1 && step.1.abs() == 1 => {
                Some(size.ray(from, step).into_iter().map(|at| size.index(at)).collect())
            }
            _ => None,
        }
    }

    /// The least and the most that the number of a rule with so many cells could be.
    pub fn limits(self, size: Size, cells: usize) -> (u16, u16) {
        let (side, count) = (size.side() as u16, cells as u16);
        match self {
            Self::Patch => size.sums_of(cells),
            Self::Row | Self::Column => (0, side * (side - 1) / 2 - 1),
            Self::Diagonal => (1, count * side),
            _ => (1, side),
        }
    }
}

impl Tool {
    /// Whether a tap puts its rule in a cell, and another takes it away.
    pub(super) fn is_a_switch(&self) -> bool {
        self.shape == Shape::Cell && self.keypad == Keypad::Clues
    }

    /// Whether a rule of this tool would be drawn over all of another, or say the same.
    pub(super) fn hides(&self, rule: &Rule, other: &Rule) -> bool {
        let has_step = |step: &[Cell]| {
            rule.cells.windows(2).any(|own| own == step || own.iter().rev().eq(step))
        };
        let is_alike = |tool: &Tool| tool.shape == self.shape && tool.kind == Some(other.kind);
        let has_same_cells = || rule.cells_once() == other.cells_once();
        match self.shape {
            Shape::Line => {
                let is_copy = rule.canonical_form() == other.canonical_form();
                is_copy || rule.kind == other.kind && other.cells.windows(2).all(has_step)
            }
            Shape::Domino => TOOLS.iter().any(is_alike) && has_same_cells(),
            _ => rule.kind.family == other.kind.family && has_same_cells(),
        }
    }

    /// The puzzle without a rule at this cell, and one of the tool's own kind if there is a choice.
    pub(super) fn erased(&self, mut puzzle: Puzzle, cell: usize) -> Puzzle {
        let is_there = |rule: &Rule| rule.cells.contains(&puzzle.size.cell(cell));
        let own =
            puzzle.rules.iter().rposition(|rule| Some(rule.kind) == self.kind && is_there(rule));
        if self.shape == Shape::Region {
            let mut labels = puzzle.regions.numbers().to_vec();
            labels[cell] = None;
            puzzle.regions = Regions::drawn(puzzle.size, &labels).unwrap_or(puzzle.regions);
        } else if let Some(place) = own.or_else(|| puzzle.rules.iter().rposition(is_there)) {
            puzzle.rules.remove(place);
        }
        puzzle
    }
}

const ALONG: &str = "Drag along the line, or tap its cells in turn.";
const ACROSS: &str = "Drag across the edge between two cells, or tap one and then the other.";
const ON_A_CELL: &str = "Tap a cell, and again to clear it.";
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
    numbered(tool("Cage", &rules::KILLER, Shape::Patch, "Drag over a cage, or tap its cells. Then type its sum."), &[]),
    Tool { label: "Region", help: "Drag over each region, or tap its cells.", shape: Shape::Region, ..CLUES },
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
    tool("Extra region", &rules::EXTRA_REGION, Shape::Patch, "Drag over the region, or tap its cells. Skip ends it."),
    tool("Clone", &rules::CLONE, Shape::Twins, "Tap a cell, and then the one that holds the same digit."),
    listing(tool("Quadruple", &rules::QUADRUPLE, Shape::Square, "Tap the upper left of its four cells, and type its digits.")),
    numbered(tool("Sandwich, row", &rules::SANDWICH, Shape::Row, SANDWICH), &[]),
    numbered(tool("Sandwich, column", &rules::SANDWICH, Shape::Column, SANDWICH), &[]),
    numbered(tool("Little killer", &rules::LITTLE_KILLER, Shape::Diagonal, "Tap the diagonal's first two cells, and type its sum."), &[]),
    listing(tool("Candidates", &rules::CANDIDATES, Shape::Cell, "Tap a cell, and type the digits that it may hold.")),
];

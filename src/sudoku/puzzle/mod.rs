//! One type for a puzzle of any kind, and one for what comes with it.

mod ignored;
mod position;
mod titled;

use std::{collections::BTreeSet, fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Digit, Grid,
    variant::{self, PuzzleError, Size, formats::line},
};
pub use ignored::Ignored;
pub use position::{CellDigit, PlayerPosition, PositionError};
pub use titled::TitledPuzzle;

/// Moving a clue changes two cells, and changing a rule takes one away and adds another.
const CHANGES_IN_AN_EDIT: usize = 2;
/// No classic with fewer clues has just one solution.
const FEWEST_CLASSIC_CLUES: usize = 17;

/// A puzzle of any size and rules. A cell is its place in reading order, counted from 0.
///
/// A classic is written as 81 digits, and any other puzzle in Ninefold's one-line form.
///
/// ```
/// use ninefold::sudoku::AnyPuzzle;
///
/// let killer: AnyPuzzle = "sudoku4:1.............../killer:7:r1c2r1c3".parse()?;
/// assert_eq!((killer.side(), killer.clue(0), killer.rule_names()), (4, 1, vec!["killer"]));
/// assert!("sudoku4:/killer:7:r9c9".parse::<AnyPuzzle>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq)]
pub enum AnyPuzzle {
    /// A plain 9×9, which has an engine and a search of its own.
    Classic(Grid),
    /// Any other. Make one with `into()`, which turns a plain 9×9 into a classic.
    Variant(Arc<variant::Puzzle>),
}

impl AnyPuzzle {
    /// Like `parse`, but it takes a puzzle that someone is still drawing, whose regions or rules
    /// may be malformed. Deserialising does the same. A malformed puzzle has no solution.
    pub fn parse_unfinished(text: &str) -> Result<Self, PuzzleError> {
        Ok(TitledPuzzle::parse_unfinished(text)?.puzzle)
    }

    /// How many rows, columns and digits it has.
    pub fn side(&self) -> usize {
        self.size().side()
    }

    /// How many cells it has.
    pub fn area(&self) -> usize {
        self.size().area()
    }

    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Classic(_) => Size::CLASSIC,
            Self::Variant(variant) => variant.size,
        }
    }

    /// For each cell, its clue or 0.
    pub fn clues(&self) -> Vec<u8> {
        match self {
            Self::Classic(grid) => grid.to_numbers().into(),
            Self::Variant(variant) => variant.clues.clone(),
        }
    }

    /// A cell's clue. It is 0 for an empty cell, and for one that the grid lacks.
    pub fn clue(&self, cell: usize) -> u8 {
        match self {
            Self::Classic(grid) => {
                super::Cell::new(cell).and_then(|cell| grid[cell]).map_or(0, Digit::get)
            }
            Self::Variant(variant) => variant.clues.get(cell).copied().unwrap_or(0),
        }
    }

    pub fn clue_count(&self) -> usize {
        self.clues().into_iter().filter(|&clue| clue != 0).count()
    }

    /// The fewest clues that can give it one solution, where that is known.
    pub fn fewest_clues(&self) -> Option<usize> {
        self.classic().map(|_| FEWEST_CLASSIC_CLUES)
    }

    /// Such as "r1c2".
    pub fn cell_name(&self, cell: usize) -> String {
        self.size().cell(cell).to_string()
    }

    /// The kinds of rule that it has beyond rows, columns and boxes, in alphabetical order.
    pub fn rule_names(&self) -> Vec<&'static str> {
        self.variant().map(variant::Puzzle::rule_names).unwrap_or_default()
    }

    /// The cell with a name such as `r1c12`, if the grid has it.
    pub fn cell_named(&self, name: &str) -> Option<usize> {
        let cell = variant::Cell::named(name, 10).ok()?;
        self.size().contains(cell).then(|| self.size().index(cell))
    }

    /// Such as "9×9, 30 clues" or "6×6, killer".
    pub fn summary(&self) -> String {
        let contents = match self.rule_names() {
            none if none.is_empty() => super::words::count(self.clue_count() as u64, "clue"),
            names => names.join(", "),
        };
        format!("{0}×{0}, {contents}", self.side())
    }

    /// Whether it has no clue, no rule, and the usual boxes for its size.
    pub fn is_blank(&self) -> bool {
        *self == Self::from(variant::Puzzle::new(self.size()))
    }

    /// Whether it has no clue, and no rule but those of the whole grid. No such puzzle is sound.
    pub fn is_bare(&self) -> bool {
        let mut rules = self.variant().into_iter().flat_map(|variant| &variant.rules);
        self.clue_count() == 0 && rules.all(|rule| rule.cells.is_empty())
    }

    /// The names of some of its units and rules, such as "row 3" and "the cage of 7 at r1c1".
    pub fn names_of(&self, sources: &[variant::Source]) -> Vec<String> {
        let name = |&source: &variant::Source| match (source, self.variant()) {
            (variant::Source::Unit(unit), _) => Some(unit.to_string()),
            (_, variant) => Some(variant?.name_of(source)),
        };
        sources.iter().filter_map(name).collect()
    }

    pub fn classic(&self) -> Option<Grid> {
        match self {
            Self::Classic(grid) => Some(*grid),
            Self::Variant(_) => None,
        }
    }

    pub fn variant(&self) -> Option<&variant::Puzzle> {
        match self {
            Self::Classic(_) => None,
            Self::Variant(variant) => Some(variant),
        }
    }

    /// A copy in the general form, which can hold a classic too.
    pub(crate) fn to_variant(&self) -> variant::Puzzle {
        let plain =
            || variant::Puzzle { clues: self.clues(), ..variant::Puzzle::new(Size::CLASSIC) };
        self.variant().cloned().unwrap_or_else(plain)
    }

    /// A copy with one clue set, or removed by 0. A cell or digit out of range is ignored.
    #[must_use]
    pub fn with(&self, cell: usize, digit: u8) -> Self {
        let mut clues = self.clues();
        if let Some(clue) = clues.get_mut(cell).filter(|_| usize::from(digit) <= self.side()) {
            *clue = digit;
        }
        self.with_clues(clues)
    }

    /// The same rules with other clues, one for each cell.
    pub(crate) fn with_clues(&self, clues: Vec<u8>) -> Self {
        match self {
            Self::Classic(_) => Grid::from_fn(|cell| Digit::new(clues[cell.index()])).into(),
            Self::Variant(variant) => variant::Puzzle { clues, ..(**variant).clone() }.into(),
        }
    }

    /// Its clues, with `digits` in the cells that have none.
    pub fn clues_over(&self, digits: &[u8]) -> Vec<u8> {
        let both = self.clues().into_iter().zip(digits);
        both.map(|(clue, &digit)| if clue == 0 { digit } else { clue }).collect()
    }

    /// Whether the two differ in nothing but their clues.
    pub fn has_rules_of(&self, other: &Self) -> bool {
        self.side() == other.side() && self.with_clues(other.clues()) == *other
    }

    /// Whether it is the same puzzle as `other`, but for one edit at most.
    pub fn is_an_edit_from(&self, other: &Self) -> bool {
        let [own_rules, other_rules] = [self, other].map(|puzzle| {
            puzzle.variant().map(line::parts).into_iter().flatten().collect::<BTreeSet<String>>()
        });
        let rules = own_rules.symmetric_difference(&other_rules).count();
        let cells = (0..self.area()).filter(|&cell| self.clue(cell) != other.clue(cell)).count();
        self.side() == other.side() && cells + rules <= CHANGES_IN_AN_EDIT
    }
}

/// An empty classic.
impl Default for AnyPuzzle {
    fn default() -> Self {
        Grid::EMPTY.into()
    }
}

impl From<Grid> for AnyPuzzle {
    fn from(grid: Grid) -> Self {
        Self::Classic(grid)
    }
}

impl From<variant::Puzzle> for AnyPuzzle {
    fn from(puzzle: variant::Puzzle) -> Self {
        puzzle.as_classic().map_or_else(|| Self::Variant(puzzle.into()), Self::Classic)
    }
}

impl<T: Clone + Into<Self>> From<&T> for AnyPuzzle {
    fn from(puzzle: &T) -> Self {
        puzzle.clone().into()
    }
}

impl PartialEq<Grid> for AnyPuzzle {
    fn eq(&self, grid: &Grid) -> bool {
        self.classic() == Some(*grid)
    }
}

impl FromStr for AnyPuzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Ok(text.parse::<TitledPuzzle>()?.puzzle)
    }
}

impl fmt::Display for AnyPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Classic(grid) => grid.fmt(f),
            Self::Variant(variant) => variant.fmt(f),
        }
    }
}

impl fmt::Debug for AnyPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for AnyPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for AnyPuzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse_unfinished(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

//! A unit: cells that hold every digit once.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sudoku::variant::{self, Cell, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    /// Its place among the geometry's units.
    pub(in crate::sudoku::logic) index: u8,
    pub(in crate::sudoku::logic) kind: UnitKind,
    /// A row, a column, a box or a region is named by its number, and any other by its first cell.
    pub(in crate::sudoku::logic) number: u8,
    first: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnitKind {
    Row,
    Column,
    Box,
    Region,
    RisingDiagonal,
    FallingDiagonal,
    Window,
    DisjointGroup,
    ExtraRegion,
    Cage,
}

impl Unit {
    pub(super) fn of_grid(index: u8, unit: variant::Unit, first: Cell) -> Self {
        let (kind, at) = match unit {
            variant::Unit::Row(at) => (UnitKind::Row, at),
            variant::Unit::Column(at) => (UnitKind::Column, at),
            variant::Unit::Box(at) => (UnitKind::Box, at),
            variant::Unit::Region(at) => (UnitKind::Region, at),
        };
        Self { index, kind, number: at + 1, first }
    }

    pub(super) fn of_rule(index: u8, rule: &rules::Rule, first: Cell) -> Self {
        let kinds = [
            (&rules::RISING, UnitKind::RisingDiagonal),
            (&rules::FALLING, UnitKind::FallingDiagonal),
            (&rules::WINDOKU, UnitKind::Window),
            (&rules::DISJOINT_GROUPS, UnitKind::DisjointGroup),
            (&rules::KILLER, UnitKind::Cage),
        ];
        let own = kinds.into_iter().find(|&(kind, _)| kind == rule.kind);
        Self { index, kind: own.map_or(UnitKind::ExtraRegion, |(_, kind)| kind), number: 0, first }
    }

    /// Whether it is a box, or a jigsaw's region.
    pub(in crate::sudoku::logic) fn is_box(self) -> bool {
        matches!(self.kind, UnitKind::Box | UnitKind::Region)
    }

    pub(in crate::sudoku::logic) fn is_line(self) -> bool {
        matches!(self.kind, UnitKind::Row | UnitKind::Column)
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { number, first, .. } = self;
        match self.kind {
            UnitKind::Row => write!(f, "row {number}"),
            UnitKind::Column => write!(f, "column {number}"),
            UnitKind::Box => write!(f, "box {number}"),
            UnitKind::Region => write!(f, "region {number}"),
            UnitKind::RisingDiagonal => f.write_str("the rising diagonal"),
            UnitKind::FallingDiagonal => f.write_str("the falling diagonal"),
            UnitKind::Window => write!(f, "the window at {first}"),
            UnitKind::DisjointGroup => write!(f, "the disjoint group of {first}"),
            UnitKind::ExtraRegion => write!(f, "the extra region at {first}"),
            UnitKind::Cage => write!(f, "the cage at {first}"),
        }
    }
}

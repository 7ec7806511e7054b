//! A puzzle's rules as the finders need them: its units, which cells see each other, and what its
//! other rules ask. Two cells *see* each other, or are *peers*, if they can't hold the same digit.

mod areas;
mod unit;

use std::sync::Arc;

pub use areas::{Area, CageSum};
pub use unit::{Unit, UnitKind};

use super::{
    cells::{ByCell, Capacity, Cells},
    constraint::Constraint,
};
use crate::sudoku::{
    CompiledRules, Digits,
    variant::{
        Cell, Size, Source,
        conditions::{Condition, Test},
        rules::Rule,
    },
};

/// A unique loop keeps a bit for each unit. Any more only keep their digits apart.
const MOST_UNITS: usize = u128::BITS as usize;

pub struct Geometry<C: Capacity> {
    pub rules: Arc<CompiledRules>,
    pub size: Size,
    digits: Digits,
    pub all_cells: Cells<C>,
    /// The rows, the columns, the boxes, and then those that rules add.
    units: Vec<Unit>,
    boxes_first: Vec<Unit>,
    /// The groups that are units, by a unit's index.
    groups_of_units: Vec<Group<C>>,
    units_of_cells: Vec<Vec<Unit>>,
    peers: ByCell<C, Cells<C>>,
    pub groups: Vec<Group<C>>,
    pub constraints: Vec<RuleConstraint<C>>,
    /// The cells that some rule other than a unit is about.
    pub ruled: Cells<C>,
    /// Empty unless there are cages or irregular regions.
    pub areas: Vec<Area<C>>,
}

/// Cells that all see each other: a unit, a cage, or two cells a knight's move apart.
#[derive(Clone, Copy)]
pub struct Group<C: Capacity> {
    pub source: Source,
    pub cells: Cells<C>,
}

/// All or part of what a rule asks, beyond keeping digits apart.
pub struct RuleConstraint<C: Capacity> {
    /// The rule's index among the puzzle's rules.
    pub rule: u16,
    /// The sum, if the rule is a cage.
    pub cage_sum: Option<i32>,
    pub cells: Cells<C>,
    pub constraint: Constraint,
}

impl<C: Capacity> Geometry<C> {
    pub fn new(rules: Arc<CompiledRules>) -> Self {
        let size = rules.puzzle.size;
        let mut geometry = Self {
            rules: rules.clone(),
            size,
            digits: size.digits(),
            all_cells: size.cells().collect(),
            units: Vec::new(),
            boxes_first: Vec::new(),
            groups_of_units: Vec::new(),
            units_of_cells: vec![Vec::new(); C::SIDE * size.side()],
            peers: ByCell::default(),
            groups: Vec::new(),
            constraints: Vec::new(),
            ruled: Cells::NONE,
            areas: Vec::new(),
        };
        rules.conditions.iter().for_each(|condition| geometry.add_group(condition));
        rules.conditions.iter().for_each(|condition| geometry.add_constraint(condition));
        geometry.boxes_first = geometry.units.clone();
        geometry.boxes_first.sort_by_key(|unit| match unit.kind {
            UnitKind::Box | UnitKind::Region => 0,
            UnitKind::Column => 1,
            UnitKind::Row => 2,
            _ => 3,
        });
        geometry.areas = areas::of(&geometry);
        geometry
    }

    fn add_group(&mut self, Condition { source, cells, test }: &Condition) {
        if !matches!(test, Test::Distinct | Test::OneOf(_)) {
            return;
        }
        let cells: Cells<C> = cells.iter().map(|&index| self.size.cell(index)).collect();
        let group = Group { source: *source, cells };
        self.groups.push(group);
        cells.for_each(|cell| self.peers[cell] |= cells - cell.into());

        let is_unit = matches!(test, Test::Distinct) && cells.len() == self.size.side();
        let Some(first) = cells.first().filter(|_| is_unit && self.units.len() < MOST_UNITS) else {
            return self.ruled |= cells;
        };
        let unit = match *source {
            Source::Unit(unit) => Unit::of_grid(self.units.len() as u8, unit, first),
            Source::Rule(rule) => Unit::of_rule(self.units.len() as u8, self.rule(rule), first),
        };
        self.units.push(unit);
        self.groups_of_units.push(group);
        cells.for_each(|cell| self.units_of_cells[C::slot(cell)].push(unit));
    }

    fn add_constraint(&mut self, Condition { source, cells, test }: &Condition) {
        let (&Source::Rule(rule), false) = (source, matches!(test, Test::Distinct)) else { return };
        let in_order: Vec<Cell> = cells.iter().map(|&index| self.size.cell(index)).collect();
        let cells: Cells<C> = in_order.iter().copied().collect();
        let cage_sum = self.rule(rule).sum().filter(|_| self.rule(rule).is_cage());
        let constraint = self.constraint(in_order, test.clone());
        self.ruled |= cells;
        self.constraints.push(RuleConstraint { rule, cage_sum, cells, constraint });
    }

    /// A test on some cells, which knows which of them see each other.
    pub fn constraint(&self, cells: Vec<Cell>, test: Test) -> Constraint {
        Constraint::new(cells, test, |one, other| self.peers(one).contains(other))
    }

    pub fn rule(&self, index: u16) -> &Rule {
        &self.rules.puzzle.rules[usize::from(index)]
    }

    pub fn name_of(&self, source: Source) -> String {
        self.rules.puzzle.name_of(source)
    }

    /// Whether it has only rows, columns and boxes.
    pub fn is_plain(&self) -> bool {
        self.rules.puzzle.rules.is_empty() && self.areas.is_empty()
    }

    #[inline]
    pub fn digits(&self) -> Digits {
        self.digits
    }

    #[inline]
    pub fn units(&self) -> impl Iterator<Item = Unit> + Clone {
        self.units.iter().copied()
    }

    /// Boxes, then columns, then rows: the order in which most techniques look at them.
    #[inline]
    pub fn boxes_first(&self) -> impl Iterator<Item = Unit> + Clone {
        self.boxes_first.iter().copied()
    }

    pub fn unit(&self, index: usize) -> Option<Unit> {
        self.units.get(index).copied()
    }

    #[inline]
    pub fn cells_of(&self, unit: Unit) -> Cells<C> {
        self.groups_of_units[usize::from(unit.index)].cells
    }

    pub fn cells_of_all(&self, units: impl IntoIterator<Item = Unit>) -> Cells<C> {
        units.into_iter().fold(Cells::NONE, |all, unit| all | self.cells_of(unit))
    }

    pub fn source_of(&self, unit: Unit) -> Source {
        self.groups_of_units[usize::from(unit.index)].source
    }

    /// The cell's row, its column, its box if it has one, and then any others.
    #[inline]
    pub fn units_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Unit> + Clone {
        self.units_of_cells[C::slot(cell)].iter().copied()
    }

    /// `kind` is a row or a column.
    #[inline]
    pub fn line_of(&self, cell: Cell, kind: UnitKind) -> Unit {
        self.units_of_cells[C::slot(cell)][usize::from(kind != UnitKind::Row)]
    }

    pub fn box_of(&self, cell: Cell) -> Option<Unit> {
        self.units_of(cell).find(|unit| unit.is_box())
    }

    /// The units that hold all of these cells, if there are any cells.
    #[inline]
    pub fn units_holding(&self, cells: Cells<C>) -> impl Iterator<Item = Unit> {
        let of_first = cells.first().map_or(&[][..], |cell| &self.units_of_cells[C::slot(cell)]);
        of_first.iter().copied().filter(move |&unit| self.cells_of(unit).covers(cells))
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> Cells<C> {
        self.peers[cell]
    }

    /// The cells that see all of these.
    pub fn common_peers(&self, cells: Cells<C>) -> Cells<C> {
        cells.fold(self.all_cells, |common, cell| common & self.peers(cell))
    }

    /// The cells that see any of these.
    pub fn seeing_any(&self, cells: Cells<C>) -> Cells<C> {
        cells.fold(Cells::NONE, |all, cell| all | self.peers(cell))
    }

    pub fn all_see_each_other(&self, mut cells: Cells<C>) -> bool {
        while let Some(cell) = cells.next() {
            if !self.peers(cell).covers(cells) {
                return false;
            }
        }
        true
    }
}

//! What a board shows, worked out with no reference to the DOM.

use std::ops;

use crate::sudoku::{
    Cell, Cells, Digit, Grid,
    search::{DeadEnd, Frame, MoveKind},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Empty,
    Fixed,
    Forced,
    /// With its depth.
    Guessed(u8),
    Answer,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Fixed => "fixed",
            Self::Forced => "forced",
            Self::Guessed(_) => "guessed",
            Self::Answer => "answer",
        }
    }
}

/// What draws the eye to a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Latest,
    TakenBack(Digit),
    DeadEnd,
    Clash,
}

impl Mark {
    fn name(self) -> &'static str {
        match self {
            Self::Latest => "latest",
            Self::TakenBack(_) => "taken-back",
            Self::DeadEnd => "dead-end",
            Self::Clash => "clash",
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub digit: Option<Digit>,
    pub kind: Kind,
    pub mark: Option<Mark>,
}

impl Look {
    pub fn of(digit: Option<Digit>, kind: Kind) -> Self {
        Self { digit, kind, ..Self::default() }
    }

    pub fn class(self) -> String {
        format!("cell {} {}", self.kind.name(), self.mark.map_or("", Mark::name))
    }

    /// What a screen reader says for this look in `cell`.
    pub fn label(self, cell: Cell) -> String {
        let digit = self.digit.map(|digit| format!("{digit}, ")).unwrap_or_default();
        let mark = match self.mark {
            Some(Mark::TakenBack(digit)) => format!(", {digit} taken back"),
            Some(Mark::DeadEnd) => ", dead end".into(),
            Some(Mark::Clash) => ", clash".into(),
            _ => String::new(),
        };
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        format!("Row {row}, column {column}: {digit}{}{mark}", self.kind.name())
    }
}

#[derive(Clone, PartialEq)]
pub struct Picture([Look; 81]);

impl Picture {
    pub fn of_clues(clues: &Grid) -> Self {
        let mut picture = Self([Look::default(); 81]);
        picture.fill(clues, Kind::Fixed);
        picture.mark(clues.clashing_cells(), Mark::Clash);
        picture
    }

    pub fn of_answer(clues: &Grid, solution: &Grid) -> Self {
        let mut picture = Self::of_clues(clues);
        picture.fill(solution, Kind::Answer);
        picture
    }

    pub fn of_frame(clues: &Grid, frame: &Frame) -> Self {
        let mut picture = Self::of_clues(clues);
        let mut depth = 0;
        for placed in &frame.trail {
            depth += u8::from(placed.guessed);
            let kind = if placed.guessed { Kind::Guessed(depth) } else { Kind::Forced };
            picture[placed.cell] = Look::of(Some(placed.digit), kind);
        }
        let stuck = match frame.dead_end {
            Some(DeadEnd::NoCandidate(cell) | DeadEnd::AllTried(cell)) => cell.into(),
            Some(DeadEnd::NoPlace(unit, _)) => unit.cells() - picture.digits().filled(),
            None => Cells::NONE,
        };
        if let Some(last) = frame.last {
            let taken_back = last.kind() == MoveKind::Backtrack;
            let mark = if taken_back { Mark::TakenBack(last.digit) } else { Mark::Latest };
            picture.mark(last.cell.into(), mark);
        }
        picture.mark(stuck, Mark::DeadEnd);
        picture
    }

    pub fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit)
    }

    /// Draws the digits of `grid` in the cells that are still empty.
    fn fill(&mut self, grid: &Grid, kind: Kind) {
        for (cell, digit) in grid.digits() {
            if self[cell].digit.is_none() {
                self[cell] = Look::of(Some(digit), kind);
            }
        }
    }

    pub fn mark(&mut self, cells: Cells, mark: Mark) {
        for cell in cells {
            self[cell].mark = Some(mark);
        }
    }
}

impl ops::Index<Cell> for Picture {
    type Output = Look;

    fn index(&self, cell: Cell) -> &Look {
        &self.0[cell.index()]
    }
}

impl ops::IndexMut<Cell> for Picture {
    fn index_mut(&mut self, cell: Cell) -> &mut Look {
        &mut self.0[cell.index()]
    }
}

//! The two diagonals and Windoku's windows, which are tinted or have a line drawn through them.

use super::edges::Edge;
use crate::{
    sudoku::variant::{Puzzle, Size, rules},
    vision::{
        Cells,
        cells::{Patches, WINDOW},
        photo::{Plane, quantile},
    },
};

/// A tint is at least this many times the usual difference between cells, and at least this much.
const TINT_RATIO: f32 = 2.0;
const FAINTEST_TINT: f32 = 0.02;
/// A ruled diagonal is at least this share as dark as a digit.
const FAINTEST_LINE: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Diagonals,
    Windows,
}

impl Pattern {
    pub const ALL: [Self; 2] = [Self::Diagonals, Self::Windows];

    pub fn added_to(self, mut puzzle: Puzzle) -> Puzzle {
        match self {
            Self::Diagonals => puzzle.switch_on_diagonals(),
            Self::Windows => puzzle.switch_on(&rules::WINDOKU),
        }
        puzzle
    }

    fn cells(self, size: Size) -> Cells {
        let groups = match self {
            Self::Diagonals => diagonals(size).into(),
            Self::Windows => rules::windows(size),
        };
        groups.into_iter().flatten().map(|cell| size.index(cell)).collect()
    }

    /// Whether the background changes round its cells, and hardly anywhere else.
    pub fn is_tinted(self, size: Size, edges: &[Edge]) -> bool {
        let cells = self.cells(size);
        let (border, rest): (Vec<&Edge>, Vec<&Edge>) = edges
            .iter()
            .partition(|edge| cells.contains(&edge.cells[0]) != cells.contains(&edge.cells[1]));
        let fill = |edges: &[&Edge], share| quantile(edges.iter().map(|edge| edge.fill), share);
        !border.is_empty() && fill(&border, 0.2) > FAINTEST_TINT.max(TINT_RATIO * fill(&rest, 0.6))
    }
}

fn diagonals(size: Size) -> [Vec<crate::sudoku::variant::Cell>; 2] {
    [rules::falling(size), rules::rising(size)]
}

/// Rubs out the lines along both diagonals, if there are such lines, and returns whether there were.
/// A line is what all of a diagonal's cells have in common.
pub fn erase_diagonals(patches: &mut Patches) -> bool {
    let size = patches.size;
    let lines = diagonals(size).map(|cells| {
        let cells: Vec<usize> = cells.into_iter().map(|cell| size.index(cell)).collect();
        let common = Plane::from_fn(WINDOW, WINDOW, |x, y| {
            quantile(cells.iter().map(|&cell| patches.cells[cell].ink.get(x, y)), 0.4)
        });
        (cells, common)
    });
    let (faintest, beside) = (FAINTEST_LINE * patches.black(), WINDOW / 8);
    let is_ruled = |ink: &dyn Fn(usize, usize) -> f32| {
        let along = (WINDOW / 4..3 * WINDOW / 4).map(|at| {
            let on_it = (at - 1..=at + 1).map(|x| ink(x, at)).fold(f32::MIN, f32::max);
            on_it - ink(at - beside, at).max(ink(at + beside, at))
        });
        quantile(along, 0.5) > faintest
    };
    let [(_, falling), (_, rising)] = &lines;
    let are_ruled =
        is_ruled(&|x, y| falling.get(x, y)) && is_ruled(&|x, y| rising.get(WINDOW - 1 - x, y));
    for (cells, line) in lines.iter().filter(|_| are_ruled) {
        for &cell in cells {
            let patch = &mut patches.cells[cell];
            // Where a digit's stroke crosses the line, the ink stays.
            patch.erase(|x, y, ink| {
                if ink > 1.5 * line.get(x, y) { 0.0 } else { ink.min(line.get(x, y)).max(0.0) }
            });
        }
    }
    are_ruled
}

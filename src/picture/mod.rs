//! What a board shows, as data, and the one piece of code that draws it.
//!
//! The live board, thumbnails, the legend, exports and printed pages are all a [`Picture`] passed
//! to [`draw`]. Only `classic` knows of the 9×9 grid: elsewhere a cell is its place in reading
//! order, and a value is any number from 1 to the size.

// Without the pages, only files and slides are drawn.
#![cfg_attr(not(feature = "pages"), allow(dead_code))]

mod classic;
pub(crate) mod draw;
mod figure;
mod file;
mod layout;
pub(crate) mod legend;
mod look;
pub(crate) mod names;
pub(crate) mod rules;
mod slide;

use crate::sudoku::{AnyPuzzle, CellDigit, CompiledRules};
pub use figure::{Figure, Stress};
pub use file::svg;
pub use layout::{Layout, cell_name};
pub use look::{COLOURS, HOTTEST, Look, Mark, Origin, Shade, TURNS};
pub use slide::Slide;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub layout: Layout,
    /// One for each cell, in reading order.
    pub looks: Vec<Look>,
    pub decorations: Vec<Decoration>,
    /// Whether the rows and columns are numbered, as they must be when text names a cell.
    pub is_numbered: bool,
    /// A value whose pencil marks stand out.
    pub highlighted: Option<u8>,
    /// The layout's figures that stand out, by their places.
    pub stressed: Vec<(usize, Stress)>,
}

/// Something drawn over the cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Decoration {
    /// A candidate that is part of a pattern.
    Ring(CellDigit),
    /// A candidate that is struck out.
    Strike(CellDigit),
    /// A candidate that a proof has, in one case, found true or false.
    Claim { spot: CellDigit, is_true: bool },
    /// One link of a chain. In a long proof, the earlier links are faint.
    Arrow { from: CellDigit, to: CellDigit, is_strong: bool, is_faint: bool },
    /// Small print at the foot of a cell.
    Caption { cell: usize, text: String },
    /// The name of the set that a cell is in, on a tag where the cell lacks a candidate.
    Letter { cell: usize, text: String },
}

impl Picture {
    /// A puzzle's clues and rules.
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        Self::blank(Layout::of(&CompiledRules::of(puzzle)))
            .with_digits(&puzzle.clues(), Origin::Fixed)
    }
    pub fn blank(layout: Layout) -> Self {
        let looks = vec![Look::default(); layout.cells()];
        let (decorations, stressed) = Default::default();
        Self { layout, looks, decorations, is_numbered: false, highlighted: None, stressed }
    }

    /// Draws digits, of which 0 is none, in the cells that are still empty.
    #[must_use]
    pub fn with_digits(mut self, digits: &[u8], origin: Origin) -> Self {
        for (look, &digit) in self.looks.iter_mut().zip(digits) {
            if look.value.is_none() && digit != 0 {
                *look = Look::of(digit, origin);
            }
        }
        self
    }

    pub fn mark_each(&mut self, cells: &[usize], mark: Mark) {
        cells.iter().for_each(|&cell| self.looks[cell].mark = Some(mark));
    }

    #[must_use]
    pub fn numbered(self) -> Self {
        Self { is_numbered: true, ..self }
    }
}

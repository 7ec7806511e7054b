//! The patterns that `techniques/locked.rs` finds, as a step or a proof explains them.

use serde::{Deserialize, Serialize};

use super::lists::{and, or};
use crate::sudoku::{Candidates, Cells, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PatternKind {
    Pointing,
    Claiming,
    Naked(usize),
    Hidden(usize),
    Fish(usize),
}

/// The candidates of some digits in some cells.
pub type Selection = (Cells, Candidates);

/// A subset, a fish, pointing or claiming, with all that is needed to explain it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    pub(super) kind: PatternKind,
    pub(super) unit: Unit,
    /// The candidates that are in both the base and the cover.
    pub(super) core: Selection,
    pub(super) base: Cells,
    pub(super) cover: Cells,
}

impl Pattern {
    pub(super) fn reason(&self) -> String {
        let Self { core: (cells, digits), unit, .. } = *self;
        let whole = |cells: Cells| {
            Unit::all().filter(move |unit| (unit.cells() - cells).is_empty() && !unit.is_box())
        };
        match self.kind {
            PatternKind::Pointing | PatternKind::Claiming => {
                let other = cells.units().find(|&other| other != unit).unwrap_or(unit);
                format!("The {} of {unit} must go in {}, and so in {other}", and(digits), or(cells))
            }
            PatternKind::Naked(_) => {
                let all = if cells.len() == 2 { "both" } else { "them all" };
                format!(
                    "{} can hold only {}, so they take {all} from the rest of {unit}",
                    and(cells),
                    and(digits)
                )
            }
            PatternKind::Hidden(_) => format!(
                "The {} of {unit} fit only in {}, and fill those cells",
                and(digits),
                and(cells)
            ),
            PatternKind::Fish(_) => format!(
                "The {digit}s of {} must all go in {}, so those lines have no {digit} anywhere else",
                and(whole(self.base)),
                and(whole(self.cover)),
                digit = and(digits),
            ),
        }
    }
}

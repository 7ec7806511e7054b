//! A digit with one place, or a cell with one digit.

use super::{Candidate, Position, Rating, Step, Technique};
use crate::sudoku::{Cells, Digit, Unit};

const LAST_CELL: Rating = Rating(10);
const HIDDEN_IN_BOX: Rating = Rating(12);
pub const HIDDEN_IN_LINE: Rating = Rating(15);
const NAKED: Rating = Rating(23);

pub fn hidden(position: &Position) -> Option<Step> {
    let last = Unit::boxes_first().find_map(|unit| {
        let cell = (position.empty() & unit.cells()).single()?;
        let placed = Candidate { cell, digit: position.candidates(cell).first()? };
        let reason = format!("Only one cell of {unit} is empty");
        Some(Step::placing(Technique::LastCell, LAST_CELL, reason, placed).within(unit))
    });
    let step = last.or_else(|| {
        let (unit, placed) = Unit::boxes_first().find_map(|unit| {
            let only = |digit| {
                Some((unit, Candidate { cell: position.places_in(unit, digit).single()?, digit }))
            };
            Digit::all().find_map(only)
        })?;
        let reason = format!("There is only one place for {} in {unit}", placed.digit);
        let rating = if unit.is_box() { HIDDEN_IN_BOX } else { HIDDEN_IN_LINE };
        Some(Step::placing(Technique::HiddenSingle, rating, reason, placed).within(unit))
    })?;
    Some(Step { cells: step.unit.map_or(Cells::NONE, Unit::cells), ..step })
}

pub fn naked(position: &Position) -> Option<Step> {
    let only = |cell| Some(Candidate { cell, digit: position.candidates(cell).single()? });
    let placed = position.empty().find_map(only)?;
    let reason = format!("Every other digit is ruled out of {}", placed.cell);
    let step = Step::placing(Technique::NakedSingle, NAKED, reason, placed);
    Some(Step { cells: placed.cell.into(), ..step.within(placed.cell.units()[2]) })
}

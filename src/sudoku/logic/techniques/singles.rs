//! A digit with one place, or a cell with one digit.

use super::{Candidate, Position, Rating, Step, Technique, collector::Collector};
use crate::sudoku::{Digit, Unit};

const LAST_CELL: Rating = Rating(10);
const HIDDEN_IN_BOX: Rating = Rating(12);
const HIDDEN_IN_LINE: Rating = Rating(15);
const NAKED: Rating = Rating(23);

pub fn hidden(position: &Position, out: &mut Collector) {
    let in_unit = |unit: Unit, step: Step| Step { cells: unit.cells(), ..step.within(unit) };
    let last = Unit::boxes_first().filter_map(|unit| {
        let cell = (position.empty() & unit.cells()).single()?;
        let placed = Candidate { cell, digit: position.candidates(cell).first()? };
        let reason = format!("Only one cell of {unit} is empty");
        Some(in_unit(unit, Step::placing(Technique::LastCell, LAST_CELL, reason, placed)))
    });
    let places = Unit::boxes_first().flat_map(|unit| Digit::all().map(move |digit| (unit, digit)));
    let hidden = places.filter_map(|(unit, digit)| {
        let placed = Candidate { cell: position.places_in(unit, digit).single()?, digit };
        let reason = format!("There is only one place for {digit} in {unit}");
        let rating = if unit.is_box() { HIDDEN_IN_BOX } else { HIDDEN_IN_LINE };
        Some(in_unit(unit, Step::placing(Technique::HiddenSingle, rating, reason, placed)))
    });
    out.offer_in_turn(last.chain(hidden));
}

pub fn naked(position: &Position, out: &mut Collector) {
    out.offer_in_turn(position.empty().filter_map(|cell| {
        let placed = Candidate { cell, digit: position.candidates(cell).single()? };
        let reason = format!("Every other digit is ruled out of {cell}");
        let step = Step::placing(Technique::NakedSingle, NAKED, reason, placed);
        Some(Step { cells: cell.into(), ..step.within(cell.units()[2]) })
    }));
}

//! A digit with one place, or a cell with one digit.

use super::{Board, Candidate, Capacity, Collector, Rating, Step, Technique, Unit, UnitKind};

const LAST_CELL: Rating = Rating(10);
const HIDDEN_IN_BOX: Rating = Rating(12);
const HIDDEN_IN_LINE: Rating = Rating(15);
const NAKED: Rating = Rating(23);

pub fn hidden<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let in_unit = |unit: Unit, step: Step| Step {
        cells: board.cells_of(unit).collect(),
        ..step.within(unit)
    };
    out.offer_in_turn(board.boxes_first().filter_map(|unit| {
        let cell = (board.empty() & board.cells_of(unit)).single()?;
        let placed = Candidate { cell, digit: board.candidates(cell).next()? };
        let reason = format!("Only one cell of {unit} is empty");
        Some(in_unit(unit, Step::placing(Technique::LastCell, LAST_CELL, reason, placed)))
    }));
    for unit in board.boxes_first() {
        let cells = board.cells_of(unit);
        if out.has_enough() {
            return;
        }
        out.offer_in_turn(board.digits().filter_map(|digit| {
            let placed = Candidate { cell: (board.places(digit) & cells).single()?, digit };
            let reason = format!("There is only one place for {digit} in {unit}");
            let rating = if unit.is_box() { HIDDEN_IN_BOX } else { HIDDEN_IN_LINE };
            Some(in_unit(unit, Step::placing(Technique::HiddenSingle, rating, reason, placed)))
        }));
    }
}

pub fn naked<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    out.offer_in_turn(board.empty().filter_map(|cell| {
        let placed = Candidate { cell, digit: board.candidates(cell).single()? };
        let reason = format!("Every other digit is ruled out of {cell}");
        let step = Step::placing(Technique::NakedSingle, NAKED, reason, placed);
        let unit = board.box_of(cell).unwrap_or(board.line_of(cell, UnitKind::Row));
        Some(Step { cells: vec![cell], ..step.within(unit) })
    }));
}

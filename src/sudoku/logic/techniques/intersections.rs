//! Pointing and claiming through any rule: a cell that sees every place for a digit in a unit can't
//! hold that digit, though those places are in no one other unit.

use super::{Board, Capacity, Collector, Digits, Rating, Step, Technique, each, or};

const RATING: Rating = Rating(29);

pub fn find<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let units = board.boxes_first().filter(|_| !board.is_plain());
    let places = units.flat_map(|unit| board.digits().map(move |digit| (unit, digit)));
    out.offer_in_turn(places.filter_map(|(unit, digit)| {
        let places = board.places_in(unit, digit);
        let targets = board.common_peers(places) & board.places(digit);
        if places.len() < 2 || targets.is_empty() {
            return None;
        }
        let all = places | targets;
        let why = match board.groups.iter().find(|group| group.cells.covers(all)) {
            Some(group) => format!("and so in {}", board.name_of(group.source)),
            None if places.len() == 2 => "and a cell that sees both can't repeat it".into(),
            None => "and a cell that sees them all can't repeat it".into(),
        };
        let reason = format!("The {digit} of {unit} must go in {}, {why}", or(places));
        let step = Step::eliminating(
            Technique::Intersection,
            RATING,
            reason,
            each(targets, digit).collect(),
        );
        Some(step.showing(board, places, Digits::only(digit)).within(unit))
    }));
}

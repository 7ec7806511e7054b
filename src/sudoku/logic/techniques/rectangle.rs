//! The Empty Rectangle: a box whose places for a digit lie on one row and one column.

use super::{all_of, link};
use crate::sudoku::{
    Cell, Cells, Digit, Unit,
    logic::{Position, Rating, Step, Technique, collector::Collector},
};

const RATING: Rating = Rating(43);
/// A row and then a column, and the reverse, as indexes into [`Cell::units`].
const CROSSINGS: [(usize, usize); 2] = [(0, 1), (1, 0)];

pub fn find(position: &Position, out: &mut Collector) {
    for digit in Digit::all() {
        for (hinge, crossing) in
            Cell::all().flat_map(|hinge| CROSSINGS.map(|crossing| (hinge, crossing)))
        {
            out.offer_in_turn(at_hinge(position, digit, hinge, crossing));
        }
    }
}

/// The box's places are on the two lines through `hinge`. A strong link starts on the first line.
fn at_hinge(
    position: &Position,
    digit: Digit,
    hinge: Cell,
    (along, across): (usize, usize),
) -> impl Iterator<Item = Step> {
    let (first, second, block) = (hinge.units()[along], hinge.units()[across], hinge.units()[2]);
    let places = position.places_in(block, digit);
    let is_off = |line: Unit| !(places - line.cells()).is_empty();
    let is_cross =
        is_off(first) && is_off(second) && (places - first.cells() - second.cells()).is_empty();
    let starts =
        if is_cross { position.places_in(first, digit) - block.cells() } else { Cells::NONE };
    starts.filter_map(move |near| {
        let line = near.units()[across];
        let far = (position.places_in(line, digit) - near.into()).single()?;
        let target = (far.units()[along].cells() & position.places_in(second, digit)) - block.cells();
        target.first()?;
        let reason = format!(
            "In {block}, {digit} must go in {first} or {second}. The {digit} of {line} is in {near} or {far}, \
             and {near} would push the box's {digit} into {second}. Either way, {digit} is in {far} or in that part of {second}"
        );
        let step = Step::eliminating(Technique::EmptyRectangle, RATING, reason, all_of(target, digit));
        let cells = places | near.into() | far.into();
        Some(Step { links: vec![link(far, near, digit, true)], ..step.showing(position, cells, digit.into()) })
    })
}

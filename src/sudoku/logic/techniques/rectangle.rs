//! The Empty Rectangle: a box whose places for a digit lie on one row and one column.

use super::{
    Board, CROSSINGS, Capacity, Cell, Cells, Collector, Digits, Rating, Step, Technique, Unit,
    UnitKind, each, link,
};

const RATING: Rating = Rating(43);

pub fn find<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    for digit in board.digits() {
        for (hinge, block) in
            board.all_cells.filter_map(|hinge| Some((hinge, board.box_of(hinge)?)))
        {
            for crossing in CROSSINGS {
                out.offer_in_turn(at_hinge(board, digit, hinge, block, crossing));
            }
        }
    }
}

/// The box's places are on the two lines through `hinge`. A strong link starts on the first line.
fn at_hinge<C: Capacity>(
    board: &Board<C>,
    digit: u8,
    hinge: Cell,
    block: Unit,
    (along, across): (UnitKind, UnitKind),
) -> impl Iterator<Item = Step> {
    let (first, second) = (board.line_of(hinge, along), board.line_of(hinge, across));
    let (places, in_block) = (board.places_in(block, digit), board.cells_of(block));
    let is_off = |line: Unit| !board.cells_of(line).covers(places);
    let is_cross =
        is_off(first) && is_off(second) && board.cells_of_all([first, second]).covers(places);
    let starts = if is_cross { board.places_in(first, digit) - in_block } else { Cells::NONE };
    starts.filter_map(move |near| {
        let line = board.line_of(near, across);
        let far = (board.places_in(line, digit) - near.into()).single()?;
        let target = (board.cells_of(board.line_of(far, along)) & board.places_in(second, digit)) - in_block;
        target.first()?;
        let reason = format!(
            "In {block}, {digit} must go in {first} or {second}. The {digit} of {line} is in {near} or {far}, \
             and {near} would push the box's {digit} into {second}. Either way, {digit} is in {far} or in that part of {second}"
        );
        let step = Step::eliminating(Technique::EmptyRectangle, RATING, reason, each(target, digit).collect());
        let cells = places | near.into() | far.into();
        let step = step.showing(board, cells, Digits::only(digit)).needing([block, line]);
        Some(Step { links: vec![link(far, near, digit, true)], ..step })
    })
}

//! Simple colouring: one digit's strong links, followed as far as they go.

use super::{
    Board, Capacity, Cell, Cells, Collector, Digits, Rating, Step, Technique, and, each, link,
    two_colours,
};

const RATING: Rating = Rating(54);
/// A colouring of fewer cells is only pointing or claiming.
const FEWEST_CELLS: usize = 4;

pub fn find<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    for digit in board.digits() {
        let partners = |cell: Cell| {
            let partner =
                move |unit| Some((unit, (board.places_in(unit, digit) - cell.into()).single()?));
            board.units_of(cell).filter_map(partner)
        };
        let mut left = board.places(digit);
        while let Some(start) = left.first() {
            let (sides, joins) =
                two_colours(start, |cell| partners(cell).map(|(_, other)| other).collect());
            let cells = sides[0] | sides[1];
            left -= cells;
            let links = || joins.iter().map(|&(from, to)| link(from, to, digit, true)).collect();
            let units = || {
                joins
                    .iter()
                    .filter_map(|&(from, to)| Some(partners(from).find(|own| own.1 == to)?.0))
            };
            let steps = outcomes(board, digit, sides).filter(|_| cells.len() >= FEWEST_CELLS);
            out.offer_in_turn(steps.map(|step| Step {
                links: links(),
                ..step.showing(board, cells, Digits::only(digit)).needing(units())
            }));
        }
    }
}

fn outcomes<C: Capacity>(
    board: &Board<C>,
    digit: u8,
    sides: [Cells<C>; 2],
) -> impl Iterator<Item = Step> {
    let step = move |why: String, eliminated: Cells<C>| {
        let [one, other] = sides.map(and);
        let reason = format!(
            "Each link joins the only two places for {digit} in a unit. So the {digit}s are either {one}, or else {other}. {why}"
        );
        Step::eliminating(Technique::Colouring, RATING, reason, each(eliminated, digit).collect())
    };
    let clashes = sides.into_iter().filter_map(move |side| {
        let cell = side.into_iter().find(|&cell| board.peers(cell).intersects(side))?;
        Some(step(
            format!("But {cell} and {} see each other", (board.peers(cell) & side).first()?),
            side,
        ))
    });
    let seeing_both = board.seeing_any(sides[0]) & board.seeing_any(sides[1]);
    let trapped = (seeing_both & board.places(digit)) - sides[0] - sides[1];
    clashes.chain((!trapped.is_empty()).then(|| {
        step(format!("A cell that sees both groups sees the true {digit} either way"), trapped)
    }))
}

//! Simple colouring: one digit's strong links, followed as far as they go.

use super::{all_of, link, seeing_any, two_colours};
use crate::sudoku::{
    Cell, Cells, Digit,
    logic::{Position, Rating, Step, Technique, collector::Collector, lists::and},
};

const RATING: Rating = Rating(54);
/// A colouring of fewer cells is only pointing or claiming.
const FEWEST_CELLS: usize = 4;

pub fn find(position: &Position, out: &mut Collector) {
    for digit in Digit::all() {
        let partners = |cell: Cell| -> Cells {
            let others = cell.units().map(|unit| position.places_in(unit, digit) - cell.into());
            others.into_iter().filter_map(Cells::single).collect()
        };
        let mut left = position.places(digit);
        while let Some(start) = left.first() {
            let (sides, joins) = two_colours(start, partners);
            let cells = sides[0] | sides[1];
            left -= cells;
            let links = || joins.iter().map(|&(from, to)| link(from, to, digit, true)).collect();
            let steps = outcomes(position, digit, sides).filter(|_| cells.len() >= FEWEST_CELLS);
            out.offer_in_turn(steps.map(|step| Step {
                links: links(),
                ..step.showing(position, cells, digit.into())
            }));
        }
    }
}

fn outcomes(position: &Position, digit: Digit, sides: [Cells; 2]) -> impl Iterator<Item = Step> {
    let step = move |why: String, eliminated: Cells| {
        let [one, other] = sides.map(and);
        let reason = format!(
            "Each link joins the only two places for {digit} in a unit. So the {digit}s are either {one}, or else {other}. {why}"
        );
        Step::eliminating(Technique::Colouring, RATING, reason, all_of(eliminated, digit))
    };
    let clashes = sides.into_iter().filter_map(move |side| {
        let cell = side.into_iter().find(|cell| !(cell.peers() & side).is_empty())?;
        Some(step(
            format!("But {cell} and {} see each other", (cell.peers() & side).first()?),
            side,
        ))
    });
    let trapped = (seeing_any(sides[0]) & seeing_any(sides[1]) & position.places(digit))
        - sides[0]
        - sides[1];
    clashes.chain((!trapped.is_empty()).then(|| {
        step(format!("A cell that sees both groups sees the true {digit} either way"), trapped)
    }))
}

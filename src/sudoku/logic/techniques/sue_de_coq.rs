//! Sue de Coq: cells where a line crosses a box, with some more of the line and some more of the box,
//! that have just as many digits as cells, and can repeat none.

use super::{
    Board, Candidate, Capacity, Cells, Collector, Digits, Rating, Step, Technique, Unit, and,
    subsets,
};

const RATING: Rating = Rating(62);

/// Some cells of a unit, and their digits.
#[derive(Clone, Copy)]
struct Arm<C: Capacity> {
    unit: Unit,
    cells: Cells<C>,
    digits: Digits,
}

pub fn find<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let (blocks, lines): (Vec<Unit>, Vec<Unit>) = board.units().partition(|unit| unit.is_box());
    for (line, block) in
        lines.iter().flat_map(|&line| blocks.iter().map(move |&block| (line, block)))
    {
        for centre in subsets(board.cells_of(line) & board.cells_of(block) & board.empty()) {
            let own = board.digits_in(centre);
            if centre.len() < 2 || own.len() < centre.len() + 2 {
                continue;
            }
            let [in_line, in_block] = [line, block].map(|unit| arms(board, unit, centre, own));
            let pairs =
                in_line.iter().flat_map(|&one| in_block.iter().map(move |&other| [one, other]));
            out.offer_in_turn(pairs.filter_map(|arms| step(board, centre, own, arms)));
        }
    }
}

/// The sets in a unit that have more cells than digits that the centre lacks, the smallest first.
fn arms<C: Capacity>(board: &Board<C>, unit: Unit, centre: Cells<C>, own: Digits) -> Vec<Arm<C>> {
    let all = subsets((board.cells_of(unit) & board.empty()) - centre);
    let all = all.map(|cells| Arm { unit, cells, digits: board.digits_in(cells) });
    let mut arms: Vec<Arm<C>> =
        all.filter(|arm| arm.cells.len() > (arm.digits - own).len()).collect();
    arms.sort_by_key(|arm| arm.cells.len());
    arms
}

fn step<C: Capacity>(
    board: &Board<C>,
    centre: Cells<C>,
    own: Digits,
    [one, other]: [Arm<C>; 2],
) -> Option<Step> {
    let cells = centre | one.cells | other.cells;
    let is_apart =
        !one.cells.intersects(other.cells) && (one.digits & other.digits & own).is_empty();
    if !is_apart || cells.len() != own.len() + (one.digits - own).len() + (other.digits - own).len()
    {
        return None;
    }
    let held = |arm: Arm<C>, opposite: Arm<C>| arm.digits | (own - opposite.digits);
    let eliminated = |arm: Arm<C>, opposite| {
        board.among(board.cells_of(arm.unit) - centre - arm.cells, held(arm, opposite))
    };
    let eliminated: Vec<Candidate> = eliminated(one, other).chain(eliminated(other, one)).collect();
    eliminated.first()?;
    let reason = format!(
        "{} are in both {} and {}. With {} in the one and {} in the other, they make {} cells, which can be filled \
         only by using every digit that they have. That takes the {} of {}, and the {} of {}",
        and(centre),
        one.unit,
        other.unit,
        and(one.cells),
        and(other.cells),
        cells.len(),
        and(held(one, other)),
        one.unit,
        and(held(other, one)),
        other.unit,
    );
    let step = Step::eliminating(Technique::SueDeCoq, RATING, reason, eliminated);
    Some(step.showing(board, cells, Digits::ANY).needing([one.unit, other.unit]))
}

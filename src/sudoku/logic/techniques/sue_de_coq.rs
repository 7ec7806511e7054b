//! Sue de Coq: cells where a line crosses a box, with some more of the line and some more of the box,
//! that have just as many digits as cells, and can repeat none.

use super::subsets;
use crate::sudoku::{
    Candidates, Cells, Unit,
    logic::{Candidate, Position, Rating, Step, Technique, collector::Collector, lists::and},
};

const RATING: Rating = Rating(62);

/// Some cells of a unit, and their digits.
#[derive(Clone, Copy)]
struct Arm {
    unit: Unit,
    cells: Cells,
    digits: Candidates,
}

pub fn find(position: &Position, out: &mut Collector) {
    let (blocks, lines): (Vec<Unit>, Vec<Unit>) = Unit::all().partition(|unit| unit.is_box());
    for (line, block) in
        lines.iter().flat_map(|&line| blocks.iter().map(move |&block| (line, block)))
    {
        for centre in subsets(line.cells() & block.cells() & position.empty()) {
            let own = position.digits_in(centre);
            if centre.len() < 2 || own.len() < centre.len() + 2 {
                continue;
            }
            let [in_line, in_block] = [line, block].map(|unit| arms(position, unit, centre, own));
            let pairs =
                in_line.iter().flat_map(|&one| in_block.iter().map(move |&other| [one, other]));
            out.offer_in_turn(pairs.filter_map(|arms| step(position, centre, own, arms)));
        }
    }
}

/// The sets in a unit that have more cells than digits that the centre lacks, the smallest first.
fn arms(position: &Position, unit: Unit, centre: Cells, own: Candidates) -> Vec<Arm> {
    let all = subsets((unit.cells() & position.empty()) - centre);
    let all = all.map(|cells| Arm { unit, cells, digits: position.digits_in(cells) });
    let mut arms: Vec<Arm> = all.filter(|arm| arm.cells.len() > (arm.digits - own).len()).collect();
    arms.sort_by_key(|arm| arm.cells.len());
    arms
}

fn step(
    position: &Position,
    centre: Cells,
    own: Candidates,
    [one, other]: [Arm; 2],
) -> Option<Step> {
    let cells = centre | one.cells | other.cells;
    let is_apart =
        (one.cells & other.cells).is_empty() && (one.digits & other.digits & own).is_empty();
    if !is_apart || cells.len() != own.len() + (one.digits - own).len() + (other.digits - own).len()
    {
        return None;
    }
    let held = |arm: Arm, opposite: Arm| arm.digits | (own - opposite.digits);
    let eliminated = |arm: Arm, opposite| {
        position.among(arm.unit.cells() - centre - arm.cells, held(arm, opposite))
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
    Some(step.showing(position, cells, Candidates::ALL))
}

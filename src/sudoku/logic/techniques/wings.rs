//! XY-, XYZ-, WXYZ- and VWXYZ-Wings.
//!
//! The body is N cells of a unit with N + 1 digits between them, so it lacks just one. The tip is a
//! cell with two of those digits. If it takes the one that the body can't then have, the body has
//! the other.

use super::{
    Candidate, Position, Rating, Step, Technique,
    collector::Collector,
    lists::{and, or},
};
use crate::sudoku::{Candidates, Cell, Cells, Digit, Unit};

pub fn find(position: &Position, size: usize, out: &mut Collector) {
    let tips = position.with_at_most(2);
    for unit in Unit::boxes_first() {
        position.groups(unit, size, size + 1, &mut |body, digits| {
            let (technique, rating) = classify(position, body);
            for tip in (tips - body).filter(|&tip| (position.candidates(tip) - digits).is_empty()) {
                if out.wants(rating)
                    && let Some((reason, eliminated)) = wing(position, body, digits, tip)
                {
                    let step = Step::eliminating(technique, rating, reason, eliminated);
                    out.offer(step.showing(position, body | tip.into(), digits));
                }
            }
            false
        });
    }
}

fn classify(position: &Position, body: Cells) -> (Technique, Rating) {
    let largest = body.map(|cell| position.candidates(cell).len()).max().unwrap_or(0);
    let (technique, rating) = match (body.len(), largest) {
        (2, 2) => (Technique::XyWing, 42),
        (2, _) => (Technique::XyzWing, 44),
        (3, 3) => (Technique::WxyzWing, 56),
        (3, _) => (Technique::WxyzWing, 55),
        (_, 5) => (Technique::VwxyzWing, 62),
        (_, 3) => (Technique::VwxyzWing, 64),
        _ => (Technique::VwxyzWing, 63),
    };
    (technique, Rating(rating))
}

fn wing(
    position: &Position,
    body: Cells,
    digits: Candidates,
    tip: Cell,
) -> Option<(String, Vec<Candidate>)> {
    let pair = position.candidates(tip);
    let is_shared = |digit: &Digit| ((position.places(*digit) & body) - tip.peers()).is_empty();
    let shared: Candidates = pair.filter(is_shared).collect();
    let holders = |digit: Digit| position.places(digit) & (body | tip.into());
    // If both of the tip's digits are shared, each digit is in the wing exactly once.
    let certain = if shared == pair { digits } else { pair - shared.first()?.into() };
    let targets = |digit: Digit| position.among(holders(digit).common_peers(), digit.into());
    let eliminated: Vec<Candidate> = certain.flat_map(targets).collect();
    eliminated.first()?;
    let reason = match certain.single() {
        Some(other) if body.len() == 2 => by_its_pivot(position, body | tip.into(), other),
        Some(other) => format!(
            "Either {tip} is {other}, or it is {} and leaves {} with just {} between them. Either way {other} is in {}",
            and(shared),
            and(body),
            and(digits - shared),
            or(holders(other)),
        ),
        None => format!(
            "{} can hold only {} and can't repeat one, so they need them all",
            and(body | tip.into()),
            and(digits)
        ),
    };
    Some((reason, eliminated))
}

/// Explains a wing of three cells by its pivot, which sees the two that have `digit` and one more.
fn by_its_pivot(position: &Position, cells: Cells, digit: Digit) -> String {
    let holders = or(cells & position.places(digit));
    let is_wing = |cell: Cell| {
        position.candidates(cell).len() == 2 && position.candidates(cell).contains(digit)
    };
    let is_pivot = |&cell: &Cell| {
        (cells - cell.into()).all(|wing| cell.peers().contains(wing) && is_wing(wing))
    };
    let Some(pivot) = cells.into_iter().find(is_pivot) else {
        return format!("{} can't all be filled without {digit} in {holders}", and(cells));
    };
    let case = |wing: Cell| {
        format!(
            "If it is {}, then {wing} is {digit}. ",
            and(position.candidates(wing) - digit.into())
        )
    };
    let cases: String = (cells - pivot.into()).map(case).collect();
    let choice = or(position.candidates(pivot));
    format!(
        "The pivot, {pivot}, is {choice}. {cases}That puts {digit} in {holders} whatever happens"
    )
}

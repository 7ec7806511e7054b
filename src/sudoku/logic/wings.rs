//! XY-, XYZ-, WXYZ- and VWXYZ-Wings.
//!
//! The body is N cells of a unit with N + 1 digits between them, so it lacks just one. The tip is a
//! cell with two of those digits. If it takes the one that the body can't then have, the body has
//! the other.

use super::{
    Candidate, Position, Rating, Step, Technique,
    step::{and, or},
};
use crate::sudoku::{Candidates, Cell, Cells, Digit, Unit};

pub fn find(position: &Position, size: usize) -> Option<Step> {
    let (tips, mut best) = (position.with_at_most(2), None::<Step>);
    for unit in Unit::boxes_first() {
        position.groups(unit, size, size + 1, &mut |body, digits| {
            let (technique, rating) = classify(position, body);
            for tip in (tips - body).filter(|&tip| (position.candidates(tip) - digits).is_empty()) {
                if best.as_ref().is_none_or(|best| rating < best.rating)
                    && let Some((reason, struck)) = wing(position, body, digits, tip)
                {
                    let step = Step::striking(technique, rating, reason, struck);
                    best = Some(step.showing(position, body | tip.into(), digits));
                }
            }
            false
        });
    }
    best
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
    // With both shared, each digit is in the wing exactly once.
    let certain = if shared == pair { digits } else { pair - shared.first()?.into() };
    let targets = |digit: Digit| position.among(holders(digit).common_peers(), digit.into());
    let struck: Vec<Candidate> = certain.flat_map(targets).collect();
    struck.first()?;
    let reason = match certain.single() {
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
    Some((reason, struck))
}

//! XY-, XYZ-, WXYZ- and VWXYZ-Wings.
//!
//! The body is N cells of a unit with N + 1 digits between them, so it lacks just one. The tip is a
//! cell with two of those digits. If it takes the one that the body can't then have, the body has
//! the other.

use super::{
    Board, Candidate, Capacity, Cell, Cells, Collector, Digits, Rating, Step, Technique, and, each,
    locked, or,
};

pub fn find<C: Capacity>(board: &Board<C>, size: usize, out: &mut Collector) {
    let tips = board.with_at_most(2);
    for unit in board.boxes_first() {
        locked::groups(board, unit, size, size + 1, &mut |body, digits| {
            let (technique, rating) = classify(board, body);
            for tip in (tips - body).filter(|&tip| digits.covers(board.candidates(tip))) {
                if out.wants(rating)
                    && let Some((reason, eliminated)) = wing(board, body, digits, tip)
                {
                    let step = Step::eliminating(technique, rating, reason, eliminated);
                    out.offer(step.showing(board, body | tip.into(), digits));
                }
            }
            false
        });
    }
}

fn classify<C: Capacity>(board: &Board<C>, body: Cells<C>) -> (Technique, Rating) {
    let largest = body.map(|cell| board.candidates(cell).len()).max().unwrap_or(0);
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

fn wing<C: Capacity>(
    board: &Board<C>,
    body: Cells<C>,
    digits: Digits,
    tip: Cell,
) -> Option<(String, Vec<Candidate>)> {
    let pair = board.candidates(tip);
    let shared: Digits =
        pair.filter(|&digit| board.peers(tip).covers(board.places(digit) & body)).collect();
    let holders = |digit: u8| board.places(digit) & (body | tip.into());
    // If both of the tip's digits are shared, each digit is in the wing exactly once.
    let certain =
        if shared == pair { digits } else { pair - Digits::only(shared.into_iter().next()?) };
    let targets = |digit: u8| each(board.common_peers(holders(digit)) & board.places(digit), digit);
    let eliminated: Vec<Candidate> = certain.flat_map(targets).collect();
    eliminated.first()?;
    let reason = match certain.single() {
        Some(other) if body.len() == 2 => by_its_pivot(board, body | tip.into(), other),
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
fn by_its_pivot<C: Capacity>(board: &Board<C>, cells: Cells<C>, digit: u8) -> String {
    let holders = or(cells & board.places(digit));
    let is_wing =
        |cell: Cell| board.candidates(cell).len() == 2 && board.candidates(cell).contains(digit);
    let is_pivot = |&cell: &Cell| {
        (cells - cell.into()).all(|wing| board.peers(cell).contains(wing) && is_wing(wing))
    };
    let Some(pivot) = cells.into_iter().find(is_pivot) else {
        return format!("{} can't all be filled without {digit} in {holders}", and(cells));
    };
    let case = |wing: Cell| {
        format!(
            "If it is {}, then {wing} is {digit}. ",
            and(board.candidates(wing) - Digits::only(digit))
        )
    };
    let cases: String = (cells - pivot.into()).map(case).collect();
    let choice = or(board.candidates(pivot));
    format!(
        "The pivot, {pivot}, is {choice}. {cases}That puts {digit} in {holders} whatever happens"
    )
}

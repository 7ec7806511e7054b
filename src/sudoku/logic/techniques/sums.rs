//! What a sum leaves for one of its cells, when its digits may repeat or some are subtracted: an
//! arrow, a little killer, or innies and outies.

use super::{
    Board, Capacity, Cell, Digits, MOST_NAMED, and,
    narrowing::{Narrowing, options_in_words},
    or,
};
use crate::sudoku::{logic::constraint::Constraint, variant::conditions::Test};

#[derive(Clone, Copy, PartialEq)]
enum End {
    Least,
    Greatest,
}

/// For a constraint on two cells, what each leaves for the other.
pub fn by_partner<C: Capacity>(board: &Board<C>, constraint: &Constraint) -> Option<Narrowing> {
    let [first, second] = constraint.cells[..] else { return None };
    let options = board.options_of(&constraint.cells);
    if constraint.supported(&options) == options {
        return None;
    }
    // The cell with fewer candidates is the easier to reason from.
    let mut ways = [(1, second, first), (0, first, second)];
    ways.sort_by_key(|&(_, _, given)| board.options(given).len());
    ways.into_iter().find_map(|(at, target, given)| {
        let allowed = constraint.leaves(&options, at, board.digits());
        Narrowing::new(board, [(target, allowed)], || {
            let (left, lost) = (options[at] & allowed, options[at] - allowed);
            let partners = |digits| constraint.leaves(&[digits; 2], 1 - at, board.digits());
            let has_partner = |digit| !partners(Digits::only(digit)).is_empty();
            if partners(lost).is_empty() {
                format!("No digit in {given} would go with {} in {target}", or(lost))
            } else if lost.len() < left.len() && lost.into_iter().all(has_partner) {
                let needed = or(partners(lost));
                format!(
                    "With {} in {target}, {given} would have to be {needed}, which it can't be",
                    or(lost)
                )
            } else {
                options_in_words(board, given)
            }
        })
    })
}

/// A cell can't be so high or so low that the least and the greatest sums of the others fall short.
pub fn by_bounds<C: Capacity>(board: &Board<C>, constraint: &Constraint) -> Option<Narrowing> {
    let Test::Sum { weights, total } = &constraint.test else { return None };
    let options = board.options_of(&constraint.cells);
    let support = constraint.supported(&options);
    let is_plain = weights.iter().all(|weight| weight.abs() == 1);
    // An arrow's circle is its last term, and the first thing that a person would narrow.
    (0..options.len()).rev().filter(|&at| is_plain && support[at] != options[at]).find_map(|at| {
        let (target, sign) = (constraint.cells[at], weights[at]);
        let [added, subtracted] = [sign, -sign].map(|sign| -> Vec<Cell> {
            let terms = constraint.cells.iter().zip(weights);
            terms
                .filter(|&(&cell, &own)| cell != target && own == sign)
                .map(|(&cell, _)| cell)
                .collect()
        });
        [(End::Least, End::Greatest), (End::Greatest, End::Least)].into_iter().find_map(
            |(near, far)| {
                let sides = [(&added, near), (&subtracted, far)];
                let [less, more] = sides.map(|(cells, end)| extreme(board, cells, end));
                let bound = total * sign - less + more;
                let (allowed, limit) = match near {
                    End::Least => (Digits::range(1, bound), "at most"),
                    End::Greatest => (Digits::range(bound, board.size.side() as i32), "at least"),
                };
                Narrowing::new(board, [(target, allowed)], || {
                    let present = sides
                        .into_iter()
                        .zip([less, more])
                        .filter(|((cells, _), _)| !cells.is_empty());
                    let clauses =
                        present.map(|((cells, end), sum)| bound_in_words(board, cells, end, sum));
                    format!(
                        "{}, which leaves {limit} {bound} for {target}",
                        clauses.collect::<Vec<_>>().join(", and ")
                    )
                })
            },
        )
    })
}

/// Tries each candidate of a cell with every way to fill the others. `outcome` says what they then
/// fail to do.
pub fn by_trying<C: Capacity>(
    board: &Board<C>,
    constraint: &Constraint,
    outcome: &str,
) -> Option<Narrowing> {
    let options = board.options_of(&constraint.cells);
    let support = constraint.supported(&options);
    let narrowed = (0..options.len()).filter(|&at| support[at] != options[at]);
    let at = narrowed.min_by_key(|&at| support[at].len())?;
    let target = constraint.cells[at];
    Narrowing::new(board, [(target, support[at])], || {
        let is_other = |cell: &&Cell| **cell != target && board.held(**cell) == 0;
        let others: Vec<&Cell> = constraint.cells.iter().filter(is_other).collect();
        let lost = or(options[at] - support[at]);
        match others.len() {
            0 => format!("{lost} in {target} wouldn't {outcome}"),
            1..=MOST_NAMED => {
                format!("With {lost} in {target}, no candidates of {} {outcome}", and(others))
            }
            _ => format!("With {lost} in {target}, no candidates of the other cells {outcome}"),
        }
    })
}

/// The least or the greatest sum that these cells can have.
fn extreme<C: Capacity>(board: &Board<C>, cells: &[Cell], end: End) -> i32 {
    let options = board.options_of(cells);
    let sum_of =
        |digit: fn(Digits) -> u8| options.iter().map(|&own| i32::from(digit(own))).sum::<i32>();
    let (least, greatest) = (sum_of(Digits::lowest), sum_of(Digits::highest));
    let can_make = |&total: &i32| {
        let test = Test::Sum { weights: vec![1; cells.len()], total };
        board.constraint(cells.to_vec(), test).can_be_met(&options)
    };
    match end {
        End::Least => (least..=greatest).find(can_make).unwrap_or(least),
        End::Greatest => (least..=greatest).rfind(can_make).unwrap_or(greatest),
    }
}

/// Such as "r1c2 and r1c3 add up to at least 3".
fn bound_in_words<C: Capacity>(board: &Board<C>, cells: &[Cell], end: End, sum: i32) -> String {
    let limit = match end {
        _ if cells.iter().all(|&cell| board.held(cell) != 0) => "",
        End::Least => "at least ",
        End::Greatest => "at most ",
    };
    match cells {
        [only] => format!("{only} is {limit}{sum}"),
        few if few.len() <= 2 * MOST_NAMED => format!("{} add up to {limit}{sum}", and(few)),
        [first, ..] => format!("{} cells from {first} on add up to {limit}{sum}", cells.len()),
        [] => String::new(),
    }
}

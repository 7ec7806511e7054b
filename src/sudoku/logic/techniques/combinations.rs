//! What a cage's combinations leave in its own cells, from the least effort to the most.

use super::{
    Board, Capacity, Digits, and,
    cage::{Cage, MOST_WRITTEN, in_any, written},
    narrowing::Narrowing,
    or, sums,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// A digit is in no combination, or only in those with a digit that no cell can take.
    Sum,
    /// In a cage of two cells, each is the sum less the other.
    Partner,
    /// A digit is only in combinations that the candidates rule out.
    Fit,
    /// Each of a few combinations that has a digit needs it in another cell.
    Arrangement,
    /// The same, with too many combinations to write out.
    Exhaustive,
}

impl Effort {
    pub const ALL: [Self; 5] =
        [Self::Sum, Self::Partner, Self::Fit, Self::Arrangement, Self::Exhaustive];

    /// Whether a cage with this many empty cells is worth the effort.
    pub fn suits(self, cells: usize) -> bool {
        match self {
            Self::Sum => cells > 1,
            Self::Partner => cells == 2,
            Self::Fit | Self::Arrangement | Self::Exhaustive => cells > 2,
        }
    }
}

pub fn narrowing<C: Capacity>(
    board: &Board<C>,
    cage: &Cage<C>,
    effort: Effort,
) -> Option<Narrowing> {
    let after_opening = |found: Narrowing| found.after(&cage.opening(board));
    match (effort, cage.combinations()) {
        (Effort::Partner, _) => sums::by_partner(board, &cage.constraint).map(after_opening),
        (Effort::Sum, Some(all)) => {
            let open = board.digits_in(cage.cells);
            let possible: Vec<Digits> =
                all.iter().copied().filter(|&set| open.covers(set)).collect();
            let is_plain = all.len() <= MOST_WRITTEN && in_any(&possible) != in_any(all) & open;
            if is_plain { by_fit(board, cage, all, &possible) } else { by_sum(board, cage, all) }
        }
        (Effort::Fit, Some(all)) => by_fit(board, cage, all, &cage.fitting(board)?),
        (Effort::Arrangement, Some(_)) => by_arrangement(board, cage),
        (Effort::Fit, None) => sums::by_bounds(board, &cage.constraint).map(after_opening),
        (Effort::Sum | Effort::Arrangement, None) => None,
        (Effort::Exhaustive, _) => {
            sums::by_trying(board, &cage.constraint, "make up the rest").map(after_opening)
        }
    }
}

fn by_sum<C: Capacity>(board: &Board<C>, cage: &Cage<C>, all: &[Digits]) -> Option<Narrowing> {
    let allowed = in_any(all);
    Narrowing::new(board, cage.cells.map(|cell| (cell, allowed)), || match all.len() {
        ..=MOST_WRITTEN => cage.opening_with(board, all),
        _ => {
            let (count, lost) = (cage.cells.len(), or(board.digits_in(cage.cells) - allowed));
            format!(
                "{}. No {count} different digits with that sum include {lost}",
                cage.opening(board)
            )
        }
    })
}

fn by_fit<C: Capacity>(
    board: &Board<C>,
    cage: &Cage<C>,
    all: &[Digits],
    fitting: &[Digits],
) -> Option<Narrowing> {
    let allowed = (fitting.len() <= MOST_WRITTEN).then(|| in_any(fitting))?;
    Narrowing::new(board, cage.cells.map(|cell| (cell, allowed)), || {
        let (left, why) = (written(fitting), cage.why_only(board, fitting));
        match all.len() {
            ..=MOST_WRITTEN => {
                format!("{}. But {why}, which leaves only {left}", cage.opening_with(board, all))
            }
            _ => format!("{}. As {why}, only {left} can make {}", cage.opening(board), cage.sum),
        }
    })
}

fn by_arrangement<C: Capacity>(board: &Board<C>, cage: &Cage<C>) -> Option<Narrowing> {
    let options = board.options_of(&cage.constraint.cells);
    let support = cage.constraint.supported(&options);
    let mut narrowed: Vec<usize> =
        (0..options.len()).filter(|&at| support[at] != options[at]).collect();
    narrowed.sort_by_key(|&at| support[at].len());
    narrowed.first()?;
    let fitting = cage.fitting(board).filter(|sets| sets.len() <= MOST_WRITTEN)?;
    narrowed.into_iter().find_map(|at| {
        let (cell, lost) = (cage.constraint.cells[at], options[at] - support[at]);
        let rests_of = |digit| {
            fitting
                .iter()
                .filter(move |set| set.contains(digit))
                .map(move |&set| set - Digits::only(digit))
        };
        let rests: Vec<Digits> = lost.flat_map(rests_of).collect();
        let is_short = (1..=MOST_WRITTEN).contains(&rests.len());
        Narrowing::new(board, is_short.then_some((cell, support[at])), || {
            format!(
                "{}. With {} in {cell}, {} would have to be {}, which their candidates don't allow",
                cage.opening_with_fitting(board, &fitting),
                or(lost),
                and(cage.cells - cell.into()),
                written(&rests),
            )
        })
    })
}

//! A strategy as pseudo-code with the present line lit, and the stack of open guesses.

use crate::{
    picture::Layout,
    sudoku::{
        search::{
            CellOrder, Propagation, Strategy, ValueOrder,
            view::{DeadEndKind, Moment, MoveReason},
        },
        words,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Indented with spaces.
    pub text: &'static str,
    /// What a textbook calls it, if anything.
    pub term: &'static str,
    pub light: Option<Light>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Light {
    /// The line that made the last move.
    Move,
    /// The line that finds this board to be a dead end.
    DeadEnd,
}

pub fn lines(strategy: Strategy, is_steered: bool, moment: &Moment, is_solved: bool) -> Vec<Line> {
    let plain = |text, term| Line { text, term, light: None };
    let lit = |text, term, is_lit: bool, light| Line { text, term, light: is_lit.then_some(light) };
    let making = |text, term, reason| {
        lit(text, term, moment.reason == Some(reason) && !is_solved, Light::Move)
    };
    let failing =
        |text, term, kind| lit(text, term, moment.dead_end_kind == Some(kind), Light::DeadEnd);
    let [looks_ahead, fills_cells, asks_places] =
        [Propagation::ForwardChecking, Propagation::NakedSingles, Propagation::HiddenSingles]
            .map(|level| strategy.propagation >= level);
    let looks_ahead = looks_ahead || is_steered;
    let cell = match strategy.cell_order {
        CellOrder::First => "  cell ← the first empty one",
        CellOrder::FewestCandidates => "  cell ← fewest candidates",
        CellOrder::MostCrowded => "  cell ← most crowded",
        CellOrder::FewestThenCrowded => "  cell ← fewest, then crowded",
        CellOrder::HighestDegree => "  cell ← most empty peers",
    };
    let cell = match is_steered {
        true => plain("  cell ← your choice", ""),
        false => plain(cell, strategy.cell_order.textbook_name()),
    };
    let digits = match strategy.value_order {
        _ if is_steered => plain("  for each candidate, in your order:", ""),
        ValueOrder::LowFirst => plain("  for each candidate, low first:", "its domain"),
        ValueOrder::LeastConstraining => plain("  for each, least constraining first:", "LCV"),
    };
    // Without a look ahead, a cell with no candidate is only a loop with nothing to try.
    let is_spent =
        moment.dead_end_kind.is_some_and(|kind| kind == DeadEndKind::AllTried || !looks_ahead);
    let all = [
        (true, lit("search():", "", moment.reason.is_none() && !is_solved, Light::Move)),
        (true, lit("  if the grid is full: done", "", is_solved, Light::Move)),
        (
            looks_ahead,
            failing(
                "  if a cell has no candidate: fail",
                "forward checking",
                DeadEndKind::NoCandidate,
            ),
        ),
        (asks_places, failing("  if a digit has no place: fail", "", DeadEndKind::NoPlace)),
        (
            fills_cells,
            making(
                "  if a cell has one: fill it, repeat",
                "propagation",
                MoveReason::OnlyCandidate,
            ),
        ),
        (
            asks_places,
            making("  if a digit has one: fill it, repeat", "propagation", MoveReason::OnlyPlace),
        ),
        (true, cell),
        (true, digits),
        (true, making("    guess it, and search()", "", MoveReason::Guess)),
        (true, making("    take it back", "backtracking", MoveReason::Backtrack)),
        (true, lit("  fail", "", is_spent, Light::DeadEnd)),
    ];
    all.into_iter().filter_map(|(is_there, line)| is_there.then_some(line)).collect()
}

/// One guess that stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Open {
    pub depth: usize,
    /// "r1c2 = 4".
    pub guess: String,
    /// "then 7 or 9".
    pub rest: String,
}

/// The latest is first.
pub fn stack(moment: &Moment, layout: &Layout) -> Vec<Open> {
    let guesses = moment.trail.iter().filter(|placed| placed.guessed).zip(&moment.untried);
    let mut stack: Vec<Open> = (1..)
        .zip(guesses)
        .map(|(depth, (placed, untried))| {
            let untried = words::list(untried, "or");
            Open {
                depth,
                guess: format!("{} = {}", layout.name(placed.cell.into()), placed.digit),
                rest: if untried.is_empty() {
                    "its last try".into()
                } else {
                    format!("then {untried}")
                },
            }
        })
        .collect();
    stack.reverse();
    stack
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::*;

    #[test]
    fn one_line_makes_each_move_and_one_stops_each_dead_end() {
        let checking = Strategy {
            propagation: Propagation::ForwardChecking,
            value_order: ValueOrder::LeastConstraining,
            ..Strategy::FEWEST_CANDIDATES
        };
        for strategy in Strategy::ALL.into_iter().chain([checking]) {
            let timeline = recorded(escargot(), strategy);
            for at in 0..200 {
                let moment = timeline.frame(at).moment(&escargot());
                let lines = lines(strategy, false, &moment, false);
                let lit = |light| lines.iter().filter(|line| line.light == Some(light)).count();
                assert_eq!(
                    [Light::Move, Light::DeadEnd].map(lit),
                    [1, moment.dead_end.is_some().into()]
                );
            }
        }
    }

    #[test]
    fn the_stack_has_each_guess_and_what_is_left_to_try() {
        let moment = recorded(easy(), Strategy::BACKTRACKING).frame(5).moment(&easy());
        let told: Vec<String> = stack(&moment, &Layout::boxed(3, 3))
            .iter()
            .map(|open| format!("{} {}, {}", open.depth, open.guess, open.rest))
            .collect();
        assert_eq!((&*told[0], &*told[4]), ("5 r1c8 = 9, its last try", "1 r1c3 = 1, then 2 or 4"));
        let lit = lines(Strategy::BACKTRACKING, false, &moment, false)
            .into_iter()
            .filter(|line| line.light.is_some());
        assert!(lit.map(|line| line.text.trim()).eq(["guess it, and search()", "fail"]));
    }
}

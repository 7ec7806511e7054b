//! A strategy as pseudo-code with the present line lit, and the stack of open guesses.

use crate::{
    picture::Layout,
    sudoku::{
        Digits,
        search::{
            Strategy,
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

pub fn lines(strategy: Strategy, moment: &Moment, is_solved: bool) -> Vec<Line> {
    let plain = |text, term| Line { text, term, light: None };
    let lit = |text, term, is_lit: bool, light| Line { text, term, light: is_lit.then_some(light) };
    let making = |text, term, reason| {
        lit(text, term, moment.reason == Some(reason) && !is_solved, Light::Move)
    };
    let failing =
        |text, term, kind| lit(text, term, moment.dead_end_kind == Some(kind), Light::DeadEnd);
    let (looks_ahead, asks_places) =
        (strategy != Strategy::Backtracking, strategy == Strategy::HiddenSingles);
    let choice = match strategy {
        Strategy::Backtracking => plain("  cell ← the first empty one", "static order"),
        Strategy::FewestCandidates => {
            plain("  cell ← fewest candidates", "minimum remaining values")
        }
        Strategy::MostCrowded => plain("  cell ← most crowded", "lowest degree"),
        Strategy::HiddenSingles => {
            plain("  cell ← fewest, then most crowded", "MRV, then lowest degree")
        }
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
            looks_ahead,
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
        (true, choice),
        (true, plain("  for each candidate of cell:", "its domain")),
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
    let guesses = moment.trail.iter().filter(|placed| placed.guessed).zip(&moment.options);
    let mut stack: Vec<Open> = (1..)
        .zip(guesses)
        .map(|(depth, (placed, &options))| {
            let untried = words::list(Digits(options).filter(|&digit| digit > placed.digit), "or");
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
        for strategy in Strategy::ALL {
            let timeline = recorded(escargot(), strategy);
            for at in 0..200 {
                let moment = timeline.frame(at).moment(&escargot());
                let lines = lines(strategy, &moment, false);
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
        let moment = recorded(easy(), Strategy::Backtracking).frame(5).moment(&easy());
        let told: Vec<String> = stack(&moment, &Layout::boxed(3, 3))
            .iter()
            .map(|open| format!("{} {}, {}", open.depth, open.guess, open.rest))
            .collect();
        assert_eq!((&*told[0], &*told[4]), ("5 r1c8 = 9, its last try", "1 r1c3 = 1, then 2 or 4"));
        let lit = lines(Strategy::Backtracking, &moment, false)
            .into_iter()
            .filter(|line| line.light.is_some());
        assert!(lit.map(|line| line.text.trim()).eq(["guess it, and search()", "fail"]));
    }
}

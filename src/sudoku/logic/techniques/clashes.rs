//! A cage among its neighbours: a digit that it must have, and a combination that they can't spare.

use super::{
    Board, Capacity, Cells, Collector, Digits, Rating, Step, Technique, and,
    cage::{Cage, MOST_WRITTEN, in_any, in_every, written},
    each,
    equation::Equation,
    narrowing::Narrowing,
    or,
};
use crate::sudoku::variant::conditions::Test;

const LOCKED: Rating = Rating(27);
const CLASH: Rating = Rating(39);
const WITH_HIDDEN_CAGES: Rating = Rating(55);
const LARGEST_HIDDEN_CAGE: usize = 5;

/// A cage, with the combinations that its candidates allow.
struct Fitted<'a, C: Capacity> {
    cage: Cage<'a, C>,
    sets: Vec<Digits>,
}

fn fitted<'a, C: Capacity>(
    board: &Board<C>,
    cages: impl Iterator<Item = Cage<'a, C>>,
) -> impl Iterator<Item = Fitted<'a, C>> {
    cages.filter_map(|cage| Some(Fitted { sets: cage.fitting(board)?, cage }))
}

fn drawn<C: Capacity>(board: &Board<C>) -> impl Iterator<Item = Fitted<'_, C>> {
    fitted(board, Cage::drawn(board, |cells| cells > 1))
}

pub fn locked_digits<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let short = drawn(board).filter(|own| own.sets.len() <= MOST_WRITTEN);
    out.offer_in_turn(short.filter_map(|own| own.locked_digit(board, LOCKED)));
}

pub fn between_cages<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let all: Vec<Fitted<C>> = drawn(board).collect();
    out.offer_in_turn(all.iter().filter_map(|own| {
        own.locked_digit(board, CLASH).or_else(|| own.clash(board, all.iter(), CLASH))
    }));
}

pub fn with_hidden_cages<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let mut hidden: Vec<Fitted<C>> = Vec::new();
    for equation in Equation::all(board, LARGEST_HIDDEN_CAGE).filter(|one| !one.is_mixed()) {
        let cells = equation.cells();
        if cells.len() > 1 && hidden.iter().all(|known| known.cage.cells != cells) {
            hidden.extend(fitted(board, [Cage::hidden(board, equation)].into_iter()));
        }
    }
    let (drawn, rating): (Vec<Fitted<C>>, _) = (drawn(board).collect(), WITH_HIDDEN_CAGES);
    out.offer_in_turn(hidden.iter().filter_map(|own| {
        own.locked_digit(board, rating).or_else(|| own.clash(board, drawn.iter(), rating))
    }));
    out.offer_in_turn(drawn.iter().filter_map(|own| own.clash(board, hidden.iter(), rating)));
}

impl<C: Capacity> Fitted<'_, C> {
    fn locked_digit(&self, board: &Board<C>, rating: Rating) -> Option<Step> {
        self.pointing(board, rating).or_else(|| self.claiming(board, rating))
    }

    /// Every combination has a digit, so no cell that sees all its places can.
    fn pointing(&self, board: &Board<C>, rating: Rating) -> Option<Step> {
        let Self { cage, sets } = self;
        let places = |digit| board.places(digit) & cage.cells;
        let targets = |digit| board.common_peers(places(digit)) & board.places(digit);
        let digits: Digits = in_every(sets).filter(|&digit| !targets(digit).is_empty()).collect();
        // Digits that have the same places make one step.
        let first = places(digits.into_iter().next()?);
        let digits: Digits = digits.filter(|&digit| places(digit) == first).collect();
        let (every, it) = (
            if sets.len() == 1 { "That" } else { "Each of those" },
            if digits.len() == 1 { "it" } else { "them" },
        );
        let reason = format!(
            "{}. {every} puts the {} in {}, so no cell that sees {} can have {it}",
            cage.opening_with_fitting(board, sets),
            and(digits),
            if digits.len() == first.len() { and(first) } else { or(first) },
            ["that", "both", "them all"][first.len().min(3) - 1],
        );
        let eliminated = digits.flat_map(|digit| each(targets(digit), digit)).collect();
        Some(cage.shown_in(
            board,
            Step::eliminating(Technique::LockedInCage, rating, reason, eliminated),
        ))
    }

    /// A unit's places for a digit are all in the cage, so its combination has that digit.
    fn claiming(&self, board: &Board<C>, rating: Rating) -> Option<Step> {
        let Self { cage, sets } = self;
        let units = board.units().filter(|&unit| board.cells_of(unit).intersects(cage.cells));
        let mut places =
            units.flat_map(|unit| (in_any(sets) - in_every(sets)).map(move |digit| (unit, digit)));
        places.find_map(|(unit, digit)| {
            let places = board.places_in(unit, digit);
            if places.is_empty() || !cage.cells.covers(places) {
                return None;
            }
            let why = || format!("But the {digit} of {unit} must go in {}", or(places));
            let found = self.keeping(board, |set| set.contains(digit), why)?;
            Some(
                cage.shown_in(board, found.step(board, Technique::LockedInCage, rating))
                    .needing([unit]),
            )
        })
    }

    /// Drops the combinations that would leave nothing for a cell, or for one of `others`.
    fn clash<'a>(
        &self,
        board: &Board<C>,
        mut others: impl Iterator<Item = &'a Fitted<'a, C>>,
        rating: Rating,
    ) -> Option<Step> {
        let Self { cage, sets } = self;
        let seeing = board.common_peers(cage.cells) & board.empty();
        let finished = |found: Narrowing| {
            cage.shown_in(board, found.step(board, Technique::ClashingCages, rating))
        };
        let fatal = |spares: &dyn Fn(Digits) -> bool| {
            let failed: Vec<Digits> = sets.iter().copied().filter(|&set| !spares(set)).collect();
            if failed.len() <= MOST_WRITTEN { written(&failed) } else { "many of the ways".into() }
        };
        let by_cell = seeing.into_iter().find_map(|cell| {
            let own = board.candidates(cell);
            let spares = |set: Digits| !set.covers(own);
            let why = || {
                format!(
                    "But {} would leave nothing for {cell}, which is {}",
                    fatal(&spares),
                    or(own)
                )
            };
            let found = self.keeping(board, spares, why)?;
            Some(finished(found).showing(board, cell.into(), Digits::ANY))
        });
        by_cell.or_else(|| {
            others.find_map(|other| {
                let near: Cells<C> = other.cage.cells & seeing;
                near.first()?;
                let spares = |set: Digits| {
                    let left = |cell| board.candidates(cell) - set.when(near.contains(cell));
                    other
                        .cage
                        .constraint
                        .can_be_met(&other.cage.cells.map(left).collect::<Vec<_>>())
                };
                let why = || match (other.cage.name(board), fatal(&spares)) {
                    (name, fatal) if other.cage.is_hidden() => {
                        format!(
                            "{}. So {fatal} would leave nothing for {name}",
                            other.cage.opening_with_fitting(board, &other.sets)
                        )
                    }
                    (name, fatal) if other.sets.len() <= MOST_WRITTEN => {
                        format!(
                            "But {fatal} would leave nothing for {name}, which needs {}",
                            written(&other.sets)
                        )
                    }
                    (name, fatal) => format!("But {fatal} would leave no way to fill {name}"),
                };
                let mut step = finished(self.keeping(board, spares, why)?);
                // The rule of 45 is checked by its area, so that comes first.
                if other.cage.is_hidden() {
                    (step.focus, step.uses) = (None, Vec::new());
                    return Some(cage.shown_in(board, other.cage.shown_in(board, step)));
                }
                Some(other.cage.shown_in(board, step))
            })
        })
    }

    /// What is left in the cage if it must be one of the combinations that `keeps` accepts.
    fn keeping(
        &self,
        board: &Board<C>,
        keeps: impl Fn(Digits) -> bool,
        why: impl Fn() -> String,
    ) -> Option<Narrowing> {
        let Self { cage, sets } = self;
        let kept: Vec<Digits> = sets.iter().copied().filter(|&set| keeps(set)).collect();
        if kept.len() == sets.len() || kept.is_empty() {
            return None;
        }
        let reason = |ending: &str| {
            let left =
                if kept.len() <= MOST_WRITTEN { written(&kept) } else { "the other ways".into() };
            format!(
                "{}. {}. That leaves {left}{ending}",
                cage.opening_with_fitting(board, sets),
                why()
            )
        };
        let allowed = in_any(&kept);
        Narrowing::new(board, cage.cells.map(|cell| (cell, allowed)), || reason("")).or_else(|| {
            let constraint = board.constraint(cage.cells.collect(), Test::OneOf(kept.clone()));
            let support = constraint.supported(&board.options_of(&constraint.cells));
            Narrowing::new(board, cage.cells.zip(support), || {
                reason(", to be fitted to the candidates")
            })
        })
    }
}

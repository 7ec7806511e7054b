//! The steps that one drawn cage gives by itself.

use super::{
    Board, Candidate, Capacity, Collector, Rating, Step, Technique,
    cage::{Cage, MOST_WRITTEN, in_every},
    combinations::{self, Effort},
};
use crate::sudoku::words;

const LAST_CELL: Rating = Rating(15);
const ONLY_PLACE: Rating = Rating(21);

pub fn last_cells<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    out.offer_in_turn(Cage::drawn(board, |cells| cells == 1).filter_map(|cage| {
        let step = filling(board, &cage, Technique::LastInCage, LAST_CELL)?;
        match &step.focus {
            Some(whole) if whole.cells.len() == 1 => {
                let text = format!(
                    "{} has one cell, so {}.",
                    words::capitalised(&whole.name),
                    step.place[0]
                );
                Some(Step { text, ..step })
            }
            _ => Some(step),
        }
    }));
}

/// Fills a cage that has one empty cell.
pub fn filling<C: Capacity>(
    board: &Board<C>,
    cage: &Cage<C>,
    technique: Technique,
    rating: Rating,
) -> Option<Step> {
    let (cell, digit) = (cage.cells.single()?, u8::try_from(cage.sum).ok()?);
    let placed = board.candidates(cell).contains(digit).then_some(Candidate { cell, digit })?;
    let step = Step::new(technique, rating, format!("{}. So {placed}.", cage.opening(board)));
    Some(cage.shown_in(board, Step { place: vec![placed], ..step }))
}

pub fn combinations<C: Capacity>(board: &Board<C>, effort: Effort, out: &mut Collector) {
    let rating = Rating(match effort {
        Effort::Sum => 16,
        Effort::Partner => 18,
        Effort::Fit => 22,
        Effort::Arrangement => 29,
        Effort::Exhaustive => 35,
    });
    out.offer_in_turn(Cage::drawn(board, |cells| effort.suits(cells)).filter_map(|cage| {
        let found = combinations::narrowing(board, &cage, effort)?;
        Some(cage.shown_in(board, found.step(board, Technique::CageCombinations, rating)))
    }));
}

/// A digit that every combination has, and only one cell can take.
pub fn only_places<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    out.offer_in_turn(Cage::drawn(board, |cells| cells > 1).filter_map(|cage| {
        let fitting = cage.fitting(board).filter(|sets| sets.len() <= MOST_WRITTEN)?;
        let only_place =
            |digit| Some(Candidate { cell: (board.places(digit) & cage.cells).single()?, digit });
        let placed = in_every(&fitting).find_map(only_place)?;
        let opening = cage.opening_with_fitting(board, &fitting);
        let reason = format!(
            "{opening}. That needs the digit {}, and only one cell can take it",
            placed.digit
        );
        Some(
            cage.shown_in(
                board,
                Step::placing(Technique::LockedInCage, ONLY_PLACE, reason, placed),
            ),
        )
    }));
}

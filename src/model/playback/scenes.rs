//! The picture of one moment of a search, or of one step of logic.

use std::ops::Range;

use super::proof::{ProofPlace, ProofReader};
use crate::{
    picture::{Decoration, HOTTEST, Look, Mark, Origin, Picture, Shade, Stress, TURNS},
    sudoku::{
        Cell, Cells, Digits, Grid,
        logic::{
            Link, Position, Step, Technique,
            proof::{Claim, Proof},
        },
        search::{
            DeadEnd,
            view::{CitedRule, Moment, Placement},
        },
        words,
    },
};

/// What is drawn of a search, beyond its digits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aids {
    pub candidates: bool,
    pub heat: bool,
    /// The pseudo-code and the stack stand beside the board.
    pub code: bool,
    /// Nothing gives away the moves after the present one.
    pub hides_future: bool,
}

/// In a proof, the links to any statement before the last so many are faint.
const RECENT_STATEMENTS: usize = 3;

/// Draws a moment over a picture of the clues. A backtrack still shows the board that failed, with
/// its dead end and the digits being removed.
pub fn of_moment(mut picture: Picture, moment: &Moment, aids: Aids) -> Picture {
    let mut depth = 0;
    for placed in &moment.trail {
        depth += u16::from(placed.guessed);
        let origin = if placed.guessed { Origin::Guessed { depth } } else { Origin::Forced };
        picture.looks[usize::from(placed.cell)] = Look::of(placed.digit, origin);
    }
    if let Some(latest) = moment.latest() {
        picture.looks[usize::from(latest.cell)].mark = Some(Mark::Latest);
    }
    unwind(&mut picture, &moment.undone);
    picture.mark_each(&moment.stuck, Mark::DeadEnd);
    if aids.heat {
        show_heat(&mut picture, &moment.rewrites, aids);
    }
    if aids.candidates {
        let both = picture.looks.iter_mut().zip(&moment.candidates);
        both.for_each(|(look, &bits)| look.candidates = Digits(bits));
    }
    picture
}

/// Marks the cells and the rule that caused the dead end or, if there is none, the latest move.
pub fn show_causes(picture: &mut Picture, moment: &Moment) {
    for &cell in &moment.causes {
        picture.looks[cell].mark.get_or_insert(Mark::Cause);
    }
    moment.cited_rule.iter().for_each(|cited_rule| light(picture, cited_rule));
}

pub fn light(picture: &mut Picture, CitedRule { rule, cells, .. }: &CitedRule) {
    cells.iter().for_each(|&cell| picture.looks[cell].shade = Some(Shade::Rule));
    picture.stressed.extend(rule.map(|figure| (figure, Stress::Lit)));
}

/// The digit placed last goes first, and the guess itself last.
fn unwind(picture: &mut Picture, undone: &[Placement]) {
    let Some((guess, forced)) = undone.split_first() else { return };
    picture.looks[usize::from(guess.cell)].mark = Some(Mark::TakenBack(guess.digit));
    for (place, placed) in forced.iter().rev().enumerate() {
        let turn = (place * usize::from(TURNS) / forced.len()) as u8;
        picture.looks[usize::from(placed.cell)].mark =
            Some(Mark::Unwound { value: placed.digit, turn });
    }
}

/// Shades each cell by its count, on a square-root scale up to the greatest.
fn show_heat(picture: &mut Picture, counts: &[u32], aids: Aids) {
    let most = f64::from(counts.iter().copied().max().unwrap_or(0));
    for (cell, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
        let share = (f64::from(count) / most).sqrt();
        picture.looks[cell].heat = (share * f64::from(HOTTEST)).ceil() as u8;
        // A caption would run into the candidates of an empty cell.
        if !aids.candidates || picture.looks[cell].value.is_some() {
            let text = words::short_number(count.into());
            picture.decorations.push(Decoration::Caption { cell, text });
        }
    }
}

/// The last of `steps`, on the board that the others have left.
pub fn of_steps(clues: &Grid, steps: &[Step], told: ProofPlace, with_candidates: bool) -> Picture {
    let (mut picture, mut position) = (Picture::of_clues(clues), Position::of(clues));
    let Some((last, earlier)) = steps.split_last() else {
        if with_candidates {
            show_candidates(&mut picture, &position);
        }
        return picture;
    };
    for step in earlier {
        position.apply(step);
        place(&mut picture, step);
    }
    show_step(&mut picture, &position, ProofReader { step: last, told }, with_candidates);
    picture
}

/// A digit found by trial is a guess, numbered after those already on the board.
fn place(picture: &mut Picture, step: &Step) {
    let guesses = picture.looks.iter().filter(|look| matches!(look.origin, Origin::Guessed { .. }));
    let origin = match step.technique {
        Technique::Trial => Origin::Guessed { depth: guesses.count() as u16 + 1 },
        _ => Origin::Forced,
    };
    for placed in &step.place {
        picture[placed.cell] = Look::of(placed.digit.get(), origin);
    }
}

/// A single is caused by the digits that rule out all else, as in a search.
fn causes_of(step: &Step, position: &Position) -> Cells {
    let without_it = match (step.technique, step.place.first(), step.unit) {
        (Technique::HiddenSingle, Some(placed), Some(unit)) => DeadEnd::NoPlace(unit, placed.digit),
        (Technique::NakedSingle, Some(placed), _) => DeadEnd::NoCandidate(placed.cell),
        _ => return step.cells,
    };
    without_it.witnesses(position.grid())
}

/// Draws a step over `position`, the one before it. A step that depends on candidates shows them
/// all, whether or not they are asked for.
pub fn show_step(
    picture: &mut Picture,
    position: &Position,
    reading: ProofReader,
    with_candidates: bool,
) {
    let step = reading.step;
    if with_candidates || !step.pattern.is_empty() {
        show_candidates(picture, position);
    }
    if let Some((proof, told)) = reading.so_far() {
        picture.decorations.extend(reading.given().map(claimed));
        return show_case(picture, proof, told);
    }
    if step.proof.is_none() && step.sets.is_empty() {
        picture.mark(causes_of(step, position), Mark::Cause);
    }
    picture.decorations.extend(Cell::all().filter_map(|cell| set_letters(step, cell)));
    place(picture, step);
    picture.mark(step.place.iter().map(|placed| placed.cell).collect(), Mark::Latest);
    // A proof's links are drawn only as they are told.
    if step.proof.is_none() {
        let ringed = step
            .pattern
            .iter()
            .filter(|one| picture[one.cell].value.is_none() && !step.eliminate.contains(one));
        let rings: Vec<_> = ringed.map(|&one| Decoration::Ring(one.into())).collect();
        picture
            .decorations
            .extend(rings.into_iter().chain(step.links.iter().map(|&link| arrow(link, false))));
    }
    picture.decorations.extend(step.eliminate.iter().map(|&one| Decoration::Strike(one.into())));
}

/// Sets may overlap, so a cell can have two.
fn set_letters(step: &Step, cell: Cell) -> Option<Decoration> {
    let own = step.sets.iter().zip('A'..).filter(|(set, _)| set.contains(cell));
    let text: String = own.map(|(_, letter)| letter).collect();
    (!text.is_empty()).then(|| Decoration::Letter { cell: cell.index(), text })
}

/// A step at a glance, for a small picture: no candidates but its own, and a chain's first links.
#[cfg(feature = "ssr")]
pub fn sketch_step(picture: &mut Picture, position: &Position, step: &Step) {
    const STATEMENTS: usize = 12;
    let first_case = step.proof.as_ref().map_or(0, |proof| proof.cases()[0].end.min(STATEMENTS));
    let reading = ProofReader { step, told: ProofPlace::outer(first_case) };
    show_step(picture, position, reading, false);
    let pattern = &step.pattern[..if first_case > 0 { first_case } else { step.pattern.len() }];
    for cell in Cell::all() {
        let own = pattern.iter().chain(&step.eliminate).filter(|one| one.cell == cell);
        let digits: crate::sudoku::Candidates = own.map(|one| one.digit).collect();
        picture[cell].candidates = digits.into();
    }
}

/// The statements told so far, with the latest one's cell shaded and its causes underlined.
fn show_case(picture: &mut Picture, proof: &Proof, told: Range<usize>) {
    let (statements, latest) = (proof.statements(), &proof.statements()[told.end - 1]);
    picture.mark(
        latest.from.iter().map(|&at| statements[at].claim.candidate.cell).collect(),
        Mark::Cause,
    );
    picture[latest.claim.candidate.cell].shade = Some(Shade::SameValue);
    let claims = statements[told.clone()].iter().map(|statement| claimed(statement.claim));
    let recent = told.end.saturating_sub(RECENT_STATEMENTS).max(told.start);
    let earlier = proof.links(told.start..recent).map(|link| arrow(link, true));
    let links = earlier.chain(proof.links(recent..told.end).map(|link| arrow(link, false)));
    picture.decorations.extend(claims.chain(links));
}

fn claimed(Claim { candidate, is_true }: Claim) -> Decoration {
    Decoration::Claim { spot: candidate.into(), is_true }
}

fn arrow(Link { from, to, is_strong }: Link, is_faint: bool) -> Decoration {
    Decoration::Arrow { from: from.into(), to: to.into(), is_strong, is_faint }
}

fn show_candidates(picture: &mut Picture, position: &Position) {
    for cell in Cell::all() {
        picture[cell].candidates = position.candidates(cell).into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::testing::{easy, escargot, recorded, steps_of},
        sudoku::search::{Frame, Move, Reason, Strategy},
    };

    fn of_frame(clues: &Grid, frame: &Frame, aids: Aids) -> Picture {
        of_moment(Picture::of_clues(clues), &frame.moment(clues), aids)
    }

    fn dead_end_shown(frame: &Frame) -> Option<DeadEnd> {
        match frame.last {
            Some(Move { reason: Reason::DeadEnd(left_behind), .. }) => Some(left_behind),
            _ => frame.dead_end,
        }
    }

    #[test]
    fn a_dead_end_is_told_and_then_why_the_guess_failed() {
        let timeline = recorded(easy(), Strategy::BACKTRACKING);
        assert_eq!(
            [0, 5, 6].map(|at| timeline.frame(at).moment(&easy()).sentence),
            [
                "The clues, before any move.",
                "Guess 9 in r1c8, its only candidate (depth 5). Nothing fits r1c9: a dead end.",
                "The guess 9 in r1c8 failed: it left nothing to fit r1c9. Take it back. \
                 It was that cell's last try.",
            ]
        );
    }

    #[test]
    fn no_candidate_contradicts_the_dead_end_on_show() {
        let mut checked = 0;
        for strategy in [Strategy::MOST_CROWDED, Strategy::HIDDEN_SINGLES] {
            let timeline = recorded(escargot(), strategy);
            for frame in (0..timeline.counts().moves()).map(|at| timeline.frame(at)) {
                let picture =
                    of_frame(&escargot(), &frame, Aids { candidates: true, ..Aids::default() });
                let (cells, ruled_out): (Cells, Vec<u8>) = match dead_end_shown(&frame) {
                    Some(DeadEnd::NoCandidate(cell)) => (cell.into(), (1..=9).collect()),
                    Some(DeadEnd::NoPlace(unit, digit)) => (unit.cells(), vec![digit.get()]),
                    _ => continue,
                };
                let mut listed = cells.flat_map(|cell| picture[cell].candidates);
                assert!(!listed.any(|value| ruled_out.contains(&value)), "{frame:?}");
                checked += 1;
            }
        }
        assert!(checked > 100);
    }

    #[test]
    fn a_backtrack_unwinds_its_digits_latest_first() {
        let timeline = recorded(escargot(), Strategy::MOST_CROWDED);
        let at = (0..).find(|&at| timeline.frame(at).undone.len() > 3).unwrap();
        let (before, after) = (timeline.frame(at - 1), timeline.frame(at));
        let picture = of_frame(&escargot(), &after, Aids::default());
        let turns: Vec<u8> = (before.trail[after.trail.len()..].iter())
            .map(|placed| match picture[placed.cell].mark {
                Some(Mark::TakenBack(value)) if value == placed.digit.get() => TURNS,
                Some(Mark::Unwound { value, turn }) if value == placed.digit.get() => turn,
                other => panic!("{other:?}"),
            })
            .collect();
        assert_eq!((turns[0], turns[turns.len() - 1]), (TURNS, 0));
        assert!(turns.is_sorted_by(|a, b| a >= b));
        assert_eq!(picture.digits(), after.grid(&escargot()));
    }

    #[test]
    fn a_digit_found_by_trial_stays_a_guess() {
        let steps = steps_of(Grid::EMPTY);
        let picture = of_steps(&Grid::EMPTY, &steps, ProofPlace::NOTHING, false);
        assert!(picture.digits().is_full());
        let trials = steps.iter().filter(|step| step.technique == Technique::Trial);
        let kinds: Vec<Origin> = trials.map(|step| picture[step.place[0].cell].origin).collect();
        assert_eq!(kinds[..2], [Origin::Guessed { depth: 1 }, Origin::Guessed { depth: 2 }]);
    }
}

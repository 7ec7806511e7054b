//! The picture of one moment of a search, or of one step of logic.

use std::ops::Range;

use super::reading::{Reading, Told};
use crate::sudoku::{
    Cell, Cells, Grid,
    logic::{
        Link, Position, Step, Technique,
        proof::{Claim, Proof},
    },
    picture::{Decoration, HOTTEST, Kind, Look, Mark, Picture, Shade, TURNS},
    search::{DeadEnd, Frame, Move, Placement, Reason},
    words,
};

/// What is drawn of a search, beyond its digits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aids {
    pub candidates: bool,
    pub heat: bool,
}

/// Clues with their clashes marked.
pub fn of_clues(clues: &Grid) -> Picture {
    let mut picture = Picture::of_clues(clues);
    picture.mark(clues.clashing_cells(), Mark::Clash);
    picture
}

/// A backtrack still shows the board that failed: its dead end, and its digits as they go.
pub fn of_frame(clues: &Grid, frame: &Frame, aids: Aids) -> Picture {
    let mut picture = Picture::of_clues(clues);
    let mut depth = 0;
    for placed in &frame.trail {
        depth += u8::from(placed.guessed);
        let kind = if placed.guessed { Kind::Guessed { depth } } else { Kind::Forced };
        picture[placed.cell] = Look::of(placed.digit.get(), kind);
    }
    match frame.last {
        Some(Move { reason: Reason::DeadEnd(_), .. }) => unwind(&mut picture, &frame.undone),
        Some(last) => picture[last.cell].mark = Some(Mark::Latest),
        None => {}
    }
    let drawn = drawn_digits(clues, frame);
    let stuck = match dead_end_shown(frame) {
        Some(DeadEnd::NoCandidate(cell) | DeadEnd::AllTried(cell)) => cell.into(),
        Some(DeadEnd::NoPlace(unit, _)) => unit.cells() - drawn.filled(),
        None => Cells::NONE,
    };
    picture.mark(stuck, Mark::DeadEnd);
    if aids.heat {
        show_heat(&mut picture, &frame.rewrites, aids);
    }
    if aids.candidates {
        for cell in !drawn.filled() {
            picture[cell].candidates = drawn.candidates(cell).into();
        }
    }
    picture
}

/// Marks the cells that caused the dead end or, if there is none, the latest move.
pub fn show_causes(picture: &mut Picture, clues: &Grid, frame: &Frame) {
    let causes = match dead_end_shown(frame) {
        Some(dead_end) => dead_end.witnesses(&drawn_digits(clues, frame)),
        None => frame.witnesses(clues),
    };
    for cell in causes {
        picture[cell].mark.get_or_insert(Mark::Cause);
    }
}

fn dead_end_shown(frame: &Frame) -> Option<DeadEnd> {
    match frame.last {
        Some(Move { reason: Reason::DeadEnd(left_behind), .. }) => Some(left_behind),
        _ => frame.dead_end,
    }
}

/// The digits on the board, with those that a backtrack is taking off it.
fn drawn_digits(clues: &Grid, frame: &Frame) -> Grid {
    let put_back = |grid: Grid, placed: &Placement| grid.with(placed.cell, Some(placed.digit));
    frame.undone.iter().fold(frame.grid(clues), put_back)
}

/// The digit placed last goes first, and the guess itself last.
fn unwind(picture: &mut Picture, undone: &[Placement]) {
    let Some((guess, forced)) = undone.split_first() else { return };
    picture[guess.cell].mark = Some(Mark::TakenBack(guess.digit.get()));
    for (place, placed) in forced.iter().rev().enumerate() {
        let turn = (place * usize::from(TURNS) / forced.len()) as u8;
        picture[placed.cell].mark = Some(Mark::Unwound { value: placed.digit.get(), turn });
    }
}

/// Shades each cell by its count, on a square-root scale up to the greatest.
fn show_heat(picture: &mut Picture, counts: &[u32], aids: Aids) {
    let most = f64::from(counts.iter().copied().max().unwrap_or(0));
    for (cell, &count) in Cell::all().zip(counts).filter(|&(_, &count)| count > 0) {
        let share = (f64::from(count) / most).sqrt();
        picture[cell].heat = (share * f64::from(HOTTEST)).ceil() as u8;
        // A caption would run into the candidates of an empty cell.
        if !aids.candidates || picture[cell].value.is_some() {
            let text = words::short_number(count.into());
            picture.decorations.push(Decoration::Caption { cell: cell.index(), text });
        }
    }
}

/// The last of `steps`, on the board that the others have left.
pub fn of_steps(clues: &Grid, steps: &[Step], told: Told, with_candidates: bool) -> Picture {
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
    show_step(&mut picture, &position, Reading { step: last, told }, with_candidates);
    picture
}

/// A digit found by trial is a guess, numbered after those already on the board.
fn place(picture: &mut Picture, step: &Step) {
    let guesses = picture.looks.iter().filter(|look| matches!(look.kind, Kind::Guessed { .. }));
    let kind = match step.technique {
        Technique::Trial => Kind::Guessed { depth: guesses.count() as u8 + 1 },
        _ => Kind::Forced,
    };
    for placed in &step.place {
        picture[placed.cell] = Look::of(placed.digit.get(), kind);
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

/// Draws a step over `position`, the one before it. A step that turns on candidates shows them
/// all, whether or not they are asked for.
pub fn show_step(
    picture: &mut Picture,
    position: &Position,
    reading: Reading,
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
        picture.decorations.extend(rings.into_iter().chain(step.links.iter().copied().map(arrow)));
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
    let reading = Reading { step, told: Told::outer(first_case) };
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
    picture.decorations.extend(claims.chain(proof.links(told).map(arrow)));
}

fn claimed(Claim { candidate, is_true }: Claim) -> Decoration {
    Decoration::Claim { spot: candidate.into(), is_true }
}

fn arrow(Link { from, to, is_strong }: Link) -> Decoration {
    Decoration::Arrow { from: from.into(), to: to.into(), is_strong }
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
        model::testing::{escargot, recorded, steps_of},
        sudoku::search::Strategy,
    };

    #[test]
    fn no_candidate_contradicts_the_dead_end_on_show() {
        let mut checked = 0;
        for strategy in [Strategy::MostCrowded, Strategy::HiddenSingles] {
            let timeline = recorded(escargot(), strategy);
            for frame in (0..timeline.counts().moves()).map(|at| timeline.frame(at)) {
                let picture = of_frame(&escargot(), &frame, Aids { candidates: true, heat: false });
                let (cells, ruled_out): (Cells, Vec<u8>) = match dead_end_shown(&frame) {
                    Some(DeadEnd::NoCandidate(cell)) => (cell.into(), (1..=9).collect()),
                    Some(DeadEnd::NoPlace(unit, digit)) => (unit.cells(), vec![digit.get()]),
                    _ => continue,
                };
                let mut listed = cells.flat_map(|cell| picture[cell].candidates.iter());
                assert!(!listed.any(|value| ruled_out.contains(&value)), "{frame:?}");
                checked += 1;
            }
        }
        assert!(checked > 100);
    }

    #[test]
    fn a_backtrack_unwinds_its_digits_latest_first() {
        let timeline = recorded(escargot(), Strategy::MostCrowded);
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
        let picture = of_steps(&Grid::EMPTY, &steps, Told::NOTHING, false);
        assert!(picture.digits().is_full());
        let trials = steps.iter().filter(|step| step.technique == Technique::Trial);
        let kinds: Vec<Kind> = trials.map(|step| picture[step.place[0].cell].kind).collect();
        assert_eq!(kinds[..2], [Kind::Guessed { depth: 1 }, Kind::Guessed { depth: 2 }]);
    }
}

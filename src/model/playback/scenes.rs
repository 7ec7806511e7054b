//! The picture of one moment of a search.

use crate::{
    picture::{Decoration, HOTTEST, Look, Mark, Origin, Picture, Shade, Stress, TURNS},
    sudoku::{
        Digits,
        search::view::{CitedRule, Moment, Placement},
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::testing::{easy, escargot, recorded},
        sudoku::{
            Cells, Grid,
            search::{DeadEnd, Frame, Move, Reason, Strategy},
        },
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
                "The guess 9 in r1c8 failed: it left nothing to fit r1c9. It is taken back. \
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
}

//! The picture of one step of logic.

use std::ops::Range;

use super::proof::{ProofPlace, ProofReader};
use crate::{
    picture::{Decoration, Look, Mark, Origin, Picture, Shade, Stress},
    sudoku::{
        logic::{
            Link, Position, Step, Technique,
            proof::{Claim, Proof, Rule},
        },
        variant::{Cell, Size, Source},
    },
};

/// In a proof, the links to any statement before the last so many are faint.
const RECENT_STATEMENTS: usize = 3;

/// The last of `steps`, on the board that the others have left. `picture` and `position` are those
/// before the first.
pub fn of_steps(
    mut picture: Picture,
    mut position: Position,
    steps: &[Step],
    told: ProofPlace,
    with_candidates: bool,
) -> Picture {
    let Some((last, earlier)) = steps.split_last() else {
        if with_candidates {
            show_candidates(&mut picture, &position);
        }
        return picture;
    };
    for step in earlier {
        position.apply(step);
        place(&mut picture, position.size(), step);
    }
    show_step(&mut picture, &position, ProofReader { step: last, told }, with_candidates);
    picture
}

/// A digit found by trial is a guess, numbered after those already on the board.
fn place(picture: &mut Picture, size: Size, step: &Step) {
    let guesses = picture.looks.iter().filter(|look| matches!(look.origin, Origin::Guessed { .. }));
    let origin = match step.technique {
        Technique::Trial => Origin::Guessed { depth: guesses.count() as u16 + 1 },
        _ => Origin::Forced,
    };
    for placed in &step.place {
        picture.looks[size.index(placed.cell)] = Look::of(placed.digit, origin);
    }
}

/// Shows where to look for a step, and nothing of what it finds.
pub fn show_focus(picture: &mut Picture, size: Size, step: &Step) {
    let cells = step.focus.as_ref().map_or(&step.cells, |focus| &focus.cells);
    mark(picture, size, cells.iter().copied(), Mark::Cause);
    shade(picture, size, cells, Shade::Rule);
}

/// Draws a step over `position`, the one before it. The candidates that the step depends on are
/// shown whether or not they are asked for, and take the place of a player's marks.
pub fn show_step(
    picture: &mut Picture,
    position: &Position,
    reading: ProofReader,
    with_candidates: bool,
) {
    let (step, size) = (reading.step, position.size());
    if with_candidates {
        show_candidates(picture, position);
    }
    let read = position.cells_to_read_for(step);
    for look in picture.looks.iter_mut().filter(|_| !read.is_empty()) {
        (look.centre_marks, look.corner_marks) = Default::default();
    }
    read.into_iter()
        .for_each(|cell| picture.looks[cell].candidates = position.candidates(size.cell(cell)));
    if let Some((proof, told)) = reading.so_far() {
        picture.decorations.extend(reading.given().map(|claim| claimed(claim, size)));
        return show_case(picture, size, proof, told);
    }
    if step.proof.is_none() && step.sets.is_empty() {
        picture.mark_each(&position.causes_of(step), Mark::Cause);
    }
    picture.decorations.extend(size.cells().filter_map(|cell| set_letters(step, cell, size)));
    place(picture, size, step);
    mark(picture, size, step.place.iter().map(|placed| placed.cell), Mark::Latest);

    // A proof's links are drawn only as they are told.
    if step.proof.is_none() {
        light_rules(picture, &step.uses);
        show_pattern(picture, size, step);
    }
    let struck =
        step.eliminate.iter().filter(|one| step.place.iter().all(|own| own.cell != one.cell));
    picture.decorations.extend(struck.map(|one| Decoration::Strike(one.indexed(size))));
}

/// A cage, a line or the area of a 45 is shaded. All its candidates matter, so none is ringed.
fn show_pattern(picture: &mut Picture, size: Size, step: &Step) {
    let is_of_a_rule = step.technique.is_of_a_rule() && step.technique != Technique::Intersection;
    // A jigsaw's regions have no place that their numbers would suggest.
    if let Some(focus) =
        step.focus.as_ref().filter(|_| is_of_a_rule || picture.layout.has_own_regions)
    {
        shade(picture, size, &focus.cells, Shade::Rule);
    }
    if step.technique.adds_up_an_area() && step.cells.len() > 1 {
        shade(picture, size, &step.cells, Shade::SameValue);
    }
    if is_of_a_rule {
        return;
    }
    let kept = step
        .pattern
        .iter()
        .filter(|one| !step.eliminate.contains(one))
        .map(|one| one.indexed(size));
    let rings: Vec<_> =
        kept.filter(|one| picture.looks[one.cell].value.is_none()).map(Decoration::Ring).collect();
    picture
        .decorations
        .extend(rings.into_iter().chain(step.links.iter().map(|&link| arrow(link, size, false))));
}

fn light_rules(picture: &mut Picture, uses: &[Source]) {
    picture.stressed.extend(uses.iter().filter_map(|&source| match source {
        Source::Rule(rule) => Some((rule.into(), Stress::Lit)),
        Source::Unit(_) => None,
    }));
}

/// Sets may overlap, so a cell can have two.
fn set_letters(step: &Step, cell: Cell, size: Size) -> Option<Decoration> {
    let own = step.sets.iter().zip('A'..).filter(|(set, _)| set.contains(&cell));
    let text: String = own.map(|(_, letter)| letter).collect();
    (!text.is_empty()).then(|| Decoration::Letter { cell: size.index(cell), text })
}

/// A step at a glance, for a small picture: no candidates but its own, and a chain's first links.
#[cfg(feature = "ssr")]
pub fn sketch_step(picture: &mut Picture, position: &Position, step: &Step) {
    const STATEMENTS: usize = 12;
    let first_case = step.proof.as_ref().map_or(0, |proof| proof.cases()[0].end.min(STATEMENTS));
    let reading = ProofReader { step, told: ProofPlace::outer(first_case) };
    show_step(picture, position, reading, false);
    let pattern = &step.pattern[..if first_case > 0 { first_case } else { step.pattern.len() }];
    for (look, cell) in picture.looks.iter_mut().zip(position.cells()) {
        let own = pattern
            .iter()
            .chain(&step.eliminate)
            .filter(|one| one.cell == cell && look.value.is_none());
        look.candidates = own.map(|one| one.digit).collect();
    }
}

/// The statements told so far, with the latest one's cell shaded, its causes underlined and its
/// rule lit.
fn show_case(picture: &mut Picture, size: Size, proof: &Proof, told: Range<usize>) {
    let (statements, latest) = (proof.statements(), &proof.statements()[told.end - 1]);
    mark(
        picture,
        size,
        latest.from.iter().map(|&at| statements[at].claim.candidate.cell),
        Mark::Cause,
    );
    picture.looks[size.index(latest.claim.candidate.cell)].shade = Some(Shade::SameValue);
    if let Rule::OfPuzzle(because) = &latest.rule {
        light_rules(picture, &because.uses);
    }
    let claims = statements[told.clone()].iter().map(|statement| claimed(statement.claim, size));
    let recent = told.end.saturating_sub(RECENT_STATEMENTS).max(told.start);
    let earlier = proof.links(told.start..recent).map(|link| arrow(link, size, true));
    let links = earlier.chain(proof.links(recent..told.end).map(|link| arrow(link, size, false)));
    picture.decorations.extend(claims.chain(links));
}

fn mark(picture: &mut Picture, size: Size, cells: impl Iterator<Item = Cell>, mark: Mark) {
    cells.for_each(|cell| picture.looks[size.index(cell)].mark = Some(mark));
}

fn shade(picture: &mut Picture, size: Size, cells: &[Cell], shade: Shade) {
    cells.iter().for_each(|&cell| picture.looks[size.index(cell)].shade = Some(shade));
}

fn claimed(Claim { candidate, is_true }: Claim, size: Size) -> Decoration {
    Decoration::Claim { spot: candidate.indexed(size), is_true }
}

fn arrow(Link { from, to, is_strong }: Link, size: Size, is_faint: bool) -> Decoration {
    Decoration::Arrow { from: from.indexed(size), to: to.indexed(size), is_strong, is_faint }
}

fn show_candidates(picture: &mut Picture, position: &Position) {
    for (look, cell) in picture.looks.iter_mut().zip(position.cells()) {
        look.candidates = position.candidates(cell);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::testing::steps_of,
        sudoku::{AnyPuzzle, PuzzleKind, logic::Level},
    };

    fn after(puzzle: &AnyPuzzle, steps: &[Step]) -> Picture {
        of_steps(Picture::of(puzzle), Position::of(puzzle), steps, ProofPlace::NOTHING, false)
    }

    #[test]
    fn a_digit_found_by_trial_stays_a_guess() {
        let (blank, steps) = (AnyPuzzle::default(), steps_of(AnyPuzzle::default()));
        let picture = after(&blank, &steps);
        assert!(picture.digits().is_full());
        let trials = steps.iter().filter(|step| step.technique == Technique::Trial);
        let kinds: Vec<Origin> = trials
            .map(|step| picture.looks[blank.size().index(step.place[0].cell)].origin)
            .collect();
        assert_eq!(kinds[..2], [Origin::Guessed { depth: 1 }, Origin::Guessed { depth: 2 }]);
    }

    #[test]
    fn a_single_that_rests_on_earlier_steps_says_so_and_shows_its_units_candidates() {
        let killer = PuzzleKind::Killer.generate(1, Some(Level::Medium));
        let (steps, mut reminders) = (steps_of(&killer), 0);
        for (at, step) in steps.iter().enumerate() {
            if step.technique == Technique::HiddenSingle {
                let picture = after(&killer, &steps[..=at]);
                let shown = picture.looks.iter().filter(|look| !look.candidates.is_empty()).count();
                let has_reminder = step.text.contains("is already ruled out of");
                assert!(has_reminder == (shown > 0) && shown < 9, "{shown}: {}", step.text);
                reminders += usize::from(has_reminder);
            }
        }
        assert!(reminders > 0);
    }

    #[test]
    fn the_rule_of_45_shades_its_area_and_lights_its_cages() {
        let killer = PuzzleKind::Killer.generate(1, Some(Level::Medium));
        let steps = steps_of(&killer);
        let at = steps.iter().position(|step| step.technique == Technique::RuleOf45).unwrap();
        let picture = after(&killer, &steps[..=at]);
        let shaded = picture.looks.iter().filter(|look| look.shade == Some(Shade::Rule)).count();
        assert!(shaded > 0 && shaded.is_multiple_of(9), "{shaded}");
        assert!(!picture.stressed.is_empty());
    }
}

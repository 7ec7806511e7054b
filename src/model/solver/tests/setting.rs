//! Making a puzzle up, and the count of its solutions.

use super::*;
use crate::{
    model::editor::tools::TOOLS,
    picture::Origin,
    sudoku::{Digits, solutions::CountJob},
};

fn setter(puzzle: AnyPuzzle) -> Visit {
    let mut visit = Visit::new(puzzle);
    visit.act(Action::SetSetting(true));
    visit
}

#[test]
fn a_setter_sees_the_candidates_fall_and_nothing_is_called_a_slip() {
    let mut visit = setter(blank(9));
    visit.act(Action::ChooseKind(PuzzleKind::Sized(4)));
    visit.act(Action::ChooseTool(
        TOOLS.iter().position(|tool| tool.label == "Thermometer").unwrap(),
    ));
    visit.act(Action::Pick(2, Pick::Extend));
    assert!(visit.said().ends_with(" 56 candidates are left."), "{}", visit.said());
    assert_eq!(
        visit.solver.stepping().unwrap().sentence,
        "It has 48 solutions, which differ in 16 cells."
    );
    assert_eq!(visit.solver.picture().looks[0].candidates, Digits::range(1, 2));

    let picture = visit.act(Action::Pick(3, Pick::Extend)).solver.picture();
    assert_eq!((picture.looks[3].value, picture.looks[3].origin), (Some(4), Origin::Answer));
    assert!(
        picture.looks.iter().all(|look| look.mark.is_none()) && visit.solver.advice().is_none()
    );

    visit.act(Action::ChooseTool(0)).act(Action::Pick(4, Pick::Tap)).type_in("2");
    assert_eq!(visit.said(), "This puzzle has no solution. Undo takes back your last change.");
    assert!(
        visit.solver.picture().looks.iter().all(|look| look.mark.is_none())
            && visit.solver.advice().is_none()
    );
    assert_eq!(*visit.act(Action::Clear).solver.puzzle(), blank(4));
}

#[test]
fn setting_ends_with_another_puzzle_so_that_its_answer_is_not_given_away() {
    let mut visit = setter(killer());
    assert!(visit.solver.picture().looks.iter().all(|look| look.value.is_some()));
    assert_eq!(visit.act(Action::Follow(link(easy()))).solver.picture().digits(), easy());
}

#[test]
fn a_slow_count_fills_in_and_keeps_what_it_has_when_it_is_cancelled() {
    let puzzle: AnyPuzzle = "sudoku6:/thermo:r1c1r1c2".parse().unwrap();
    let mut solver = SolverState::new(puzzle.clone().into(), None);
    solver.apply(Action::SetSetting(true));
    solver.apply(Action::Analysed(puzzle.clone(), analysed(&solver.wanted_analysis().unwrap())));
    let request = solver.wanted_analysis();
    let solutions = CountJob::new(&puzzle).run_until(|| true).clone();
    solver.apply(Action::Analysed(
        puzzle.clone(),
        AnalysisReply::Counted { solutions, seconds: 1.5 },
    ));
    assert_eq!(
        (solver.wanted_analysis(), &*solver.status().tally),
        (request.clone(), "2 s so far.")
    );
    solver.apply(Action::Cancel);
    let look = solver.picture().looks[0];
    assert!(!look.undecided.is_empty() && look.candidates | look.undecided == Digits::range(1, 5));
    assert!(solver.stepping().unwrap().sentence.starts_with("It has at least 64 solutions"));
    assert_eq!(solver.wanted_analysis(), None);
    solver.apply(Action::CheckAgain);
    assert_eq!(solver.wanted_analysis(), request);
}

#[test]
fn a_copy_of_any_kind_is_counted_stepped_through_and_offered_its_missing_clue() {
    let whole: AnyPuzzle = "sudoku4:1.2..........3.1".parse().unwrap();
    let mut visit = Visit::new(whole.with(0, 0));
    let count = visit.solver.stepping().unwrap().count;
    let mut shown: Vec<Vec<_>> = (0..count)
        .map(|place| visit.act(Action::StepToSolution(Some(place))).solver.picture())
        .map(|picture| picture.looks.iter().map(|look| look.value.unwrap()).collect())
        .collect();
    shown.dedup();
    assert!(count > 1 && shown.len() == count);
    assert_eq!(visit.first_repair().edit, repair::Edit::Add);
}

#[test]
fn the_kind_follows_the_board_but_waits_for_a_killers_first_cage() {
    let mut visit = Visit::new(blank(6).with(0, 1));
    assert_eq!(visit.solver.supply.kind, PuzzleKind::Sized(6));
    visit.act(Action::ChooseKind(PuzzleKind::Killer)).act(Action::Clear).act(Action::ChooseTool(0));
    assert_eq!(visit.type_in("5").solver.supply.kind, PuzzleKind::Killer);
    assert_eq!(visit.act(Action::Follow(link(easy()))).solver.supply.kind, PuzzleKind::Classic);
}

//! Other sizes and rules.

use super::*;
use crate::{
    model::editor::tools::REGION_TOOL,
    picture::{Shade, Stress},
    sudoku::{search::view::Progress, trace::Trace},
};

impl Visit {
    /// From wherever the cursor is.
    fn cage(&mut self, through: &[usize], sum: &str) -> &mut Self {
        through.iter().for_each(|&cell| _ = self.act(Action::Pick(cell, Pick::Extend)));
        self.type_in(sum)
    }
}

#[test]
fn a_killer_is_typed_cage_by_cage_and_what_it_lacks_is_pointed_out() {
    let mut visit = Visit::new(Grid::EMPTY);
    assert!(!visit.solver.has_tools());
    visit.act(Action::ChooseKind(PuzzleKind::Killer));
    assert!(visit.said().ends_with("Then type its sum."));
    assert_eq!(visit.cage(&[2], "1").said(), "1 cage so far. Type the rest of the sum.");
    assert!(visit.solver.picture().stressed.is_empty());
    assert_eq!(visit.type_in("7").said(), "1 cage so far. 78 cells are in no cage, from r1c4 on.");
    assert_eq!(
        visit.cage(&[4], "18").said(),
        "This puzzle has no solution. No digits can fit the cage of 18 at r1c4."
    );
    assert!(visit.solver.picture().stressed.contains(&(1, Stress::Broken)));
    (0..4).for_each(|_| _ = visit.act(Action::Input(Input::Undo)));
    assert_eq!(visit.solver.state(), State::Empty);
}

#[test]
fn a_cage_is_named_for_the_cell_that_shows_its_sum() {
    let visit = Visit::new("sudoku4:/killer:9:r2c2r1c2".parse::<AnyPuzzle>().unwrap());
    assert!(visit.said().contains("the cage of 9 at r1c2"), "{}", visit.said());
}

#[test]
fn a_wrong_sum_is_named_mended_and_confirmed_as_a_wrong_clue_is() {
    let mut visit = Visit::new(KILLER.replace(":9:", ":8:").parse::<AnyPuzzle>().unwrap());
    assert_eq!(
        visit.said(),
        "This puzzle has no solution. The sums total 39, and should total 40."
    );
    let Some(Advice::Suspects { suspects, .. }) = visit.solver.advice() else { panic!() };
    assert_eq!(
        suspects[0].sentence,
        "Check the cage of 8 at r1c3: with a sum of 9 the puzzle has one solution."
    );
    assert_eq!(visit.solver.picture().stressed[0], (1, Stress::Suspect));
    let (mistyped, repair) = (visit.solver.puzzle().clone(), visit.first_repair());
    let Some(Advice::Confirm(question)) = visit.act(Action::Repair(repair)).solver.advice() else {
        panic!()
    };
    assert!(question.starts_with("Does your source have the cage of 9 at r1c3?"));
    assert_eq!(*visit.act(Action::Confirm(false)).solver.puzzle(), mistyped);
    assert_eq!(
        *visit.act(Action::Repair(repair)).act(Action::Confirm(true)).solver.puzzle(),
        killer()
    );
    assert!(visit.solver.analysis.is_unique());
}

#[test]
fn a_region_of_the_wrong_size_is_named_and_cannot_be_solved() {
    let mut visit = Visit::new(Grid::EMPTY);
    visit.act(Action::ChooseTool(REGION_TOOL)).act(Action::Pick(6, Pick::Extend));
    assert!(visit.said().ends_with("The region at r1c1 has 7 cells, and needs 9."));
    visit.act(Action::Pick(9, Pick::Move)).act(Action::Pick(11, Pick::Extend));
    assert!(
        visit
            .said()
            .ends_with("The regions at r1c1 and r2c1 have 7 and 3 cells, and each needs 9.")
    );
    assert_eq!(visit.act(Action::Solve).solver.state(), State::Puzzle);
}

#[test]
fn values_above_nine_are_typed_and_a_smaller_grid_keeps_the_cursor_on_it() {
    let mut visit = Visit::new(blank(4).with(0, 1));
    visit.act(Action::ChooseKind(PuzzleKind::Sized(16))).act(Action::Clear);
    for input in [Input::Type(1), Input::Join(2), Input::Join(3), Input::Type(16)] {
        visit.act(Action::Input(input));
    }
    assert_eq!(visit.solver.puzzle().clues()[..4], [12, 3, 16, 0]);
    visit.act(Action::Pick(255, Pick::Tap));
    (0..4).for_each(|_| _ = visit.act(Action::Input(Input::Undo)));
    assert_eq!(visit.type_in("5").solver.status().detail.text, "The digits here are 1 to 4.");
    assert!(visit.solver.editor.cursor() < 16);
}

#[test]
fn a_slow_verdict_shows_its_progress_and_can_be_cancelled_and_begun_again() {
    let mut solver = SolverState::new(killer().into(), None);
    let request = solver.wanted_analysis().unwrap();
    assert!(!solver.can_cancel());
    solver.apply(Action::Analysed(killer(), AnalysisReply::StillSolving { seconds: 2.5 }));
    assert_eq!((solver.can_cancel(), &*solver.status().tally), (true, "3 s so far."));
    solver.apply(Action::Cancel);
    solver.apply(Action::Analysed(killer(), analysed(&request)));
    assert_eq!(solver.status().headline, "This puzzle is unchecked.");
    solver.apply(Action::CheckAgain);
    assert_eq!(solver.wanted_analysis(), Some(request));
}

#[test]
fn the_rule_that_forced_a_move_lights_up() {
    let mut visit = Visit::new(killer());
    visit.act(Action::Solve);
    let (trace, ticket) = (
        Trace::record(&killer(), Strategy::default()).unwrap(),
        visit.solver.watch().unwrap().ticket,
    );
    let progress = Progress { counts: trace.counts, outcome: Some(trace.outcome), seconds: 0.0 };
    visit.act(Action::Reported(ticket, Report::Recorded(progress)));
    visit.act(Action::Reported(ticket, Report::Framed(trace.moment(1).into())));
    let picture = visit.solver.picture();
    assert_eq!(
        (&picture.stressed[..], picture.looks[12].shade),
        (&[(4, Stress::Lit)][..], Some(Shade::Rule))
    );
    assert!(visit.solver.sentence().unwrap().contains("the cage of 4 at r4c1"));
}

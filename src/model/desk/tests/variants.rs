//! Other sizes and rules.

use super::*;
use crate::{
    model::keys::Pick,
    sudoku::{
        picture::{Shade, Stress},
        search::shown::Progress,
        variant::{drawing::REGION_TOOL, judging::Judging},
    },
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
    assert!(!visit.desk.has_tools());
    visit.act(Action::ChooseGenre(Genre::Killer));
    assert!(visit.said().ends_with("Then type its sum."));
    assert_eq!(visit.cage(&[2], "1").said(), "1 cage so far. Type the rest of the sum.");
    assert!(visit.desk.picture().stressed.is_empty());
    assert_eq!(visit.type_in("7").said(), "1 cage so far. 78 cells are in no cage, from r1c4 on.");
    assert_eq!(
        visit.cage(&[4], "18").said(),
        "This puzzle has no solution. No digits can fit the cage of 18 at r1c4."
    );
    assert!(visit.desk.picture().stressed.contains(&(1, Stress::Broken)));
    visit.act(Action::Input(Input::Undo)).act(Action::Input(Input::Undo));
    assert_eq!(visit.desk.state(), State::Empty);
}

#[test]
fn a_wrong_sum_is_named_and_mended() {
    let mut visit = Visit::new(KILLER.replace(":9:", ":8:").parse::<Clues>().unwrap());
    assert_eq!(
        visit.said(),
        "This puzzle has no solution. The sums total 39, and should total 40."
    );
    let Some(Advice::Leads { fixes, .. }) = visit.desk.advice() else { panic!() };
    assert_eq!(fixes[0].text, "Change the cage of 8 at r1c3 to 9.");
    assert_eq!(visit.desk.picture().stressed[0], (1, Stress::Suspect));
    assert_eq!(*visit.act(Action::Fix(fixes[0].clone())).desk.clues(), killer());
    assert!(visit.desk.facts().is_unique());
}

#[test]
fn a_region_of_the_wrong_size_is_named_and_cannot_be_solved() {
    let mut visit = Visit::new(Grid::EMPTY);
    visit.act(Action::ChooseTool(REGION_TOOL)).act(Action::Pick(6, Pick::Extend));
    assert!(visit.said().ends_with("The region at r1c1 has 7 cells, and needs 9."));
    assert_eq!(visit.act(Action::Solve).desk.state(), State::Puzzle);
}

#[test]
fn values_above_nine_are_typed_and_a_smaller_grid_keeps_the_cursor_on_it() {
    let mut visit = Visit::new(Clues::blank(4).with(0, 1));
    visit.act(Action::ChooseGenre(Genre::Sized(16))).act(Action::Clear);
    for input in [Input::Type(1), Input::Join(2), Input::Join(3), Input::Type(16)] {
        visit.act(Action::Input(input));
    }
    assert_eq!(visit.desk.clues().digits()[..4], [12, 3, 16, 0]);
    visit.act(Action::Pick(255, Pick::Tap));
    (0..4).for_each(|_| _ = visit.act(Action::Input(Input::Undo)));
    assert_eq!(visit.type_in("5").desk.status().detail.text, "The digits here are 1 to 4.");
    assert!(visit.desk.selected() < 16);
}

#[test]
fn a_slow_verdict_shows_its_progress_and_can_be_cancelled_and_begun_again() {
    let mut desk = Desk::new(killer().into(), None, None);
    assert_eq!((desk.can_cancel(), desk.wanted_kit()), (false, Some(killer())));
    desk.apply(Action::Judged(killer(), Some(Judging::UnderWay { seconds: 2.5 })));
    assert_eq!((desk.can_cancel(), &*desk.status().tally), (true, "3 s so far."));
    desk.apply(Action::Cancel);
    desk.apply(Action::Judged(killer(), judged(&killer())));
    assert_eq!(desk.status().headline, "This puzzle is unchecked.");
    desk.apply(Action::CheckAgain);
    assert_eq!(desk.facts().wanted_verdict(), Some(killer()));
}

#[test]
fn the_rule_that_forced_a_move_lights_up() {
    let mut visit = Visit::new(killer());
    visit.act(Action::ChooseMethod(Method::Logic)).act(Action::Solve);
    let (puzzle, ticket) =
        (Published::of(&killer()).unwrap().puzzle, visit.desk.watch().unwrap().ticket);
    let start = variant::search::Search::new(&puzzle, Strategy::default()).unwrap();
    let mut timeline = variant::search::Timeline::of(start.clone(), 1000);
    timeline.record(1000);
    let progress =
        Progress { counts: timeline.counts(), outcome: timeline.outcome(), seconds: 0.0 };
    visit.act(Action::Reported(ticket, Report::Recorded(progress)));
    visit.act(Action::Reported(
        ticket,
        Report::Framed(start.moment(&puzzle, &timeline.frame(1)).into()),
    ));
    let picture = visit.desk.picture();
    assert_eq!(
        (&picture.stressed[..], picture.looks[12].shade),
        (&[(4, Stress::Lit)][..], Some(Shade::Rule))
    );
    assert!(visit.desk.sentence().unwrap().contains("the cage of 4 at r4c1"));
}

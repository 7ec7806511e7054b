//! Other sizes and rules.

use super::*;

fn playing(browser: &Memory, clues: AnyPuzzle) -> Tab<'_> {
    let mut tab = Tab::open(browser, None);
    tab.act(Action::Follow(link(clues)));
    tab
}

#[test]
fn a_cage_lists_its_combinations_prunes_its_marks_and_shows_when_it_is_broken() {
    let browser = Memory::default();
    let mut tab = playing(&browser, killer());
    assert_eq!(tab.act(Action::Pick(5, Pick::Tap)).said(), "");
    assert_eq!(
        tab.act(Action::ToggleCombinations).said(),
        "The cage of 5 at r2c2 holds 1+4 or 2+3."
    );
    assert_eq!(tab.act(Action::Fill).play.picture().looks[0].spoken(), "empty, candidates 1 and 2");
    tab.act(Action::Pick(4, Pick::Tap)).keys("3");
    assert_eq!(tab.said(), "The cage of 5 at r2c1 holds 2+3.");
    tab.act(Action::Pick(8, Pick::Tap)).keys("1");
    assert_eq!(tab.said(), "Your entries break the cage of 5 at r2c1.");
    assert_eq!(tab.play.picture().stressed, [(2, Stress::Broken)]);
    assert_eq!(tab.keys("5").said(), "The digits here are 1 to 4.");
}

#[test]
fn a_killer_is_entered_with_the_solvers_editor_and_is_kept() {
    let browser = Memory::default();
    let mut tab = playing(&browser, blank(6).with(0, 1));
    assert_eq!(tab.play.kind, PuzzleKind::Sized(6));
    tab.act(Action::ChooseKind(PuzzleKind::Killer)).act(Action::EnterOwn);
    [1, 2, 1].into_iter().for_each(|cell| _ = tab.act(Action::Pick(cell, Pick::Extend)));
    tab.keys("17").act(Action::Input(Input::Erase)).keys("16");
    let rules = |tab: &Tab| tab.play.puzzle().to_string().split_once('/').unwrap().1.to_owned();
    assert_eq!(rules(tab.reload()), "killer:16:r1c1r1c2");
    assert!(tab.play.kind == PuzzleKind::Killer && tab.play.sketch.is_drawing());
    assert_eq!(rules(tab.undo()), "killer:r1c1r1c2");
    assert_eq!(rules(tab.keys("9").act(Action::Proceed).undo()), "killer:9:r1c1r1c2");
}

#[test]
fn every_mark_on_a_large_grid_is_drawn_and_those_at_the_cursor_are_shown_large() {
    let browser = Memory::default();
    let mut tab = playing(&browser, blank(16).with(255, 16));
    (1..=11).for_each(|digit| _ = tab.act(Action::WriteWith(Tool::Corner, digit)));
    let marks = tab.act(Action::WriteWith(Tool::Centre, 16)).play.enlarged_marks().unwrap();
    assert_eq!((marks.corner, marks.centre), (Digits::range(1, 11), Digits::only(16)));
    assert!(crate::picture::draw::svg(&tab.play.picture()).contains(">123456789101116<"));
    assert_eq!([9, 16].map(|side| Tool::Centre.letter(side)), ['c', 'w']);
}

#[test]
fn hints_give_a_wrong_digit_then_steps_and_the_game_is_kept_as_finished() {
    let browser = Memory::default();
    let mut tab = playing(&browser, killer());
    assert_eq!(tab.keys("3").act(Action::Hint).said(), "Your digit in r1c1 is wrong.");
    assert_eq!(
        tab.act(Action::BackToFirstMistake).act(Action::Hint).said(),
        "Look at the cage of 4 at r4c1."
    );
    assert_eq!(tab.act(Action::Hint).play.technique(), Some(Technique::LastInCage));
    assert_eq!(tab.act(Action::Hint).said(), "The cage of 4 at r4c1 has one cell, so r4c1 is 4.");
    assert_eq!(tab.act(Action::Hint).play.picture().looks[12].origin, Origin::Hinted);
    while tab.play.phase() == Phase::Playing {
        tab.act(Action::Hint);
    }
    assert_eq!(tab.reload().play.listed(Standing::Finished).len(), 1);
}

#[test]
fn a_hint_does_not_repeat_what_automatic_marks_already_show() {
    let browser = Memory::default();
    let mut tab = playing(&browser, PuzzleKind::Killer.generate(2, Some(Level::Medium)));
    tab.act(Action::SetAutomatic(true));
    while tab.play.phase() == Phase::Playing {
        let marks = tab.position().marks;
        let step = tab.take_a_hint();
        let is_shown =
            |one: &Candidate| marks[tab.play.puzzle().size().index(one.cell)].contains(one.digit);
        assert!(step.eliminate.iter().all(is_shown), "{step:?}");
    }
    assert_eq!(tab.play.phase(), Phase::Finished);
}

#[test]
fn two_quick_numerals_are_one_value_and_one_step() {
    let browser = Memory::default();
    let mut tab = playing(&browser, blank(16).with(255, 16));
    let mut shown_after = |inputs: &[Input]| {
        inputs.iter().for_each(|&input| _ = tab.act(Action::Input(input)));
        tab.reload().play.picture().looks[0].value
    };
    assert_eq!(shown_after(&[Input::Type(1), Input::Join(0)]), Some(10));
    assert_eq!(shown_after(&[Input::Type(1), Input::Join(7)]), Some(7));
    assert_eq!(shown_after(&[Input::Undo, Input::Undo]), Some(10));
    assert_eq!(shown_after(&[Input::Undo]), None);
}

#[test]
fn a_game_whose_deeds_are_off_its_grid_is_left_out() {
    let (theirs, browser) = (Memory::default(), Memory::default());
    let file = playing(&theirs, killer()).keys("1").play.games().to_file();
    for (sound, damaged) in [("\"cells\":[0]", "\"cells\":[16]"), ("\"digit\":1", "\"digit\":5")] {
        let mut tab = Tab::open(&browser, None);
        tab.act(Action::OpenGames(file.replace(sound, damaged)));
        assert_eq!(tab.said(), "Games in the file: 1 damaged and left out.");
    }
}

//! Marks, checkpoints, the clock and the daily puzzles.

use super::*;

#[test]
fn marks_are_filled_and_pruned_and_several_cells_take_one_key() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    let spoken = |tab: &Tab, column| tab.play.picture()[cell(1, column)].spoken();
    assert_eq!(spoken(tab.act(Action::Fill), 3), "empty, candidates 1, 2 and 4");
    assert_eq!(spoken(tab.enter(1, 4, "2"), 3), "empty, candidates 1 and 4");
    tab.act(Action::Pick(cell(1, 3).index(), Pick::Tap))
        .act(Action::Pick(cell(1, 6).index(), Pick::Extend));
    tab.act(Action::ChooseTool(Tool::Colour)).keys("2").act(Action::WriteWith(Tool::Corner, 4));
    assert_eq!(spoken(&tab, 3), "empty, candidates 1 and 4, corner marks 4, colour 2");
    assert!(spoken(&tab, 6).ends_with("corner marks 4, colour 2"));
    tab.act(Action::ChooseTool(Tool::Digit)).act(Action::Input(Input::Erase));
    assert_eq!(spoken(&tab, 3), "empty, colour 2");
}

#[test]
fn digit_first_highlights_counts_and_settings_that_are_remembered() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.act(Action::ChooseSettings(Settings { is_digit_first: true, ..Settings::default() }))
        .reload();
    tab.keys("4")
        .act(Action::Pick(cell(1, 3).index(), Pick::Tap))
        .act(Action::Pick(cell(1, 4).index(), Pick::Move));
    assert_eq!((&*tab.entered(), tab.play.left_of(4)), ("4", Some(6)));
    let shades =
        [(5, 1), (2, 4), (9, 9)].map(|(row, column)| tab.play.picture()[cell(row, column)].shade);
    assert_eq!(shades, [Some(Shade::SameValue), Some(Shade::Peer), None]);
    assert_eq!(tab.act(Action::Pick(cell(1, 3).index(), Pick::Tap)).entered(), "");
}

#[test]
fn a_checkpoint_and_the_first_mistake_can_be_gone_back_to_and_that_undone() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.enter(1, 3, "14")
        .act(Action::SetCheckpoint)
        .enter(1, 4, "6")
        .enter(1, 6, "2")
        .enter(1, 7, "9");
    assert_eq!(tab.act(Action::CheckAll).said(), "Your digit in r1c6 is wrong.");
    assert_eq!(tab.act(Action::BackToFirstMistake).entered(), "46");
    assert_eq!(tab.act(Action::BackToFirstMistake).said(), "None of your digits is wrong.");
    assert_eq!(tab.undo().act(Action::BackToCheckpoint).entered(), "4");
    assert_eq!(tab.undo().act(Action::StartAgain).undo().entered(), "4629");
}

#[test]
fn the_clock_stops_while_paused_or_hidden() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.act(Action::ChooseSettings(Settings { shows_timer: true, ..Settings::default() }));
    tab.act(Action::Tick(3.0)).act(Action::SetPaused(true)).act(Action::Tick(3.0)).enter(1, 3, "4");
    assert_eq!((tab.play.picture().digits(), &*tab.entered()), (Grid::EMPTY, ""));
    tab.act(Action::SetPaused(false))
        .act(Action::Tick(1.0))
        .act(Action::SetHidden(true))
        .act(Action::Tick(3.0));
    assert_eq!(tab.reload().play.timer().unwrap(), "0:04");
}

#[test]
fn a_daily_is_made_once_and_its_day_is_shown_done() {
    let (browser, day) = (Memory::default(), Day::new(2026, 12, 25).unwrap());
    let daily = Daily::classic(day, Level::Easy);
    let mut tab = Tab::open(&browser, None);
    tab.act(Action::PlayDaily(daily)).bring(easy());
    for clues in [chains(), escargot()] {
        tab.act(Action::BeginLoad(LoadFrom::Generator)).bring(clues);
    }
    assert_eq!((tab.play.listed(Standing::UnderWay).len(), tab.play.standing_of(daily)), (1, None));
    assert_eq!(tab.reload().act(Action::PlayDaily(daily)).clues(), easy());
    assert_eq!(tab.enter(1, 3, "4").play.standing_of(daily), Some(Standing::UnderWay));
    while tab.play.phase() == Phase::Playing {
        tab.take_a_hint();
    }
    assert_eq!(tab.play.standing_of(daily), Some(Standing::Finished));
    assert_eq!(tab.play.calendar(day).streak, 1);

    let id = tab.act(Action::StartAgain).play.game().id.clone();
    assert_eq!(tab.play.standing_of(daily), Some(Standing::Finished));
    let file = tab.act(Action::Remove(id)).reload().play.games().to_file();
    assert_eq!(tab.play.calendar(day).streak, 1);
    let elsewhere = Memory::default();
    Tab::open(&elsewhere, None).act(Action::OpenGames(file));
    assert_eq!(Tab::open(&elsewhere, None).play.calendar(day).streak, 1);
}

#[test]
fn a_daily_that_is_solved_from_its_link_is_ticked() {
    let (browser, today) = (Memory::default(), Day::new(2026, 12, 25).unwrap());
    let daily = Daily::recent(today, PuzzleKind::Classic, Level::Easy).last().unwrap();
    let puzzle = PuzzleKind::Classic.generate(daily.seed(), Some(daily.level));
    let mut tab = Tab::open(&browser, puzzle.classic());
    tab.act(Action::Analysed(puzzle.clone(), analysed(&tab.play.wanted_analysis().unwrap())));
    while tab.play.phase() == Phase::Playing {
        assert_eq!(tab.play.wanted_comparison_with_dailies(), None);
        tab.take_a_hint();
    }
    assert_eq!(
        tab.play.wanted_comparison_with_dailies(),
        Some((puzzle.clone(), PuzzleKind::Classic, Level::Easy))
    );
    tab.act(Action::ComparedWithDailies(puzzle, Some(daily)));
    assert_eq!(tab.play.wanted_comparison_with_dailies(), None);
    assert_eq!(tab.reload().play.calendar(today).days[0], (daily.day, 1));
}

#[test]
fn marks_that_a_digit_pruned_come_back_when_it_goes() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    let filled = tab.act(Action::Fill).position().marks;
    let erase = |tab: &mut Tab, row, column| tab.enter(row, column, "0").position().marks;
    let pruned = tab.enter(1, 3, "2").position().marks;
    assert_eq!(erase(&mut tab, 1, 3), filled);
    assert_eq!(tab.reload().undo().position().marks, pruned);

    // The second 2 prunes nothing in row 1, and yet keeps the first one's marks out.
    tab.enter(1, 4, "2");
    assert!(!erase(&mut tab, 1, 3)[cell(1, 6).index()].contains(2));
    assert_eq!(erase(&mut tab, 1, 4), filled);

    tab.write(Tool::Centre, cell(1, 6), "2").enter(1, 3, "2").enter(1, 3, "4");
    let marks = tab.position().marks;
    assert!(marks[cell(1, 4).index()].contains(2) && !marks[cell(1, 6).index()].contains(2));
}

#[test]
fn marks_that_were_filled_in_around_a_wrong_digit_or_clue_are_made_whole() {
    let (first, second, third) = <(Memory, Memory, Memory)>::default();
    let whole = Tab::open(&first, Some(easy())).act(Action::Fill).position().marks;
    let mut tab = Tab::open(&second, Some(easy()));
    tab.enter(1, 3, "2").act(Action::Fill).act(Action::Hint).act(Action::EraseWrongDigits);
    assert_eq!(tab.act(Action::Fill).position().marks, whole);
    let mut tab = Tab::open(&third, Some(mistyped()));
    let marks = tab.act(Action::Fill).press_play_in_solver(easy()).position().marks;
    assert!(marks.into_iter().zip(whole).all(|(marks, wanted)| (wanted - marks).is_empty()));
}

#[test]
fn with_several_solutions_no_digit_is_called_right() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(Grid::EMPTY.with(cell(9, 9), Digit::new(1))));
    let one = "Your digit in r1c1 fits a solution, but the clues have more than one.";
    assert_eq!(tab.enter(1, 1, "1").act(Action::CheckAll).said(), one);
    let both = "All 2 of your digits fit a solution, but the clues have more than one.";
    assert_eq!(tab.enter(1, 2, "2").act(Action::CheckAll).said(), both);
}

#[test]
fn a_players_digits_are_copied_in_as_the_clues_were_and_the_game_has_a_name_of_its_own() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, None);
    tab.keys(&easy().to_string()).act(Action::Proceed).keys("40").keys("81");
    assert_eq!(tab.play.game().sheet().board()[..7], [5, 3, 4, 0, 7, 8, 1]);
    tab.act(Action::Input(Input::Backspace)).keys("9");
    assert_eq!((&*tab.entered(), tab.play.cursor()), ("489", 7));
    tab.act(Action::Proceed).act(Action::Proceed).enter(1, 4, "6");
    assert_eq!(tab.play.cursor(), 3);

    let name = |tab: &Tab| tab.play.listed(Standing::UnderWay)[0].name.clone();
    assert_eq!(name(&tab), "Puzzle starting 5 3 7 6 1");
    assert_eq!(name(tab.act(Action::Rename("Monday".into())).reload()), "Monday");
}

#[test]
fn a_wrong_digit_looks_unlike_those_that_it_clashes_with() {
    use crate::picture::{Mark, draw};
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    let marks = |tab: &Tab| [0, 2, 3].map(|cell| tab.play.picture().looks[cell].mark);
    assert_eq!(marks(tab.enter(1, 3, "5")), [Some(Mark::Cause), Some(Mark::Clash), None]);
    tab.enter(1, 3, "4").enter(1, 4, "4").act(Action::CheckAll);
    assert_eq!(marks(&tab), [None, Some(Mark::Clash), Some(Mark::Wrong)]);
    let svg = draw::svg(&tab.play.picture());
    assert!(
        svg.contains(r#"class="wrong" d="M300 0m5"#)
            && svg.contains(r#"class="fault" d="M200 0m5"#)
    );
}

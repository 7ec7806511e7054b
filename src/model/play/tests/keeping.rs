//! No game is ever lost.

use super::*;

#[test]
fn moves_made_in_a_tab_since_closed_outlive_a_reload_and_a_stale_page() {
    let browser = Memory::default();
    let mut first = Tab::open(&browser, Some(easy()));
    Tab::open(&browser, Some(easy())).enter(1, 3, "4");
    assert_eq!(first.reload().entered(), "4");
    Tab::open(&browser, Some(easy())).enter(1, 4, "6");
    assert_eq!(first.enter(1, 6, "8").entered(), "468");
    Tab::open(&browser, Some(escargot())).enter(1, 2, "6");
    assert_eq!(first.reload().entered(), "468");
    assert_eq!(first.go_to(escargot()).entered(), "6");
}

#[test]
fn undo_is_unlimited_and_stays_within_its_game() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.enter(1, 3, "4").go_to(escargot()).enter(1, 2, &"26".repeat(150));
    assert_eq!(tab.go_to(easy()).entered(), "4");
    tab.go_to(escargot()).reload();
    (0..299).for_each(|_| _ = tab.undo());
    assert_eq!(tab.entered(), "2");
    assert_eq!(tab.undo().undo().undo().clues(), escargot());
    assert_eq!(tab.enter(1, 3, "2").go_to(easy()).entered(), "4");
}

#[test]
fn correcting_a_clue_keeps_the_digits_here_or_by_way_of_the_solver() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(mistyped()));
    tab.enter(1, 3, "4").act(Action::EditClues).enter(9, 9, "9").act(Action::Proceed);
    assert_eq!((tab.clues(), tab.play.phase(), &*tab.entered()), (easy(), Phase::Playing, "4"));

    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(mistyped()));
    tab.enter(1, 3, "4").press_play_in_solver(easy()).reload();
    assert_eq!((tab.clues(), &*tab.entered()), (easy(), "4"));
    assert_eq!(tab.play.listed(Standing::UnderWay).len(), 1);
}

#[test]
fn an_old_address_finds_the_corrected_game_and_changes_nothing() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(mistyped()));
    tab.enter(1, 3, "4").press_play_in_solver(easy()).enter(1, 4, "6").visit(mistyped());
    assert_eq!((tab.clues(), &*tab.entered()), (easy(), "46"));
    assert_eq!((tab.play.offer(), tab.play.listed(Standing::UnderWay).len()), (None, 1));
}

#[test]
fn a_mend_in_the_solver_is_offered_on_coming_back() {
    let ways_back: [fn(&mut Tab); 3] = [
        |tab| _ = tab.visit(mistyped()),
        |tab| _ = tab.reload(),
        |tab| _ = tab.act(Action::Refresh),
    ];
    for come_back in ways_back {
        let browser = Memory::default();
        let mut tab = Tab::open(&browser, Some(mistyped()));
        come_back(tab.enter(1, 3, "4").leave_in_solver(easy()));
        assert_eq!((tab.clues(), tab.play.offer()), (mistyped(), Some(Offer::SolversCorrection)));
        assert_eq!(tab.said(), "You have changed r9c9 in the solver.");
        assert_eq!((tab.act(Action::TakeOffered).clues(), &*tab.entered()), (easy(), "4"));
        assert_eq!(tab.leave_in_solver(mistyped()).act(Action::Refresh).play.offer(), None);
    }
}

#[test]
fn one_wrong_digit_in_a_position_is_erased_alone_and_the_position_opens_whole_again() {
    let (theirs, browser) = (Memory::default(), Memory::default());
    let photo = Tab::open(&theirs, Some(easy()))
        .enter(1, 3, "4")
        .enter(1, 4, "2")
        .enter(1, 6, "8")
        .position();
    let open = || Action::Follow(link(Link { position: Some(photo.clone()), ..easy().into() }));
    let mut tab = Tab::open(&browser, None);
    assert_eq!(tab.act(open()).act(Action::Hint).play.offer(), Some(Offer::EraseWrongDigit));
    assert_eq!(tab.act(Action::EraseWrongDigits).entered(), "48");
    assert_eq!(tab.undo().act(Action::BackToFirstMistake).entered(), "");
    assert_eq!(tab.act(open()).entered(), "428");
}

#[test]
fn every_game_of_the_first_release_is_carried_over() {
    let state = |clues: Grid, entries: &str| {
        let marks: Vec<_> = (0..81).map(|at| [if at == 5 { 0b1000_0010 } else { 0 }, 0]).collect();
        let puzzle = json!({ "clues": clues, "title": "Old", "credit": "" });
        json!({ "puzzle": puzzle, "entries": format!("{entries:0<81}"), "marks": marks, "automatic": false })
    };
    let old = json!({
        "version": 1,
        "past": [state(Grid::EMPTY, ""), state(escargot(), "06"), state(escargot(), "062"), state(easy(), "004")],
        "present": state(easy(), "0046"),
        "future": [state(chains(), "4"), state(easy(), "004608")],
    });
    let browser = Memory::default();
    browser.set(version1::KEY, &old.to_string()).unwrap();
    browser.fail_with(Some(Fault::Full));
    assert_eq!(Tab::open(&browser, None).entered(), "46");
    browser.fail_with(None);

    let mut tab = Tab::open(&browser, None);
    assert_eq!(browser.get(version1::KEY), None);
    assert_eq!((&*tab.entered(), &*tab.play.game().name()), ("46", "Old"));
    assert_eq!(tab.play.game().sheet()[5].centre, Digits(0b1000_0010));
    assert_eq!(tab.act(Action::Input(Input::Redo)).entered(), "468");
    assert_eq!(tab.go_to(chains()).entered(), "4");
    assert_eq!(tab.go_to(escargot()).entered(), "62");
    assert_eq!(tab.undo().entered(), "6");
    assert_eq!(tab.play.listed(Standing::UnderWay).len(), 3);
}

#[test]
fn a_game_as_version_2_stores_it_replays_whole() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, None);
    tab.act(Action::OpenGames(include_str!("../../../../tests/fixtures/games-2.json").into()));
    let picture = tab.go_to(easy()).play.picture();
    let spoken = [(1, 3), (1, 4), (1, 6), (1, 7), (5, 5)]
        .map(|(row, column)| picture[cell(row, column)].spoken());
    assert_eq!(
        spoken,
        [
            "4, entered",
            "empty, candidates 2 and 6, colour 3",
            "empty, candidates 2 and 8, corner marks 8",
            "empty, candidates 1 and 9",
            "5, hinted"
        ]
    );
    let game = tab.play.game();
    assert_eq!((&*game.name(), game.seconds, game.hints, game.can_redo()), ("Monday", 95, 1, true));
}

#[test]
fn storage_that_is_full_or_forbidden_is_told_and_nothing_is_dropped() {
    for (fault, words) in [(Fault::Full, "is full"), (Fault::Forbidden, "forbids")] {
        let browser = Memory::default();
        let mut tab = Tab::open(&browser, Some(easy()));
        browser.fail_with(Some(fault));
        tab.enter(1, 3, "4").go_to(escargot()).act(Action::Refresh).go_to(easy());
        assert!(tab.play.warning().unwrap().text.contains(words));
        assert_eq!(tab.entered(), "4");
        browser.fail_with(None);
        assert_eq!(tab.enter(1, 4, "6").play.warning(), None);
        assert_eq!(tab.reload().play.listed(Standing::UnderWay).len(), 2);
    }
}

#[test]
fn a_file_of_games_adds_and_updates_and_never_overwrites() {
    let (phone, laptop) = (Memory::default(), Memory::default());
    let (mut from, mut to) = (Tab::open(&phone, Some(easy())), Tab::open(&laptop, Some(easy())));
    from.enter(1, 3, "4").enter(1, 4, "6").go_to(escargot()).enter(1, 2, "6");
    to.enter(1, 3, "4").go_to(escargot()).enter(1, 3, "2");
    let file = from.play.games().to_file();
    let opening = |text: &str| Action::OpenGames(text.into());
    assert_eq!(to.act(opening(&file)).said(), "Games in the file: 2 new.");
    assert_eq!((&*to.entered(), to.play.listed(Standing::UnderWay).len()), ("2", 3));
    assert_eq!(to.go_to(easy()).entered(), "46");
    assert!(to.act(opening(&file)).said().ends_with("file: 2 already here."));
    assert!(
        to.act(opening(&file.replacen("\"done\"", "\"dune\"", 1)))
            .said()
            .ends_with("1 damaged and left out.")
    );
    assert!(to.act(opening(&file[..file.len() / 2])).said().contains("is damaged"));
    assert!(to.act(opening("Hello")).said().contains("not a file of games"));
}

#[test]
fn removed_games_can_be_put_back_after_a_reload() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, None);
    for clues in [easy(), escargot()] {
        let id = tab.go_to(clues).enter(1, 3, "4").play.game().id.clone();
        assert_eq!(tab.act(Action::Remove(id)).play.phase(), Phase::Blank);
    }
    assert_eq!(Tab::open(&browser, None).play.phase(), Phase::Blank);
    tab.reload().act(Action::Restore).act(Action::Restore);
    assert_eq!([easy(), escargot()].map(|clues| tab.go_to(clues).entered()), ["4", "4"]);
}

#[test]
fn undo_stops_at_the_clues_that_were_typed_in() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, None);
    tab.keys(&easy().to_string()).act(Action::Proceed).enter(1, 3, "4").undo().undo();
    assert_eq!((tab.clues(), tab.play.phase()), (easy(), Phase::Setup(Setup::Digits)));
    assert_eq!(tab.act(Action::EditClues).undo().clues(), easy().with(cell(9, 9), None));
}

#[test]
fn a_position_from_a_link_never_replaces_progress() {
    let (theirs, browser) = (Memory::default(), Memory::default());
    let mut friend = Tab::open(&theirs, Some(easy()));
    let position = friend.enter(1, 3, "4").write(Tool::Centre, cell(1, 4), "26").position();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.enter(1, 6, "8");
    for _ in 0..2 {
        tab.act(Action::Follow(link(Link { position: Some(position.clone()), ..easy().into() })));
        assert_eq!(tab.play.game().sheet(), friend.play.game().sheet());
        assert_eq!(tab.play.listed(Standing::UnderWay).len(), 2);
    }
    tab.enter(1, 6, "8")
        .act(Action::Follow(link(Link { position: Some(position), ..easy().into() })));
    assert_eq!((&*tab.entered(), tab.play.listed(Standing::UnderWay).len()), ("48", 2));
}

#[test]
fn the_solvers_new_puzzle_is_offered_beside_a_game_under_way() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.leave_in_solver(escargot());
    assert_eq!(tab.enter(1, 3, "4").reload().play.offer(), Some(Offer::SolversPuzzle));
    assert_eq!(tab.act(Action::TakeOffered).clues(), escargot());
    assert_eq!(tab.reload().play.offer(), None);
}

#[test]
fn a_late_puzzle_never_replaces_newer_work() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    let ticket = tab.act(Action::BeginLoad(LoadFrom::Generator)).play.pending.ticket().unwrap();
    tab.enter(1, 3, "4").act(Action::Loaded(ticket, loaded(escargot())));
    assert_eq!((tab.clues(), &*tab.entered()), (easy(), "4"));
}

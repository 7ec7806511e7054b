//! Several tabs do anything in any order, and no game that wasn't removed is lost.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::{model::play::game::Sheet, sudoku::Random};

const SEEDS: u64 = 30;
const ACTIONS: usize = 60;
const TABS: usize = 3;

/// The games in storage, by id, as a new tab would find them.
fn stored(browser: &Memory) -> BTreeMap<String, Game> {
    let mut games = Games::new(0);
    games.refresh_all(browser);
    games.all().iter().map(|game| (game.id.clone(), game.clone())).collect()
}

/// Every digit and clue that was ever on a game's board, as far back as Undo goes.
fn boards_of(game: &Game) -> Vec<Vec<u8>> {
    game.sheets().iter().map(Sheet::board).collect()
}

/// Gives the id of any game that the player removed.
fn do_anything(tab: &mut Tab, random: &mut Random) -> Option<String> {
    let clues = [easy(), mistyped(), escargot()][random.below(3)];
    let listed = tab.play.listed(Standing::UnderWay);
    let id = listed.get(random.below(listed.len())).map(|game| game.id.clone());
    let (cell, digit) = (random.below(81), 1 + random.below(9) as u8);
    match (random.below(16), id) {
        (0, Some(id)) => {
            tab.act(Action::Remove(id.clone()));
            return Some(id);
        }
        (1, Some(id)) => tab.act(Action::Resume(id)),
        (2, _) => tab.act(Action::Restore),
        (3, _) => tab.act(Action::EnterOwn).keys("5"),
        (4, _) => tab.act(Action::Refresh),
        (5, _) => {
            tab.act(Action::Tick(2.0)).act(Action::SetHidden(true)).act(Action::SetHidden(false))
        }
        (6, _) => {
            let file = tab.play.games().to_file();
            tab.act(Action::OpenGames(file))
        }
        (7..=9, _) => {
            let (before, was_all_stored) = (stored(tab.shared), tab.play.warning().is_none());
            tab.act(Action::Tick(2.0)).go_to(clues);
            let after = stored(tab.shared);
            let is_as_it_was = |(id, old): (&String, &Game)| after[id].sheet() == old.sheet();
            assert!(
                !was_all_stored || before.iter().all(is_as_it_was),
                "an address changed a game"
            );
            tab
        }
        // A tab that couldn't store its work has warned that a reload loses it.
        (10, _) if tab.play.warning().is_none() => tab.visit(clues),
        _ => tab.act(Action::Pick(cell, Pick::Tap)).act(Action::Input(Input::Type(digit))),
    };
    None
}

#[test]
fn no_game_that_was_not_removed_is_ever_lost() {
    for seed in 0..SEEDS {
        let (browser, mut random) = (Memory::default(), Random::new(seed));
        let mut tabs = [(); TABS].map(|()| Tab::open(&browser, None));
        let (mut before, mut retired) = (stored(&browser), BTreeSet::new());
        for _ in 0..ACTIONS {
            let is_full = random.below(8) == 0;
            browser.fail_with(is_full.then_some(Fault::Full));
            let tab = &mut tabs[random.below(TABS)];
            let removed = do_anything(tab, &mut random);
            let after = stored(&browser);
            for (id, old) in before.iter().filter(|(id, _)| Some(*id) != removed.as_ref()) {
                let new = after.get(id).unwrap_or_else(|| panic!("seed {seed}: {id} has gone"));
                assert!(
                    boards_of(new).contains(&old.sheet().board()),
                    "seed {seed}: {id} was written over"
                );
            }
            retired.extend(removed);
            assert!(
                retired.iter().all(|id| !after.contains_key(id)),
                "seed {seed}: an id is used again"
            );
            before = after;
        }
    }
}

#[test]
fn closing_a_tab_neither_overwrites_a_newer_game_nor_brings_back_a_removed_one() {
    let browser = Memory::default();
    let mut first = Tab::open(&browser, None);
    let id = first
        .keys(&easy().to_string())
        .act(Action::Proceed)
        .act(Action::Proceed)
        .act(Action::Proceed)
        .play
        .game()
        .id
        .clone();
    Tab::open(&browser, None).act(Action::Remove(id)).keys(&escargot().to_string());
    first.act(Action::Tick(3.0)).act(Action::SetHidden(true));
    let clues =
        || stored(&browser).values().map(|game| game.puzzle().to_string()).collect::<BTreeSet<_>>();
    assert_eq!(clues(), [escargot().to_string()].into());
    assert!(first.said().starts_with("This game was removed in another tab."));
    first.enter(1, 3, "4");
    assert_eq!(clues(), [escargot().to_string(), easy().to_string()].into());
}

#[test]
fn a_game_that_another_tab_removed_outlives_a_reload_and_comes_back_once() {
    let browser = Memory::default();
    let mut first = Tab::open(&browser, Some(easy()));
    let id = first.enter(1, 3, "4").play.game().id.clone();
    let (mut second, mut asleep) = (Tab::open(&browser, None), Tab::open(&browser, Some(easy())));
    second.act(Action::Remove(id));
    assert_eq!(first.act(Action::Refresh).visit(easy()).reload().entered(), "4");
    assert!(first.said().starts_with("This game was removed") && stored(&browser).is_empty());
    assert!(!second.reload().said().contains("another tab"));

    first.enter(1, 4, "6");
    second.act(Action::Restore);
    assert_eq!((stored(&browser).len(), &*first.reload().entered()), (1, "46"));
    assert!(asleep.visit(easy()).said().contains("is no longer stored"));
}

#[test]
fn moves_that_could_not_be_stored_stand_beside_another_tabs() {
    let browser = Memory::default();
    let [mut first, mut second] = [(); 2].map(|()| Tab::open(&browser, Some(easy())));
    browser.fail_with(Some(Fault::Full));
    first.enter(1, 3, "4");
    browser.fail_with(None);
    second.enter(1, 4, "6");
    first.act(Action::Refresh);
    let digits = |game: &Game| game.sheet().entries().into_iter().max().unwrap();
    assert_eq!(stored(&browser).values().map(digits).collect::<BTreeSet<_>>(), [4, 6].into());
}

#[test]
fn a_game_is_put_back_with_the_moves_of_every_tab() {
    let browser = Memory::default();
    let mut first = Tab::open(&browser, Some(easy()));
    let id = first.play.game().id.clone();
    first.go_to(escargot());
    Tab::open(&browser, Some(easy())).enter(1, 3, "4");
    assert_eq!(first.act(Action::Remove(id)).act(Action::Restore).go_to(easy()).entered(), "4");
}

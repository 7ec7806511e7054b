use super::*;
use crate::{
    model::testing::*,
    sudoku::{Digit, logic},
};

fn playing(clues: Grid) -> Play {
    let mut play = Play::new();
    play.apply(Action::Open(clues.into()));
    play
}

fn enter(play: &mut Play, at: Cell, digit: u8) {
    play.apply(Action::Select(at));
    play.apply(Action::Input(Input::Type(Digit::new(digit))));
}

fn advice_for(game: Game) -> Action {
    let hint = logic::hint(&game.puzzle.clues, &game.entries, &game.struck());
    Action::Advised(game, hint)
}

#[test]
fn hints_lead_to_the_end() {
    let mut play = playing(chains());
    while !play.game().board().is_full() {
        play.apply(Action::Hint);
        play.apply(advice_for(play.wanted_hint().unwrap()));
        for label in ["Hint: technique", "Hint: the step", "Take the step"] {
            assert_eq!(play.hint_label(), label);
            play.apply(Action::Hint);
        }
    }
    assert_eq!(Some(play.game().board()), engine::solve(&chains()).solution);
}

#[test]
fn a_late_hint_or_puzzle_never_replaces_newer_work() {
    let mut play = playing(easy());
    play.apply(Action::Hint);
    let asked = play.wanted_hint().unwrap();
    play.apply(Action::Begin(Errand::Generate));
    let (ticket, _) = play.errand().unwrap();
    enter(&mut play, cell(1, 3), 4);
    play.apply(advice_for(asked));
    play.apply(Action::Brought(ticket, Ok(Entry::from(escargot()).into())));
    assert!(!play.has_hint());
    assert_eq!(play.game().board(), easy().with(cell(1, 3), Digit::new(4)));
}

#[test]
fn a_check_names_the_slip_and_a_clue_cannot_be_changed() {
    let mut play = playing(easy());
    enter(&mut play, cell(1, 1), 1);
    assert!(play.status().detail.text.starts_with("r1c1 is a clue."));
    enter(&mut play, cell(1, 3), 1);
    play.apply(Action::Check(Cells::ALL));
    assert_eq!(play.status().detail.text, "Your digit in r1c3 is wrong.");
}

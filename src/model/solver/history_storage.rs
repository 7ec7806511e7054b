//! How the solver's board is kept.
//!
//! Each tab has its own board and history, and the one changed last is shared. A tab follows
//! another that edits the same board. A shared board that is replaced joins the recent ones.

use crate::{
    model::{
        editor::history::History,
        storage::{self, Fault, Storage, Storages},
    },
    sudoku::{AnyPuzzle, TitledPuzzle},
};

pub const KEY: &str = "ninefold.clues";
/// Holds the kind of puzzle that this tab has chosen, and its tool.
pub const CHOICES_KEY: &str = "ninefold.choices";
/// Holds whether this tab is setting a puzzle.
pub const SETTING_KEY: &str = "ninefold.setting";
/// Holds the clues with which Play was last pressed in this tab, until Play takes them.
pub const HANDOVER_KEY: &str = "ninefold.handover";
const RECENT_KEY: &str = "ninefold.boards";
const MOST_RECENT: usize = 200;

fn history_in(storage: &dyn Storage) -> Option<History<TitledPuzzle>> {
    History::from_json(&storage.get(KEY)?)
}

/// What this tab had, with any edits that another has made to it. A new tab gets the shared board.
pub fn recall(Storages { shared, tab }: Storages) -> Option<History<TitledPuzzle>> {
    match history_in(tab) {
        Some(own) => Some(edited_elsewhere(&own, shared).unwrap_or(own)),
        None => history_in(shared),
    }
}

/// Takes up another tab's edits of this board, if there are any.
pub fn catch_up(
    own: &History<TitledPuzzle>,
    Storages { shared, tab }: Storages,
) -> Option<History<TitledPuzzle>> {
    edited_elsewhere(own, shared).inspect(|theirs| _ = storage::write(tab, KEY, theirs))
}

/// The shared history, if it has come from this board by edits alone.
fn edited_elsewhere(
    own: &History<TitledPuzzle>,
    shared: &dyn Storage,
) -> Option<History<TitledPuzzle>> {
    let theirs = history_in(shared).filter(|theirs| theirs.present() != own.present())?;
    let leads_here = |steps: &mut dyn Iterator<Item = &TitledPuzzle>| {
        let mut at = theirs.present();
        for next in steps {
            if !next.puzzle.is_an_edit_from(&at.puzzle) {
                return false;
            } else if next.puzzle == own.present().puzzle {
                return true;
            }
            at = next;
        }
        false
    };
    // A stroke that draws a rule rewrites its one step of the history as it goes.
    let is_same_stroke = own.present().puzzle.variant().is_some()
        && theirs.undoable().next().is_some_and(|before| own.undoable().next() == Some(before))
        && theirs.present().puzzle.is_an_edit_from(&own.present().puzzle);
    let is_same_board = theirs.present().puzzle == own.present().puzzle
        || is_same_stroke
        || leads_here(&mut theirs.undoable())
        || leads_here(&mut theirs.redoable());
    is_same_board.then_some(theirs)
}

pub fn keep(
    history: &History<TitledPuzzle>,
    Storages { shared, tab }: Storages,
) -> Result<(), Fault> {
    let displaced = history_in(shared).map(|old| old.present().clone());
    let is_gone = |old: &TitledPuzzle| {
        !old.puzzle.is_blank() && !history.present().puzzle.is_an_edit_from(&old.puzzle)
    };
    if let Some(old) = displaced.filter(is_gone) {
        let others =
            recent(shared).into_iter().filter(|other| !old.puzzle.is_an_edit_from(&other.puzzle));
        let list: Vec<TitledPuzzle> =
            [old.clone()].into_iter().chain(others).take(MOST_RECENT).collect();
        storage::write(shared, RECENT_KEY, &list)?;
    }
    // The shared copy is the one that matters, and it alone is reported on.
    _ = storage::write(tab, KEY, history);
    storage::write(shared, KEY, history)
}

/// What was last on the solver's board: this tab's, or else any tab's.
pub fn last(storages: Storages) -> Option<TitledPuzzle> {
    Some(recall(storages)?.present().clone()).filter(|titled| !titled.puzzle.is_blank())
}

/// Every board other than `own` that can be had back, the latest first.
pub fn others(own: &AnyPuzzle, shared: &dyn Storage) -> Vec<TitledPuzzle> {
    let mut boards = recent(shared);
    if let Some(present) = history_in(shared).map(|history| history.present().clone()) {
        boards.retain(|board| board.puzzle != present.puzzle);
        boards.insert(0, present);
    }
    boards.retain(|board| board.puzzle != *own && !board.puzzle.is_blank());
    boards
}

fn recent(shared: &dyn Storage) -> Vec<TitledPuzzle> {
    storage::read(shared, RECENT_KEY).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::*;

    fn edit(history: &mut History<TitledPuzzle>, column: usize, digit: u8, storages: Storages) {
        history.edit(history.present().puzzle.with(column - 1, digit).into());
        keep(history, storages).unwrap();
    }

    #[test]
    fn a_tab_follows_edits_of_its_board_and_nothing_else() {
        let (shared, one, two) = (Memory::default(), Memory::default(), Memory::default());
        let [first, second] = [&one, &two].map(|tab| Storages { shared: &shared, tab });
        let mut own = History::new(TitledPuzzle::from(easy()));
        edit(&mut own, 3, 4, first);

        let mut theirs = recall(second).unwrap();
        edit(&mut theirs, 4, 6, second);
        edit(&mut theirs, 6, 8, second);
        assert_eq!(recall(first).unwrap().present(), theirs.present());

        theirs.replace(escargot().into());
        keep(&theirs, second).unwrap();
        assert_eq!(recall(first).unwrap().present(), own.present());
    }

    #[test]
    fn a_tab_follows_a_stroke_to_its_end() {
        let (shared, one, two) = (Memory::default(), Memory::default(), Memory::default());
        let [first, second] = [&one, &two].map(|tab| Storages { shared: &shared, tab });
        let entry = |line: &str| TitledPuzzle::from(line.parse::<AnyPuzzle>().unwrap());
        let mut theirs = History::new(entry("sudoku4:"));
        theirs.edit(entry("sudoku4:/killer:r1c1r1c2"));
        keep(&theirs, second).unwrap();
        let own = recall(first).unwrap();
        theirs.amend(entry("sudoku4:/killer:6:r1c1r1c2r1c3"));
        keep(&theirs, second).unwrap();
        assert_eq!(catch_up(&own, first).unwrap().present(), theirs.present());
    }

    #[test]
    fn a_board_that_another_tab_displaces_can_be_had_back() {
        let (shared, tab) = (Memory::default(), Memory::default());
        let storages = Storages { shared: &shared, tab: &tab };
        let [mut closed, mut own] =
            [escargot(), easy()].map(|puzzle| History::new(TitledPuzzle::from(puzzle)));
        edit(&mut closed, 2, 6, storages);
        for round in 0..300 {
            edit(&mut own, 3, 1 + (round % 2) as u8, storages);
        }
        assert_eq!(others(&own.present().puzzle, &shared), [closed.present().clone()]);
    }
}

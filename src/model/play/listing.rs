//! The list of games, and the days done.

use super::{
    Play,
    daily::{Calendar, Daily, Day},
    game::{Game, version1},
    wording,
};
use crate::sudoku::{AnyPuzzle, words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    UnderWay,
    Finished,
}

/// One row of the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub id: String,
    pub name: String,
    pub progress: String,
    pub is_on_board: bool,
}

/// `None` for a game that isn't listed: a blank one, or a daily that has only been looked at.
fn standing(game: &Game) -> Option<Standing> {
    match game.is_finished() {
        true => Some(Standing::Finished),
        false if game.puzzle().is_blank() || game.daily.is_some() && !game.has_history() => None,
        false => Some(Standing::UnderWay),
    }
}

impl Play {
    /// The one played last comes first.
    pub fn listed(&self, wanted: Standing) -> Vec<Listed> {
        let is_wanted = |game: &&Game| standing(game) == Some(wanted);
        let mut games: Vec<&Game> = self.games.all().iter().filter(is_wanted).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.played_at));
        let row = |game: &Game| Listed {
            id: game.id.clone(),
            name: game.name(),
            progress: format!("{} · {}", progress(game), ago(self.now, game.played_at)),
            is_on_board: game.id == self.game.id,
        };
        games.into_iter().map(row).collect()
    }

    /// The name of the game that was removed last, while it can be put back.
    pub fn last_removed(&self) -> Option<String> {
        Some(self.removed.last()?.name())
    }

    /// A game's clues, and the player's digits.
    pub fn thumbnail(&self, id: &str) -> (AnyPuzzle, Vec<u8>) {
        let game = self.games.get(id);
        game.map(|game| (game.puzzle().clone(), game.sheet().entries())).unwrap_or_default()
    }

    pub fn calendar(&self, today: Day) -> Calendar {
        Calendar::new(today, self.games.dailies_done())
    }

    /// `None` until the player has written in it.
    pub fn standing_of(&self, daily: Daily) -> Option<Standing> {
        match self.games.dailies_done().contains(&daily) {
            true => Some(Standing::Finished),
            false => self.games.latest(|game| game.daily == Some(daily)).and_then(standing),
        }
    }
}

/// "5 minutes ago". Both times are in milliseconds.
fn ago(now: u64, then: u64) -> String {
    const MINUTE: u64 = 60_000;
    const UNITS: [(u64, &str); 3] =
        [(24 * 60 * MINUTE, "day"), (60 * MINUTE, "hour"), (MINUTE, "minute")];
    let age = now.saturating_sub(then);
    match UNITS.into_iter().find(|&(unit, _)| age >= unit) {
        _ if then <= version1::LAST_PLAYED => "some time ago".into(),
        Some((unit, name)) => format!("{} ago", words::count(age / unit, name)),
        None => "just now".into(),
    }
}

fn progress(game: &Game) -> String {
    let to_fill = game.puzzle().area() - game.puzzle().clue_count();
    let filled = to_fill - game.sheet().empty().len();
    match standing(game) {
        Some(Standing::Finished) => {
            format!(
                "{} · {}",
                wording::clock(game.seconds),
                words::count(game.hints.into(), "hint")
            )
        }
        _ if game.sheet().is_untouched() => "Not started".into(),
        _ => format!("{filled} of {to_fill} filled"),
    }
}

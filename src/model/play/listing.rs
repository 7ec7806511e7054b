//! The list of games, and the days done.

use super::{Play, showing, wording};
use crate::{
    model::{
        daily::{Calendar, Daily, Day},
        game::Game,
    },
    sudoku::{Cells, Grid, picture::Picture, words},
};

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
    pub facts: String,
    pub is_on_board: bool,
}

fn standing(game: &Game) -> Standing {
    if game.is_finished() { Standing::Finished } else { Standing::UnderWay }
}

impl Play {
    /// The one played last comes first.
    pub fn listed(&self, wanted: Standing) -> Vec<Listed> {
        let is_wanted = |game: &&Game| game.clues() != Grid::EMPTY && standing(game) == wanted;
        let mut games: Vec<&Game> = self.games.all().iter().filter(is_wanted).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.played_at));
        let row = |game: &Game| Listed {
            id: game.id.clone(),
            name: game.name().into(),
            facts: facts(game),
            is_on_board: game.id == self.game.id,
        };
        games.into_iter().map(row).collect()
    }

    pub fn thumbnail(&self, id: &str) -> Picture {
        let game = self.games.get(id);
        game.map_or_else(
            || Picture::of_clues(&Grid::EMPTY),
            |game| showing::digits_of(game.sheet()),
        )
    }

    pub fn calendar(&self, today: Day) -> Calendar {
        let dailies =
            self.games.all().iter().filter(|game| game.daily.is_some() && game.is_finished());
        Calendar::new(today, &dailies.filter_map(|game| game.daily).collect::<Vec<_>>())
    }

    /// `None` if it hasn't been opened.
    pub fn standing_of(&self, daily: Daily) -> Option<Standing> {
        let games = self.games.all().iter().filter(|game| game.daily == Some(daily));
        games.map(standing).max_by_key(|&standing| standing == Standing::Finished)
    }
}

fn facts(game: &Game) -> String {
    let (filled, to_fill) =
        (game.sheet().entries().filled().len(), (Cells::ALL - game.clues().filled()).len());
    match standing(game) {
        Standing::Finished => {
            format!(
                "{} · {}",
                wording::clock(game.seconds),
                words::count(game.hints.into(), "hint")
            )
        }
        Standing::UnderWay => format!("{filled} of {to_fill} filled"),
    }
}

//! All of a player's games. Each is stored by itself, so a change to one can't harm another.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{
    game::{self, Game, released},
    storage::{self, Fault, Storage, Storages},
};
use crate::sudoku::Clues;

/// A game's key is this and its id.
const PREFIX: &str = "ninefold.games.";
/// What a file of games says that it is.
pub const FILE_FORMAT: &str = "ninefold-games";

#[derive(Serialize, Deserialize)]
struct File<Games> {
    format: String,
    version: u32,
    games: Games,
}

#[derive(Default)]
pub struct Games {
    all: Vec<Game>,
    /// The ids of those with changes that aren't stored yet.
    unstored: Vec<String>,
}

impl Games {
    pub fn all(&self) -> &[Game] {
        &self.all
    }

    pub fn get(&self, id: &str) -> Option<&Game> {
        self.all.iter().find(|game| game.id == id)
    }

    /// Of those that pass a test, the one played last.
    pub fn latest(&self, test: impl Fn(&Game) -> bool) -> Option<&Game> {
        self.all.iter().filter(|game| test(game)).max_by_key(|game| game.played_at)
    }

    /// Takes up what other tabs have added, changed and removed.
    pub fn refresh_all(&mut self, shared: &dyn Storage) {
        let keys = shared.keys();
        let ids: Vec<&str> = keys.iter().filter_map(|key| key.strip_prefix(PREFIX)).collect();
        self.all.retain(|game| ids.contains(&&*game.id) || self.unstored.contains(&game.id));
        ids.into_iter().for_each(|id| self.refresh(id, shared));
    }

    /// Takes up another tab's changes to one game.
    pub fn refresh(&mut self, id: &str, shared: &dyn Storage) {
        let Some(stored) = storage::read::<Game>(shared, &key_of(id)) else { return };
        let is_newer = self.get(id).is_none_or(|own| stored.revision > own.revision);
        if let Some(stored) =
            Some(stored).filter(|game| is_newer && game.id == id).and_then(Game::replayed)
        {
            self.all.retain(|game| game.id != id);
            self.all.push(stored);
        }
    }

    /// Gives a game an id that no other has, and gives it back. The id follows from the first clues,
    /// so two tabs that open one puzzle have one game.
    pub fn identify(&self, game: Game, shared: &dyn Storage) -> Game {
        let stem = stem_of(game.first_clues());
        let ids = (1..).map(|number| format!("{stem}-{number}"));
        let mut free = ids.filter(|id| self.get(id).is_none() && shared.get(&key_of(id)).is_none());
        let mut game = game.clone();
        game.id = free.next().unwrap_or_default();
        game
    }

    /// Adds a game or replaces it, and gives its new revision. It is stored by the next `store`.
    pub fn put(&mut self, mut game: Game) -> u64 {
        let revision =
            self.get(&game.id).map_or(0, |old| old.revision).max(game.revision).saturating_add(1);
        game.revision = revision;
        if !self.unstored.contains(&game.id) {
            self.unstored.push(game.id.clone());
        }
        self.all.retain(|other| other.id != game.id);
        self.all.push(game);
        revision
    }

    pub fn remove(&mut self, id: &str, shared: &dyn Storage) -> Option<Game> {
        shared.remove(&key_of(id));
        self.unstored.retain(|other| other != id);
        Some(self.all.remove(self.all.iter().position(|game| game.id == id)?))
    }

    /// What can't be stored stays here, and is tried again the next time.
    pub fn store(&mut self, shared: &dyn Storage) -> Result<(), Fault> {
        let mut result = Ok(());
        self.unstored.retain(|id| {
            let game = self.all.iter().find(|game| game.id == *id);
            let stored = game.map_or(Ok(()), |game| storage::write(shared, &key_of(id), game));
            result = result.and(stored);
            stored.is_err()
        });
        result
    }

    /// Carries over the games of version 1. They leave their old place only once they are stored.
    pub fn carry_over(&mut self, Storages { shared, tab }: Storages) {
        for old in [shared, tab] {
            if let Some(games) = old.get(released::KEY).and_then(|json| released::games(&json)) {
                games.into_iter().for_each(|game| _ = self.merge(game, shared));
                if self.store(shared).is_ok() {
                    old.remove(released::KEY);
                }
            }
        }
    }

    /// Takes in a game from elsewhere, and loses nothing: it replaces only a game that it has gone
    /// on from, and otherwise stands beside it. Gives whether it brought anything new.
    pub fn merge(&mut self, mut incoming: Game, shared: &dyn Storage) -> bool {
        let clues = [incoming.first_clues().clone(), incoming.clues().clone()];
        let is_kin = |game: &&Game| !game.clues().is_blank() && clues.contains(game.clues());
        let kin = || self.all.iter().filter(is_kin);
        if kin().any(|own| own.sheets().contains(incoming.sheet())) {
            return false;
        }
        let passed = incoming.sheets();
        match kin().find(|own| !own.can_redo() && passed.contains(own.sheet())) {
            Some(own) => {
                incoming.id.clone_from(&own.id);
                incoming.daily = incoming.daily.or(own.daily);
            }
            None => incoming = self.identify(incoming, shared),
        }
        self.put(incoming);
        true
    }

    pub fn to_file(&self) -> String {
        let file = File { format: FILE_FORMAT.into(), version: game::VERSION, games: &self.all };
        serde_json::to_string(&file).expect("a game is plain data")
    }

    /// Merges a file's games, and says what came of it. The error is a sentence too.
    pub fn open_file(&mut self, text: &str, shared: &dyn Storage) -> Result<String, String> {
        let file: File<Vec<Box<serde_json::value::RawValue>>> = match serde_json::from_str(text) {
            Ok(file) => file,
            Err(error) if text.contains(FILE_FORMAT) => {
                return Err(format!("This file of games is damaged: {error}."));
            }
            Err(_) => {
                return Err("That is not a file of games. A puzzle opens with “Open file…”.".into());
            }
        };
        if file.version != game::VERSION {
            return Err(
                "This file is from a newer Ninefold. Reload the page, and try again.".into()
            );
        }
        let (mut new, mut known, mut damaged) = (0, 0, 0);
        for json in &file.games {
            let game = serde_json::from_str(json.get()).ok().and_then(Game::replayed);
            match game.map(|game| self.merge(game, shared)) {
                Some(true) => new += 1,
                Some(false) => known += 1,
                None => damaged += 1,
            }
        }
        let counts = [(new, "new"), (known, "already here"), (damaged, "damaged and left out")];
        let counts = counts.iter().filter(|(count, _)| *count > 0);
        let told: Vec<String> = counts.map(|(count, what)| format!("{count} {what}")).collect();
        match told.is_empty() {
            true => Ok("The file has no games.".into()),
            false => Ok(format!("Games in the file: {}.", told.join(", "))),
        }
    }
}

/// A variant's line is too long to be part of a key.
fn stem_of(clues: &Clues) -> String {
    let mut hasher = DefaultHasher::new();
    clues.hash(&mut hasher);
    if clues.is_classic() { clues.to_string() } else { hasher.finish().to_string() }
}

fn key_of(id: &str) -> String {
    format!("{PREFIX}{id}")
}

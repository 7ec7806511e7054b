//! All of a player's games. Each is stored by itself, so a change to one can't harm another.
//!
//! An id is random and is used once: a game that comes back after it was removed gets a new one.
//! A tab writes a game only over the revision that it read.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use serde::{Deserialize, Serialize};

use super::{
    daily::Daily,
    game::{self, Game, version1},
};
use crate::{
    model::storage::{self, Fault, Storage, Storages},
    sudoku::Random,
};

/// A game's key is this and its id.
const PREFIX: &str = "ninefold.games.";
/// Lists the daily puzzles that have been finished, whatever became of their games.
const DAILIES_KEY: &str = "ninefold.dailies";
/// What a file of games says that it is.
pub const FILE_FORMAT: &str = "ninefold-games";

#[derive(Serialize, Deserialize)]
struct File<Games> {
    format: String,
    version: u32,
    games: Games,
    #[serde(default)]
    dailies: Vec<Daily>,
}

pub struct Games {
    all: Vec<Game>,
    /// The games with changes that aren't stored yet. Each id has the revision that was in storage
    /// when the changes began, or `None` for a new game.
    unstored: BTreeMap<String, Option<u64>>,
    dailies_done: Vec<Daily>,
    ids: Random,
}

impl Games {
    /// No two tabs may have the same `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            all: Vec::new(),
            unstored: BTreeMap::new(),
            dailies_done: Vec::new(),
            ids: Random::new(seed),
        }
    }

    pub fn dailies_done(&self) -> &[Daily] {
        &self.dailies_done
    }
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
        let stored = keys.iter().filter_map(|key| key.strip_prefix(PREFIX).map(String::from));
        let ids: BTreeSet<String> =
            self.all.iter().map(|game| game.id.clone()).chain(stored).collect();
        ids.iter().for_each(|id| self.refresh(id, shared));
        self.tick_off(storage::read(shared, DAILIES_KEY).unwrap_or_default());
    }

    /// Takes up what another tab has done to one game. If this tab has changes to it that it
    /// couldn't store, they become a game of their own.
    pub fn refresh(&mut self, id: &str, shared: &dyn Storage) {
        let stored = storage::read::<Game>(shared, &key_of(id)).filter(|game| game.id == id);
        let unstored = self.unstored.get(id).copied();
        let last_read = unstored.unwrap_or_else(|| Some(self.get(id)?.revision));
        if stored.as_ref().map(|game| game.revision) == last_read {
            return;
        }
        if let Some(own) = self.forget(id).filter(|_| unstored.is_some()) {
            self.add(own);
        }
        if let Some(stored) = stored.and_then(Game::replayed) {
            self.hold(stored);
        }
    }

    /// Adds a game under a new id. Here and in `put`, it is stored by the next `store`.
    pub fn add(&mut self, mut game: Game) -> &Game {
        game.id = format!("{:016x}", self.ids.bits());
        self.unstored.insert(game.id.clone(), None);
        self.hold(game)
    }

    /// Whether one of these games once stood just as this one does.
    pub fn has_gone_through(&self, game: &Game) -> bool {
        self.all
            .iter()
            .any(|own| own.puzzle() == game.puzzle() && own.sheets().contains(game.sheet()))
    }

    /// Replaces the game that has its id, or else adds it. Gives it as it will be stored.
    pub fn put(&mut self, mut game: Game) -> &Game {
        let Some(place) = self.all.iter().position(|old| old.id == game.id) else {
            return self.add(game);
        };
        let old = self.all.remove(place);
        game.revision = old.revision.wrapping_add(1);
        self.unstored.entry(old.id).or_insert(Some(old.revision));
        self.hold(game)
    }

    /// Returns the latest version of the game from any tab.
    pub fn remove(&mut self, id: &str, shared: &dyn Storage) -> Option<Game> {
        self.refresh(id, shared);
        shared.remove(&key_of(id));
        self.forget(id)
    }

    /// What can't be stored stays here, and is tried again the next time.
    pub fn store(&mut self, shared: &dyn Storage) -> Result<(), Fault> {
        let ids: Vec<String> = self.unstored.keys().cloned().collect();
        ids.iter().for_each(|id| self.refresh(id, shared));
        let mut result = self.store_dailies(shared);
        self.unstored.retain(|id, _| {
            let game = self.all.iter().find(|game| game.id == *id);
            let stored = game.map_or(Ok(()), |game| storage::write(shared, &key_of(id), game));
            result = result.and(stored);
            stored.is_err()
        });
        result
    }

    fn store_dailies(&mut self, shared: &dyn Storage) -> Result<(), Fault> {
        let stored: Vec<Daily> = storage::read(shared, DAILIES_KEY).unwrap_or_default();
        self.tick_off(stored.clone());
        match self.dailies_done.len() > stored.len() {
            true => storage::write(shared, DAILIES_KEY, &self.dailies_done),
            false => Ok(()),
        }
    }

    fn tick_off(&mut self, done: Vec<Daily>) {
        self.dailies_done.extend(done);
        self.dailies_done.sort_by_key(|daily| (daily.day, daily.is_killer, daily.level));
        self.dailies_done.dedup();
    }

    fn hold(&mut self, game: Game) -> &Game {
        if let Some(daily) = game.daily.filter(|_| game.is_finished()) {
            self.tick_off(vec![daily]);
        }
        self.all.push_mut(game)
    }

    fn forget(&mut self, id: &str) -> Option<Game> {
        self.unstored.remove(id);
        Some(self.all.remove(self.all.iter().position(|game| game.id == id)?))
    }

    /// Carries over the games of version 1. They leave their old place only once they are stored.
    pub fn carry_over(&mut self, Storages { shared, tab }: Storages) {
        for old in [shared, tab] {
            if let Some(games) = old.get(version1::KEY).and_then(|json| version1::games(&json)) {
                games.into_iter().for_each(|game| _ = self.merge(game));
                if self.store(shared).is_ok() {
                    old.remove(version1::KEY);
                }
            }
        }
    }

    /// Adds a game from elsewhere. It replaces a game only if it continues that one, so no progress
    /// is lost. Returns whether it brought anything new.
    pub fn merge(&mut self, mut incoming: Game) -> bool {
        let puzzle = [incoming.first_puzzle().clone(), incoming.puzzle().clone()];
        let is_kin = |game: &&Game| !game.puzzle().is_blank() && puzzle.contains(game.puzzle());
        let kin = || self.all.iter().filter(is_kin);
        if kin().any(|own| own.sheets().contains(incoming.sheet())) {
            return false;
        }
        let passed = incoming.sheets();
        match kin().find(|own| !own.can_redo() && passed.contains(own.sheet())) {
            Some(own) => {
                incoming.id.clone_from(&own.id);
                incoming.daily = incoming.daily.or(own.daily);
                self.put(incoming)
            }
            None => self.add(incoming),
        };
        true
    }

    pub fn to_file(&self) -> String {
        let file = File {
            format: FILE_FORMAT.into(),
            version: game::VERSION,
            games: &self.all,
            dailies: self.dailies_done.clone(),
        };
        serde_json::to_string(&file).expect("a game is plain data")
    }

    /// Merges a file's games with these.
    pub fn open_file(&mut self, text: &str) -> Result<FileCounts, FileError> {
        let file: File<Vec<Box<serde_json::value::RawValue>>> = serde_json::from_str(text)
            .map_err(|error| {
                if text.contains(FILE_FORMAT) {
                    FileError::Damaged(error)
                } else {
                    FileError::NotGames
                }
            })?;
        if file.version != game::VERSION {
            return Err(FileError::Newer);
        }
        self.tick_off(file.dailies);
        let mut counts = FileCounts::default();
        for json in &file.games {
            let game = serde_json::from_str(json.get()).ok().and_then(Game::replayed);
            match game.map(|game| self.merge(game)) {
                Some(true) => counts.new += 1,
                Some(false) => counts.known += 1,
                None => counts.damaged += 1,
            }
        }
        Ok(counts)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("This file of games is damaged: {0}.")]
    Damaged(serde_json::Error),
    #[error("That is not a file of games. A puzzle opens with “Open file…”.")]
    NotGames,
    #[error("This file is from a newer Ninefold. Reload the page, and try again.")]
    Newer,
}

/// What came of the games in a file. It displays as a sentence.
#[derive(Default)]
pub struct FileCounts {
    new: usize,
    known: usize,
    damaged: usize,
}

impl fmt::Display for FileCounts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counts = [
            (self.new, "new"),
            (self.known, "already here"),
            (self.damaged, "damaged and left out"),
        ];
        let told: Vec<String> = counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!("{count} {what}"))
            .collect();
        match told.is_empty() {
            true => f.write_str("The file has no games."),
            false => write!(f, "Games in the file: {}.", told.join(", ")),
        }
    }
}

fn key_of(id: &str) -> String {
    format!("{PREFIX}{id}")
}

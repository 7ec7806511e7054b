//! The `--db` flag, and opening what it names.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use directories::ProjectDirs;
use tokio::runtime::Runtime;

use super::Failure;
use crate::library::{
    seed::seed,
    store::{Store, StoreError},
};

/// A command waits its turn to write, however long another takes.
pub const COMMAND_PATIENCE: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// A save waits too, but is answered before a proxy would give up on it.
pub const SERVER_PATIENCE: Duration = Duration::from_secs(55);

#[derive(clap::Args)]
pub struct Database {
    /// The SQLite file [default: ninefold.db in the user's data folder]
    #[arg(long, env = "NINEFOLD_DB", value_name = "FILE")]
    db: Option<PathBuf>,
}

impl Database {
    pub fn path(&self) -> Result<PathBuf, Failure> {
        let default =
            || Some(ProjectDirs::from("", "", "ninefold")?.data_dir().join("ninefold.db"));
        let path = self.db.clone().or_else(default).ok_or_else(|| {
            Failure::Other("this user has no data folder, so name a file with --db".into())
        })?;
        Ok(std::path::absolute(&path).unwrap_or(path))
    }

    /// Opens the database as it is. Making a new one would hide a mistyped path.
    pub async fn open_existing(&self) -> Result<Store, Failure> {
        match self.path()? {
            path if path.exists() => Store::open(&path, COMMAND_PATIENCE)
                .await
                .map_err(|error| cannot_open(&path, &error)),
            path => Err(Failure::Other(format!("there is no database at {}", path.display()))),
        }
    }

    /// Opens the database, creating and filling it if it is new.
    pub async fn open(&self, patience: Duration) -> Result<Store, Failure> {
        let path = self.path()?;
        let store =
            Store::open(&path, patience).await.map_err(|error| cannot_open(&path, &error))?;
        if !store.is_read_only() {
            seed(&store).await.map_err(|error| cannot_open(&path, &error))?;
        }
        Ok(store)
    }
}

/// The threads that the database and the server run on.
pub fn runtime() -> Result<Runtime, Failure> {
    Runtime::new().map_err(|error| Failure::Other(format!("can't start any threads: {error}")))
}

fn cannot_open(path: &Path, error: &StoreError) -> Failure {
    Failure::Other(format!("can't open the database {}: {error}", path.display()))
}

//! The `--db` flag, and opening what it names.

use std::{path::PathBuf, time::Duration};

use directories::ProjectDirs;
use tokio::runtime::Runtime;

use super::exit::Failure;
use crate::library::{seed::seed, store::Store};

/// A command waits for its turn to write, however long another writer takes.
pub const COMMAND_TIMEOUT: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// A visitor's save waits too, but is answered before the page gives up on it.
pub const SERVER_TIMEOUT: Duration = Duration::from_secs(15);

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
        let path = self.db.clone().or_else(default).ok_or(Failure::NoDataFolder)?;
        Ok(std::path::absolute(&path).unwrap_or(path))
    }

    /// Opens the database only if it exists. Making a new one would hide a mistyped path.
    pub async fn open_existing(&self) -> Result<Store, Failure> {
        match self.path()? {
            path if path.exists() => Store::open(&path, COMMAND_TIMEOUT)
                .await
                .map_err(|error| Failure::Open(path.clone(), error)),
            path => Err(Failure::NoDatabase(path)),
        }
    }

    /// Opens the database, creating and filling it if it is new.
    pub async fn open(&self, timeout: Duration) -> Result<Store, Failure> {
        let path = self.path()?;
        let store = Store::open(&path, timeout)
            .await
            .map_err(|error| Failure::Open(path.clone(), error))?;
        if !store.is_read_only() {
            seed(&store).await.map_err(|error| Failure::Open(path.clone(), error))?;
        }
        Ok(store)
    }
}

/// The threads that the database and the server run on.
pub fn runtime() -> Result<Runtime, Failure> {
    Runtime::new().map_err(Failure::Runtime)
}

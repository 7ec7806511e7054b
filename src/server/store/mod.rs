//! The SQLite file, and all the SQL.

mod checked;
mod import;
mod list;
mod read;
#[cfg(test)]
mod tests;
mod words;
mod write;

use std::{fs, io, path::Path, time::Duration};

use sqlx::{
    Row, SqlitePool,
    migrate::MigrateError,
    sqlite::{
        SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteRow, SqliteSynchronous,
    },
};

use crate::{
    api::StoredPuzzle,
    sudoku::{engine::Verdict, logic::Rating},
};
pub use checked::{NewPuzzle, Title};
pub use list::{Order, Selection};

const READERS: u32 = 4;
/// How long a query waits for a lock, and a request for a connection.
const PATIENCE: Duration = Duration::from_secs(5);

/// The hash of a browser's key.
#[derive(Clone, Copy)]
pub struct Owner(pub [u8; 32]);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("its folder can't be made: {0}")]
    Folder(io::Error),
    #[error("it was written by a newer version of Ninefold")]
    Newer,
    #[error("it can't be upgraded: {0}")]
    Migration(MigrateError),
    #[error("the place to list from can't be read")]
    BadCursor,
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
}

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    /// One connection, so that writes queue here and never fail on each other's lock.
    writer: SqlitePool,
}

impl Store {
    /// Opens the file, creating or upgrading it as needed.
    pub async fn open(path: &Path) -> Result<Self, StoreError> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(StoreError::Folder)?;
        }
        let file = SqliteConnectOptions::new().filename(path).busy_timeout(PATIENCE);
        let pool = |size| SqlitePoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
        let durable = file
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let writer = pool(1).connect_with(durable).await?;
        sqlx::migrate!().run(&writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => StoreError::Newer,
            other => StoreError::Migration(other),
        })?;
        let readers = pool(READERS).test_before_acquire(false).connect_with(file.read_only(true));
        Ok(Self { readers: readers.await?, writer })
    }

    /// The writer closes last, which folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// A whole row of `puzzles`, as `viewer` sees it.
fn stored(row: &SqliteRow, viewer: Owner) -> Result<StoredPuzzle, StoreError> {
    let clues: &str = row.try_get("clues")?;
    let rating = row.try_get::<Option<u8>, _>("rating")?.map(Rating);
    Ok(StoredPuzzle {
        id: row.try_get("id")?,
        title: row.try_get("title")?,
        credit: row.try_get("credit")?,
        clues: clues.parse().map_err(|error| sqlx::Error::Decode(Box::new(error)))?,
        verdict: if row.try_get("is_unique")? { Verdict::Unique } else { Verdict::Multiple },
        rating,
        level: rating.map(Rating::level),
        lower_bound: row.try_get("is_lower_bound")?,
        mine: row.try_get::<&[u8], _>("owner")? == viewer.0,
    })
}

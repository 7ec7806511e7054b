//! The SQLite file, and all the SQL.

mod checked;
mod deleted;
mod error;
mod file;
mod import;
mod inspect;
mod list;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

use sqlx::{Row, SqlitePool, sqlite::SqliteRow};
use tokio::sync::Mutex;

use crate::{
    library::{StoredPuzzle, catalogue::Catalogue},
    sudoku::{engine::Verdict, logic::Rating},
};
pub use checked::{Caption, NewPuzzle, Refusal};
pub use error::StoreError;
pub use list::Selection;

/// The hash of a browser's key.
#[derive(Clone, Copy)]
pub struct Owner(pub [u8; 32]);

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    /// One connection, so that writes queue here and never fail on each other's lock.
    writer: SqlitePool,
    is_read_only: bool,
    /// Empty until it is first needed.
    catalogue: Arc<Mutex<Arc<Catalogue>>>,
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

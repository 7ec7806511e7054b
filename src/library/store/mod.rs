//! The SQLite file, and all the SQL.

mod checked;
mod deleted;
mod error;
mod file;
mod import;
mod inspect;
mod list;
mod read;
mod recheck;
mod repeats;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

use sqlx::{Row, SqlitePool, sqlite::SqliteRow};
use tokio::sync::Mutex;

use super::{Checked, StoredPuzzle, catalogue::Catalogue, kind};
use crate::sudoku::{AnyPuzzle, logic::Rating};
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
    let clues = row.try_get::<&str, _>("clues")?.parse::<AnyPuzzle>();
    let clues = clues.map_err(|cause| sqlx::Error::Decode(cause.into()))?;
    let size = (!clues.is_classic()).then(|| clues.side());
    let rules = kind::sample_of(&clues).map(|sample| sample.rule_names()).unwrap_or_default();
    let rating = row.try_get::<Option<u8>, _>("rating")?.map(Rating);
    Ok(StoredPuzzle {
        id: row.try_get("id")?,
        title: row.try_get("title")?,
        credit: row.try_get("credit")?,
        size,
        rules: size.map(|_| rules.into_iter().map(String::from).collect()),
        clues,
        verdict: match row.try_get("is_unique")? {
            // An older file that is read-only lacks this column.
            _ if row.try_get("is_unsolvable").unwrap_or(false) => Checked::None,
            Some(true) => Checked::Unique,
            Some(false) => Checked::Multiple,
            None => Checked::Unknown,
        },
        rating,
        level: rating.map(Rating::level),
        lower_bound: row.try_get("is_lower_bound")?,
        mine: row.try_get::<&[u8], _>("owner")? == viewer.0,
    })
}

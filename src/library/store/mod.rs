//! The SQLite file, and all the SQL.

mod checked;
mod deleted;
mod devices;
mod error;
mod file;
mod import;
mod inspect;
mod list;
mod migrations;
mod read;
mod recheck;
mod repeats;
mod secret;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

use sqlx::{Row, SqlitePool, sqlite::SqliteRow};
use tokio::sync::Mutex;

use super::{Checked, StoredPuzzle, catalogue::Catalogue};
use crate::sudoku::{TitledPuzzle, logic::Rating, variant};
pub use checked::{Caption, NewPuzzle, Refusal, rate_to_store};
pub use error::StoreError;
pub use list::Selection;
pub use read::ListedPuzzle;

/// The hash of a browser's key.
#[derive(Clone, Copy, PartialEq)]
pub struct Owner(pub [u8; 32]);

/// The path of an unlisted puzzle is this and then its key.
pub const UNLISTED_PATH: &str = "/p/";

/// SQL for two columns. A file that is read-only can't be upgraded, and may lack them.
#[derive(Clone, Copy)]
struct Columns {
    is_listed: &'static str,
    is_unsolvable: &'static str,
}

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    /// A single connection, so that writes queue here instead of failing on each other's lock.
    writer: SqlitePool,
    is_read_only: bool,
    columns: Columns,
    /// Empty until it is first needed.
    catalogue: Arc<Mutex<Arc<Catalogue>>>,
}

/// The id and the puzzle in a whole row of `puzzles`. Its rules were checked when it was saved.
fn parsed(row: &SqliteRow) -> Result<(i64, TitledPuzzle), StoreError> {
    let puzzle = TitledPuzzle::parse_unfinished(row.try_get("clues")?);
    let puzzle = puzzle.map_err(|error| sqlx::Error::Decode(error.into()))?;
    let (title, credit) = (row.try_get("title")?, row.try_get("credit")?);
    Ok((row.try_get("id")?, TitledPuzzle { title, credit, ..puzzle }))
}

/// A whole row of `puzzles`, as `viewer` sees it.
fn stored(row: &SqliteRow, viewer: Owner) -> Result<StoredPuzzle, StoreError> {
    let (id, TitledPuzzle { puzzle, title, credit, .. }) = parsed(row)?;
    let variant = puzzle.variant();
    let rating = row.try_get::<Option<u8>, _>("rating")?.map(Rating);
    // An older file that is read-only lacks some of these columns.
    let (is_unsolvable, listed) =
        (row.try_get("is_unsolvable").unwrap_or(false), row.try_get("is_listed").unwrap_or(true));
    Ok(StoredPuzzle {
        listed,
        link: match listed {
            true => format!("/puzzles/{id}"),
            false => format!("{UNLISTED_PATH}{}", row.try_get::<&str, _>("link_key")?),
        },
        can_publish: false,
        id,
        title,
        credit,
        size: variant.map(variant::Puzzle::side),
        rules: variant.map(|variant| variant.rule_names().into_iter().map(String::from).collect()),
        clues: row.try_get("clues")?,
        verdict: match row.try_get("is_unique")? {
            _ if is_unsolvable => Checked::None,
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

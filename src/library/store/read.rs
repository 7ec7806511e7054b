//! Queries that change nothing.

use std::collections::HashSet;

use sqlx::{AssertSqlSafe, Row};

use super::{Owner, Store, StoreError, parsed, secret, stored};
use crate::{
    library::StoredPuzzle,
    sudoku::{AnyPuzzle, TitledPuzzle},
};

const READ_AT_ONCE: u32 = 1000;
const RATED_AT_ONCE: u32 = 200;

/// A puzzle that the library shows, as its host sees it.
pub struct ListedPuzzle {
    pub id: i64,
    pub titled: TitledPuzzle,
    pub is_from_a_visitor: bool,
    /// When it was added or published, in seconds since 1970.
    pub listed_at: i64,
}

impl Store {
    pub async fn ping(&self) -> Result<(), StoreError> {
        sqlx::query("SELECT max(id) FROM puzzles").fetch_one(&self.readers).await?;
        Ok(())
    }

    /// An unlisted puzzle is there only for its owner.
    pub async fn get(&self, id: i64, viewer: Owner) -> Result<Option<StoredPuzzle>, StoreError> {
        let query = sqlx::query("SELECT * FROM puzzles WHERE id = ?").bind(id);
        let row = query.fetch_optional(&self.readers).await?;
        Ok(row.map(|row| stored(&row, viewer)).transpose()?.filter(|own| own.listed || own.mine))
    }

    pub async fn get_by_link(
        &self,
        key: &str,
        viewer: Owner,
    ) -> Result<Option<StoredPuzzle>, StoreError> {
        if self.columns.is_listed != "is_listed" {
            return Ok(None);
        }
        let query =
            sqlx::query("SELECT * FROM puzzles WHERE link_key = ?").bind(secret::as_stored(key));
        query.fetch_optional(&self.readers).await?.map(|row| stored(&row, viewer)).transpose()
    }

    /// The oldest puzzle with this line that the library shows.
    pub async fn listed_copy(&self, line: &str) -> Result<Option<i64>, StoreError> {
        let query = "SELECT min(id) FROM puzzles INDEXED BY puzzles_by_clues
            WHERE clues = ? AND is_listed";
        Ok(sqlx::query_scalar(query).bind(line).fetch_one(&self.readers).await?)
    }

    /// The next page of listed puzzles after an id, for going through them all.
    pub async fn oldest_after(&self, id: i64) -> Result<Vec<ListedPuzzle>, StoreError> {
        let is_listed = self.columns.is_listed;
        let query =
            format!("SELECT * FROM puzzles WHERE id > ? AND {is_listed} ORDER BY id LIMIT ?");
        let query = sqlx::query(AssertSqlSafe(query)).bind(id).bind(READ_AT_ONCE);
        let listed = |row| {
            let ((id, titled), owner) = (parsed(row)?, row.try_get::<&[u8], _>("owner")?);
            let published: Option<i64> = row.try_get("listed_at").unwrap_or_default();
            let listed_at = published.map_or_else(|| row.try_get("created_at"), Ok)?;
            Ok(ListedPuzzle { id, titled, is_from_a_visitor: !owner.is_empty(), listed_at })
        };
        query.fetch_all(&self.readers).await?.iter().map(listed).collect()
    }

    /// Some of the puzzles that are waiting for a rating, with their ids, the newest first.
    pub async fn unrated(&self) -> Result<Vec<(i64, TitledPuzzle)>, StoreError> {
        let query = sqlx::query(
            "SELECT * FROM puzzles INDEXED BY puzzles_to_rate
             WHERE is_unique AND rating IS NULL ORDER BY id DESC LIMIT ?",
        );
        let rows = query.bind(RATED_AT_ONCE).fetch_all(&self.readers).await?;
        rows.iter().map(parsed).collect()
    }

    /// The puzzles that visitors have saved and whose ratings are only lower bounds, with their ids.
    pub async fn saved_with_lower_bounds(&self) -> Result<Vec<(i64, TitledPuzzle)>, StoreError> {
        let query = sqlx::query(
            "SELECT * FROM puzzles INDEXED BY puzzles_by_owner WHERE owner > x'' AND is_lower_bound",
        );
        query.fetch_all(&self.readers).await?.iter().map(parsed).collect()
    }

    /// The titles of the built-in puzzles that this database holds or once held.
    pub async fn seeded(&self) -> Result<HashSet<String>, StoreError> {
        let names = sqlx::query_scalar("SELECT name FROM seeded").fetch_all(&self.readers).await?;
        Ok(names.into_iter().collect())
    }

    /// The built-in puzzles with these clues that have no rating yet, or only a lower bound.
    pub async fn inexactly_rated(&self, clues: &AnyPuzzle) -> Result<Vec<i64>, StoreError> {
        let query = "SELECT id FROM puzzles INDEXED BY puzzles_by_clues
            WHERE clues = ? AND owner = x'' AND (rating ISNULL OR is_lower_bound)";
        Ok(sqlx::query_scalar(query).bind(clues.to_string()).fetch_all(&self.readers).await?)
    }
}

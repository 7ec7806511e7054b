//! Adding many puzzles, all or none.
//!
//! The puzzles are collected in a temporary table, which takes no lock. So a running server's saves
//! wait only for the one transaction that copies them in.

use sqlx::{AssertSqlSafe, Connection, QueryBuilder, Sqlite, pool::PoolConnection};

use super::{
    NewPuzzle, Store, StoreError,
    write::{COLUMNS, bind_columns},
};

/// Enough cache for the index of a million puzzles' clues, which is written in random order.
const CACHE_KB: u32 = 200_000;
/// Keeps a statement within SQLite's limit on bound values.
const ROWS_AT_ONCE: usize = 500;

pub struct Import(PoolConnection<Sqlite>);

impl Store {
    pub async fn import(&self) -> Result<Import, StoreError> {
        let mut db = self.writer.acquire().await?;
        let create = format!(
            "PRAGMA cache_size = -{CACHE_KB};
             DROP TABLE IF EXISTS temp.incoming;
             CREATE TEMP TABLE incoming ({COLUMNS}, UNIQUE (clues))"
        );
        sqlx::raw_sql(AssertSqlSafe(create)).execute(&mut *db).await?;
        Ok(Import(db))
    }
}

impl Import {
    pub async fn offer(&mut self, puzzles: &[NewPuzzle]) -> Result<(), StoreError> {
        for some in puzzles.chunks(ROWS_AT_ONCE) {
            let mut query = QueryBuilder::new("INSERT OR IGNORE INTO incoming ");
            query.push_values(some, bind_columns);
            query.build().execute(&mut *self.0).await?;
        }
        Ok(())
    }

    /// Returns how many were new to the library. Most duplicates are dropped before the lock is
    /// taken.
    pub async fn commit(mut self) -> Result<u64, StoreError> {
        let newest = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM puzzles");
        let newest: i64 = newest.fetch_one(&mut *self.0).await?;
        let known = "DELETE FROM incoming WHERE EXISTS (SELECT 1 FROM puzzles WHERE clues = incoming.clues AND is_listed)";
        sqlx::query(known).execute(&mut *self.0).await?;

        let mut transaction = self.0.begin_with("BEGIN IMMEDIATE").await?;
        let added_since = "DELETE FROM incoming WHERE clues IN (SELECT clues FROM puzzles WHERE id > ? AND is_listed)";
        sqlx::query(added_since).bind(newest).execute(&mut *transaction).await?;
        let copy = format!(
            "INSERT INTO puzzles ({COLUMNS}, owner) SELECT *, x'' FROM incoming ORDER BY rowid"
        );
        let added =
            sqlx::query(AssertSqlSafe(copy)).execute(&mut *transaction).await?.rows_affected();
        transaction.commit().await?;
        Ok(added)
    }
}

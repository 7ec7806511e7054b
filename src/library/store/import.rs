//! Adding many puzzles, all or none.
//!
//! They gather in a temporary table, which takes no lock, so a running server can go on saving
//! until the one transaction that copies them in.

use sqlx::{AssertSqlSafe, Connection, QueryBuilder, Sqlite, pool::PoolConnection};

use super::{
    NewPuzzle, Store, StoreError,
    write::{COLUMNS, bind_columns},
};

/// So many leave the search index in pieces, each of which a search would have to open.
const MANY: u64 = 10_000;
/// Keeps a statement within SQLite's limit on bound values.
const ROWS_AT_ONCE: usize = 500;

pub struct Import(PoolConnection<Sqlite>);

impl Store {
    pub async fn import(&self) -> Result<Import, StoreError> {
        let mut db = self.writer.acquire().await?;
        let create = format!("CREATE TEMP TABLE incoming ({COLUMNS}, UNIQUE (clues))");
        sqlx::query(AssertSqlSafe(create)).execute(&mut *db).await?;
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

    /// Returns how many were new to the library.
    pub async fn commit(mut self) -> Result<u64, StoreError> {
        let mut transaction = self.0.begin_with("BEGIN IMMEDIATE").await?;
        let copy = sqlx::query(AssertSqlSafe(format!(
            "INSERT INTO puzzles ({COLUMNS}, owner)
             SELECT *, x'' FROM incoming
             WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE puzzles.clues = incoming.clues)
             ORDER BY rowid"
        )));
        let added = copy.execute(&mut *transaction).await?.rows_affected();
        if added >= MANY {
            let merge = "INSERT INTO puzzle_words (puzzle_words) VALUES ('optimize')";
            sqlx::query(merge).execute(&mut *transaction).await?;
        }
        sqlx::query("DROP TABLE incoming").execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(added)
    }
}

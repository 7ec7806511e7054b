//! Adding many puzzles, all or none.
//!
//! They gather in a temporary table, which takes no lock, so a running server can go on saving
//! until the one transaction that copies them in.

use sqlx::{Connection, QueryBuilder, Sqlite, pool::PoolConnection};

use super::{NewPuzzle, Store, StoreError};

pub struct Import(PoolConnection<Sqlite>);

impl Store {
    pub async fn import(&self) -> Result<Import, StoreError> {
        let mut db = self.writer.acquire().await?;
        let create =
            "CREATE TEMP TABLE incoming (clues TEXT UNIQUE, title, credit, words, is_unique)";
        sqlx::query(create).execute(&mut *db).await?;
        Ok(Import(db))
    }
}

impl Import {
    pub async fn offer(&mut self, puzzles: &[NewPuzzle]) -> Result<(), StoreError> {
        for some in puzzles.chunks(500) {
            let mut query = QueryBuilder::new("INSERT OR IGNORE INTO incoming ");
            query.push_values(some, |mut row, puzzle| {
                row.push_bind(puzzle.clues.to_string()).push_bind(&puzzle.title.0);
                row.push_bind(&puzzle.credit.0)
                    .push_bind(puzzle.words())
                    .push_bind(puzzle.is_unique);
            });
            query.build().execute(&mut *self.0).await?;
        }
        Ok(())
    }

    /// Returns how many were new to the library.
    pub async fn commit(mut self) -> Result<u64, StoreError> {
        let mut transaction = self.0.begin_with("BEGIN IMMEDIATE").await?;
        let copy = sqlx::query(
            "INSERT INTO puzzles (clues, title, credit, words, is_unique, owner)
             SELECT *, x'' FROM incoming
             WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE puzzles.clues = incoming.clues)
             ORDER BY rowid",
        );
        let added = copy.execute(&mut *transaction).await?.rows_affected();
        sqlx::query("DROP TABLE incoming").execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(added)
    }
}

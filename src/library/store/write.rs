//! Changes. Each is on the disk before it returns.

use sqlx::{QueryBuilder, Sqlite, SqliteConnection, Transaction, query_builder::Separated};

use super::{NewPuzzle, Owner, Store, StoreError, Title, stored, words};
use crate::{library::StoredPuzzle, sudoku::logic::Difficulty};

/// The owner of a puzzle that no browser may change.
const NOBODY: &[u8] = &[];

impl Store {
    /// Clues that `owner` saved before give that puzzle back; it takes the title if it had none.
    pub async fn save(&self, puzzle: &NewPuzzle, owner: Owner) -> Result<StoredPuzzle, StoreError> {
        let mut transaction = self.begin().await?;
        insert(&mut transaction, puzzle, &owner.0).await?;
        let row = sqlx::query("SELECT * FROM puzzles WHERE clues = ? AND owner = ?")
            .bind(puzzle.clues.to_string())
            .bind(&owner.0[..])
            .fetch_one(&mut *transaction)
            .await?;
        let mut saved = stored(&row, owner)?;
        if saved.title.is_empty() && !puzzle.title.0.is_empty() {
            saved =
                retitle(&mut transaction, saved.id, &puzzle.title, owner).await?.unwrap_or(saved);
        }
        transaction.commit().await?;
        Ok(saved)
    }

    /// `None` if `owner` has no such puzzle.
    pub async fn rename(
        &self,
        id: i64,
        title: &Title,
        owner: Owner,
    ) -> Result<Option<StoredPuzzle>, StoreError> {
        let mut transaction = self.begin().await?;
        let renamed = retitle(&mut transaction, id, title, owner).await?;
        transaction.commit().await?;
        Ok(renamed)
    }

    /// Whether there was such a puzzle.
    pub async fn remove(&self, id: i64) -> Result<bool, StoreError> {
        let query = sqlx::query("DELETE FROM puzzles WHERE id = ?").bind(id);
        Ok(query.execute(&self.writer).await?.rows_affected() > 0)
    }

    /// A puzzle that turns out to have no rating is marked as not unique, and never comes up again.
    pub async fn set_ratings(
        &self,
        ratings: &[(i64, Option<Difficulty>)],
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        for &(id, difficulty) in ratings {
            let (rating, is_lower_bound, level) = rating_columns(difficulty);
            let query = sqlx::query(
                "UPDATE puzzles SET rating = ?1, is_unique = ?1 NOTNULL, is_lower_bound = ?2, level = ?3
                 WHERE id = ?4",
            );
            query
                .bind(rating)
                .bind(is_lower_bound)
                .bind(level)
                .bind(id)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Adds built-in puzzles, and notes their titles so that none is added again.
    pub async fn seed(&self, puzzles: &[NewPuzzle]) -> Result<(), StoreError> {
        if puzzles.is_empty() {
            return Ok(());
        }
        let mut transaction = self.begin().await?;
        for puzzle in puzzles {
            let note = sqlx::query("INSERT OR IGNORE INTO seeded VALUES (?)").bind(&puzzle.title.0);
            note.execute(&mut *transaction).await?;
            insert(&mut transaction, puzzle, NOBODY).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Takes the lock at once: a transaction that reads first can't wait for it later.
    async fn begin(&self) -> sqlx::Result<Transaction<'static, Sqlite>> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }
}

/// Does nothing if `owner` has these clues already.
async fn insert(db: &mut SqliteConnection, puzzle: &NewPuzzle, owner: &[u8]) -> sqlx::Result<()> {
    let mut query = QueryBuilder::new(format!("INSERT INTO puzzles ({COLUMNS}, owner) SELECT "));
    bind_columns(query.separated(", "), puzzle);
    query.push(", ").push_bind(owner);
    query.push(" WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE owner = ").push_bind(owner);
    query.push(" AND clues = ").push_bind(puzzle.clues.to_string()).push(")");
    query.build().execute(db).await.map(drop)
}

pub(super) const COLUMNS: &str =
    "clues, title, credit, words, is_unique, rating, is_lower_bound, level";

/// A value for each of [`COLUMNS`].
pub(super) fn bind_columns(mut row: Separated<Sqlite, &str>, puzzle: &NewPuzzle) {
    let (rating, is_lower_bound, level) = rating_columns(puzzle.difficulty);
    row.push_bind(puzzle.clues.to_string()).push_bind(&puzzle.title.0).push_bind(&puzzle.credit.0);
    row.push_bind(puzzle.words()).push_bind(puzzle.is_unique);
    row.push_bind(rating).push_bind(is_lower_bound).push_bind(level);
}

fn rating_columns(difficulty: Option<Difficulty>) -> (Option<u8>, bool, Option<String>) {
    let rating = difficulty.map(|hardest| hardest.rating);
    let level = rating.map(|rating| rating.level().to_string());
    (rating.map(|rating| rating.0), difficulty.is_some_and(Difficulty::is_lower_bound), level)
}

/// A puzzle that has an owner has no credit, so its words are its title.
async fn retitle(
    db: &mut SqliteConnection,
    id: i64,
    Title(title): &Title,
    owner: Owner,
) -> Result<Option<StoredPuzzle>, StoreError> {
    let query = sqlx::query(
        "UPDATE puzzles SET title = ?, words = ? WHERE id = ? AND owner = ? RETURNING *",
    );
    let query = query.bind(title).bind(words::indexed(title)).bind(id).bind(&owner.0[..]);
    query.fetch_optional(db).await?.map(|row| stored(&row, owner)).transpose()
}

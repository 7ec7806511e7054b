//! Changes. Each is on the disk before it returns.

use sqlx::{SqliteConnection, Transaction};

use super::{NewPuzzle, Owner, Store, StoreError, Title, folded, stored};
use crate::api::StoredPuzzle;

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
    async fn begin(&self) -> sqlx::Result<Transaction<'static, sqlx::Sqlite>> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }
}

/// Whether the puzzle was new to `owner`.
async fn insert(db: &mut SqliteConnection, puzzle: &NewPuzzle, owner: &[u8]) -> sqlx::Result<bool> {
    let NewPuzzle { clues, is_unique, title: Title(title), credit: Title(credit) } = puzzle;
    let query = sqlx::query(
        "INSERT INTO puzzles (clues, title, credit, words, is_unique, owner)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6
         WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE clues = ?1 AND owner = ?6)",
    );
    let query = query.bind(clues.to_string()).bind(title).bind(credit).bind(puzzle.words());
    Ok(query.bind(is_unique).bind(owner).execute(db).await?.rows_affected() > 0)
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
    let query = query.bind(title).bind(folded(title)).bind(id).bind(&owner.0[..]);
    query.fetch_optional(db).await?.map(|row| stored(&row, owner)).transpose()
}

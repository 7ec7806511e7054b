//! Taking puzzles out, and putting back those that a visitor deleted by mistake.

use std::collections::BTreeSet;

use sqlx::AssertSqlSafe;

use super::{Owner, Store, StoreError, stored};
use crate::library::StoredPuzzle;

/// For how long a delete can be undone, in seconds.
const UNDO_SECONDS: i64 = 60 * 60;
/// Every column of `puzzles`. `deleted` has them too.
const COLUMNS: &str = "id, clues, title, credit, is_unique, rating, is_lower_bound, owner,
    created_at, rechecks, is_unsolvable, is_listed, link_key, listed_at";

impl Store {
    /// Deletes these puzzles permanently, with any copy that could be restored. If one of them isn't
    /// there, nothing is deleted, and the missing ids are returned.
    pub async fn remove(&self, ids: &BTreeSet<i64>) -> Result<Vec<i64>, StoreError> {
        let (mut transaction, mut missing) = (self.begin().await?, Vec::new());
        for &id in ids {
            let mut removed = 0;
            for step in ["DELETE FROM puzzles WHERE id = ?", "DELETE FROM deleted WHERE id = ?"] {
                removed +=
                    sqlx::query(step).bind(id).execute(&mut *transaction).await?.rows_affected();
            }
            missing.extend((removed == 0).then_some(id));
        }
        if missing.is_empty() {
            transaction.commit().await?
        } else {
            transaction.rollback().await?
        }
        Ok(missing)
    }

    /// Deletes a puzzle, but keeps a copy so that its owner can restore it for a while.
    pub async fn delete(&self, id: i64) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        let keep =
            format!("INSERT INTO deleted ({COLUMNS}) SELECT {COLUMNS} FROM puzzles WHERE id = ?");
        for step in [&keep, "DELETE FROM puzzles WHERE id = ?"] {
            sqlx::query(AssertSqlSafe(step)).bind(id).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Puts it back under its own id and title, even if `owner` has since saved those clues again.
    pub async fn restore(&self, id: i64, owner: Owner) -> Result<Option<StoredPuzzle>, StoreError> {
        let mut transaction = self.begin().await?;
        let [put_back, find, forget] = [
            &format!(
                "INSERT INTO puzzles ({COLUMNS})
                 SELECT {COLUMNS} FROM deleted WHERE id = ?1 AND owner = ?2"
            ),
            "SELECT * FROM puzzles WHERE id = ?1 AND owner = ?2",
            "DELETE FROM deleted WHERE id = ?1 AND owner = ?2",
        ]
        .map(|step| sqlx::query(AssertSqlSafe(step)).bind(id).bind(&owner.0[..]));
        put_back.execute(&mut *transaction).await?;
        let row = find.fetch_optional(&mut *transaction).await?;
        forget.execute(&mut *transaction).await?;
        transaction.commit().await?;
        row.map(|row| stored(&row, owner)).transpose()
    }

    /// Drops the copies that are too old to be restored. It takes the write lock only if there are
    /// any.
    pub async fn forget_deleted(&self) -> Result<(), StoreError> {
        let [find, forget] = [
            "SELECT 1 FROM deleted WHERE deleted_at < unixepoch() - ? LIMIT 1",
            "DELETE FROM deleted WHERE deleted_at < unixepoch() - ?",
        ]
        .map(|step| sqlx::query(step).bind(UNDO_SECONDS));
        if !self.is_read_only && find.fetch_optional(&self.readers).await?.is_some() {
            forget.execute(&self.writer).await?;
        }
        Ok(())
    }
}

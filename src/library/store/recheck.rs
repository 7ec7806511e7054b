//! Variants that were stored unchecked, and the verdicts that are found for them later.

use super::{Store, StoreError, parsed};
use crate::sudoku::{AnyPuzzle, engine::Verdict};

impl Store {
    /// The oldest unchecked puzzle that has had this many rechecks. One more is counted at once, so
    /// that a restart or a crash can't make the same work begin again.
    pub async fn begin_recheck(
        &self,
        rechecks: u32,
    ) -> Result<Option<(i64, AnyPuzzle)>, StoreError> {
        if self.is_read_only {
            return Ok(None);
        }
        let find = sqlx::query(
            "SELECT * FROM puzzles WHERE is_unique IS NULL AND rechecks = ? ORDER BY id LIMIT 1",
        );
        let row = find.bind(rechecks).fetch_optional(&self.readers).await?;
        let Some(row) = row else { return Ok(None) };
        let (id, titled) = parsed(&row)?;
        let count = sqlx::query("UPDATE puzzles SET rechecks = ? WHERE id = ?");
        count.bind(rechecks + 1).bind(id).execute(&self.writer).await?;
        Ok(Some((id, titled.puzzle)))
    }

    /// A puzzle that was deleted during its recheck gets its verdict too, as it may be restored.
    pub async fn set_verdict(&self, id: i64, verdict: Verdict) -> Result<(), StoreError> {
        let is_unsolvable = matches!(verdict, Verdict::None | Verdict::Clash);
        let mut transaction = self.begin().await?;
        for step in [
            "UPDATE puzzles SET is_unique = ?, is_unsolvable = ? WHERE id = ?",
            "UPDATE deleted SET is_unique = ?, is_unsolvable = ? WHERE id = ?",
        ] {
            let query = sqlx::query(step).bind(verdict == Verdict::Unique).bind(is_unsolvable);
            query.bind(id).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}

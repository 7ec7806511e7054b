//! Merges the repeated rules of variants that an earlier version stored. SQL alone can't read them.

use sqlx::{AssertSqlSafe, SqliteConnection};

use crate::sudoku::TitledPuzzle;

/// Only the clues change. Puzzles that become equal all stay, each under its own id.
pub async fn merge_repeated_rules(db: &mut SqliteConnection) -> sqlx::Result<()> {
    for table in ["puzzles", "deleted"] {
        let [variants, read, write] = [
            format!("SELECT id FROM {table} WHERE clues >= 'sudoku'"),
            format!("SELECT clues FROM {table} WHERE id = ?"),
            format!("UPDATE {table} SET clues = ? WHERE id = ?"),
        ];
        let ids: Vec<i64> = sqlx::query_scalar(AssertSqlSafe(variants)).fetch_all(&mut *db).await?;
        for id in ids {
            let query = sqlx::query_scalar(AssertSqlSafe(&*read)).bind(id);
            let stored: String = query.fetch_one(&mut *db).await?;
            if let Some(merged) = merged(&stored).filter(|merged| *merged != stored) {
                sqlx::query(AssertSqlSafe(&*write)).bind(merged).bind(id).execute(&mut *db).await?;
            }
        }
    }
    Ok(())
}

/// Parsing merges the repeats. This parser applies no limit, since a stored puzzle may be beyond
/// one.
fn merged(stored: &str) -> Option<String> {
    Some(TitledPuzzle::parse_unfinished(stored).ok()?.line())
}

//! Changes to the library. Each is on the disk before it returns.

use sqlx::{QueryBuilder, Sqlite, SqliteConnection, Transaction, query_builder::Separated};

use super::{Caption, NewPuzzle, Owner, Store, StoreError, secret, stored};
use crate::{library::StoredPuzzle, sudoku::logic::Difficulty};

/// The owner of a puzzle that no browser may change.
const NOBODY: &[u8] = &[];

impl Store {
    /// Clues that `owner` saved before give that puzzle back; it takes the title if it had none,
    /// and likewise the credit and the verdict. Of several copies, it is the one with that title,
    /// or else the newest. It stays listed or unlisted, as it was.
    pub async fn save(
        &self,
        puzzle: &NewPuzzle,
        owner: Owner,
        is_listed: bool,
    ) -> Result<StoredPuzzle, StoreError> {
        let mut transaction = self.begin().await?;
        insert(&mut transaction, puzzle, &owner.0, is_listed).await?;
        let [settle, find] = [
            "UPDATE puzzles SET is_unique = ?3
             WHERE clues = ?1 AND owner = ?2 AND is_unique IS NULL AND ?3 IS NOT NULL",
            "SELECT * FROM puzzles WHERE clues = ?1 AND owner = ?2 ORDER BY title = ?3 DESC, id DESC",
        ]
        .map(|step| sqlx::query(step).bind(&puzzle.line).bind(&owner.0[..]));
        settle.bind(puzzle.is_unique).execute(&mut *transaction).await?;
        let row = find.bind(&puzzle.title.0).fetch_one(&mut *transaction).await?;
        let mut saved = stored(&row, owner)?;
        let mut has_changed = false;
        for (kept, Caption(offered)) in
            [(&mut saved.title, &puzzle.title), (&mut saved.credit, &puzzle.credit)]
        {
            if kept.is_empty() && !offered.is_empty() {
                kept.clone_from(offered);
                has_changed = true;
            }
        }
        if has_changed {
            write_captions(&mut transaction, &saved).await?;
        }
        transaction.commit().await?;
        Ok(saved)
    }

    /// `None` if `owner` has no such puzzle.
    pub async fn rename(
        &self,
        id: i64,
        title: &Caption,
        owner: Owner,
    ) -> Result<Option<StoredPuzzle>, StoreError> {
        let mut transaction = self.begin().await?;
        let query = sqlx::query("SELECT * FROM puzzles WHERE id = ? AND owner = ?");
        let row = query.bind(id).bind(&owner.0[..]).fetch_optional(&mut *transaction).await?;
        let Some(row) = row else { return Ok(None) };
        let renamed = StoredPuzzle { title: title.0.clone(), ..stored(&row, owner)? };
        write_captions(&mut transaction, &renamed).await?;
        transaction.commit().await?;
        Ok(Some(renamed))
    }

    /// `None` if `owner` has no such puzzle.
    pub async fn set_listed(
        &self,
        id: i64,
        is_listed: bool,
        owner: Owner,
    ) -> Result<Option<StoredPuzzle>, StoreError> {
        let query = sqlx::query(
            "UPDATE puzzles SET is_listed = ?3, link_key = coalesce(link_key, ?4),
                 listed_at = iif(?3 AND NOT is_listed, unixepoch(), listed_at)
             WHERE id = ?1 AND owner = ?2 RETURNING *",
        );
        let mut transaction = self.begin().await?;
        let query = query.bind(id).bind(&owner.0[..]).bind(is_listed).bind(secret::new());
        let row = query.fetch_optional(&mut *transaction).await?;
        transaction.commit().await?;
        row.map(|row| stored(&row, owner)).transpose()
    }

    pub async fn set_ratings(&self, ratings: &[(i64, Difficulty)]) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        for &(id, difficulty) in ratings {
            let (rating, is_lower_bound) = rating_columns(Some(difficulty));
            let query =
                sqlx::query("UPDATE puzzles SET rating = ?1, is_lower_bound = ?2 WHERE id = ?3");
            query.bind(rating).bind(is_lower_bound).bind(id).execute(&mut *transaction).await?;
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
            insert(&mut transaction, puzzle, NOBODY, true).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Begins a transaction with the write lock held, because SQLite can't wait for that lock
    /// later.
    pub(super) async fn begin(&self) -> Result<Transaction<'static, Sqlite>, StoreError> {
        if self.is_read_only {
            return Err(StoreError::ReadOnly);
        }
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }
}

/// Does nothing if `owner` has these clues already.
async fn insert(
    db: &mut SqliteConnection,
    puzzle: &NewPuzzle,
    owner: &[u8],
    is_listed: bool,
) -> sqlx::Result<()> {
    let mut query = QueryBuilder::new(format!(
        "INSERT INTO puzzles ({COLUMNS}, owner, is_listed, link_key) SELECT "
    ));
    bind_columns(query.separated(", "), puzzle);
    query.push(", ").push_bind(owner).push(", ").push_bind(is_listed);
    query.push(", ").push_bind((!is_listed).then(secret::new));
    query.push(" WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE owner = ").push_bind(owner);
    query.push(" AND clues = ").push_bind(&puzzle.line).push(")");
    query.build().execute(db).await.map(drop)
}

pub(super) const COLUMNS: &str = "clues, title, credit, is_unique, rating, is_lower_bound";

/// Binds a value for each of [`COLUMNS`].
pub(super) fn bind_columns(mut row: Separated<Sqlite, &str>, puzzle: &NewPuzzle) {
    let (rating, is_lower_bound) = rating_columns(puzzle.difficulty);
    row.push_bind(&puzzle.line).push_bind(&puzzle.title.0).push_bind(&puzzle.credit.0);
    row.push_bind(puzzle.is_unique).push_bind(rating).push_bind(is_lower_bound);
}

fn rating_columns(difficulty: Option<Difficulty>) -> (Option<u8>, bool) {
    (difficulty.map(|hardest| hardest.rating.0), difficulty.is_some_and(Difficulty::is_lower_bound))
}

async fn write_captions(db: &mut SqliteConnection, puzzle: &StoredPuzzle) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE puzzles SET title = ?, credit = ? WHERE id = ?");
    query.bind(&puzzle.title).bind(&puzzle.credit).bind(puzzle.id).execute(db).await.map(drop)
}

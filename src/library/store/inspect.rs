//! Checks that a file is our database, and that it isn't damaged.

use sqlx::SqliteConnection;

use super::{StoreError, migrations::MIGRATIONS};

const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

#[derive(Clone, Copy, PartialEq)]
pub enum Schema {
    /// It holds nothing yet.
    Blank,
    /// It lacks some migrations.
    Older,
    Current,
}

/// Refuses a file that is damaged, newer or not ours.
pub async fn inspect(db: &mut SqliteConnection) -> Result<Schema, StoreError> {
    let list = "SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0";
    let tables: Vec<String> = sqlx::query_scalar(list).fetch_all(&mut *db).await?;
    let applied: Vec<Vec<u8>> = if tables.iter().any(|name| name == MIGRATIONS_TABLE) {
        let checksums =
            sqlx::query_scalar("SELECT checksum FROM _sqlx_migrations ORDER BY version");
        checksums.fetch_all(&mut *db).await?
    } else {
        Vec::new()
    };
    // Other programs have that table and those numbers too, so ours is known by its first migration.
    match applied.first() {
        None if tables.iter().all(|name| name == MIGRATIONS_TABLE) => return Ok(Schema::Blank),
        Some(first) if MIGRATIONS.iter().next().is_some_and(|ours| *ours.checksum == **first) => {}
        _ => return Err(StoreError::Foreign),
    }
    let versions =
        sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(&mut *db).await?;
    if !versions.into_iter().all(|version| MIGRATIONS.version_exists(version)) {
        return Err(StoreError::Newer);
    }
    // Check table by table, because a check of a whole version 1 file would rebuild its search
    // index.
    for table in tables {
        let check = sqlx::query_scalar::<_, String>("SELECT * FROM pragma_quick_check(?)");
        if check.bind(table).fetch_one(&mut *db).await? != "ok" {
            return Err(StoreError::Corrupt);
        }
    }
    Ok(if applied.len() == MIGRATIONS.iter().count() { Schema::Current } else { Schema::Older })
}

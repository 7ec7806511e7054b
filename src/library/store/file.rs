//! Opening, copying and closing the file. Nothing is written to one that hasn't been inspected.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::Path,
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection,
    migrate::Migrator,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tempfile::NamedTempFile;

use super::{Store, StoreError};

static MIGRATIONS: Migrator = sqlx::migrate!();
const READERS: u32 = 4;
/// How long a query waits for a lock, and a request for a connection.
const PATIENCE: Duration = Duration::from_secs(4);

impl Store {
    /// Opens the file, creating or upgrading it as needed. One that can't be written is opened to be read.
    pub async fn open(path: &Path) -> Result<Self, StoreError> {
        if path.is_dir() {
            return Err(StoreError::Folder);
        }
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let file = SqliteConnectOptions::new().filename(path).busy_timeout(PATIENCE);
        let exists = fs::metadata(path).is_ok_and(|file| file.len() > 0);
        let is_read_only = exists && !is_writable(path, folder);
        // SQLite can't make its side files then, and without a log to read it needs none.
        let has_log = path
            .with_file_name(format!("{}-wal", path.file_name().unwrap_or_default().display()))
            .exists();
        let reading = file.clone().read_only(true).immutable(is_read_only && !has_log);
        if exists {
            let mut db = reading.connect().await?;
            let is_current = inspect(&mut db).await;
            db.close().await?;
            if !is_current? && is_read_only {
                return Err(StoreError::ReadOnly);
            }
        }

        let pool = |size| SqlitePoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
        let durable = file
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let writer =
            pool(1).connect_with(if is_read_only { reading.clone() } else { durable }).await?;
        if !is_read_only {
            MIGRATIONS.run(&writer).await?;
        }
        let readers = pool(READERS).test_before_acquire(false).connect_with(reading).await?;
        Ok(Self { readers, writer, is_read_only })
    }

    pub fn is_read_only(&self) -> bool {
        self.is_read_only
    }

    /// Copies one moment of the database. The copy takes its name only when it is whole, and never
    /// that of a file that exists.
    pub async fn back_up(&self, to: &Path) -> Result<(), StoreError> {
        let copy = NamedTempFile::new_in(to.parent().unwrap_or(to))?;
        sqlx::query("VACUUM INTO ?")
            .bind(copy.path().to_string_lossy())
            .execute(&self.readers)
            .await?;
        copy.as_file().sync_all()?;
        copy.persist_noclobber(to).map_err(|failure| failure.error)?;
        Ok(())
    }

    /// The writer closes last, which folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// Only before SQLite has the file open: closing it here would drop SQLite's locks.
fn is_writable(path: &Path, folder: &Path) -> bool {
    let is_refused = |error: io::Error| {
        matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
    };
    !File::options().write(true).open(path).is_err_and(is_refused)
        && !tempfile::tempfile_in(folder).is_err_and(is_refused)
}

/// Refuses a file that is damaged, newer or not ours, and says whether it has every migration.
async fn inspect(db: &mut SqliteConnection) -> Result<bool, StoreError> {
    let list = "SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0";
    let tables: Vec<String> = sqlx::query_scalar(list).fetch_all(&mut *db).await?;
    if !tables.iter().any(|name| name == "_sqlx_migrations") {
        return if tables.is_empty() { Ok(false) } else { Err(StoreError::Foreign) };
    }
    let applied: Vec<i64> =
        sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(&mut *db).await?;
    if !applied.iter().all(|&version| MIGRATIONS.version_exists(version)) {
        return Err(StoreError::Newer);
    }
    // Table by table: checking the whole would also rebuild the search index to compare it.
    for table in tables {
        let check = sqlx::query_scalar::<_, String>("SELECT * FROM pragma_quick_check(?)");
        if check.bind(table).fetch_one(&mut *db).await? != "ok" {
            return Err(StoreError::Corrupt);
        }
    }
    Ok(applied.len() == MIGRATIONS.iter().count())
}

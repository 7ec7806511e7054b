//! Opening, copying and closing the file. Nothing is written to one that hasn't been inspected.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::Path,
    time::{Duration, Instant},
};

use sqlx::{
    ConnectOptions, Connection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tempfile::NamedTempFile;

use super::{
    Columns, Store, StoreError,
    inspect::{Schema, inspect},
    migrations::MIGRATIONS,
    repeats::merge_repeated_rules,
};

const READERS: u32 = 4;
/// A write-ahead log that has grown past this many bytes is truncated when it is next used.
const LOG_KEPT: &str = "8000000";
const RETRY_PAUSE: Duration = Duration::from_millis(20);
/// Temporary tables for an older file that is read-only, and may lack them.
const STAND_IN_TABLES: &str = "PRAGMA temp_store = MEMORY;
    CREATE TEMP TABLE changes AS SELECT id / 1024 AS block, 1 AS count FROM puzzles GROUP BY 1;
    CREATE TEMP TABLE devices (key, owner);
    CREATE TEMP TABLE device_codes (owner, code)";

impl Store {
    /// Opens the file, creating or upgrading it as needed. One that can't be written is opened to be
    /// read. A write waits for its turn for up to `timeout`.
    pub async fn open(path: &Path, timeout: Duration) -> Result<Self, StoreError> {
        if path.is_dir() {
            return Err(StoreError::Folder);
        }
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let file = SqliteConnectOptions::new().filename(path).busy_timeout(timeout);
        let exists = fs::metadata(path).is_ok_and(|file| file.len() > 0);
        let is_read_only = exists && !is_writable(path, folder);
        // SQLite can't create its side files for a read-only file. With no log to read, `immutable`
        // does without them.
        let reading =
            file.clone().read_only(true).immutable(is_read_only && !has_side_file(path, "-wal"));
        // A crash can leave a journal, which only a writer can roll back.
        let first_look =
            if has_side_file(path, "-journal") && !is_read_only { &file } else { &reading };
        let schema = if exists { schema_of(first_look).await? } else { Schema::Blank };

        // Connections stay open: if the writer closed first, a reader would be left with a log that
        // it can't checkpoint.
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(timeout)
                .idle_timeout(None)
                .max_lifetime(None)
        };
        let mut readers = pool(READERS).test_before_acquire(false);
        let writer = match schema {
            Schema::Blank if is_read_only => return Err(StoreError::ReadOnly),
            _ if is_read_only => pool(1).connect_with(reading.clone()).await?,
            _ => connect_to_write(pool(1), file, timeout).await?,
        };
        if schema != Schema::Current && is_read_only {
            readers = readers.after_connect(|db, _| {
                Box::pin(async { sqlx::raw_sql(STAND_IN_TABLES).execute(db).await.map(drop) })
            });
        } else if schema != Schema::Current {
            // Migrate in one transaction, so that if two processes start at once, the second finds
            // it done.
            let mut transaction = writer.begin_with("BEGIN IMMEDIATE").await?;
            MIGRATIONS.run(&mut *transaction).await?;
            merge_repeated_rules(&mut transaction).await?;
            transaction.commit().await?;
        }
        let readers = readers.connect_with(reading).await?;
        let names = sqlx::query_scalar("SELECT name FROM pragma_table_info('puzzles')");
        let names: Vec<String> = names.fetch_all(&readers).await?;
        let column =
            |name, stand_in| if names.iter().any(|own| own == name) { name } else { stand_in };
        let columns = Columns {
            is_listed: column("is_listed", "TRUE"),
            is_unsolvable: column("is_unsolvable", "FALSE"),
        };
        Ok(Self { readers, writer, is_read_only, columns, catalogue: Default::default() })
    }

    pub fn is_read_only(&self) -> bool {
        self.is_read_only
    }

    /// Copies a snapshot of the database. The copy takes its name only when it is complete, and
    /// never replaces a file. Until then it is in a folder whose name ends in `.partial`.
    pub async fn back_up(&self, to: &Path) -> Result<(), StoreError> {
        let name = format!("{}.", to.file_name().unwrap_or_default().display());
        let folder = tempfile::Builder::new()
            .prefix(&name)
            .suffix(".partial")
            .tempdir_in(to.parent().unwrap_or(to))?;
        let copy = NamedTempFile::new_in(&folder)?;
        sqlx::query("VACUUM INTO ?")
            .bind(copy.path().to_string_lossy())
            .execute(&self.readers)
            .await?;
        copy.as_file().sync_all()?;
        copy.persist_noclobber(to).map_err(|failure| failure.error)?;
        Ok(())
    }

    /// Checkpoints the write-ahead log into the file, unless another process is still using it.
    pub async fn close(&self) {
        self.readers.close().await;
        let fold = "PRAGMA busy_timeout = 1000; PRAGMA wal_checkpoint(TRUNCATE)";
        _ = sqlx::raw_sql(fold).execute(&self.writer).await;
        self.writer.close().await;
    }
}

async fn schema_of(file: &SqliteConnectOptions) -> Result<Schema, StoreError> {
    let mut db = file.connect().await?;
    // Read one snapshot, because another process may be upgrading the file.
    let mut snapshot = db.begin().await?;
    let schema = inspect(&mut snapshot).await;
    drop(snapshot);
    db.close().await?;
    schema
}

/// Connects with retries: when two processes switch a file to WAL mode at once, SQLite fails one
/// without waiting.
async fn connect_to_write(
    pool: SqlitePoolOptions,
    file: SqliteConnectOptions,
    timeout: Duration,
) -> Result<SqlitePool, StoreError> {
    let durable = file
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("journal_size_limit", LOG_KEPT);
    let began = Instant::now();
    loop {
        match pool.clone().connect_with(durable.clone()).await.map_err(StoreError::from) {
            Err(StoreError::Locked) if began.elapsed() < timeout => {
                tokio::time::sleep(RETRY_PAUSE).await
            }
            result => return result,
        }
    }
}

fn has_side_file(path: &Path, ending: &str) -> bool {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    Path::new(&name).exists()
}

/// Call this only before SQLite opens the file, because closing it here would drop SQLite's locks.
fn is_writable(path: &Path, folder: &Path) -> bool {
    let is_refused = |error: io::Error| {
        matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
    };
    !File::options().write(true).open(path).is_err_and(is_refused)
        && !tempfile::tempfile_in(folder).is_err_and(is_refused)
}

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
    Store, StoreError,
    inspect::{Age, MIGRATIONS, inspect},
    repeats::merge_repeated_rules,
};

const READERS: u32 = 4;
/// In bytes. A write-ahead log that has grown past this is cut back when it is next used.
const LOG_KEPT: &str = "8000000";
const RETRY_PAUSE: Duration = Duration::from_millis(20);
/// What a catalogue needs, for an older file that can't be given it.
const STAND_IN_CHANGES: &str = "PRAGMA temp_store = MEMORY;
    CREATE TEMP TABLE changes AS SELECT id / 1024 AS block, 1 AS count FROM puzzles GROUP BY 1";

impl Store {
    /// Opens the file, creating or upgrading it as needed. One that can't be written is opened to be
    /// read. A write waits for its turn for up to `patience`.
    pub async fn open(path: &Path, patience: Duration) -> Result<Self, StoreError> {
        if path.is_dir() {
            return Err(StoreError::Folder);
        }
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let file = SqliteConnectOptions::new().filename(path).busy_timeout(patience);
        let exists = fs::metadata(path).is_ok_and(|file| file.len() > 0);
        let is_read_only = exists && !is_writable(path, folder);
        // SQLite can't make its side files then, and without a log to read it needs none.
        let reading =
            file.clone().read_only(true).immutable(is_read_only && !has_side_file(path, "-wal"));
        // A crash can leave a journal, which only a writer can roll back.
        let first_look =
            if has_side_file(path, "-journal") && !is_read_only { &file } else { &reading };
        let age = if exists { age_of(first_look).await? } else { Age::Blank };

        // A connection that closed when idle would leave the log for a reader, which can't fold it in.
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(patience)
                .idle_timeout(None)
                .max_lifetime(None)
        };
        let mut readers = pool(READERS).test_before_acquire(false);
        let writer = match age {
            Age::Blank if is_read_only => return Err(StoreError::ReadOnly),
            _ if is_read_only => pool(1).connect_with(reading.clone()).await?,
            _ => connect_to_write(pool(1), file, patience).await?,
        };
        if age != Age::Current && is_read_only {
            readers = readers.after_connect(|db, _| {
                Box::pin(async { sqlx::raw_sql(STAND_IN_CHANGES).execute(db).await.map(drop) })
            });
        } else if age != Age::Current {
            // In one transaction, so that of two first starts the second finds the work done.
            let mut transaction = writer.begin_with("BEGIN IMMEDIATE").await?;
            MIGRATIONS.run(&mut *transaction).await?;
            merge_repeated_rules(&mut transaction).await?;
            transaction.commit().await?;
        }
        let readers = readers.connect_with(reading).await?;
        Ok(Self { readers, writer, is_read_only, catalogue: Default::default() })
    }

    pub fn is_read_only(&self) -> bool {
        self.is_read_only
    }

    /// Copies one moment of the database. The copy takes its name only when it is whole, and never
    /// that of a file that exists. Until then it is in a folder whose name ends in `.partial`.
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

    /// Folds the write-ahead log into the file, unless another process is still in the middle of it.
    pub async fn close(&self) {
        self.readers.close().await;
        let fold = "PRAGMA busy_timeout = 1000; PRAGMA wal_checkpoint(TRUNCATE)";
        _ = sqlx::raw_sql(fold).execute(&self.writer).await;
        self.writer.close().await;
    }
}

async fn age_of(file: &SqliteConnectOptions) -> Result<Age, StoreError> {
    let mut db = file.connect().await?;
    // One moment of it, though another process may be upgrading it.
    let mut moment = db.begin().await?;
    let age = inspect(&mut moment).await;
    drop(moment);
    db.close().await?;
    age
}

/// When two processes turn a file to WAL mode at once, SQLite fails one of them and doesn't wait.
async fn connect_to_write(
    pool: SqlitePoolOptions,
    file: SqliteConnectOptions,
    patience: Duration,
) -> Result<SqlitePool, StoreError> {
    let durable = file
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("journal_size_limit", LOG_KEPT);
    let began = Instant::now();
    loop {
        match pool.clone().connect_with(durable.clone()).await.map_err(StoreError::from) {
            Err(StoreError::Locked) if began.elapsed() < patience => {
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

/// Only before SQLite has the file open: closing it here would drop SQLite's locks.
fn is_writable(path: &Path, folder: &Path) -> bool {
    let is_refused = |error: io::Error| {
        matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
    };
    !File::options().write(true).open(path).is_err_and(is_refused)
        && !tempfile::tempfile_in(folder).is_err_and(is_refused)
}

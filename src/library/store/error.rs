//! Why the database failed. The messages are for the operator, and never reach a visitor.

use std::io;

use sqlx::migrate::MigrateError;

/// The bits of an extended result code that are one of SQLite's primary codes, below.
const PRIMARY_CODE: i32 = 0xff;
const BUSY: i32 = 5;
const LOCKED: i32 = 6;
const READONLY: i32 = 8;
const IOERR: i32 = 10;
const CORRUPT: i32 = 11;
const FULL: i32 = 13;
const NOTADB: i32 = 26;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    File(#[from] io::Error),
    #[error("it is damaged, or isn't a database. It was left untouched; restore a backup")]
    Corrupt,
    #[error("it is a folder. Name a file in it, such as ninefold.db")]
    Folder,
    #[error("it belongs to another program, and was left untouched")]
    Foreign,
    #[error("it was written by a newer version of Ninefold, and was left untouched")]
    Newer,
    #[error("it can't be upgraded: {0}")]
    Migration(#[from] MigrateError),
    #[error("it is locked by other work")]
    Locked,
    #[error("it is read-only")]
    ReadOnly,
    #[error("its disk is full or failing")]
    Full,
    #[error(transparent)]
    Sql(sqlx::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<i32>().ok());
        match code.map(|extended| extended & PRIMARY_CODE) {
            _ if matches!(error, sqlx::Error::PoolTimedOut) => Self::Locked,
            Some(BUSY | LOCKED) => Self::Locked,
            Some(READONLY) => Self::ReadOnly,
            Some(IOERR | FULL) => Self::Full,
            Some(CORRUPT | NOTADB) => Self::Corrupt,
            _ => Self::Sql(error),
        }
    }
}

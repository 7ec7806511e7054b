//! Why the database failed, in the operator's words.

use std::io;

use sqlx::migrate::MigrateError;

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
    #[error("the place to list from can't be read")]
    BadCursor,
    #[error(transparent)]
    Sql(sqlx::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<i32>().ok());
        // SQLite's primary result codes.
        match code.map(|extended| extended & 0xff) {
            _ if matches!(error, sqlx::Error::PoolTimedOut) => Self::Locked,
            Some(5 | 6) => Self::Locked,
            Some(8) => Self::ReadOnly,
            Some(10 | 13) => Self::Full,
            Some(11 | 26) => Self::Corrupt,
            _ => Self::Sql(error),
        }
    }
}

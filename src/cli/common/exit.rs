//! How a command ends.

use std::{io, path::PathBuf};

use crate::{
    library::store::StoreError,
    sudoku::{engine::Verdict, variant::generate::RecipeError},
};

/// The outcome of a command that ran to its end. The worst of its puzzles' gives the exit code.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Success = 0,
    NotUnique = 1,
    BadInput = 2,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        if verdict == Verdict::Unique { Self::Success } else { Self::NotUnique }
    }
}

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("can't write the output: {0}")]
    Output(#[from] io::Error),
    #[error("can't start any threads: {0}")]
    Runtime(io::Error),
    #[error(transparent)]
    ThreadPool(#[from] rayon::ThreadPoolBuildError),
    #[error("can't listen on {address}: {error}. Choose another --addr, such as 127.0.0.1:8080")]
    Listen { address: String, error: io::Error },
    #[error("this user has no data folder, so name a file with --db")]
    NoDataFolder,
    #[error("there is no database at {0}")]
    NoDatabase(PathBuf),
    #[error("can't open the database {0}: {1}")]
    Open(PathBuf, StoreError),
    #[error("the database failed, and was left as it was: {0}")]
    Store(#[from] StoreError),
    #[error("can't back up to {0}: {1}")]
    Backup(PathBuf, BackupError),
    #[error("there is no puzzle {}, so nothing was removed", crate::sudoku::words::list(.0, "or"))]
    NoPuzzle(Vec<i64>),
    #[error("--ids goes with the formats csv and json")]
    NoRoomForIds,
    #[error(transparent)]
    Recipe(#[from] RecipeError),
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it exists already")]
    Exists,
    #[error("its folder doesn't exist")]
    NoFolder,
    #[error("it was interrupted")]
    Interrupted,
    #[error(transparent)]
    Store(StoreError),
}

//! Why a visitor's request failed.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct LibraryError {
    pub kind: ErrorKind,
    /// A sentence for the visitor. It reveals nothing of the server's internals.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    BadRequest,
    Forbidden,
    NotFound,
    WrongMethod,
    TooSlow,
    TooLarge,
    Refused,
    TooMany,
    Unavailable,
}

impl ErrorKind {
    pub fn saying(self, message: impl Into<String>) -> LibraryError {
        LibraryError { kind: self, message: message.into() }
    }
}

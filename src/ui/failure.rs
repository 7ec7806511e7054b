//! Why something that a page asked for didn't happen.

use crate::{
    api::ApiError,
    model::{link::BrokenLink, status::Notice},
    vision::ScanError,
    worker::{client::WorkerError, protocol::Unread},
};

/// Each is told to the visitor in whole sentences.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Worker(#[from] WorkerError),
    #[error(transparent)]
    Server(#[from] ApiError),
    #[error("It is in the library, but still as “{name}”. {cause}")]
    NotRenamed { name: String, cause: ApiError },
    #[error(transparent)]
    NoPuzzle(#[from] Unread),
    #[error("The browser can't read that. It may be a folder, or have been moved.")]
    UnreadableFile,
    #[error("That can't be read: {0}. Try another picture, or a screenshot of this one.")]
    UnreadablePicture(#[from] ScanError),
    #[error(
        "This browser can't open that picture. It may be damaged, or in a format such as HEIC that only Safari reads. Save it as a JPEG, or take a screenshot of it."
    )]
    UndecodedPicture,
    #[error("This browser can't make that picture.")]
    NoPicture,
    #[error("That is over {0} MB, which is more than a browser keeps.")]
    TooLargeToKeep(usize),
    #[error("That is over {0} MB. The Batch page takes large files.")]
    TooLargeForBoard(usize),
    #[error(
        "That is over {0} MB, which is too much for a page. The command “ninefold solve FILE” takes any size."
    )]
    TooLargeForBatch(usize),
}

impl From<Failure> for Notice {
    fn from(failure: Failure) -> Self {
        Self::problem(failure.to_string())
    }
}

impl From<WorkerError> for Notice {
    fn from(error: WorkerError) -> Self {
        Self::problem(error.to_string())
    }
}

impl From<BrokenLink> for Notice {
    fn from(error: BrokenLink) -> Self {
        Self::problem(error.to_string())
    }
}

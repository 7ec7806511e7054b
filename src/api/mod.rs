//! The server functions. Each is one call on the [`library`](crate::library).

#![allow(clippy::too_many_arguments, reason = "each argument is a field of the query")]

mod error;

use leptos::{prelude::*, server_fn::codec::GetUrl};

#[cfg(feature = "ssr")]
use crate::library::Visitor;
pub use crate::library::{
    Checked, ErrorKind, Filter, LibraryError as ApiError, Listing, StoredPuzzle, TITLE_LIMIT,
};

#[server(endpoint = "get_puzzle", input = GetUrl)]
pub async fn get_puzzle(id: i64) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>().get(id).await
}

/// A puzzle with one solution. `except` is ids, separated by commas, to avoid if possible.
/// `starter` asks for a classic whose search is short and has a few backtracks.
#[server(endpoint = "random_puzzle", input = GetUrl)]
pub async fn random_puzzle(
    level: Option<String>,
    except: Option<String>,
    kind: Option<String>,
    starter: Option<bool>,
) -> Result<StoredPuzzle, ApiError> {
    let [level, except, kind] = [level, except, kind].map(Option::unwrap_or_default);
    expect_context::<Visitor>().random(&level, &except, &kind, starter.unwrap_or_default()).await
}

#[server(endpoint = "list_puzzles", input = GetUrl)]
pub async fn list_puzzles(
    q: Option<String>,
    level: Option<String>,
    mine: Option<bool>,
    sort: Option<String>,
    after: Option<String>,
    classics: Option<bool>,
    unrated: Option<bool>,
    kind: Option<String>,
) -> Result<Listing, ApiError> {
    let filter = Filter {
        q: q.unwrap_or_default(),
        level: level.unwrap_or_default(),
        sort: sort.unwrap_or_default(),
        mine: mine.unwrap_or_default(),
        after: after.unwrap_or_default(),
        classics: classics.unwrap_or_default(),
        unrated: unrated.unwrap_or_default(),
        kind: kind.unwrap_or_default(),
    };
    expect_context::<Visitor>().list(&filter).await
}

#[server(endpoint = "save_puzzle")]
pub async fn save_puzzle(
    clues: String,
    title: Option<String>,
    credit: Option<String>,
) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>()
        .save(&clues, &title.unwrap_or_default(), &credit.unwrap_or_default())
        .await
}

/// `clues` is the line of another size or a variant.
#[server(endpoint = "save_variant")]
pub async fn save_variant(
    clues: String,
    title: Option<String>,
    credit: Option<String>,
) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>()
        .save_variant(&clues, &title.unwrap_or_default(), &credit.unwrap_or_default())
        .await
}

#[server(endpoint = "rename_puzzle")]
pub async fn rename_puzzle(id: i64, title: String) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>().rename(id, &title).await
}

#[server(endpoint = "delete_puzzle")]
pub async fn delete_puzzle(id: i64) -> Result<(), ApiError> {
    expect_context::<Visitor>().delete(id).await
}

/// Undoes a delete.
#[server(endpoint = "restore_puzzle")]
pub async fn restore_puzzle(id: i64) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>().restore(id).await
}

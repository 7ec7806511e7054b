//! The server functions. Each is one call on the [`library`](crate::library).

#![allow(clippy::too_many_arguments, reason = "each argument is a field of the query")]

mod error;

use leptos::{prelude::*, server_fn::codec::GetUrl};

#[cfg(feature = "ssr")]
use crate::library::Visitor;
pub use crate::library::{
    Checked, ErrorKind, Filter, LibraryError as ApiError, Listing, Merge, StoredPuzzle, TITLE_LIMIT,
};

#[server(endpoint = "get_puzzle", input = GetUrl)]
pub async fn get_puzzle(id: i64) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>().get(id).await
}

/// It changes nothing, but is a POST so that the key stays out of logs.
#[server(endpoint = "open_link")]
pub async fn open_link(key: String) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>().get_by_link(&key).await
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
    visitors: Option<bool>,
    skip_drafts: Option<bool>,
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
        visitors: visitors.unwrap_or_default(),
        skip_drafts: skip_drafts.unwrap_or_default(),
    };
    expect_context::<Visitor>().list(&filter).await
}

/// [`list_puzzles`], with its arguments in one piece.
pub async fn list(filter: Filter) -> Result<Listing, ApiError> {
    let Filter { q, level, mine, classics, visitors, skip_drafts, sort, unrated, after, kind } =
        filter;
    let [q, level, sort, after, kind] = [q, level, sort, after, kind].map(Some);
    let [mine, classics, unrated, visitors, skip_drafts] =
        [mine, classics, unrated, visitors, skip_drafts].map(Some);
    list_puzzles(q, level, mine, sort, after, classics, unrated, kind, visitors, skip_drafts).await
}

#[server(endpoint = "save_puzzle")]
pub async fn save_puzzle(
    clues: String,
    title: Option<String>,
    credit: Option<String>,
    listed: Option<bool>,
) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>()
        .save(
            &clues,
            &title.unwrap_or_default(),
            &credit.unwrap_or_default(),
            listed.unwrap_or(true),
        )
        .await
}

/// `clues` is the line of another size or a variant.
#[server(endpoint = "save_variant")]
pub async fn save_variant(
    clues: String,
    title: Option<String>,
    credit: Option<String>,
    listed: Option<bool>,
) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>()
        .save_variant(
            &clues,
            &title.unwrap_or_default(),
            &credit.unwrap_or_default(),
            listed.unwrap_or(true),
        )
        .await
}

#[server(endpoint = "rename_puzzle")]
pub async fn rename_puzzle(id: i64, title: String) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>().rename(id, &title).await
}

/// Publishes a puzzle, or takes it back.
#[server(endpoint = "set_listed")]
pub async fn set_listed(id: i64, listed: bool) -> Result<StoredPuzzle, ApiError> {
    expect_context::<Visitor>().set_listed(id, listed).await
}

/// The code with which another browser joins this one's puzzles.
#[server(endpoint = "device_code")]
pub async fn device_code(replace: Option<bool>) -> Result<String, ApiError> {
    expect_context::<Visitor>().device_code(replace.unwrap_or_default()).await
}

/// It changes nothing, but is a POST so that the code stays out of logs.
#[server(endpoint = "preview_merge")]
pub async fn preview_merge(code: String) -> Result<Merge, ApiError> {
    expect_context::<Visitor>().preview_merge(&code).await
}

#[server(endpoint = "merge_mine")]
pub async fn merge_mine(code: String) -> Result<(), ApiError> {
    expect_context::<Visitor>().merge(&code).await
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

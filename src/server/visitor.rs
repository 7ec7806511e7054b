//! What one visitor may do with the library. Every argument is checked here.

use std::{
    hash::{BuildHasher, RandomState},
    str::FromStr,
};

use axum::{extract::FromRequestParts, http::request::Parts};

use super::{
    Site,
    owner::Key,
    store::{NewPuzzle, Order, Selection, Store, StoreError, Title},
};
use crate::{
    api::{ApiError, ErrorKind, Filter, Listing, StoredPuzzle, TITLE_LIMIT},
    sudoku::Grid,
};

const MOST_EXCEPTED: usize = 100;

#[derive(Clone)]
pub struct Visitor {
    store: Store,
    pub(super) key: Key,
}

impl FromRequestParts<Site> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, ApiError> {
        Ok(Self { store: site.store.clone(), key: Key::of(&parts.headers)? })
    }
}

impl Visitor {
    pub async fn get(&self, id: i64) -> Result<StoredPuzzle, ApiError> {
        self.store.get(id, self.key.owner()).await?.ok_or_else(|| no_puzzle(id))
    }

    pub async fn random(&self, level: &str, except: &str) -> Result<StoredPuzzle, ApiError> {
        let ids = except.split_terminator(',').take(MOST_EXCEPTED).map(str::parse);
        let except: Vec<i64> = ids.collect::<Result<_, _>>().map_err(|_| {
            ErrorKind::BadRequest.saying("`except` must be ids, separated by commas.")
        })?;
        let level = choice(level)?;
        let luck = RandomState::new().hash_one(());
        // In a small library, a repeat is better than nothing; the latest is repeated last.
        for except in [&except[..], &except[except.len().saturating_sub(1)..], &[]] {
            if let Some(puzzle) = self.store.random(luck, level, except, self.key.owner()).await? {
                return Ok(puzzle);
            }
        }
        Err(ErrorKind::NotFound.saying("The library has no such puzzle. Type or paste your own."))
    }

    pub async fn list(&self, filter: &Filter) -> Result<Listing, ApiError> {
        if filter.q.chars().count() > TITLE_LIMIT {
            let message = format!("A search can have at most {TITLE_LIMIT} characters.");
            return Err(ErrorKind::BadRequest.saying(message));
        }
        let Filter { q, level, mine, sort, after } = filter;
        let (level, order) = (choice(level)?, choice::<Order>(sort)?.unwrap_or_default());
        let selection = Selection { search: q, level, mine: *mine, order, after };
        Ok(self.store.list(&selection, self.key.owner()).await?)
    }

    pub async fn save(&self, clues: &str, title: &str) -> Result<StoredPuzzle, ApiError> {
        let clues: Grid = clues.trim().parse().map_err(|error| {
            ErrorKind::BadRequest.saying(format!("The clues can't be read: {error}."))
        })?;
        let puzzle = NewPuzzle::check(clues, title_from(title)?, Title::default())
            .map_err(|refusal| ErrorKind::Refused.saying(format!("Not saved: {refusal}.")))?;
        Ok(self.store.save(&puzzle, self.key.owner()).await?)
    }

    pub async fn rename(&self, id: i64, title: &str) -> Result<StoredPuzzle, ApiError> {
        let title = title_from(title)?;
        self.require_own(id).await?;
        self.store.rename(id, &title, self.key.owner()).await?.ok_or_else(|| no_puzzle(id))
    }

    pub async fn delete(&self, id: i64) -> Result<(), ApiError> {
        self.require_own(id).await?;
        self.store.remove(id).await?;
        Ok(())
    }

    async fn require_own(&self, id: i64) -> Result<(), ApiError> {
        let message = "Only the browser that saved a puzzle can change it.";
        if self.get(id).await?.mine { Ok(()) } else { Err(ErrorKind::Forbidden.saying(message)) }
    }
}

/// An argument that names one of several things, or is empty.
fn choice<T: FromStr<Err = String>>(name: &str) -> Result<Option<T>, ApiError> {
    let unknown = |choices| {
        ErrorKind::BadRequest.saying(format!("That isn't one of the choices: {choices}."))
    };
    (!name.is_empty()).then(|| name.parse().map_err(unknown)).transpose()
}

fn title_from(text: &str) -> Result<Title, ApiError> {
    Title::new(text).map_err(|refusal| ErrorKind::Refused.saying(format!("Not saved: {refusal}.")))
}

fn no_puzzle(id: i64) -> ApiError {
    ErrorKind::NotFound.saying(format!("There is no puzzle {id}. It may have been deleted."))
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        if let StoreError::BadCursor = error {
            return ErrorKind::BadRequest.saying("`after` must be the `next` of an earlier page.");
        }
        tracing::error!(%error, "the database failed");
        ErrorKind::Unavailable.saying(match error {
            StoreError::Locked => "The library is busy, and took nothing. Try again in a moment.",
            StoreError::ReadOnly => "The library is read-only, so nothing can be saved or changed.",
            StoreError::Full => "The library's disk is full or failing, so nothing can be saved.",
            _ => "The library can't take that just now. Try again in a moment.",
        })
    }
}

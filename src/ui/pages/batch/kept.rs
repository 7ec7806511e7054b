//! Keeps a batch's files and its studies' findings in the browser, so that Back can bring its results again.
//!
//! Only HTTPS and localhost have this storage. Elsewhere, or when it is full, nothing is kept.

use js_sys::{Array, Promise};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Cache, CacheStorage, Response};

use crate::sudoku::survey::{Finding, Study};

const PREFIX: &str = "batch-";
/// More than one is kept, since several tabs may each have a batch open.
const BATCHES_KEPT: usize = 3;

async fn settled<T: JsCast>(promise: Promise) -> Option<T> {
    JsFuture::from(promise).await.ok()?.dyn_into().ok()
}

fn storage() -> Option<CacheStorage> {
    window().caches().ok().filter(|_| window().is_secure_context())
}

async fn cache(batch: u64) -> Option<Cache> {
    settled(storage()?.open(&format!("{PREFIX}{batch}"))).await
}

fn key(place: usize) -> String {
    format!("/batch/{place}")
}

pub async fn keep(batch: u64, files: &[Blob]) -> Option<()> {
    let (storage, cache) = (storage()?, cache(batch).await?);
    let names: Array = settled(storage.keys()).await?;
    let newest_first = names.iter().rev().filter_map(|name| name.as_string());
    newest_first
        .filter(|name| name.starts_with(PREFIX))
        .skip(BATCHES_KEPT)
        .for_each(|old| _ = storage.delete(&old));
    for (place, file) in files.iter().enumerate() {
        let response = Response::new_with_opt_blob(Some(file)).ok()?;
        JsFuture::from(cache.put_with_str(&key(place), &response)).await.ok()?;
    }
    Some(())
}

fn key_of_findings(study: Study, from: usize) -> String {
    format!("/batch/{study:?}/{from}")
}

/// `from` is the place of the first record that they are about.
pub async fn keep_findings(
    batch: u64,
    study: Study,
    from: usize,
    findings: &[Finding],
) -> Option<()> {
    let response = Response::new_with_opt_str(Some(&serde_json::to_string(findings).ok()?)).ok()?;
    let put = cache(batch).await?.put_with_str(&key_of_findings(study, from), &response);
    JsFuture::from(put).await.ok().map(drop)
}

pub async fn recall_findings(batch: u64, study: Study, from: usize) -> Option<Vec<Finding>> {
    let response: Response =
        settled(cache(batch).await?.match_with_str(&key_of_findings(study, from))).await?;
    serde_json::from_str(&JsFuture::from(response.text().ok()?).await.ok()?.as_string()?).ok()
}

pub async fn recall(batch: u64, count: usize) -> Option<Vec<Blob>> {
    let (cache, mut files) = (cache(batch).await?, Vec::new());
    for place in 0..count {
        let response: Response = settled(cache.match_with_str(&key(place))).await?;
        files.push(settled(response.blob().ok()?).await?);
    }
    Some(files)
}

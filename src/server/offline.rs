//! Tells the service worker, `public/offline.js`, what to keep.

use axum::{http::header, response::IntoResponse};

use super::assets;
use crate::{
    sudoku::logic::Technique,
    ui::sections::{Keep, Section},
};

const SCRIPT: &str = "offline.js";

/// The script names this release's files, so it changes whenever they do.
pub async fn service_worker() -> impl IntoResponse {
    let is_needed = |name: &&str| !name.ends_with(".png") && *name != SCRIPT;
    let techniques =
        Technique::ALL.iter().map(|technique| Section::Techniques.path_to(&technique.slug()));
    let release = serde_json::json!({
        "name": assets::release(),
        "files": assets::names().filter(is_needed).map(assets::url).collect::<Vec<_>>(),
        "pages": paths(Keep::First).collect::<Vec<_>>(),
        "laterPages": paths(Keep::Later).chain(techniques).collect::<Vec<_>>(),
        "standIn": Section::Offline.listed().path,
    });
    let script =
        format!("globalThis.release = {release};\nimportScripts({:?});\n", assets::url(SCRIPT));
    ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], script)
}

fn paths(keep: Keep) -> impl Iterator<Item = String> {
    let all = Section::ALL.iter().map(|section| section.listed());
    all.filter(move |listed| listed.keep == keep).map(|listed| listed.path.into())
}

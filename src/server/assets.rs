//! The scripts, wasm and CSS that the build script put inside the binary.
//!
//! Their URLs hold the build's id, so they can be cached for ever, and a page
//! never meets the wasm of another build.

use axum::{
    extract::Path,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};

struct Asset {
    name: &'static str,
    /// Content encodings and their bytes, smallest first. The last is `identity`.
    forms: &'static [(&'static str, &'static [u8])],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub const UNDER_CARGO_LEPTOS: bool = option_env!("LEPTOS_OUTPUT_NAME").is_some();

pub fn url(name: &str) -> String {
    format!("/assets/{BUILD_ID}/{name}")
}

pub async fn serve(Path((build, name)): Path<(String, String)>, request: HeaderMap) -> Response {
    if UNDER_CARGO_LEPTOS && let Some(response) = from_cargo_leptos(&name) {
        return response;
    }
    let form =
        ASSETS.iter().find(|asset| asset.name == name && build == BUILD_ID).and_then(|asset| {
            asset
                .forms
                .iter()
                .find(|(encoding, _)| *encoding == "identity" || accepts(&request, encoding))
        });
    let Some(&(encoding, bytes)) = form else {
        return (StatusCode::NOT_FOUND, "There is no such file in this release.\n").into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, content_type(&name)),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let mut response = (headers, bytes).into_response();
    if encoding != "identity" {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static(encoding));
    }
    response
}

/// It is told this release's files, so it changes whenever they do.
pub async fn service_worker() -> Response {
    let is_needed = |name: &&str| !name.ends_with(".png") && *name != "offline.js";
    let files: Vec<String> =
        ASSETS.iter().map(|asset| asset.name).filter(is_needed).map(url).collect();
    let release = serde_json::json!({ "build": BUILD_ID, "files": files });
    let script =
        format!("globalThis.release = {release};\nimportScripts({:?});\n", url("offline.js"));
    // cargo-leptos changes the wasm under a fixed address, which must then not be kept.
    let script = if UNDER_CARGO_LEPTOS { String::new() } else { script };
    ([(header::CONTENT_TYPE, content_type("offline.js"))], script).into_response()
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let offers = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    offers.unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

/// The page's script and wasm, as cargo-leptos last wrote them.
fn from_cargo_leptos(name: &str) -> Option<Response> {
    let file = match name {
        "ninefold.js" => "ninefold.js",
        "ninefold_bg.wasm" => "ninefold.wasm",
        _ => return None,
    };
    let root = std::env::var("LEPTOS_SITE_ROOT").ok()?;
    let bytes = std::fs::read(format!("{root}/pkg/{file}")).ok()?;
    Some(([(header::CONTENT_TYPE, content_type(name))], bytes).into_response())
}

//! The scripts, wasm and CSS that the build script put inside the binary.
//!
//! A file's URL holds a hash of it and of the files that it refers to. So it can be cached for ever,
//! and a page never meets the wasm of another build.

use axum::{
    extract::Path,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use headers::HeaderMapExt;
use negotiator::Negotiator;

use super::etag;

struct Assets {
    /// A hash of all the files.
    release: &'static str,
    files: &'static [Asset],
}

struct Asset {
    folder: &'static str,
    name: &'static str,
    /// Content encodings and their bytes, smallest first. The last is `identity`.
    forms: &'static [(&'static str, &'static [u8])],
}

impl Asset {
    fn url(&self) -> String {
        format!("/assets/{}/{}", self.folder, self.name)
    }

    /// Picks the encoding that the request prefers. Among equals, it picks the smallest.
    fn best_form(&self, request: &HeaderMap) -> Option<(&'static str, &'static [u8])> {
        let lines = request.get_all(header::ACCEPT_ENCODING).iter().flat_map(HeaderValue::to_str);
        // The header is case-insensitive, but the negotiator accepts only a lower-case `q`.
        let accepted = lines.collect::<Vec<_>>().join(",").to_ascii_lowercase();
        let ours: Vec<&str> = self.forms.iter().map(|&(encoding, _)| encoding).collect();
        let best =
            Negotiator::new().accept_encoding(&accepted).encoding(Some(&ours), Some(&ours))?;
        self.forms.iter().copied().find(|&(encoding, _)| encoding == best)
    }
}

static ASSETS: Assets = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn release() -> &'static str {
    ASSETS.release
}

pub fn names() -> impl Iterator<Item = &'static str> {
    ASSETS.files.iter().map(|asset| asset.name)
}

fn named(name: &str) -> Option<&'static Asset> {
    ASSETS.files.iter().find(|asset| asset.name == name)
}

/// The URL is empty if there is no such file.
pub fn url(name: &str) -> String {
    named(name).map(Asset::url).unwrap_or_default()
}

pub async fn serve(Path((folder, name)): Path<(String, String)>, request: HeaderMap) -> Response {
    let Some(asset) = named(&name).filter(|asset| asset.folder == folder) else {
        return (StatusCode::NOT_FOUND, "There is no such file in this release.\n").into_response();
    };
    let Some((encoding, bytes)) = asset.best_form(&request) else {
        let message = "This file has no encoding that the request accepts.\n";
        return (StatusCode::NOT_ACCEPTABLE, [(header::VARY, "accept-encoding")], message)
            .into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, content_type(&name)),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let mut response = (headers, bytes).into_response();
    response.headers_mut().typed_insert(etag::of(asset.url()));
    if encoding != "identity" {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static(encoding));
    }
    response
}

fn content_type(name: &str) -> &'static str {
    mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A debug build compresses no asset, so this one stands in for a release's.
    const ASSET: Asset = Asset {
        folder: "0",
        name: "a.js",
        forms: &[("br", b""), ("gzip", b""), ("identity", b"")],
    };

    #[test]
    fn the_encoding_is_the_one_that_the_request_weighs_highest() {
        let cases: [(&[&str], _); _] = [
            (&[], Some("identity")),
            (&[""], Some("identity")),
            (&["gzip, deflate, br, zstd"], Some("br")),
            (&["zstd"], Some("identity")),
            (&["BR"], Some("br")),
            (&["br;Q=0"], Some("identity")),
            (&["br ; q=0.000, GZip"], Some("gzip")),
            (&["br;q=0.5, gzip;q=0.8"], Some("gzip")),
            (&["br;q=0.5, identity"], Some("identity")),
            (&["br;q=0.001"], Some("br")),
            (&["*"], Some("br")),
            (&["br;q=0, *"], Some("gzip")),
            (&["br;q=0", "*"], Some("gzip")),
            (&["*;q=0, identity"], Some("identity")),
            (&["identity;q=0, gzip"], Some("gzip")),
            (&["identity;q=0"], None),
            (&["*;q=0"], None),
        ];
        for (lines, expected) in cases {
            let line = |&text| (header::ACCEPT_ENCODING, HeaderValue::from_static(text));
            let chosen = ASSET.best_form(&lines.iter().map(line).collect());
            assert_eq!(chosen.map(|(encoding, _)| encoding), expected, "{lines:?}");
        }
    }
}

//! One JSON object a line on standard error. No puzzle, title, search, address or key goes in.

use std::{io, time::Instant};

use axum::{
    extract::{MatchedPath, Request},
    http::Method,
    middleware::Next,
    response::Response,
};
use leptos::server_fn::axum::server_fn_paths;

pub fn start() {
    let lines = tracing_subscriber::fmt().json().flatten_event(true);
    // The site keeps running even if standard error is closed.
    lines.with_writer(io::stderr).log_internal_errors(false).init();
}

/// Logs writes and failures. It logs the matched route, because the path could hold private text.
pub async fn request(request: Request, next: Next) -> Response {
    let (began, is_write) = (Instant::now(), request.method() == Method::POST);
    let (uri, matched) =
        (request.uri().clone(), request.extensions().get::<MatchedPath>().cloned());
    let response = next.run(request).await;
    let status = response.status();
    if is_write || status.is_client_error() || status.is_server_error() {
        let call = server_fn_paths().map(|(path, _)| path).find(|&path| path == uri.path());
        let route = call.or(matched.as_ref().map(MatchedPath::as_str));
        tracing::info!(
            route,
            status = status.as_u16(),
            ms = began.elapsed().as_millis() as u64,
            "request"
        );
    }
    response
}

//! The gate in front of the server functions: who may call, and how much.

use std::net::SocketAddr;

use axum::{
    body::{Body, to_bytes},
    extract::{ConnectInfo, Request, State},
    http::{HeaderMap, Method, StatusCode, header},
    response::{IntoResponse, Response},
};
use headers::{Allow, HeaderMapExt};
use leptos::{
    prelude::provide_context,
    server_fn::{ServerFn, axum::server_fn_paths},
};
use tokio::time::timeout;

use super::{Site, connections::PATIENCE, owner::Key};
use crate::{
    api::{ApiError, DeviceCode, ErrorKind, MergeMine, SavePuzzle, SaveVariant},
    library::Visitor,
};

const BODY_LIMIT: usize = 16 * 1024;
/// The limit on a body, with room for the longest puzzle even if every character is escaped.
const VARIANT_BODY_LIMIT: usize = 192 * 1024;

/// The calls that add to the database. They count against the limit on saves, and set the cookie.
const ADDING: [&str; 4] = [SavePuzzle::PATH, SaveVariant::PATH, DeviceCode::PATH, MergeMine::PATH];

pub async fn answer(
    State(site): State<Site>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Result<Response, ApiError> {
    let Some((_, method)) = server_fn_paths().find(|(path, _)| *path == request.uri().path())
    else {
        return Err(ErrorKind::NotFound.saying("There is no such call."));
    };
    let allowed = allowed_with(&method);
    if !allowed.iter().any(|one| one == request.method()) {
        let mut refusal =
            ErrorKind::WrongMethod.saying(format!("This call takes {method}.")).into_response();
        refusal.headers_mut().typed_insert(allowed);
        return Ok(refusal);
    }
    let request = admit(request, method).await?;
    let key = Key::of(request.headers());
    let visitor = key.visitor(request.headers(), &site).await?;
    if !ADDING.contains(&request.uri().path()) {
        return call(visitor, request).await;
    }
    if let Err(seconds) = site.saves.admit(peer.ip(), request.headers()) {
        let message = format!("Too many saves at once. Try again in {seconds} s.");
        let error = ErrorKind::TooMany.saying(message);
        return Ok(([(header::RETRY_AFTER, seconds)], error).into_response());
    }
    let cookie = key.cookie(request.headers());
    let mut response = call(visitor, request).await?;
    site.saved.notify_one();
    response.headers_mut().extend(cookie.map(|cookie| (header::SET_COOKIE, cookie)));
    Ok(response)
}

/// Whatever answers GET answers HEAD too.
fn allowed_with(method: &Method) -> Allow {
    let head = (method == Method::GET).then_some(Method::HEAD);
    [method.clone()].into_iter().chain(head).collect()
}

/// Buffers the request's body, and gives it the `method` that the server function expects.
async fn admit(request: Request, method: Method) -> Result<Request, ApiError> {
    let (mut parts, body) = request.into_parts();
    if method != Method::GET && is_from_another_site(&parts.headers) {
        return Err(ErrorKind::Forbidden.saying("Another site can't change this library."));
    }
    let limit = if parts.uri.path() == SaveVariant::PATH { VARIANT_BODY_LIMIT } else { BODY_LIMIT };
    let body = timeout(PATIENCE, to_bytes(body, limit)).await;
    let body =
        body.map_err(|_| ErrorKind::TooSlow.saying("The request took too long to arrive."))?;
    let body = body.map_err(|_| {
        ErrorKind::TooLarge.saying(format!("A request can have at most {} kB.", limit / 1024))
    })?;
    // Leptos answers a caller that accepts HTML with a redirect. Our replies are always JSON.
    parts.headers.remove(header::ACCEPT);
    parts.method = method;
    Ok(Request::from_parts(parts, Body::from(body)))
}

/// A request with neither header doesn't come from a browser, so it can't be a cross-site forgery.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    if let Some(site) = headers.get("sec-fetch-site") {
        return site != "same-origin" && site != "none";
    }
    headers.get(header::ORIGIN).is_some_and(|origin| {
        let host = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
        host.zip(headers.get(header::HOST)).is_none_or(|((_, host), ours)| ours != host)
    })
}

/// Leptos sends every error as a 500. This recovers the error, so that it is sent with its own
/// status.
async fn call(visitor: Visitor, request: Request) -> Result<Response, ApiError> {
    let context = move || provide_context(visitor.clone());
    let response =
        leptos_axum::handle_server_fns_with_context(context, request).await.into_response();
    if response.status() != StatusCode::INTERNAL_SERVER_ERROR {
        return Ok(response);
    }
    let body = to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
    Err(serde_json::from_slice(&body)
        .unwrap_or_else(|_| ErrorKind::BadRequest.saying("The request can't be read.")))
}

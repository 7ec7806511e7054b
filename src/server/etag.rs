//! Entity tags, which save sending a browser what it already has.

use axum::{
    body::to_bytes, extract::Request, http::StatusCode, middleware::Next, response::Response,
};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

/// How many hexadecimal digits of a hash make a tag.
const TAG_LENGTH: usize = 24;

/// A tag for what `content` identifies. It is weak, because it stands for every encoding.
pub fn of(content: impl AsRef<[u8]>) -> ETag {
    let tag = format!("W/\"{:.TAG_LENGTH$x}\"", Sha256::digest(content));
    tag.parse().expect("hexadecimal digits in quotes are a tag")
}

/// Tags a response by its body. This layer goes inside the compression layer.
pub async fn add(response: Response) -> Result<Response, StatusCode> {
    if response.status() != StatusCode::OK {
        return Ok(response);
    }
    let (mut head, body) = response.into_parts();
    let body = to_bytes(body, usize::MAX).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    head.headers.typed_insert(of(&body));
    Ok(Response::from_parts(head, body.into()))
}

/// Turns a 200 into a 304 if the browser knows its tag. It goes outside the compression, so that
/// the 304 has every header of the 200. hyper sends no body with that status.
pub async fn unless_known(request: Request, next: Next) -> Response {
    let known = request.headers().typed_get::<IfNoneMatch>();
    let mut response = next.run(request).await;
    if response.status() == StatusCode::OK
        && let Some((known, tag)) = known.zip(response.headers().typed_get())
        && !known.precondition_passes(&tag)
    {
        *response.status_mut() = StatusCode::NOT_MODIFIED;
    }
    response
}

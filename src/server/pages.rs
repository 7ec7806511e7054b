//! Which page each path gives, rendered on the server.

use axum::{
    Router,
    body::{Body, to_bytes},
    extract::{
        Path, Query, Request,
        rejection::{PathRejection, QueryRejection},
    },
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use sha2::{Digest, Sha256};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::{Site, assets, examples};
use crate::{
    api::{ApiError, ErrorKind, Filter},
    library::Visitor,
    sudoku::logic::Technique,
    ui::{Page, shell::Document},
};

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/", get(async || Document::Live(Page::Solver(None))))
        .route("/puzzles", get(library))
        .route("/puzzles/{id}", get(stored_puzzle))
        .route("/compare", get(async || Document::Live(Page::Compare)))
        .route("/play", get(async || Document::Live(Page::Play)))
        .route("/techniques", get(async || Document::Techniques))
        .route("/techniques/{slug}", get(technique))
        .route("/batch", get(async || Document::Live(Page::Batch)))
        .route("/offline", get(async || Document::Offline))
        .route("/about", get(async || Document::About))
        .fallback(async || no_page())
        .layer(middleware::from_fn(unless_unchanged))
        .layer(CompressionLayer::new().quality(CompressionLevel::Best))
}

/// Sends no page to a browser that says it has this very one.
async fn unless_unchanged(request: Request, next: Next) -> Response {
    let known = request.headers().get(header::IF_NONE_MATCH).cloned();
    let (mut head, body) = next.run(request).await.into_parts();
    let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let tag = HeaderValue::try_from(format!("W/\"{:.24x}\"", Sha256::digest(&body))).ok();
    head.headers.extend(tag.clone().map(|tag| (header::ETAG, tag)));
    if head.status == StatusCode::OK && known.is_some() && known == tag {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, &head.headers[header::ETAG])])
            .into_response();
    }
    (head, Body::from(body)).into_response()
}

async fn library(
    visitor: Visitor,
    filter: Result<Query<Filter>, QueryRejection>,
) -> Result<Document, Document> {
    let Query(filter) = filter.map_err(|error| ErrorKind::BadRequest.saying(error.body_text()))?;
    let listing = visitor.list(&filter).await?;
    Ok(Document::Live(Page::Library(filter, listing)))
}

async fn stored_puzzle(
    visitor: Visitor,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Document, Document> {
    let Path(id) = id.map_err(|_| no_page())?;
    Ok(Document::Live(Page::Solver(Some(visitor.get(id).await?))))
}

async fn technique(slug: Result<Path<String>, PathRejection>) -> Result<Document, Document> {
    let Path(slug) = slug.map_err(|_| no_page())?;
    let technique = Technique::ALL.iter().find(|technique| technique.slug() == slug);
    let example = examples::of(*technique.ok_or_else(no_page)?).await;
    Ok(Document::Technique(Box::new(example.ok_or_else(no_page)?)))
}

fn no_page() -> Document {
    ErrorKind::NotFound.saying("There is no page at this address.").into()
}

impl From<ApiError> for Document {
    fn from(error: ApiError) -> Self {
        Self::Error(error)
    }
}

impl IntoResponse for Document {
    fn into_response(self) -> Response {
        let status = match &self {
            Self::Error(error) => error.kind.status(),
            _ => StatusCode::OK,
        };
        (status, Html(self.render(assets::url))).into_response()
    }
}

//! Which page each path gives, rendered on the server.

use axum::{
    Router,
    extract::{
        Path, Query,
        rejection::{PathRejection, QueryRejection},
    },
    http::StatusCode,
    middleware,
    response::{Html, IntoResponse, Response},
    routing::get,
};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::{Site, assets, etag, examples};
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
        .layer(middleware::map_response(etag::add))
        .layer(CompressionLayer::new().quality(CompressionLevel::Best))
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

//! Which page each path gives, rendered on the server.

use axum::{
    Router,
    extract::{
        Path, Query,
        rejection::{PathRejection, QueryRejection},
    },
    response::{Html, IntoResponse, Response},
    routing::get,
};
use tower_http::compression::CompressionLayer;

use super::{Site, Visitor, assets};
use crate::{
    api::{ApiError, ErrorKind, Filter},
    ui::{Page, shell::Document},
};

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/", get(async || Document::Live(Page::Solver(None))))
        .route("/puzzles", get(library))
        .route("/puzzles/{id}", get(stored_puzzle))
        .route("/compare", get(async || Document::Live(Page::Compare)))
        .route("/batch", get(async || Document::Live(Page::Batch)))
        .route("/about", get(async || Document::About))
        .fallback(async || no_page())
        .layer(CompressionLayer::new())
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
            _ => axum::http::StatusCode::OK,
        };
        (status, Html(self.render(assets::url))).into_response()
    }
}

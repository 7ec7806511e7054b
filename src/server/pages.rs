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
    routing::{MethodRouter, get},
};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::{Site, assets, etag, examples, owner};
use crate::{
    api::{ApiError, ErrorKind, Filter},
    library::Visitor,
    sudoku::logic::Technique,
    ui::{
        Page,
        sections::Section,
        shell::{Bundle, Document},
    },
};

const BUNDLE: Bundle =
    Bundle { url: assets::url, chunks: include!(concat!(env!("OUT_DIR"), "/chunks.rs")) };

/// The routes of every page except `/embed`.
pub fn routes() -> Router<Site> {
    let sections = Section::ALL.iter().filter(|&&section| section != Section::Embed);
    let router = sections
        .fold(Router::new(), |router, &section| router.route(section.listed().path, page(section)))
        .route(&Section::Library.path_to("{id}"), get(stored_puzzle))
        .route(&Section::Techniques.path_to("{slug}"), get(technique))
        .fallback(async || no_page())
        .layer(middleware::from_fn(owner::renew));
    packed(router)
}

/// The route of `/embed`, which other sites may frame, and which sets no cookie.
pub fn framed_route() -> Router<Site> {
    packed(Router::new().route(Section::Embed.listed().path, page(Section::Embed)))
}

fn packed(router: Router<Site>) -> Router<Site> {
    router
        .layer(middleware::map_response(etag::add))
        .layer(CompressionLayer::new().quality(CompressionLevel::Best))
}

fn page(section: Section) -> MethodRouter<Site> {
    match section {
        Section::Solver => get(async || Document::Live(Page::Solver(None))),
        Section::Play => get(async || Document::Live(Page::Play)),
        Section::Compare => get(async || Document::Live(Page::Compare)),
        Section::Batch => get(async || Document::Live(Page::Batch)),
        Section::Booklet => get(async || Document::Live(Page::Booklet)),
        Section::Embed => get(async || Document::Live(Page::Embed)),
        Section::Library => get(library),
        Section::Techniques => get(async || Document::Techniques(examples::all().await)),
        Section::About => get(async || Document::About),
        Section::Offline => get(async || Document::Offline),
    }
}

async fn library(
    visitor: Visitor,
    filter: Result<Query<Filter>, QueryRejection>,
) -> Result<Document, Document> {
    let Query(filter) = filter.map_err(|error| ErrorKind::BadRequest.saying(error.body_text()))?;
    let kind = if filter.kind.is_empty() { Filter::usual_kind(filter.mine) } else { &filter.kind };
    let filter = Filter { unrated: true, kind: kind.into(), ..filter };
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
    let example = examples::of(Technique::with_slug(&slug).ok_or_else(no_page)?).await;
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
        (status, Html(self.render(BUNDLE))).into_response()
    }
}

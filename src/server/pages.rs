//! Which page each path gives, rendered on the server.

use axum::{
    Router,
    extract::{
        FromRequestParts, Path, Query,
        rejection::{PathRejection, QueryRejection},
    },
    http::{StatusCode, request::Parts},
    middleware,
    response::{Html, IntoResponse, Redirect, Response},
    routing::{MethodRouter, get},
};
use serde::Deserialize;
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::{
    Site, assets, etag, examples, owner,
    sharing::{self, Origin},
};
use crate::{
    api::{ApiError, ErrorKind, Filter, StoredPuzzle},
    library::{Visitor, store::UNLISTED_PATH},
    sudoku::logic::Technique,
    ui::{
        Page, RANDOM_PUZZLE,
        sections::Section,
        shell::{Bundle, Document, PREVIEW_FILE},
    },
};

const BUNDLE: Bundle = Bundle {
    release: assets::release,
    url: assets::url,
    chunks: include!(concat!(env!("OUT_DIR"), "/chunks.rs")),
};

/// The routes of every page except `/embed`.
pub fn routes() -> Router<Site> {
    let sections = Section::ALL.iter().filter(|&&section| section != Section::Embed);
    let router = sections
        .fold(Router::new(), |router, &section| router.route(section.listed().path, page(section)))
        .route(RANDOM_PUZZLE, get(random_puzzle))
        .nest(&Section::Library.path_to("{id}"), stored_routes())
        .nest(&format!("{UNLISTED_PATH}{{key}}"), stored_routes())
        .route(&Section::Techniques.path_to("{slug}"), get(technique))
        .fallback(async || no_page())
        .layer(middleware::from_fn(owner::renew));
    packed(router)
}

/// The route of `/embed`, which other sites may frame, and which sets no cookie.
pub fn framed_route() -> Router<Site> {
    packed(Router::new().route(Section::Embed.listed().path, page(Section::Embed)))
}

/// A stored puzzle's page, and the picture that a chat shows for it.
fn stored_routes() -> Router<Site> {
    let page = async |Stored(puzzle), Origin(origin)| Document::Stored { puzzle, origin };
    let picture = async |Stored(puzzle)| sharing::preview(puzzle).await;
    Router::new().route("/", get(page)).route(&format!("/{PREVIEW_FILE}"), get(picture))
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
    let filter = filter.for_the_page();
    let listing = visitor.list(&filter).await?;
    Ok(Document::Live(Page::Library(filter, listing)))
}

/// Leads to the puzzle that a first press of Load would give.
async fn random_puzzle(visitor: Visitor) -> Result<Redirect, Document> {
    Ok(Redirect::to(&visitor.random("", "", "", true).await?.link))
}

/// The puzzle that a path names, by its id or by the key of its link.
struct Stored(StoredPuzzle);

#[derive(Deserialize)]
struct StoredPath {
    id: Option<i64>,
    key: Option<String>,
}

impl FromRequestParts<Site> for Stored {
    type Rejection = Document;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Document> {
        let visitor = Visitor::from_request_parts(parts, site).await?;
        Ok(Self(match Path::from_request_parts(parts, site).await {
            Ok(Path(StoredPath { id: Some(id), .. })) => visitor.get(id).await?,
            Ok(Path(StoredPath { key: Some(key), .. })) => visitor.get_by_link(&key).await?,
            _ => return Err(no_page()),
        }))
    }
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

//! What chats and search engines ask for: a puzzle's picture, the sitemap and `robots.txt`.

use std::convert::Infallible;

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
    response::{IntoResponse, Response},
};
use resvg::{
    tiny_skia::{Color, Pixmap},
    usvg::{self, Font, FontData, FontKey, FontResolver},
};
use tokio::task::spawn_blocking;

use super::Site;
use crate::{
    api::{ApiError, ErrorKind, StoredPuzzle},
    picture,
    sudoku::{TitledPuzzle, logic::Technique},
    ui::{
        RANDOM_PUZZLE,
        sections::Section,
        shell::{PREVIEW_HEIGHT, PREVIEW_WIDTH},
    },
};

/// The site's address as others reach it, such as `https://example.org`, with no final slash.
pub struct Origin(pub String);

impl FromRequestParts<Site> for Origin {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Infallible> {
        let field = |name: &str| parts.headers.get(name).and_then(|value| value.to_str().ok());
        let scheme = if field("x-forwarded-proto") == Some("https") { "https" } else { "http" };
        let asked = || format!("{scheme}://{}", field("host").unwrap_or("localhost"));
        Ok(Self(site.public_url.as_deref().map_or_else(asked, String::from)))
    }
}

pub async fn robots(Origin(origin): Origin) -> String {
    format!(
        "User-agent: *\nDisallow: /api/\nDisallow: {RANDOM_PUZZLE}\nSitemap: {origin}/sitemap.xml\n"
    )
}

/// The pages of text. Stored puzzles are found through the library.
pub async fn sitemap(Origin(origin): Origin) -> impl IntoResponse {
    let sections = Section::ALL.iter().filter(|section| section.is_for_readers());
    let techniques = Technique::ALL.iter().map(|own| Section::Techniques.path_to(&own.slug()));
    let paths = sections.map(|section| section.listed().path.into()).chain(techniques);
    let origin = html_escape::encode_text(&origin);
    let urls: String =
        paths.map(|path| format!("<url><loc>{origin}{path}</loc></url>\n")).collect();
    let xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{urls}</urlset>\n"
    );
    ([(header::CONTENT_TYPE, "application/xml; charset=utf-8")], xml)
}

/// The puzzle's clues and rules as a PNG, since chats show no SVG.
pub async fn preview(puzzle: StoredPuzzle) -> Result<Response, ApiError> {
    let clues = TitledPuzzle::from(puzzle.titled().puzzle);
    let png = spawn_blocking(move || as_png(&picture::svg(&clues))).await.ok().flatten();
    let png = png.ok_or_else(|| ErrorKind::Unavailable.saying("The picture can't be drawn."))?;
    Ok(([(header::CONTENT_TYPE, "image/png")], png).into_response())
}

/// The grid stands in the middle of a wide picture, so that no chat's cropping cuts it.
fn as_png(svg: &str) -> Option<Vec<u8>> {
    let resolvers = usvg::Resolvers { font: &BuiltInFont, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).ok()?;
    let scale = PREVIEW_HEIGHT as f32 / tree.size().height();
    let left = (PREVIEW_WIDTH - PREVIEW_HEIGHT) as f32 / 2.0;
    let mut pixels = Pixmap::new(PREVIEW_WIDTH, PREVIEW_HEIGHT)?;
    pixels.fill(Color::WHITE);
    let place = usvg::Transform::from_scale(scale, scale).post_translate(left, 0.0);
    resvg::render(&tree, place, &mut pixels.as_mut());
    pixels.encode_png().ok()
}

/// A server may have no fonts of its own.
struct BuiltInFont;

impl FontResolver for BuiltInFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(dejavu::sans::regular(), 0))
    }
}

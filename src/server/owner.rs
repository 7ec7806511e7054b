//! The random key, kept in a cookie, by which a browser owns what it saved.

use axum::{
    extract::{FromRequestParts, Request},
    http::{HeaderMap, HeaderValue, header, request::Parts},
    middleware::Next,
    response::Response,
};
use cookie::{Cookie, SameSite, time::Duration};
use sha2::{Digest, Sha256};

use super::Site;
use crate::{
    library::{LibraryError, Visitor, store::Owner},
    ui::shell::Document,
};

const COOKIE: &str = "ninefold_key";
/// A key's length in hexadecimal digits, which gives 128 bits.
const KEY_LENGTH: usize = 32;
/// The longest life that browsers allow a cookie. Each save and each visit renews it.
const LIFETIME: Duration = Duration::days(400);

pub struct Key(String);

impl Key {
    /// The key that the browser sent, or else a new one, which owns nothing yet.
    pub fn of(request: &HeaderMap) -> Self {
        Self::sent(request)
            .unwrap_or_else(|| Self(format!("{:0KEY_LENGTH$x}", rand::random::<u128>())))
    }

    fn sent(request: &HeaderMap) -> Option<Self> {
        request
            .get_all(header::COOKIE)
            .iter()
            .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
            .flatten()
            .find(|cookie| cookie.name() == COOKIE && is_key(cookie.value()))
            .map(|cookie| Self(cookie.value().to_owned()))
    }

    /// Only a key that the browser has sent can have joined another's puzzles.
    pub async fn visitor(&self, request: &HeaderMap, site: &Site) -> Result<Visitor, LibraryError> {
        let own = Owner(Sha256::digest(&self.0).into());
        let owner =
            if Self::sent(request).is_some() { site.store.owner_of(own).await? } else { own };
        Ok(Visitor::new(site.store.clone(), owner, site.publishing))
    }

    /// The `Set-Cookie` value, which is `Secure` if a proxy says that the request came by HTTPS.
    pub fn cookie(&self, request: &HeaderMap) -> Option<HeaderValue> {
        let cookie = Cookie::build((COOKIE, &self.0))
            .path("/")
            .max_age(LIFETIME)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https"));
        cookie.to_string().try_into().ok()
    }
}

/// Renews the cookie of a browser that sent one. A browser that has never saved gets no cookie.
pub async fn renew(request: Request, next: Next) -> Response {
    let cookie = Key::sent(request.headers()).and_then(|key| key.cookie(request.headers()));
    let mut response = next.run(request).await;
    response.headers_mut().extend(cookie.map(|cookie| (header::SET_COOKIE, cookie)));
    response
}

impl FromRequestParts<Site> for Visitor {
    type Rejection = Document;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Document> {
        Ok(Key::of(&parts.headers).visitor(&parts.headers, site).await?)
    }
}

fn is_key(text: &str) -> bool {
    text.len() == KEY_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

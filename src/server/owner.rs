//! The random key, kept in a cookie, by which a browser owns what it saved.

use std::convert::Infallible;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderValue, header, request::Parts},
};
use cookie::{Cookie, SameSite, time::Duration};
use sha2::{Digest, Sha256};

use super::Site;
use crate::library::{Visitor, store::Owner};

const COOKIE: &str = "ninefold_key";
/// In hexadecimal digits, for 128 bits.
const KEY_LENGTH: usize = 32;
/// The longest that browsers allow. Each save starts it again.
const LIFETIME: Duration = Duration::days(400);

pub struct Key(String);

impl Key {
    /// The key that the browser sent, or else a new one, which owns nothing yet.
    pub fn of(request: &HeaderMap) -> Self {
        let sent = request
            .get_all(header::COOKIE)
            .iter()
            .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
            .flatten()
            .find(|cookie| cookie.name() == COOKIE && is_key(cookie.value()));
        let fresh = || format!("{:0KEY_LENGTH$x}", rand::random::<u128>());
        Self(sent.map_or_else(fresh, |cookie| cookie.value().to_owned()))
    }

    pub fn owner(&self) -> Owner {
        Owner(Sha256::digest(&self.0).into())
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

impl FromRequestParts<Site> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Infallible> {
        Ok(Self::new(site.store.clone(), Key::of(&parts.headers).owner()))
    }
}

fn is_key(text: &str) -> bool {
    text.len() == KEY_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

//! The random key, kept in a cookie, by which a browser owns what it saved.

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, HeaderValue, header, request::Parts},
};
use cookie::{Cookie, SameSite, time::Duration};
use sha2::{Digest, Sha256};

use super::Site;
use crate::{
    api::{ApiError, ErrorKind},
    library::{Visitor, store::Owner},
};

const COOKIE: &str = "ninefold_key";
/// The longest that browsers allow. Each save starts it again.
const LIFETIME: Duration = Duration::days(400);

pub struct Key(String);

impl Key {
    /// The key that the browser sent, or else a new one, which owns nothing yet.
    pub fn of(request: &HeaderMap) -> Result<Self, ApiError> {
        let sent = request
            .get_all(header::COOKIE)
            .iter()
            .flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())))
            .flatten()
            .find(|cookie| cookie.name() == COOKIE && is_key(cookie.value()));
        if let Some(cookie) = sent {
            return Ok(Self(cookie.value().to_owned()));
        }
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| {
            tracing::error!(%error, "no randomness for a key");
            ErrorKind::Unavailable.saying("The server can't take that now. Try again in a moment.")
        })?;
        Ok(Self(format!("{:032x}", u128::from_le_bytes(bytes))))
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
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, ApiError> {
        Ok(Self::new(site.store.clone(), Key::of(&parts.headers)?.owner()))
    }
}

fn is_key(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

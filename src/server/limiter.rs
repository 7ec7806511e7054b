//! How often each client may save.

use std::{
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use super::Settings;

/// Past this many clients, those who have their whole allowance back are forgotten.
const TIDY_AT: usize = 10_000;
/// The bits of an IPv6 address that its holder is free to choose.
const HOST_BITS: u32 = 64;

pub struct Limiter {
    allowances: Option<DefaultKeyedRateLimiter<IpAddr>>,
    trust_proxy: bool,
}

impl Limiter {
    pub fn new(settings: &Settings) -> Self {
        let quota = NonZeroU32::new(settings.saves_per_minute).map(Quota::per_minute);
        Self { allowances: quota.map(RateLimiter::keyed), trust_proxy: settings.trust_proxy }
    }

    /// Counts one save, or gives the seconds to wait before the next.
    pub fn admit(&self, peer: IpAddr, request: &HeaderMap) -> Result<(), u64> {
        let Some(limiter) = &self.allowances else { return Ok(()) };
        let client = forwarded_for(request).filter(|_| self.trust_proxy).unwrap_or(peer);
        if limiter.len() > TIDY_AT {
            limiter.retain_recent();
        }
        let wait = |until: governor::NotUntil<_>| until.wait_time_from(limiter.clock().now());
        limiter.check_key(&network(client)).map_err(|until| wait(until).as_secs() + 1)
    }
}

/// The last address in `X-Forwarded-For`, which the proxy added. The client could have forged any
/// before it.
fn forwarded_for(request: &HeaderMap) -> Option<IpAddr> {
    let line = request.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(line.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().ok().or_else(|| Some(last.parse::<SocketAddr>().ok()?.ip()))
}

/// One IPv6 client has a whole /64 to choose addresses from.
fn network(client: IpAddr) -> IpAddr {
    match client.to_canonical() {
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> HOST_BITS << HOST_BITS).into()),
        address => address,
    }
}

//! The Axum server. It stores puzzles and serves the pages; visitors' solving never comes here.

mod assets;
mod calls;
mod connections;
mod deep_rater;
mod etag;
mod examples;
mod failure;
mod idle;
mod limiter;
mod log;
mod offline;
mod owner;
mod pages;
mod policy;
mod rater;
mod rechecker;
mod sharing;
mod upkeep;

use std::sync::Arc;

use axum::{
    Router,
    extract::State,
    middleware,
    routing::{any, get},
};
use tokio::{net::TcpListener, sync::Notify};

use crate::{
    api::ApiError,
    library::{Publishing, store::Store},
};
pub use connections::stop_signal;
use limiter::Limiter;
use policy::Framing;

/// What every request shares.
#[derive(Clone)]
struct Site {
    store: Store,
    saves: Arc<Limiter>,
    /// Wakes the rater.
    saved: Arc<Notify>,
    publishing: Publishing,
    public_url: Option<Arc<str>>,
}

pub struct Settings {
    /// Zero means no limit.
    pub saves_per_minute: u32,
    pub trust_proxy: bool,
    pub publishing: Publishing,
    /// Without one, a link's preview and the sitemap use the address that was asked for.
    pub public_url: Option<String>,
}

/// Serves until SIGTERM or Ctrl-C, then finishes the requests under way. Calls `ready` first.
pub async fn serve(listener: TcpListener, store: Store, settings: Settings, ready: impl FnOnce()) {
    log::start();
    let saves = Arc::new(Limiter::new(&settings));
    let site = Site {
        store: store.clone(),
        saves,
        saved: Arc::default(),
        publishing: settings.publishing,
        public_url: settings.public_url.map(Into::into),
    };
    let bounded = Arc::new(Notify::new());
    let rater = tokio::spawn(rater::run(store.clone(), site.saved.clone(), bounded.clone()));
    let deep_rater = tokio::spawn(deep_rater::run(store.clone(), bounded));
    let rechecker = tokio::spawn(rechecker::run(store.clone()));
    let upkeep = tokio::spawn(upkeep::run(store.clone()));
    let app =
        Router::new()
            .merge(pages::routes())
            .route("/api/{*name}", any(calls::answer))
            .route("/assets/{folder}/{name}", get(assets::serve))
            .route("/offline.js", get(offline::service_worker))
            .route("/robots.txt", get(sharing::robots))
            .route("/sitemap.xml", get(sharing::sitemap))
            .route("/healthz", get(health))
            .layer((policy::security(Framing::Never), middleware::from_fn(etag::unless_known)))
            .merge(pages::framed_route().layer((
                policy::security(Framing::Anywhere),
                middleware::from_fn(etag::unless_known),
            )))
            .layer(policy::caching())
            .layer(middleware::from_fn(log::request))
            .with_state(site);
    let stop = stop_signal();
    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        read_only = store.is_read_only(),
        "started"
    );
    ready();
    connections::serve(listener, app, stop).await;
    rater.abort();
    deep_rater.abort();
    rechecker.abort();
    upkeep.abort();
    store.close().await;
    tracing::info!("stopped");
}

async fn health(State(site): State<Site>) -> Result<&'static str, ApiError> {
    site.store.ping().await?;
    Ok("ok\n")
}

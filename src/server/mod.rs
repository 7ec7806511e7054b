//! The Axum server. It stores puzzles and serves the pages; visitors' solving never comes here.

mod assets;
mod calls;
mod examples;
mod headers;
mod limiter;
mod owner;
mod pages;
mod rater;
mod seed;
pub mod store;
mod visitor;

use std::{io, net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::State,
    middleware,
    routing::{any, get},
};
use tokio::{net::TcpListener, sync::Notify};

use crate::api::ApiError;
pub use assets::UNDER_CARGO_LEPTOS;
use limiter::Limiter;
pub use seed::seed;
use store::Store;
pub use visitor::Visitor;

/// What every request shares.
#[derive(Clone)]
struct Site {
    store: Store,
    saves: Arc<Limiter>,
    /// Wakes the rater.
    saved: Arc<Notify>,
}

/// Serves until SIGTERM or Ctrl-C, then finishes the requests under way.
pub async fn serve(listener: TcpListener, store: Store, saves_per_minute: u32) -> io::Result<()> {
    let site = Site {
        store: store.clone(),
        saves: Arc::new(Limiter::new(saves_per_minute)),
        saved: Arc::default(),
    };
    let rater = tokio::spawn(rater::run(store.clone(), site.saved.clone()));
    let app = Router::new()
        .merge(pages::routes())
        .route("/api/{*name}", any(calls::answer))
        .route("/assets/{build}/{name}", get(assets::serve))
        .route("/healthz", get(health))
        .layer(middleware::map_response(headers::add))
        .with_state(site);
    axum::serve(listener, app.into_make_service_with_connect_info::<SocketAddr>())
        .with_graceful_shutdown(stop_signal())
        .await?;
    rater.abort();
    store.close().await;
    Ok(())
}

async fn health(State(site): State<Site>) -> Result<&'static str, ApiError> {
    site.store.ping().await?;
    Ok("ok\n")
}

async fn stop_signal() {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        if let Ok(mut terminate) = signal(SignalKind::terminate()) {
            return tokio::select! {
                _ = terminate.recv() => {}
                _ = tokio::signal::ctrl_c() => {}
            };
        }
    }
    _ = tokio::signal::ctrl_c().await;
}

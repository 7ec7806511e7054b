//! Accepting connections, and letting go of those that are slow or idle.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::{GracefulShutdown, Watcher},
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{Mutex, Notify, OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};
use tokio_io_timeout::TimeoutStream;
use tower::ServiceExt;

use super::idle::Idle;

/// How long a client has to start and send its next request's head, then to send its body, and
/// then to take each part of the reply.
pub const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_HEAD: usize = 32 << 10;
const ACCEPT_PAUSE: Duration = Duration::from_millis(200);
/// Time for a head, a body and a reply.
const LONGEST_SHUTDOWN: Duration = PATIENCE.saturating_mul(3);
/// How many open files are reserved for the database and other uses.
const OTHER_FILES: u64 = 64;
/// The most connections at once. Each takes memory, so this holds even if more files may be open.
const MOST_CONNECTIONS: u64 = 20_000;

/// Serves until `stop`, then finishes the requests under way.
pub async fn serve(listener: TcpListener, app: Router, stop: impl Future<Output = ()>) {
    let (open, idle, mut stop) = (GracefulShutdown::new(), Idle::default(), pin!(stop));
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + OTHER_FILES).unwrap_or(u64::MAX);
    let room = Arc::new(Semaphore::new(
        files.saturating_sub(OTHER_FILES).clamp(1, MOST_CONNECTIONS) as usize,
    ));
    loop {
        let next = async { (accept(&listener).await, make_room(&room, &idle).await) };
        let ((stream, peer), place) = tokio::select! {
            next = next => next,
            () = &mut stop => break,
        };
        let connection = converse(stream, peer, app.clone(), idle.clone(), open.watcher());
        tokio::spawn(async move {
            connection.await;
            drop(place);
        });
    }
    drop(listener);
    _ = timeout(LONGEST_SHUTDOWN, open.shutdown()).await;
}

async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(error) => tracing::warn!(%error, "a connection can't be accepted"),
        }
        sleep(ACCEPT_PAUSE).await;
    }
}

/// If there is no room for a new connection, the one that has been idle longest is closed.
async fn make_room(room: &Arc<Semaphore>, idle: &Idle) -> OwnedSemaphorePermit {
    loop {
        if room.available_permits() == 0 {
            idle.close_oldest();
        }
        if let Ok(Ok(place)) = timeout(ACCEPT_PAUSE, room.clone().acquire_owned()).await {
            return place;
        }
    }
}

/// Answers one connection's requests, until it ends or has to give way.
fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    app: Router,
    idle: Idle,
    watcher: Watcher,
) -> impl Future<Output = ()> {
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(PATIENCE));
    let close = Arc::new(Notify::new());
    let (closing, waiting) = (close.clone(), Arc::new(Mutex::new(Some(idle.join(close.clone())))));
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        let (app, idle, close, waiting) =
            (app.clone(), idle.clone(), close.clone(), waiting.clone());
        async move {
            *waiting.lock().await = None;
            let response = app.oneshot(request).await;
            *waiting.lock().await = Some(idle.join(close));
            response
        }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LONGEST_HEAD);
    let connection = watcher.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
    async move {
        tokio::select! {
            _ = connection => {}
            () = closing.notified() => {}
        }
    }
}

/// Ends at SIGTERM or Ctrl-C. It listens from the moment of the call.
pub fn stop_signal() -> impl Future<Output = ()> {
    #[cfg(unix)]
    let terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    async {
        #[cfg(unix)]
        if let Ok(mut terminate) = terminate {
            return tokio::select! {
                _ = terminate.recv() => {}
                _ = tokio::signal::ctrl_c() => {}
            };
        }
        _ = tokio::signal::ctrl_c().await;
    }
}

//! Small jobs on the library that no request should have to wait for.

use std::time::Duration;

use tokio::time::sleep;

use crate::library::store::Store;

const PERIOD: Duration = Duration::from_secs(2);

/// Reads the catalogue ahead of need, and drops what can no longer be restored. A failure here is
/// one that requests meet too, and they log it.
pub async fn run(store: Store) {
    loop {
        _ = store.catalogue().await;
        _ = store.forget_deleted().await;
        sleep(PERIOD).await;
    }
}

//! Small jobs on the library that no request should have to wait for.

use std::time::Duration;

use tokio::time::sleep;

use crate::library::store::Store;

const PERIOD: Duration = Duration::from_secs(2);

/// Keeps the catalogue up to date, and drops what can no longer be restored. Errors aren't logged
/// here, because requests meet the same errors and log them.
pub async fn run(store: Store) {
    loop {
        _ = store.catalogue().await;
        _ = store.forget_deleted().await;
        sleep(PERIOD).await;
    }
}

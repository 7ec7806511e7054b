//! `ninefold backup`

use std::{
    io::{self, Write},
    path::{self, Path, PathBuf},
};

use super::common::{
    database::{Database, runtime},
    exit::{BackupError, Exit, Failure},
};
use crate::server;

#[derive(clap::Args)]
pub struct Args {
    /// The file to make. It must not exist yet
    dest: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let dest = path::absolute(&args.dest).unwrap_or(args.dest);
    let failure = |error| Failure::Backup(dest.clone(), error);
    if dest.exists() {
        return Err(failure(BackupError::Exists));
    } else if !dest.parent().is_some_and(Path::is_dir) {
        return Err(failure(BackupError::NoFolder));
    }
    runtime()?.block_on(async {
        let store = args.database.open_existing().await?;
        // Dropping the backup's future deletes its unfinished copy.
        let stop = server::stop_signal();
        tokio::select! {
            made = store.back_up(&dest) => made.map_err(|error| failure(BackupError::Store(error)))?,
            () = stop => return Err(failure(BackupError::Interrupted)),
        }
        store.close().await;
        writeln!(io::stdout(), "Backed up to {}.", dest.display())?;
        Ok(Exit::Success)
    })
}

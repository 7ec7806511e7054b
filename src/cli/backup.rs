//! `ninefold backup`

use std::{
    io::{self, Write},
    path::{self, Path, PathBuf},
};

use super::{
    Exit, Failure,
    database::{Database, runtime},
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
    let failure =
        |cause: String| Failure::Other(format!("can't back up to {}: {cause}", dest.display()));
    if dest.exists() {
        return Err(failure("it exists already".into()));
    } else if !dest.parent().is_some_and(Path::is_dir) {
        return Err(failure("its folder doesn't exist".into()));
    }
    runtime()?.block_on(async {
        let store = args.database.open_existing().await?;
        // A backup that is dropped takes its unfinished copy with it.
        let stop = server::stop_signal();
        tokio::select! {
            made = store.back_up(&dest) => made.map_err(|error| failure(error.to_string()))?,
            () = stop => return Err(failure("it was interrupted".into())),
        }
        store.close().await;
        writeln!(io::stdout(), "Backed up to {}.", dest.display())?;
        Ok(Exit::Success)
    })
}

//! `ninefold remove`

use std::io::{self, Write};

use super::common::{
    database::{Database, runtime},
    exit::{Exit, Failure},
};

#[derive(clap::Args)]
pub struct Args {
    /// The number in the puzzle's address, /puzzles/ID
    id: i64,
    #[command(flatten)]
    database: Database,
}

pub fn run(Args { id, database }: Args) -> Result<Exit, Failure> {
    runtime()?.block_on(async {
        let store = database.open_existing().await?;
        let was_there = store.remove(id).await?;
        store.close().await;
        if !was_there {
            return Err(Failure::NoPuzzle(id));
        }
        writeln!(io::stdout(), "Removed puzzle {id}.")?;
        Ok(Exit::Success)
    })
}

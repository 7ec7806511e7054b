//! `ninefold remove`

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use super::common::{
    database::{Database, runtime},
    exit::{Exit, Failure},
};

#[derive(clap::Args)]
pub struct Args {
    /// The number in each puzzle's address, /puzzles/ID
    #[arg(value_name = "ID", required = true)]
    ids: Vec<i64>,
    #[command(flatten)]
    database: Database,
}

pub fn run(Args { ids, database }: Args) -> Result<Exit, Failure> {
    let ids = BTreeSet::from_iter(ids);
    runtime()?.block_on(async {
        let store = database.open_existing().await?;
        let missing = store.remove(&ids).await?;
        store.close().await;
        if !missing.is_empty() {
            return Err(Failure::NoPuzzle(missing));
        }
        ids.iter().try_for_each(|id| writeln!(io::stdout(), "Removed puzzle {id}."))?;
        Ok(Exit::Success)
    })
}

//! `ninefold serve`

use std::io::{self, Write};

use tokio::net::TcpListener;

use super::common::{
    database::{Database, SERVER_TIMEOUT, runtime},
    exit::{Exit, Failure},
};
use crate::server;

#[derive(clap::Args)]
pub struct Args {
    /// The address and port to listen on
    #[arg(long, env = "NINEFOLD_ADDR", default_value = "127.0.0.1:3000")]
    addr: String,
    #[command(flatten)]
    database: Database,
    /// How many puzzles one client may save in a minute; 0 for no limit
    #[arg(long, env = "NINEFOLD_SAVES_PER_MINUTE", default_value_t = 30, value_name = "N")]
    saves_per_minute: u32,
    /// Take each client's address from the X-Forwarded-For that a reverse proxy sets
    #[arg(long, env = "NINEFOLD_TRUST_PROXY", value_parser = clap::builder::BoolishValueParser::new())]
    trust_proxy: bool,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let cannot_listen = |error| Failure::Listen { address: args.addr.clone(), error };
    runtime()?.block_on(async {
        let listener = TcpListener::bind(&args.addr).await.map_err(cannot_listen)?;
        let store = args.database.open(SERVER_TIMEOUT).await?;
        let (address, path) = (listener.local_addr()?, args.database.path()?);
        let settings = server::Settings {
            saves_per_minute: args.saves_per_minute,
            trust_proxy: args.trust_proxy,
        };
        // The site keeps running even if standard output is closed.
        let ready = || {
            _ = writeln!(
                io::stdout(),
                "Ninefold is at http://{address}\nDatabase: {}",
                path.display()
            )
        };
        server::serve(listener, store, settings, ready).await;
        Ok(Exit::Success)
    })
}

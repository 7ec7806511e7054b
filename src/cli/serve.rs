//! `ninefold serve`

use std::io::{self, Write};

use tokio::net::TcpListener;

use super::{
    Exit, Failure,
    database::{Database, SERVER_PATIENCE, runtime},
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
    let cannot_listen = |error| {
        let advice = "Choose another --addr, such as 127.0.0.1:8080";
        Failure::Other(format!("can't listen on {}: {error}. {advice}", args.addr))
    };
    runtime()?.block_on(async {
        let listener = TcpListener::bind(&args.addr).await.map_err(cannot_listen)?;
        let store = args.database.open(SERVER_PATIENCE).await?;
        let (address, path) = (listener.local_addr()?, args.database.path()?);
        let settings = server::Settings {
            saves_per_minute: args.saves_per_minute,
            trust_proxy: args.trust_proxy,
        };
        // The site runs on even if no one is reading.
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

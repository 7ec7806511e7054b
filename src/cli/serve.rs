//! `ninefold serve`

use std::io::{self, Write};

use axum::http::Uri;
use tokio::net::TcpListener;

use super::common::{
    database::{Database, SERVER_TIMEOUT, runtime},
    exit::{Exit, Failure},
};
use crate::{library::Publishing, server};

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
    /// With off, visitors can save and share by link, but can't list a puzzle in the library
    #[arg(long, env = "NINEFOLD_PUBLISHING", value_enum, default_value_t = Publishing::On)]
    publishing: Publishing,
    /// The site's address, for link previews and the sitemap [default: the one that was asked for]
    #[arg(long, env = "NINEFOLD_PUBLIC_URL", value_name = "URL", value_parser = site_address)]
    public_url: Option<String>,
}

fn site_address(text: &str) -> Result<String, &'static str> {
    let is_a_site = |url: &Uri| {
        matches!(url.scheme_str(), Some("http" | "https"))
            && url.path() == "/"
            && url.query().is_none()
    };
    let address = text.parse().ok().filter(is_a_site).map(|_| text.trim_end_matches('/').into());
    address.ok_or("it must be like https://sudoku.example.org, with no path")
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
            publishing: args.publishing,
            public_url: args.public_url.clone(),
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

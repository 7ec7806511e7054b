//! The `--time-limit` flag.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, clap::Args)]
pub struct TimeLimit {
    /// Give up on a variant, or a puzzle of another size, after this long
    #[arg(long, default_value = "60", value_name = "SECONDS", value_parser = seconds)]
    time_limit: Duration,
}

#[derive(Debug, thiserror::Error)]
#[error("it must be a number of seconds, such as 60 or 0.5")]
pub struct NotSeconds;

pub fn seconds(text: &str) -> Result<Duration, NotSeconds> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or(NotSeconds)
}

impl TimeLimit {
    pub fn halved(self) -> Self {
        Self { time_limit: self.time_limit / 2 }
    }

    /// Starts the clock, and gives a function that says whether the time is up.
    pub fn start(self) -> impl FnMut() -> bool {
        let clock = Instant::now();
        move || clock.elapsed() >= self.time_limit
    }
}

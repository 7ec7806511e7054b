//! `ninefold completions`

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

use super::common::exit::{Exit, Failure};

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(Args { shell }: Args, mut commands: Command) -> Result<Exit, Failure> {
    // The generator panics if it can't write, as when the pipe is closed.
    let (mut script, name) = (Vec::new(), commands.get_name().to_owned());
    clap_complete::generate(shell, &mut commands, name, &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Success)
}

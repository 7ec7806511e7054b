//! The `ninefold` command: one file for each subcommand.

mod database;
mod input;
mod serve;
mod solve;
mod trace;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use serde::Serialize;

/// A Sudoku solver for the web that shows its search. With no command, runs the site.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the site
    Serve(serve::Args),
    /// Give a verdict and a solution for each puzzle
    Solve(solve::Args),
    /// Run a search strategy on each puzzle, and count its moves
    Trace(trace::Args),
}

/// How a command that ran to its end went. The worst outcome is the exit code.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    #[default]
    Success = 0,
    NotUnique = 1,
    BadInput = 2,
}

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("can't write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Trace(args) => trace::run(args),
    };
    let exit = match result {
        Ok(exit) => exit,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Success,
        Err(failure) => {
            warn(failure);
            Exit::BadInput
        }
    };
    ExitCode::from(exit as u8)
}

/// Writes a line to standard error. Control characters from a file never reach the terminal.
fn warn(message: impl ToString) {
    let text = message.to_string().replace(char::is_control, "\u{fffd}");
    _ = writeln!(io::stderr(), "ninefold: {text}");
}

fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

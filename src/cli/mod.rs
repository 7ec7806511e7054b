//! The `ninefold` command. Each subcommand has a file, and `common` has what they share.

mod backup;
mod canon;
mod check;
mod common;
mod completions;
mod convert;
mod explain;
mod export;
mod generate;
mod help;
mod import;
mod rate;
mod remove;
mod scan;
mod serve;
mod solve;
mod steps;
mod trace;

use std::{io, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use common::{
    exit::{Exit, Failure},
    output,
    threads::Threaded,
};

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
    /// Say what is wrong with each puzzle, and how one edit could mend it
    Check(check::Args),
    /// Give the steps that a person would take
    Explain(explain::Args),
    /// List every step that is open in each position, with its digits and pencil marks
    Steps(steps::Args),
    /// Rate each puzzle on the Sukaku Explainer scale
    Rate(rate::Args),
    /// Give the form that all disguises of each puzzle share
    Canon(Threaded),
    /// Read a puzzle from each photo or screenshot
    Scan(scan::Args),
    /// Make new puzzles
    Generate(generate::Args),
    /// Write each puzzle as one line, as f-puzzles JSON or as a link
    Convert(convert::Args),
    /// Add the puzzles in files to the library
    Import(import::Args),
    /// Write the library's listed puzzles to standard output
    Export(export::Args),
    /// Copy the database, even while the site runs
    Backup(backup::Args),
    /// Take a puzzle out of the library
    Remove(remove::Args),
    /// Print the script with which a shell completes these commands
    Completions(completions::Args),
}

pub fn main() -> ExitCode {
    let arguments = help::with_examples(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&arguments).unwrap_or_else(|error| error.exit());
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Trace(args) => trace::run(args),
        Command::Check(args) => check::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Steps(args) => steps::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Canon(args) => canon::run(args),
        Command::Scan(args) => scan::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Import(args) => import::run(args),
        Command::Export(args) => export::run(args),
        Command::Backup(args) => backup::run(args),
        Command::Remove(args) => remove::run(args),
        Command::Completions(args) => completions::run(args, Cli::command()),
    };
    let exit = match result {
        Ok(exit) => exit,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Success,
        Err(failure) => {
            output::warn(failure);
            Exit::BadInput
        }
    };
    ExitCode::from(exit as u8)
}

//! The `ninefold` command: arguments, files, threads and progress. It holds no Sudoku logic.
//!
//! Every command that answers records runs through `pipeline`: `input` cuts the inputs into
//! batches, the command answers each batch into a `report`, and `turnstile` writes the reports in
//! input order.

mod args;
mod commands;
mod exit;
mod input;
mod output;
mod pipeline;
mod progress;
mod report;
mod search;
mod turnstile;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, Subcommand};

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Subcommand::Solve(arguments) => commands::solve::run(&arguments),
        Subcommand::Count(arguments) => commands::count::run(&arguments),
        Subcommand::Check(arguments) => commands::check::run(&arguments),
        Subcommand::Convert(arguments) => commands::convert::run(&arguments),
        Subcommand::Hint(arguments) => commands::hint::run(&arguments),
        Subcommand::Explain(arguments) => commands::explain::run(&arguments),
        Subcommand::Rate(arguments) => commands::rate::run(&arguments),
        Subcommand::Generate(arguments) => commands::generate::run(&arguments),
        Subcommand::Print(arguments) => commands::print::run(&arguments),
    };
    outcome.unwrap_or_else(exit::Failure::report).into()
}

//! The `ninefold` command: arguments, files, threads and progress. It holds no Sudoku logic.
//!
//! The `pipeline` reads records in batches, one of the `commands` answers each batch into a
//! `report`, and the pipeline writes the reports in input order.

mod args;
mod commands;
mod exit;
mod memory;
mod pipeline;
mod report;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::CommandLine::parse().run().unwrap_or_else(exit::Failure::report).into()
}

//! The command line, and the options that commands share.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use clap::{Args, Parser};
use ninefold::Shape;
use ninefold_formats::{Boxes, ReadOptions};

use crate::commands::{count, solve};
use crate::exit::Failure;
use crate::report::Format;

const EXAMPLES: &str = "\
Examples:
  ninefold solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  ninefold solve puzzles.txt -o solutions.txt
  ninefold count puzzles.txt

Exit status: 0 when all went well; 1 for a puzzle with no solution, or a time-out;
2 for an unreadable record, an input with no puzzle, a usage error or an I/O error.";

/// A very fast Sudoku solver, for grids from 4x4 to 36x36
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Subcommand,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Solve each puzzle and prove that its solution is unique, or that it has none
    Solve(solve::Arguments),
    /// Count each puzzle's solutions
    Count(count::Arguments),
}

/// The options of every command that reads puzzles.
#[derive(Args)]
pub struct Shared {
    /// A file, `-` for standard input (the default), or the puzzle itself, with `.` or `0` for a
    /// blank
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,

    /// The grid's side, from 4 to 36 [default: found from each input]
    #[arg(long, value_name = "N", value_parser = parse_side, help_heading = "Input")]
    size: Option<usize>,

    /// Rows by columns of a box, such as 2x3, or `none` for a Latin square [default: the
    /// squarest, wider than tall]
    #[arg(long, value_name = "RxC|none", value_parser = parse_boxes, help_heading = "Input")]
    boxes: Option<Boxes>,

    /// How to write the results [default: grid at a terminal, csv or json for an output file so
    /// named, else line]
    #[arg(long, value_enum, help_heading = "Output")]
    pub format: Option<Format>,

    /// Write to FILE, which appears whole or not at all
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,

    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_threads, help_heading = "Limits")]
    threads: Option<usize>,

    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = "Limits")]
    pub timeout: Option<Duration>,
}

impl Shared {
    /// Asking the system takes longer than solving a puzzle, so ask late and once.
    pub fn threads(&self) -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get));
        self.threads.unwrap_or_else(|| *CORES)
    }

    pub fn read_options(&self) -> Result<ReadOptions, Failure> {
        if let (Some(side), Some(Boxes::Sized(rows, columns))) = (self.size, self.boxes)
            && rows * columns != side
        {
            return Err(Failure(format!(
                "--boxes {rows}x{columns} makes a side of {}, but --size is {side}",
                rows * columns
            )));
        }
        let options = ReadOptions::new().boxes(self.boxes.unwrap_or_default());
        Ok(self.size.into_iter().fold(options, ReadOptions::side))
    }
}

/// A `--limit` as the library takes it: 0 lifts it.
pub fn lifted(limit: u64) -> u64 {
    if limit == 0 { u64::MAX } else { limit }
}

fn parse_side(text: &str) -> Result<usize, String> {
    let side = match text.split_once(['x', 'X']) {
        Some((rows, columns)) if rows == columns => rows,
        _ => text,
    };
    let side = side.parse().map_err(|_| "expected a side, such as 9")?;
    Shape::latin(side).map(Shape::side).map_err(|error| error.to_string())
}

fn parse_boxes(text: &str) -> Result<Boxes, String> {
    if text == "none" {
        return Ok(Boxes::None);
    }
    let numbers = text
        .split_once(['x', 'X'])
        .and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (rows, columns) = numbers.ok_or("expected rows by columns, such as 2x3, or none")?;
    Shape::with_boxes(rows, columns).map_err(|error| error.to_string())?;
    Ok(Boxes::Sized(rows, columns))
}

fn parse_threads(text: &str) -> Result<usize, &'static str> {
    let threads = text.parse().ok().filter(|threads| (1..=1024).contains(threads));
    threads.ok_or("expected a number from 1 to 1024")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("expected a number of seconds above 0, such as 2.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

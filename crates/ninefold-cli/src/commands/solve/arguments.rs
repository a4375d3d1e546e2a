//! The options of `solve`.

use clap::ValueEnum;
use ninefold::{Engine, Order};

use crate::args::{Shared, lifted};
use crate::exit::Failure;

const EXAMPLES: &str = "\
Examples:
  ninefold solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  ninefold solve puzzles.txt -o solutions.txt      a whole file, on all cores
  ninefold solve puzzles.txt --format json         one object for each puzzle
  ninefold solve .....1..1.43.31. --all            every solution
  ninefold solve .....1..1.43.31. --candidates     the digits that each cell can have
  ninefold solve ...3.4....2.2... --trace --first  watch backtracking at work";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Stop at the first solution, without testing that it is unique
    #[arg(long, conflicts_with = "all")]
    pub first: bool,

    /// Print every solution as it is found
    #[arg(long)]
    pub all: bool,

    /// With --all, stop each puzzle at N solutions; 0 lifts the limit
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<u64>,

    /// Show each cell's digits that occur in some solution; after --timeout, those found so far
    #[arg(long, conflicts_with_all = ["first", "all", "stats", "trace"])]
    pub candidates: bool,

    /// Report the work that each search took
    #[arg(long)]
    pub stats: bool,

    /// How to search [default: auto; with --order or --trace, iterative]
    #[arg(long, value_enum, help_heading = "Textbook backtracking")]
    engine: Option<EngineName>,

    /// Which blank to fill next [default: first]
    #[arg(long, value_enum, help_heading = "Textbook backtracking")]
    order: Option<OrderName>,

    /// Print every digit that is placed or taken back, which in a hard 9x9 is millions of lines.
    /// Without --first, the search goes on after a solution, to prove that it is the only one
    #[arg(long, help_heading = "Textbook backtracking")]
    pub trace: bool,

    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    /// The fastest engine for the puzzle
    Auto,
    /// Textbook backtracking, as a function that calls itself
    Recursive,
    /// The very same moves, as one loop over an explicit history
    Iterative,
}

#[derive(Clone, Copy, ValueEnum)]
enum OrderName {
    /// The first in reading order
    First,
    /// The one with the fewest candidates
    Fewest,
}

impl Arguments {
    pub fn engine(&self) -> Result<Engine, Failure> {
        let order = match self.order {
            Some(OrderName::Fewest) => Order::Fewest,
            Some(OrderName::First) | None => Order::First,
        };
        match (self.engine, self.trace || self.order.is_some()) {
            (Some(EngineName::Recursive), _) => Ok(Engine::Recursive(order)),
            (Some(EngineName::Iterative), _) | (None, true) => Ok(Engine::Iterative(order)),
            (_, false) => Ok(Engine::Auto),
            (Some(EngineName::Auto), true) => Err(Failure(
                "--order and --trace need --engine recursive or --engine iterative".into(),
            )),
        }
    }

    pub fn limit(&self) -> u64 {
        match (self.first, self.all) {
            (true, _) => 1,
            (_, true) => lifted(self.limit.unwrap_or(0)),
            _ => 2,
        }
    }
}

#![doc = include_str!("../README.md")]

// Bytes become records in four steps, which `reader` drives:
//
//   decode/    unpacks, decodes, and cuts into lines
//   router     gives each line to the form that it belongs to
//   forms/     reads tables, literals and saved games; `text/` reads plain lines and grids, and
//              `variant/` reads f-puzzles and ISS text, wherever they stand
//   assemble/  learns the input's size, gathers rows into grids, and reads their cells

mod alphabet;
mod assemble;
mod cause;
mod cells;
mod decode;
mod forms;
mod options;
mod reader;
mod record;
mod regions;
mod router;
mod rule_names;
mod sort;
mod text;
pub mod write;

pub use alphabet::Alphabet;
pub use cause::{Cause, Notice, Setting, Unreadable};
pub use options::{Boxes, InputFormat, ReadOptions};
pub use reader::Reader;
pub use record::{Record, Row};

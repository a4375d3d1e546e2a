//! Reads the puzzle files that people have, recognised by content, and writes puzzles back.
//!
//! ```
//! use ninefold_formats::{ReadOptions, Reader};
//!
//! let file = "...3.4....2.2... my first\n...3.4....2.2..\n";
//! let records = Reader::new(file.as_bytes(), ReadOptions::new()).read_to_end()?;
//! assert_eq!(records[0].label(), Some("my first"));
//! assert_eq!(records[1].line(), 2);
//! assert_eq!(records[1].puzzle().unwrap_err().to_string(), "expected 16 cells, found 15");
//! # Ok::<(), std::io::Error>(())
//! ```

// Bytes become records in five steps:
//
//   bytes      unpack, and decode UTF-16
//   lines      cut into lines
//   router     give each line to the form that it belongs to (`forms/`), or take it as text
//   assembler  learn the input's size, and gather rows into grids (`text/`)
//   cells      read a grid's worth of cells as a puzzle
//
// A variant states its own size, and is read whole wherever it stands (`variant/`).

mod alphabet;
mod assembler;
mod bytes;
mod cells;
mod encodings;
mod forms;
mod lines;
mod options;
mod piece;
mod reader;
mod record;
mod router;
mod sort;
mod text;
mod variant;
pub mod write;

pub use alphabet::Alphabet;
pub use options::{Boxes, InputFormat, ReadOptions};
pub use reader::Reader;
pub use record::{Record, Row, Unreadable};

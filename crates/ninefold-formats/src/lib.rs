//! Turns bytes into puzzles, and grids back into bytes.
//!
//! ```
//! use ninefold_formats::{ReadOptions, Reader};
//!
//! let file = "...3.4....2.2...\nnot a puzzle\n";
//! let records = Reader::new(file.as_bytes(), ReadOptions::new()).read_to_end()?;
//! assert!(records[0].puzzle().is_ok());
//! assert_eq!(records[1].line(), 2);
//! assert!(records[1].puzzle().is_err());
//! # Ok::<(), std::io::Error>(())
//! ```

mod lines;
mod options;
mod reader;
mod record;
mod text;
mod write;

pub use options::{Boxes, ReadOptions};
pub use reader::Reader;
pub use record::{Record, Unreadable};
pub use write::write_line;

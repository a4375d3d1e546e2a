//! From bytes to lines of text, fields or sheets, with one library call for each container.

pub mod bytes;
pub mod fields;
mod gzip;
pub mod lines;
#[cfg(feature = "xlsx")]
mod ods;
#[cfg(feature = "xlsx")]
mod sheet;
pub mod stream;
#[cfg(feature = "xlsx")]
pub mod workbook;

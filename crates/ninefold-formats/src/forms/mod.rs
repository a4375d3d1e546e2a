//! The forms that have a structure of their own. One file for each.

pub mod candidates;
pub mod hodoku;
pub mod json;
pub mod link;
pub mod literal;
pub mod names;
pub mod opensudoku;
pub mod other_fields;
pub mod sdk;
pub mod solo;
pub mod table;
pub mod values;

#[cfg(feature = "xlsx")]
pub mod workbook;
#[cfg(not(feature = "xlsx"))]
pub mod workbook {
    use std::io::{Error, ErrorKind, Result};

    pub fn read(_: &[u8], _: &crate::ReadOptions, _: &mut Vec<crate::Record>) -> Result<()> {
        Err(Error::new(ErrorKind::Unsupported, "this build does not read workbooks"))
    }
}

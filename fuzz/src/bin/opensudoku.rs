//! OpenSudoku's XML.

#![no_main]

use ninefold_formats::InputFormat;

libfuzzer_sys::fuzz_target!(|input: &[u8]| ninefold_fuzz::read(input, InputFormat::OpenSudoku));

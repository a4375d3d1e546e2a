//! ISS text, on one line and on several.

#![no_main]

use ninefold_formats::InputFormat;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    ninefold_fuzz::read(&[b".Shape~4x4", input].concat(), InputFormat::Auto);
    ninefold_fuzz::read(input, InputFormat::Iss);
});

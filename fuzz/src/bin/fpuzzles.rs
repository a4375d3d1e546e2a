//! f-puzzles JSON and links. A sound start takes the input past the checks that it would seldom pass.

#![no_main]

use ninefold_formats::InputFormat;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let rows = "[{},{},{},{}],".repeat(3);
    for (before, after) in [
        (format!("{{\"size\":4,\"grid\":[{rows}[{{}},{{}},{{}},{{}}]],"), "}"),
        (format!("{{\"size\":4,\"grid\":[{rows}[{{}},{{}},{{}},{{"), "}]]}"),
        ("https://www.f-puzzles.com/?load=".to_owned(), ""),
    ] {
        ninefold_fuzz::read(
            &[before.as_bytes(), input, after.as_bytes()].concat(),
            InputFormat::Auto,
        );
    }
});

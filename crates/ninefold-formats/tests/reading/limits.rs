//! Input without end, or made to be vast, is refused by name.

use std::io::{self, Read};

use crate::*;

/// The same bytes for ever.
struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = (&self.0[self.1..]).read(buffer)?;
        self.1 = (self.1 + read) % self.0.len();
        Ok(read)
    }
}

fn refusal(source: impl Read + Send) -> String {
    Reader::new(source, ReadOptions::new()).read_to_end().unwrap_err().to_string()
}

#[test]
fn endless_input_is_refused() {
    let endless = |start: &'static str, again: &str| {
        start.as_bytes().chain(Endless(again.repeat(4096).into_bytes(), 0))
    };
    for (start, again, cause) in [
        ("", "1", "line 1 is over 32 MiB long"),
        ("", "\0", "a binary file"),
        ("", "\n", "no puzzle in the 50,000 lines"),
        ("", "yes\n", "no puzzle in the 50,000 lines"),
        ("", "[\n", "nested over 64 deep"),
        ("[\n", "0,\n", "too large to read whole"),
        ("[\n", "\n", "too large to read whole"),
        ("[\n", ",\n", "too large to read whole"),
        ("<opensudoku>", "<a>", "up to 32 MiB"),
    ] {
        let refusal = refusal(endless(start, again));
        assert!(refusal.contains(cause), "{start}{again}: {refusal}");
    }
    assert!(
        refusal(format!("<opensudoku>{}", "<a>".repeat(100)).as_bytes())
            .contains("nested over 64 deep")
    );
}

#[test]
fn archives_that_unpack_to_too_much_are_refused() {
    assert!(refusal(Endless(gzip(&vec![b'1'; 1 << 20]), 0)).contains("over 400 times its size"));
    assert!(
        refusal(&workbook(&[("A1".into(), "x".repeat(33 << 20))])[..])
            .contains("up to 32 MiB unpacked")
    );
    assert!(
        refusal(&workbook(&[("A1".into(), "1".into()), ("XFD1048576".into(), "1".into())])[..])
            .contains("a million cells")
    );
    assert_eq!(records(gzip(format!("{A}\n").repeat(100_000).as_bytes())).len(), 100_000);
}

#[test]
fn a_vast_bulb_is_refused_before_it_is_copied_for_each_line() {
    let (bulb, lines) = (vec!["R1C1"; 5_000], vec![["R1C1", "R1C2"]; 5_000]);
    let grid = vec![vec![serde_json::json!({}); 4]; 4];
    let file =
        serde_json::json!({"size": 4, "grid": grid, "arrow": [{"cells": bulb, "lines": lines}]});
    assert_eq!(
        read(file.to_string()),
        ["1: in item 1 of 'arrow', the bulb has more than three cells"]
    );
}

#[test]
fn a_long_line_and_a_cut_archive_lose_nothing_before_them() {
    assert_eq!(
        read(format!("{A}\n{}\n{B}", "1".repeat(1 << 20))),
        [A, "2: the line is over 256 KiB long", B]
    );
    let packed = gzip(format!("{A}\n{B}\n").repeat(200).as_bytes());
    let (mut reader, mut records) =
        (Reader::new(&packed[..packed.len() - 4], ReadOptions::new()), Vec::new());
    let error = std::iter::repeat_with(|| reader.read_some(&mut records))
        .take(100)
        .find_map(Result::err)
        .unwrap();
    assert!(error.to_string().starts_with("the gzip data is damaged") && records.len() == 400);
}

#[test]
fn a_large_xml_file_of_another_program_holds_no_puzzle() {
    let xml = format!("<?xml version=\"1.0\"?><list>{}</list>", "<a/>".repeat(500_000));
    assert!(records(xml).is_empty());
}

#[test]
fn a_long_label_is_not_copied_whole_for_each_puzzle() {
    let name = "€".repeat(1000);
    let shared = records(format!(r#"{{"name": "{name}", "puzzle1": "{A}", "puzzle2": "{B}"}}"#));
    assert_eq!(Vec::from_iter(shared.iter().map(Record::label)), [Some(&name[..999]); 2]);
    assert_eq!(only(format!(r#"{{"name": "{name}", "puzzle": "{A}"}}"#)).label(), Some(&*name));
}

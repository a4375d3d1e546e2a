//! The readers and writers, on typed and generated samples.

mod accounting;
mod code;
mod encodings;
mod explained_corpus;
mod faults;
mod forms;
mod fpuzzles;
mod iss;
mod layouts;
mod limits;
mod misreads;
mod one_record;
#[path = "../../../ninefold/tests/library/random_rules.rs"]
mod random_rules;
mod round_trip;
#[path = "../../../ninefold/tests/library/rule_proofs.rs"]
mod rule_proofs;
mod sheets;
mod tables;
mod unexplained;
mod values;
mod variant_round_trip;

use ninefold::Cell;
use ninefold_formats::{ReadOptions, Reader, Record};

/// Arto Inkala's puzzle, its solution, and the one on Wikipedia's Sudoku page.
const A: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const A_SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const B: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn records_with(input: impl AsRef<[u8]>, options: ReadOptions) -> Vec<Record> {
    Reader::new(input.as_ref(), options).read_to_end().unwrap()
}

fn records(input: impl AsRef<[u8]>) -> Vec<Record> {
    records_with(input, ReadOptions::new())
}

/// The input's one record.
fn only(input: impl AsRef<[u8]>) -> Record {
    let mut records = records(&input);
    assert_eq!(records.len(), 1, "{}: {records:?}", String::from_utf8_lossy(input.as_ref()));
    records.remove(0)
}

/// `"11 23"` is r1c1 and r2c3.
fn cells(text: &str) -> Vec<Cell> {
    let numbers = text.split(' ').map(|word| word.parse::<usize>().unwrap());
    numbers.map(|number| Cell::new(number / 10 - 1, number % 10 - 1)).collect()
}

/// Each record's givens, or its line and cause.
fn described(records: Vec<Record>) -> Vec<String> {
    let describe = |record: Record| {
        record
            .puzzle()
            .map_or_else(|cause| format!("{}: {cause}", record.line()), ToString::to_string)
    };
    records.into_iter().map(describe).collect()
}

fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    described(records(input))
}

/// A row on each line, made from `pattern`: each `#` is the next cell, with `blank` for a blank.
fn rows(puzzle: &str, pattern: &str, blank: &str) -> Vec<String> {
    let mut cells =
        puzzle.chars().map(|cell| if cell == '.' { blank.to_owned() } else { cell.to_string() });
    let mut row = || {
        pattern
            .chars()
            .map(|c| if c == '#' { cells.next().unwrap() } else { c.to_string() })
            .collect::<String>()
            + "\n"
    };
    (0..puzzle.len() / pattern.matches('#').count()).map(|_| row()).collect()
}

fn grid(puzzle: &str, pattern: &str, blank: &str) -> String {
    rows(puzzle, pattern, blank).concat()
}

/// A 9x9 with `rule` between its bands.
fn banded(puzzle: &str, pattern: &str, blank: &str, rule: &str) -> String {
    rows(puzzle, pattern, blank)
        .chunks(3)
        .map(<[String]>::concat)
        .collect::<Vec<_>>()
        .join(&format!("{rule}\n"))
}

fn bare(puzzle: &str) -> String {
    grid(puzzle, "#########", ".")
}

/// The cell that each text is in a workbook's first sheet, such as `("B2", "5")`.
fn workbook(cells: &[(String, String)]) -> Vec<u8> {
    let cell = |(name, text): &(String, String)| match text.parse::<f64>() {
        Ok(_) => format!("<row><c r=\"{name}\"><v>{text}</v></c></row>"),
        // As XlsxWriter stores a formula.
        Err(_) if text.starts_with('=') => {
            format!("<row><c r=\"{name}\"><f>{}</f><v>0</v></c></row>", &text[1..])
        }
        Err(_) => format!("<row><c r=\"{name}\" t=\"inlineStr\"><is><t>{text}</t></is></c></row>"),
    };
    let relation = |kind: &str, target: &str| {
        let schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            "<Relationships><Relationship Id=\"a\" Type=\"{schema}/{kind}\" Target=\"{target}\"/></Relationships>"
        )
    };
    let parts = [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name=\"S\" sheetId=\"1\" r:id=\"a\"/></sheets><calcPr fullCalcOnLoad=\"1\"/></workbook>"
                .into(),
        ),
        (
            "xl/worksheets/sheet1.xml",
            format!(
                "<worksheet><sheetData>{}</sheetData></worksheet>",
                String::from_iter(cells.iter().map(cell))
            ),
        ),
    ];
    archive(parts)
}

fn archive<const N: usize>(parts: [(&str, String); N]) -> Vec<u8> {
    use std::io::Write;
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    std::io::copy(
        &mut flate2::read::GzEncoder::new(bytes, flate2::Compression::best()),
        &mut packed,
    )
    .unwrap();
    packed
}

//! A workbook whose one sheet is the input, as xlsx and as ods. Changing a whole archive at random
//! would only break its checksums. An xls file has none, so the input is also read as it is.

#![no_main]

use std::io::{Cursor, Write};

use ninefold_formats::InputFormat;
use zip::write::SimpleFileOptions;

fn relation(kind: &str, target: &str) -> String {
    let schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    format!(
        "<Relationships><Relationship Id='a' Type='{schema}/{kind}' Target='{target}'/></Relationships>"
    )
}

fn read_archive(parts: &[(&str, &[u8])]) {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in parts {
        archive.start_file(*name, stored).unwrap();
        archive.write_all(bytes).unwrap();
    }
    ninefold_fuzz::read(&archive.finish().unwrap().into_inner(), InputFormat::Xlsx);
}

libfuzzer_sys::fuzz_target!(|sheet: &[u8]| {
    let (root, sheets) =
        (relation("officeDocument", "xl/workbook.xml"), relation("worksheet", "worksheets/1.xml"));
    read_archive(&[
        ("_rels/.rels", root.as_bytes()),
        ("xl/_rels/workbook.xml.rels", sheets.as_bytes()),
        ("xl/workbook.xml", b"<workbook><sheets><sheet name='S' r:id='a'/></sheets></workbook>"),
        ("xl/worksheets/1.xml", sheet),
    ]);
    read_archive(&[("mimetype", b"spreadsheet"), ("content.xml", sheet)]);
    ninefold_fuzz::read(sheet, InputFormat::Xlsx);
});

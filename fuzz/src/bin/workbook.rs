//! A workbook whose one sheet is the input. Changing a whole archive at random would only break
//! its checksums.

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

libfuzzer_sys::fuzz_target!(|sheet: &[u8]| {
    let (root, sheets) =
        (relation("officeDocument", "xl/workbook.xml"), relation("worksheet", "worksheets/1.xml"));
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [
        ("_rels/.rels", root.as_bytes()),
        ("xl/_rels/workbook.xml.rels", sheets.as_bytes()),
        ("xl/workbook.xml", b"<workbook><sheets><sheet name='S' r:id='a'/></sheets></workbook>"),
        ("xl/worksheets/1.xml", sheet),
    ] {
        archive
            .start_file(
                name,
                SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
            )
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    ninefold_fuzz::read(&archive.finish().unwrap().into_inner(), InputFormat::Xlsx);
});

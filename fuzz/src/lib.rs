//! What must hold for any input.

use ninefold::Puzzle;
use ninefold_formats::write::{self, Details};
use ninefold_formats::{Boxes, InputFormat, ReadOptions, Reader, Record};

/// Reading does not panic, records keep their order, and each puzzle reads back from its line.
pub fn read(input: &[u8], format: InputFormat) {
    let Ok(records) = Reader::new(input, ReadOptions::new().format(format)).read_to_end() else {
        return;
    };
    // Each sheet of a workbook counts its own rows.
    assert!(format == InputFormat::Xlsx || records.is_sorted_by_key(|record| record.line()));
    for record in &records {
        if let Some(row) = record.row() {
            assert_eq!(row.fields().len(), row.names().len());
            assert!(row.puzzle_column() < row.names().len());
        }
        let Ok(puzzle) = record.puzzle() else { continue };
        if puzzle.is_variant() {
            write_variant(record, puzzle);
            continue;
        }
        if puzzle.has_restrictions() {
            continue;
        }
        let boxes = Boxes::of(puzzle.shape());
        let options = ReadOptions::new().side(puzzle.shape().side()).boxes(boxes);
        let mut line = Vec::new();
        write::line(&mut line, puzzle, &Details::of(record)).expect("what was read can be written");
        let again = Reader::new(&line[..], options).read_to_end().expect("our own line is text");
        // A map of regions is no puzzle, though a table may give one as such.
        if again
            .iter()
            .all(|it| it.puzzle().is_err_and(|it| it.to_string().contains("map of regions")))
            && !again.is_empty()
        {
            continue;
        }
        assert_eq!(Vec::from_iter(again.iter().map(|record| record.puzzle())), [Ok(puzzle)]);
    }
}

/// Some format holds a variant, and each that does gives one readable record of its size.
fn write_variant(record: &Record, puzzle: &Puzzle) {
    let [mut line, mut link, mut iss] = [const { Vec::new() }; 3];
    write::line(&mut line, puzzle, &Details::of(record)).expect("what was read can be written");
    let _ = write::link(&mut link, puzzle, &Details::of(record));
    let _ = write::iss(&mut iss, puzzle, &Details::new());
    for text in [line, link, iss].iter().filter(|text| !text.is_empty()) {
        let again = Reader::new(&text[..], ReadOptions::new()).read_to_end().expect("it is text");
        let sides = again.iter().map(|record| record.puzzle().map(|it| it.shape().side()));
        assert_eq!(Vec::from_iter(sides), [Ok(puzzle.shape().side())]);
    }
}

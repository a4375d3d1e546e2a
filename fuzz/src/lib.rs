//! What must hold for any input.

use ninefold_formats::{Boxes, InputFormat, ReadOptions, Reader, write};

/// Reading does not panic, records keep their order, and each puzzle reads back from its line.
pub fn read(input: &[u8], format: InputFormat) {
    let Ok(records) = Reader::new(input, ReadOptions::new().format(format)).read_to_end() else {
        return;
    };
    assert!(records.is_sorted_by_key(|record| record.line()));
    for record in &records {
        if let Some(row) = record.row() {
            assert_eq!(row.fields().len(), row.names().len());
            assert!(row.puzzle_column() < row.names().len());
        }
        let Ok(puzzle) = record.puzzle() else { continue };
        if puzzle.has_restrictions() {
            continue;
        }
        let boxes = puzzle
            .shape()
            .boxes()
            .map_or(Boxes::None, |(rows, columns)| Boxes::Sized(rows, columns));
        let options =
            ReadOptions::new().side(puzzle.shape().side()).boxes(boxes).alphabet(record.alphabet());
        let mut line = Vec::new();
        write::puzzle(&mut line, puzzle, record.alphabet()).expect("what was read can be written");
        let again = Reader::new(&line[..], options).read_to_end().expect("our own line is text");
        assert_eq!(Vec::from_iter(again.iter().map(|record| record.puzzle())), [Ok(puzzle)]);
    }
}

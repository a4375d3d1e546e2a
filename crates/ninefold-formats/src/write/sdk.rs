//! Writes SadMan's `.sdk`.

use ninefold::Puzzle;

use super::{Details, Unwritable, line, pencil, require_no_rules};
use crate::Alphabet;

/// SadMan's `.sdk`: a row on each line, the label as a description, and markings in sections.
/// It has no way to hold restrictions, so those come as a grid of pencil marks.
pub fn sdk(out: &mut Vec<u8>, puzzle: &Puzzle, details: &Details) -> Result<(), Unwritable> {
    require_no_rules(puzzle, "an .sdk file")?;
    details.require_to_fit(puzzle)?;
    let (shape, alphabet) = (puzzle.shape(), details.alphabet);
    if let Some(label) = details.label {
        out.extend(format!("#D {}\n", label.replace(char::is_control, " ")).into_bytes());
    }
    match details.markings.filter(|markings| !markings.is_empty()) {
        _ if puzzle.has_restrictions() => pencil(out, puzzle, &Details::new())?,
        None => {
            // Without the heading, a sparse row of 16 could pass for a 4x4.
            out.extend(if shape.side() > 9 { "[Puzzle]\n" } else { "" }.as_bytes());
            rows(out, puzzle, alphabet);
        }
        Some(markings) => {
            out.extend(b"[Puzzle]\n");
            rows(out, puzzle, alphabet);
            out.extend(b"[State]\n");
            rows(out, &markings.as_givens_of(puzzle), alphabet);
            out.extend(b"[PencilMarks]\n");
            let notes =
                shape.cells().map(|cell| Alphabet::Numbers.spell_set(markings.notes(cell), shape));
            for row in Vec::from_iter(notes).chunks(shape.side()) {
                out.extend((row.join(",") + "\n").into_bytes());
            }
        }
    }
    Ok(())
}

fn rows(out: &mut Vec<u8>, puzzle: &Puzzle, alphabet: Alphabet) {
    let side = puzzle.shape().side();
    for row in puzzle.values().chunks(side) {
        line::cells(out, row, side, alphabet);
        out.push(b'\n');
    }
}

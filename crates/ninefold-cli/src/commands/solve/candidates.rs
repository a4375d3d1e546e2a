//! The rows of `--candidates`: each cell's digits that occur in some solution.

use ninefold::{Cell, Digit, DigitSet, Puzzle, Status, Stopped};

use crate::exit::Exit;
use crate::report::frame::{Frame, undrawn_rules};
use crate::report::grid::{FOUND, GIVEN, paint, word_for};
use crate::report::{Field, Format, Key, Report, Value};

pub fn write(report: &mut Report, puzzle: &Puzzle, found: Result<Vec<DigitSet>, Stopped>) {
    let status = match &found {
        Err(Stopped) => Status::Stopped,
        Ok(cells) if cells.iter().any(|digits| digits.is_empty()) => Status::NoSolution,
        Ok(cells) if cells.iter().all(|digits| digits.len() == 1) => Status::Unique,
        Ok(_) => Status::Multiple,
    };
    let cells = found.ok().filter(|_| status != Status::NoSolution);
    let only = cells.as_ref().filter(|_| status == Status::Unique);
    let solution: Option<Vec<u8>> = only.map(|cells| cells.iter().flat_map(numbers).collect());
    if cells.is_none() {
        report.raise_exit(Exit::Unsound);
    }
    if status == Status::NoSolution {
        report.name_clashes(puzzle);
    }
    report.weigh_verdict(status, solution.as_deref());

    let alphabet = report.record().alphabet();
    let word = |&digits: &DigitSet| word_for(digits, puzzle, alphabet);
    let words = cells.as_ref().map(|cells| Vec::from_iter(cells.iter().map(word)));
    match (report.format(), words) {
        (Format::Csv | Format::Json, words) => {
            let lists = cells.iter().flatten().map(|digits| Vec::from_iter(numbers(digits)));
            let field = words.map(|words| Field(lists.collect(), words.join(" ")));
            report.fields(&[
                (Key::Status, Some(Value::Word(status.id()))),
                (Key::Solution, solution.as_deref().map(Value::Grid)),
                (Key::Candidates, field.as_ref().map(Field::value)),
            ]);
        }
        (Format::Line, Some(words)) => {
            let flag = if status == Status::Multiple { " multiple" } else { "" };
            report.text(format_args!("{}{flag}", words.join(" ")));
        }
        (Format::Line, None) => report.text(status.id()),
        (_, words) => {
            match words {
                Some(words) => draw(report, puzzle, &words),
                None => report.grid(puzzle, puzzle.values(), &[]),
            }
            report.text(match status {
                Status::Unique => "This is the only solution.",
                Status::Multiple => "There are several solutions. Each digit is in at least one.",
                Status::NoSolution => "No solution.",
                _ => "Timed out.",
            });
        }
    }
}

fn numbers(digits: &DigitSet) -> impl Iterator<Item = u8> + use<> {
    digits.iter().map(Digit::get)
}

/// Without colour, a given is `[5]`.
fn draw(report: &mut Report, puzzle: &Puzzle, words: &[String]) {
    let (side, has_colour) = (puzzle.shape().side(), report.has_colour());
    let text = |cell: Cell| match &words[puzzle.shape().index_of(cell)] {
        word if has_colour => format!(" {word}"),
        word if puzzle.given(cell).is_some() => format!("[{word}]"),
        word => format!(" {word} "),
    };
    let widest = |column| (0..side).map(|row| text(Cell::new(row, column)).len()).max();
    let widths = Vec::from_iter((0..side).filter_map(widest));
    let padded = |cell: Cell| {
        let style = if puzzle.given(cell).is_some() { GIVEN } else { FOUND };
        paint(style, &format!("{:1$}", text(cell), widths[cell.column()]), has_colour)
    };
    let frame = Frame { puzzle, margin: if has_colour { " " } else { "" }, has_colour };
    report.rows(|out| out.extend(frame.around(|column| widths[column], padded).into_bytes()));
    undrawn_rules(puzzle).into_iter().for_each(|line| report.text(line));
}

//! Grids as people lay them out, where the random styles of `accounting` do not reach.

use ninefold::{Cell, Digit};
use ninefold_formats::{Cause, InputFormat};

use crate::*;

/// It has one solution, and its first row is blank.
const BLANK_TOP: &str =
    "..........16...9.7....23..5..1....8.4....82..5..139....8.....73..2.84.......5....";

fn csv(puzzle: &str) -> String {
    grid(puzzle, "#,#,#,#,#,#,#,#,#", "")
}

#[track_caller]
fn assert_one_refusal(input: impl AsRef<[u8]>, cause: &str) {
    let found = read(input);
    assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
}

#[test]
fn a_heading_or_a_spacer_never_stands_in_for_a_row() {
    let without_fifth = |mut rows: Vec<String>| {
        rows.remove(4);
        rows.concat()
    };
    let spaced = without_fifth(rows(A, "# # # # # # # # #", "."));
    assert_one_refusal(format!("1 2 3 4 5 6 7 8 9\n{spaced}"), "looks like a heading");
    assert_one_refusal(format!("{spaced}1 2 3 4 5 6 7 8 9\n"), "looks like a heading");
    let fields = without_fifth(rows(A, "#,#,#,#,#,#,#,#,#", ""));
    assert_one_refusal(format!("Title,,,,,,,,\n,,,,,,,,\n{fields}"), "may be missing");
    assert_one_refusal(format!("1,2,3,4,5,6,7,8,9\n{fields}"), "heading");
    assert_one_refusal(&fields, "may be missing");
}

#[test]
fn a_row_that_counts_up_is_a_row_where_the_grid_needs_it() {
    let puzzle = format!("{:.<81}", "123456789");
    for text in [bare(&puzzle), csv(&puzzle)] {
        assert_eq!(read(text), [&*puzzle]);
    }
}

#[test]
fn a_grid_that_the_file_pins_down_need_not_be_sound() {
    let (open, clashing) = (BLANK_TOP.replacen("16", "..", 1), B.replacen('.', "5", 1));
    assert_eq!(read(csv(&open)), [&*open]);
    assert_eq!(
        read(format!("Title\n\n{}", grid(&clashing, ",,#,#,#,#,#,#,#,#,#,", ""))),
        [clashing]
    );
    assert_one_refusal(
        format!("Title,,,\n,,,,,,,,,,\n{}", grid(&open, ",#,#,#,#,#,#,#,#,#,", "")),
        "make no sound",
    );
}

#[test]
fn grids_may_abut_and_have_gutters() {
    assert_eq!(read([A, BLANK_TOP, B].map(csv).concat()), [A, BLANK_TOP, B]);
    assert_eq!(read(banded(A, "#,#,#,,#,#,#,,#,#,#", "", ",,,,,,,,,,")), [A]);
    assert_eq!(read(csv(A).replace('\n', "\n\n")), [A]);
    let abreast = |pattern, gap| {
        let pairs = rows(A, pattern, ".").into_iter().zip(rows(B, pattern, "."));
        String::from_iter(pairs.map(|(left, right)| format!("{}{gap}{right}", left.trim_end())))
    };
    assert_eq!(read(abreast("# # # # # # # # #", "    ")), [A, B]);
    assert_eq!(read(abreast("#########", " | ")), [A, B]);
}

#[test]
fn a_long_file_of_sheet_grids_is_read_in_parts() {
    let puzzles = [A, BLANK_TOP, B].repeat(40);
    assert_eq!(read(Vec::from_iter(puzzles.iter().map(|it| csv(it))).join(",,,,,,,,\n")), puzzles);
}

#[test]
fn pasted_grids_are_read() {
    let r_rows = rows(A, "#,#,#,#,#,#,#,#,#", "NA")
        .into_iter()
        .zip(1..)
        .map(|(row, nth)| format!("\"{nth}\",{row}"));
    let names = String::from_iter((1..=9).map(|nth| format!(",\"V{nth}\"")));
    for text in [
        format!("\"\"{names}\n{}", String::from_iter(r_rows)),
        format!("Time 00:00\n{}1 2 3 4 5 6 7 8 9\nErase Undo\n", grid(A, "# # # # # # # # #", ".")),
        grid(A, "# # # # # # # # #", "@").replace('@', "#"),
        grid(A, "# # # # # # # # #", ".").replacen('\n', "  <- top row\n", 1),
        grid(A, "# & # & # & # & # & # & # & # & # \\\\ \\hline", ""),
        String::from_iter(
            rows(A, "# # # # # # # # #", " ").iter().map(|row| format!("{}\n", row.trim_end())),
        ),
        bare(A).replace('8', "٨"),
        format!("Can anyone solve {A}."),
        format!("Try this (**{}**).", A.replace('.', "0")),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
}

#[test]
fn marked_candidates_are_still_candidates() {
    let marks = grid(A, "# # # # # # # # #", "123456789");
    let plain = marks.replacen("123456789 123456789 123456789", "12 245 457", 1);
    let marked = marks.replacen("123456789 123456789 123456789", "*12 #245 45-7", 1);
    assert!(only(&plain).puzzle().unwrap().has_restrictions());
    assert_eq!(only(marked).puzzle(), only(plain).puzzle());
}

#[test]
fn a_header_may_give_the_boxes() {
    let rows = grid("6..5..1...53.5........3.26...5..4..1", "# # # # # #", "0");
    assert_eq!(only(format!("6 3 2\n{rows}")).puzzle().unwrap().shape().boxes(), Some((3, 2)));
}

#[test]
fn what_is_not_supported_is_named() {
    let large =
        String::from_iter((0..49).map(|row| {
            String::from_iter((0..49).map(|it| format!("{} ", (row + it) % 50))) + "\n"
        }));
    assert_one_refusal(&large, "from 4 to 36, not 49");
    assert_one_refusal(large.replace('\n', ""), "from 4 to 36, not 49");
    assert_eq!(only(&large).puzzle().unwrap_err().cause(), Cause::TooLarge);
    let row = |nth: usize| match nth {
        9..12 => format!("......{}......\n", &B[..9]),
        _ => format!("{0}...{0}\n", &B[nth % 9 * 9..][..9]),
    };
    let samurai = String::from_iter((0..21).map(row));
    assert_one_refusal(&samurai, "Samurai");
    assert_one_refusal(samurai.replace('\n', ""), "Samurai");
}

#[test]
fn a_named_format_means_what_it_says() {
    let with =
        |text: &str, format| described(records_with(text, ReadOptions::new().format(format)));
    assert_eq!(with(&format!("[Puzzle]\n{A}\n{B}"), InputFormat::Line)[1..], [A, B]);
    assert!(with(A, InputFormat::Json)[0].contains("expected JSON"));
    assert!(with(&bare(A), InputFormat::Csv)[0].contains("expected a row of CSV"));
    assert!(with(A, InputFormat::Grid)[0].contains("expected a row"));
    assert_eq!(
        with(
            &format!("[{}]", grid(A, "#,#,#,#,#,#,#,#,#,", "0").replace('\n', "")),
            InputFormat::Json
        ),
        [A]
    );
}

#[test]
fn opensudoku_keeps_notes_as_a_mask() {
    let cell = |(index, given): (usize, char)| match (index, given) {
        (1, _) => "1|0|1|".to_owned(),
        (2, _) => "0|10|1|".to_owned(),
        (_, '.') => "0|0|1|".to_owned(),
        _ => format!("{given}|0|0|"),
    };
    let game = only(format!(
        "<opensudoku><game data='version: 3&#10;{}'/></opensudoku>",
        String::from_iter(A.char_indices().map(cell))
    ));
    let markings = game.markings().unwrap();
    assert_eq!(
        (game.puzzle().unwrap().to_string(), markings.entry(Cell::new(0, 1))),
        (A.into(), Digit::new(1))
    );
    assert_eq!(format!("{:?}", markings.notes(Cell::new(0, 2))), "{2, 4}");
}

#[test]
fn an_ods_cell_is_its_value_or_else_its_text() {
    let ods = |rows: &str| {
        let content = format!(
            "<office:document-content><table:table>{rows}</table:table></office:document-content>"
        );
        archive([
            ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".into()),
            ("content.xml", content),
        ])
    };
    let row = |cells: &str| format!("<table:table-row>{cells}</table:table-row>");
    let cell = |given: char| match given {
        '.' => "<table:table-cell/>".to_owned(),
        '1'..='4' => format!("<table:table-cell><text:p>{given}</text:p></table:table-cell>"),
        _ => format!(
            "<table:table-cell office:value='{given}'><office:annotation><text:p>7</text:p></office:annotation><text:p>{given}.00</text:p></table:table-cell>"
        ),
    };
    let cells = Vec::from_iter(A.chars().map(cell));
    let margin = "<table:table-cell table:number-columns-repeated='3'/>";
    let rows =
        String::from_iter(cells.chunks(9).map(|cells| row(&format!("{margin}{}", cells.concat()))));
    let rest = "<table:table-row table:number-rows-repeated='1048000'><table:table-cell table:number-columns-repeated='16384'/></table:table-row>";
    assert_eq!(read(ods(&format!("{rows}{rest}"))), [A]);
    assert_one_refusal(
        ods(&rows.replacen("<table:table-cell/>", "<table:table-cell table:formula='of:=5'/>", 1)),
        "formula with no stored value",
    );
    let vast = ods(&rest.replace("'16384'/>", "'900' office:value='1'/>"));
    assert!(Reader::new(&vast[..], ReadOptions::new()).read_to_end().is_err());
}

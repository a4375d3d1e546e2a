//! An ordinary file gives the same result as a clean one.

use ninefold::{Cell, Digit, Puzzle, Shape};
use ninefold_formats::{Alphabet, Encoding, InputFormat, write};

use crate::*;

/// One puzzle in every form that holds just its givens.
fn forms(puzzle: &str) -> Vec<String> {
    let line = |blank: &str| puzzle.replace('.', blank);
    let list = |open: &str, cell: &str, close: &str, blank: &str| {
        grid(puzzle, &format!("{open}{}{close}", [cell; 9].join(", ")), blank)
    };
    let numbered = |pattern: &str, blank: &str, first: u8| -> String {
        rows(puzzle, pattern, blank)
            .iter()
            .zip(first..)
            .map(|(row, name)| format!("{}{row}", char::from(name)))
            .collect()
    };
    let mut forms: Vec<String> = ["0", ".", "_", "x", "X", "*", "-", " "].map(line).into();
    forms.extend([
        format!("{puzzle} box duplicate"),
        format!("{puzzle} # lc1(3) 1.2"),
        format!("# http://example.org/t6539-1305.html\n\n{puzzle}"),
        format!("0000183b305c {}  1.2", line("0")),
        format!("- `{puzzle}`"),
        puzzle.replace("...", "…"),
        grid(puzzle, "######### ", "0").replace('\n', ""),
        grid(puzzle, "# # # # # # # # # ", "0").replace('\n', "") + "multiple",
        grid(puzzle, "#,#,#,#,#,#,#,#,#,", "").replace('\n', ""),
        format!("https://example.org/play/?s={}&d=3", line("0")),
        format!("https://example.org/sudoku.htm%3Fbd%3D{}", line("0")),
        bare(puzzle),
        grid(puzzle, "#########", "-"),
        grid(puzzle, "#########\n", "X"),
        format!("Grid 01\n{}", grid(puzzle, "#########", "0")),
        format!("phone s500i\n640x480:24 JPG\n{}", grid(puzzle, "# # # # # # # # # ", "0")),
        format!("15.1.2024\n{}", bare(puzzle)),
        format!("20240115\n{}", bare(puzzle)),
        format!("#A An author\n#B 27/08/2009\n[Puzzle]\n{}", bare(puzzle)),
        banded(puzzle, "# # # \t# # # \t# # #", "0", ""),
        banded(
            puzzle,
            "#\u{a0}#\u{a0}#\u{a0}|\u{a0}#\u{a0}#\u{a0}#\u{a0}|\u{a0}#\u{a0}#\u{a0}#",
            ".",
            "------+-------+------",
        ),
        banded(puzzle, "###|###|###", ".", "---|---|---"),
        banded(puzzle, "> ###|###|###", ".", "> -----------"),
        banded(puzzle, "│ # # # │ # # # │ # # # │", "·", "├───────┼───────┼───────┤"),
        format!(
            ".-------.-------.-------.\n{}",
            banded(puzzle, "| # # # | # # # | # # # |", " ", ":-------+-------+-------:")
        ),
        format!("    1 2 3 4 5 6 7 8 9\n{}", numbered(" | # # # # # # # # #", ".", b'A')),
        grid(puzzle, "# # # # # # # # #", " "),
        grid(puzzle, "#,#,#,#,#,#,#,#,#", ""),
        grid(puzzle, "#\t#\t#\t#\t#\t#\t#\t#\t#", ""),
        format!("My puzzle;;;;;;;;;\n{}", grid(puzzle, ";#;#;#;#;#;#;#;#;#", "")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", numbered(",#,#,#,#,#,#,#,#,#", "0", b'0')),
        list("[", "#", "]", "0"),
        format!("board = [\n{}]", list("  [", "#", "],", "None")),
        format!("board = ({})", list("(", "#", "),", "0")),
        format!("int g[9][9] = {{ // clues\n{}}};", list("{", "#", "},", "0")),
        format!("char[][] b = new char[][] {{\n{}}};", list("{", "'#'", "},", ".")),
        format!("Input: board = [{}]", list("[", "&quot;#&quot;", "],", ".").replace('\n', "")),
        format!("[{}]", grid(puzzle, "[#. #. #. #. #. #. #. #. #.]", "0")),
        format!("{{\"sudoku\": [{}], \"anti_king\": false}}", list("[", "#", "],", "null")),
        format!("{{\"id\": 7, \"puzzle\": \"{puzzle}\"}}"),
        format!("{{\"board\": \"{A_SOLVED}\", \"givens\": \"{puzzle}\"}}"),
        format!(
            "window.game = {{\"easy\": {{\"data\": {{\"hints\": [{}], \"puzzle\": [{}]}}}}}}",
            "3,".repeat(40),
            list("", "#", ",", "0")
        ),
        format!(":0000:1:{puzzle}:::182:"),
    ]);
    forms
}

#[test]
fn every_form_gives_the_puzzle_alone_and_twice() {
    for (first, second) in forms(A).into_iter().zip(forms(B)) {
        assert_eq!(read(&first), [A], "{first}");
        assert_eq!(
            read(format!("{}\n\n{second}", first.trim_end_matches('\n'))),
            [A, B],
            "{first}"
        );
    }
}

#[test]
fn every_form_survives_being_saved_again() {
    let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let xml = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku><name>é</name>\n<game data='{A}'/></opensudoku>"
    );
    for form in forms(A).into_iter().chain([xml]) {
        let (marked, (ansi, _, is_lossy)) =
            (format!("\u{feff}{form}"), encoding_rs::WINDOWS_1252.encode(&form));
        let mut saved = vec![
            form.replace('\n', "\r\n").into_bytes(),
            form.replace('\n', "\r").into_bytes(),
            gzip(form.as_bytes()),
        ];
        saved.extend([
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
            marked.clone().into_bytes(),
        ]);
        if !is_lossy {
            let named = ReadOptions::new().encoding(Encoding::named("windows-1252").unwrap());
            assert_eq!(described(records_with(&ansi, named)), [A], "{form}");
            // An ellipsis stands for three cells, so it takes the right encoding to count them.
            saved.extend((!form.contains('…')).then(|| ansi.to_vec()));
        }
        for (way, bytes) in saved.iter().enumerate() {
            assert_eq!(read(bytes), [A], "way {way} of {form}");
        }
    }
}

#[test]
fn it_makes_no_difference_how_the_bytes_arrive() {
    struct Trickle<'a>(&'a [u8]);
    impl std::io::Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    for form in forms(A).iter().map(|form| form.replace('\n', "\r\n")) {
        assert_eq!(
            described(
                Reader::new(Trickle(form.as_bytes()), ReadOptions::new()).read_to_end().unwrap()
            ),
            [A],
            "{form}"
        );
    }
}

#[test]
fn labels_and_stated_solutions_are_kept() {
    // The first line goes the general way, and the second takes the short cut.
    for (line, label, is_solved) in [
        (format!("{A} # a note"), Some("a note"), false),
        (format!("17 {A}  1.2"), Some("17 1.2"), false),
        (format!("{A}:1:{A_SOLVED}"), Some("1"), true),
        (format!("{A} {A_SOLVED}"), None, true),
    ] {
        for record in records(format!("{line}\n{line}")) {
            assert_eq!(
                (record.label(), record.stated_solution().is_some()),
                (label, is_solved),
                "{line}"
            );
        }
    }
    let titled =
        records(format!("Grid 01\n{}#A Someone\n#D Easy one\n#L Mild\n{}", bare(A), bare(B)));
    assert_eq!([titled[0].label(), titled[1].label()], [Some("Grid 01"), Some("Easy one")]);
}

#[test]
fn a_grid_that_solves_the_one_before_is_no_puzzle() {
    assert_eq!(
        read(format!(
            "{}\n{}\nThe solution to the puzzle is unique.\n{}",
            bare(A),
            bare(A_SOLVED),
            bare(B)
        )),
        [A, B]
    );
    assert_eq!(read(format!("{}\n{}", bare(B), bare(A_SOLVED))), [B, A_SOLVED]);
}

#[test]
fn saved_games_keep_givens_entries_and_notes_apart() {
    let state = bare(&A.replacen('.', "1", 1));
    let sdk = format!(
        "[Puzzle]\n{}[State]\n{state}[PencilMarks]\n,,24,,,,,,\n{}[Colours]\n{}",
        bare(A),
        ",,,,,,,,\n".repeat(8),
        bare(B)
    );
    let sdx = grid(A, "# # # # # # # # #", "0").replacen("0 0", "u1 24", 1);
    let cell = |(index, given): (usize, char)| match (index, given) {
        (1, _) => "1|-|1|".to_owned(),
        (2, _) => "0|4,2,|1|".to_owned(),
        (_, '.') => "0|-|1|".to_owned(),
        _ => format!("{given}|-|0|"),
    };
    let xml = format!(
        "<opensudoku version='2'><folder><game data='version: 1&#10;{}'/></folder></opensudoku>",
        String::from_iter(A.char_indices().map(cell))
    );
    let hodoku = format!(":0000:1:{}:513 613 913:::", A.replacen('.', "+1", 1));
    for game in [sdk, sdx, xml, hodoku] {
        let [record] = &records(&game)[..] else { panic!("{game}") };
        assert_eq!(record.puzzle(), Ok(&A.parse().unwrap()), "{game}");
        let markings = record.markings().unwrap();
        assert_eq!(markings.entry(Cell::new(0, 1)), Digit::new(1));
        assert_eq!(format!("{:?}", markings.notes(Cell::new(0, 2))), "{2, 4}", "{game}");
    }
}

#[test]
fn pencil_marks_are_restrictions_unless_the_file_is_a_saved_game() {
    let marks = grid(A, "# # # # # # # # #", "123456789").replacen("123456789", "12", 1);
    let line: String = A
        .chars()
        .map(|given| "123456789".replace(|digit| given != '.' && digit != given, "."))
        .collect();
    for text in [&marks, &line.replacen("123456789", "12.......", 1)] {
        let record = &records(text)[0];
        assert_eq!(record.puzzle().unwrap().to_string(), A);
        assert_eq!(
            (record.puzzle().unwrap().allowed(Cell::new(0, 1)).len(), record.markings()),
            (2, None)
        );
    }
    let game = &records_with(&marks, ReadOptions::new().format(InputFormat::Sdx))[0];
    assert!(!game.puzzle().unwrap().has_restrictions() && game.markings().is_some());
}

#[test]
fn solo_ids_and_frames_state_their_boxes() {
    let framed = "1.|..|..\n..|..|..\n..|..|..\n--+--+--\n..|..|..\n..|..|..\n..|..|.2\n";
    for text in ["3x2:1zh2", "https://example.org/solo.html#3x2%3A1zh2", framed] {
        let puzzle = records(text)[0].puzzle().unwrap().clone();
        assert_eq!(
            (puzzle.shape().boxes(), puzzle.to_string()),
            (Some((3, 2)), format!("1{:.>35}", 2))
        );
    }
}

#[test]
fn a_large_grid_keeps_its_alphabet() {
    let full = Puzzle::blank(Shape::new(16).unwrap()).solve().solution().unwrap().values().to_vec();
    let values: Vec<u8> = full
        .iter()
        .enumerate()
        .map(|(index, &value)| if index % 3 == 0 { 0 } else { value })
        .collect();
    for (symbols, alphabet) in [
        (".0123456789ABCDEF", Alphabet::FromZero { lower: false }),
        ("*123456789ABCDEFG", Alphabet::FromOne { lower: false }),
        ("0123456789abcdefg", Alphabet::FromOne { lower: true }),
        ("-ABCDEFGHIJKLMNOP", Alphabet::Letters { lower: false }),
    ] {
        let line: String = values
            .iter()
            .map(|&value| char::from(symbols.as_bytes()[usize::from(value)]))
            .collect();
        for text in [
            grid(&line, &"#".repeat(16), "."),
            grid(&line, &"# # # #  ".repeat(4), "."),
            line.clone(),
        ] {
            let [record] = &records(&text)[..] else { panic!("{text}") };
            assert_eq!(
                (record.puzzle().unwrap().values(), record.alphabet()),
                (&values[..], alphabet)
            );
        }
        let mut written = Vec::new();
        write::values(&mut written, &values, alphabet);
        assert_eq!(written, line.replace(&symbols[..1], ".").as_bytes());
    }
}

#[test]
fn a_workbook_gives_its_grids_wherever_they_stand() {
    let at = |puzzle: &str, top: usize, left: u8| -> Vec<(String, String)> {
        let name = |index: usize| {
            format!("{}{}", char::from(b'A' + left + index as u8 % 9), top + 1 + index / 9)
        };
        puzzle
            .char_indices()
            .filter(|&(_, cell)| cell != '.')
            .map(|(index, cell)| (name(index), cell.to_string()))
            .collect()
    };
    let title = vec![("A1".to_owned(), "My Sunday puzzle".to_owned())];
    assert_eq!(read(workbook(&[title, at(A, 2, 3)].concat())), [A]);
    assert_eq!(read(workbook(&[at(A, 0, 0), at(B, 10, 0)].concat())), [A, B]);
    let blank_edge =
        "..........16...9.7....23..5..1....8.4....82..5..139....8.....73..2.84.......5....";
    assert_eq!(read(workbook(&at(blank_edge, 0, 0))), [blank_edge]);
    let table = [("A1", "puzzle"), ("B1", "note"), ("A2", A), ("B2", "x"), ("A3", A_SOLVED)]
        .map(|(name, text)| (name.to_owned(), text.to_owned()));
    let read = read(workbook(&table));
    assert!(
        read[0] == A
            && read[1].starts_with("3: '8.13E+80' is a grid that a spreadsheet has rounded"),
        "{read:?}"
    );
}

//! A bad record gets its place and cause, and never shifts or swallows its neighbours.

use ninefold_formats::{Alphabet, InputFormat, Setting};

use crate::*;

#[test]
fn a_bad_line_is_one_record_wherever_it_stands() {
    for (bad, cause) in [
        (A[1..].to_owned(), "expected 81 cells, found 80"),
        (format!("{A}1"), "expected 81 cells, found 82"),
        (A.replace('9', ".")[..64].to_owned(), "expected 81 cells, found 64"),
        (
            A.replacen('7', "x", 1),
            "r3c2 holds 'x', which is neither a digit (1-9) nor this puzzle's blank ('.')",
        ),
        (format!("{}:1:{A_SOLVED}", &A[..40]), "expected 81 cells, found 40"),
        (format!("{}:1:{A_SOLVED}", &A[..9]), "expected a puzzle of 81 cells"),
        (format!("8.00E+80 {A_SOLVED}"), "a spreadsheet has rounded"),
        ("none".to_owned(), "expected a puzzle of 81 cells, found 'none'"),
        ("3x3x:a1b".to_owned(), "expected 81 cells, found 4"),
        ("3x3#12345".to_owned(), "a Solo seed"),
        (format!("https://example.org/SudokuX.aspx?bd={A}"), "the rule 'SudokuX.aspx'"),
        ("https://example.org/sudoku.htm?bd=S9B0a1b".to_owned(), "a board of 162 characters"),
        (format!("{{\"puzzle\": \"{A}\", \"anti_knight\": true}}"), "the rule 'anti_knight'"),
        (format!("{{\"puzzle\": \"{A}\", \"variant\": \"killer\"}}"), "the rule 'killer'"),
    ] {
        for place in 0..3 {
            let mut lines = vec![A, B];
            lines.insert(place, &bad);
            let mut read = read(lines.join("\n"));
            let fault = read.remove(place);
            assert!(
                fault.starts_with(&format!("{}: ", place + 1)) && fault.contains(cause),
                "{bad}: {fault}"
            );
            assert_eq!(read, [A, B], "{bad}");
        }
    }
}

#[test]
fn words_in_a_list_of_puzzles_keep_their_row_unless_they_are_a_heading() {
    assert_eq!(
        read(format!("{A}\noops\n{B}")),
        [A, "2: expected a puzzle of 81 cells, found 'oops'", B]
    );
    assert_eq!(
        read(format!("Easy ones\n{A}\n\nHard ones\n{B}\nMore:\n{A}\nNumber of Givens: 21")),
        [A, B, A]
    );
    assert_eq!(read(format!("Puzzle 1\n{A}\nPuzzle 2\n{B}")), [A, B]);
}

#[test]
fn a_bad_grid_never_yields_a_puzzle_that_was_not_there() {
    type Damage = fn(&mut Vec<String>, usize);
    let damages: [Damage; 6] = [
        |rows, at| rows[at].replace_range(2..9, ""),
        |rows, at| rows[at].insert(4, '\n'),
        |rows, at| drop(rows.remove(at)),
        |rows, at| rows.insert(at, rows[at].clone()),
        |rows, at| rows[at].replace_range(..1, ""),
        |rows, at| rows[at].replace_range(..1, "?"),
    ];
    for (damage, between) in
        damages.iter().flat_map(|damage| ["\n", "Grid 2\n", ""].map(|between| (damage, between)))
    {
        for at in 0..9 {
            let mut middle = rows(B, "#########", ".");
            damage(&mut middle, at);
            let text = [bare(A), middle.concat(), bare(A), bare(B)].join(between);
            let read = read(&text);
            assert_eq!(read.len(), 4, "{text}\n{read:?}");
            assert!(read[1].contains(": ") && read[3] == B, "{text}\n{read:?}");
            // With nothing between them, a neighbour may be in doubt too.
            assert!(
                [&read[0], &read[2]]
                    .iter()
                    .all(|&it| it == A || between.is_empty() && it.contains(": ")),
                "{text}\n{read:?}"
            );
        }
    }
}

#[test]
fn a_field_too_many_is_not_cut_off() {
    let text = grid(B, "#,#,#,#,#,#,#,#,#", "").replacen("6,", "6,,", 1);
    assert_eq!(read(text), ["1: expected 9 cells in the row on line 2, found 10"]);
}

#[test]
fn two_digits_in_a_cell_are_no_two_cells() {
    let spaced = grid(B, "# # # # # # # # # ", "0").replace('\n', "");
    assert_eq!(read(spaced.replacen("5 3", "53", 1)), ["1: expected 81 cells, found 80"]);
    assert!(read(spaced.replacen('5', "15", 1))[0].starts_with("1: r1c1 holds '15'"));
}

#[test]
fn json_keeps_a_place_for_each_item() {
    let lines = format!(
        "{{\"puzzle\":\"{A}\"}}\n{{\"puzzle\":\"{}\n{{\"id\":3}}\n{{\"puzzle\":\"{B}\"}}",
        &A[..30]
    );
    for text in [lines, format!("[\"{A}\", \"8..\", \"\", \"{B}\"]")] {
        let read = read(&text);
        assert!(
            read.len() == 4
                && read[0] == A
                && read[3] == B
                && read[1..3].iter().all(|it| it.contains(": ")),
            "{read:?}"
        );
    }
    let ragged = format!("[{}]", grid(B, "[#,#,#,#,#,#,#,#,#],", "0").replacen("6,0,", "6,", 1));
    assert_eq!(read(ragged), ["1: expected 9 cells in row 2, found 8"]);
}

#[test]
fn a_damaged_game_spoils_no_other() {
    let read = read(format!(
        "<opensudoku>\n<game data='{A}'/>\n<game data='{A}/>\n<game data='{B}'/>\n</opensudoku>"
    ));
    assert!(
        read[0] == A && read[1].starts_with("3: the game's XML is damaged") && read[2] == B,
        "{read:?}"
    );
}

#[test]
fn what_is_ambiguous_names_the_way_out() {
    let hex = format!("{:.<256}", "123456789ABCDEF");
    assert_eq!(read(&hex), ["1: the digits could be 0-F or 1-G"]);
    assert_eq!(only(&hex).puzzle().unwrap_err().setting(), Some(Setting::Alphabet));
    let told = records_with(&hex, ReadOptions::new().alphabet(Alphabet::FromZero { lower: false }));
    assert_eq!(told[0].puzzle().unwrap().values()[0], 2);

    let dots = "................\n".repeat(16);
    assert_eq!(records(&dots).len(), 16);
    assert_eq!(records_with(&dots, ReadOptions::new().format(InputFormat::Grid)).len(), 1);
    assert_eq!(records_with(&dots, ReadOptions::new().side(16)).len(), 1);
}

#[test]
fn a_lone_broken_record_is_blamed_for_its_own_fault() {
    assert_eq!(read("12345"), ["1: expected 9 cells in the row on line 1, found 5"]);
    assert!(read(format!("12 1? {}", "0 ".repeat(142)))[0].starts_with("1: r1c2 holds '1?'"));
}

#[test]
fn a_puzzle_of_another_size_is_never_taken_for_a_title() {
    let nine = ".2..6.84.4.6.....3.385...6.1..652.8.8..4.3..6.4.879..2.1...865.3.....9.8.89.2..3.";
    let six = "43.56.562....2..5..1..3....341.43.25";
    for (side, line) in [(4, nine), (4, six), (6, nine), (9, six), (16, nine)] {
        let found = records_with(format!("{line}\n{line}\n"), ReadOptions::new().side(side));
        assert!(found.len() == 2 && found.iter().all(|it| it.puzzle().is_err()), "{side}: {line}");
    }
}

#[test]
fn the_iterator_gives_the_sound_records_before_an_error() {
    let packed =
        gzip(String::from_iter((0..3000).map(|nth| format!("{A} no. {nth}\n"))).as_bytes());
    let items = Vec::from_iter(Reader::new(&packed[..packed.len() - 20], ReadOptions::new()));
    let (last, sound) = items.split_last().unwrap();
    assert!(last.is_err() && sound.len() > 2000);
    assert!(sound.iter().zip(1..).all(|(record, line)| record.as_ref().unwrap().line() == line));
}

#[test]
fn records_keep_their_order_around_odd_lines() {
    let mut rows = rows(A, "# # # # # # # # #", ".");
    rows.insert(4, "66666666666>666666666666666666666666s\n".into());
    let huge = "99999999999999 ".repeat(50);
    let lines = Vec::from_iter(records(rows.concat() + &huge).iter().map(Record::line));
    assert!(!lines.is_empty() && lines.is_sorted(), "{lines:?}");
}

use crate::*;

fn rows_of(puzzle: &str, side: usize) -> String {
    puzzle
        .as_bytes()
        .chunks(side)
        .map(|row| format!("{}\n", String::from_utf8_lossy(row)))
        .collect()
}

#[test]
fn a_bad_line_is_named_and_its_neighbours_are_answered() {
    let folder = tempfile::tempdir().unwrap();
    let stray = INKALA.replacen('7', "?", 1);
    std::fs::write(
        folder.path().join("p.txt"),
        [&INKALA[1..], INKALA, &stray, &INKALA[..64], INKALA].join("\n"),
    )
    .unwrap();
    let mut command = ninefold();
    command.current_dir(&folder).args(["solve", "p.txt"]);
    let run = finish(command, "");
    assert_eq!(
        (run.status, run.lines()),
        (2, vec!["unreadable", INKALA_SOLVED, "unreadable", "unreadable", INKALA_SOLVED])
    );
    assert_eq!(
        run.stderr,
        "ninefold: p.txt, line 1: expected 81 cells, found 80\n\
         ninefold: p.txt, line 3: r3c2 holds '?', which is neither a digit (1-9) nor this puzzle's blank ('.')\n\
         ninefold: p.txt, line 4: expected 81 cells, found 64\n"
    );
}

#[test]
fn lines_and_grids_read_alike() {
    let grid = rows_of(INKALA, 9);
    let spaced: String = grid.chars().flat_map(|c| [c, ' ']).collect();
    for input in [
        INKALA.replace('.', "0"),
        format!("\n{INKALA}\r\n\r\n"),
        grid.replace('\n', "\r\n"),
        spaced,
    ] {
        assert_eq!(run("solve", &input).lines(), [INKALA_SOLVED], "{input}");
    }
    assert_eq!(run("solve", format!("{grid}{grid}\n{grid}{INKALA}")).lines(), [INKALA_SOLVED; 4]);
}

#[test]
fn larger_grids_are_numbers_with_spaces() {
    let solved = run("solve --first", "0 ".repeat(144)).stdout;
    let mut numbers: Vec<&str> = solved.split_whitespace().collect();
    assert_eq!(numbers.iter().filter(|&&number| number == "12").count(), 12);
    numbers[..12].fill(".");
    let as_grid: String = numbers.chunks(12).map(|row| row.join(" ") + "\n").collect();
    assert_eq!(
        (run("solve", numbers.join(" ")).stdout, run("solve", as_grid).stdout),
        (solved.clone(), solved)
    );
}

#[test]
fn boxes_can_be_turned_or_removed() {
    let puzzle = format!("{:.<36}", "1.......1");
    let first_word = |options: &str| run(&format!("count --limit 1 {options}"), &puzzle).stdout;
    assert_eq!(
        [first_word(""), first_word("--boxes 3x2"), first_word("--boxes none")],
        ["0\n", "1+\n", "1+\n"]
    );
}

#[test]
fn an_input_without_puzzles_is_reported_and_the_others_are_answered() {
    let run = run(&format!("solve missing.txt - {INKALA}"), "\n");
    assert_eq!((run.status, run.lines()), (2, vec![INKALA_SOLVED]));
    assert!(run.stderr.starts_with("ninefold: missing.txt: "));
    assert!(run.stderr.contains("ninefold: standard input: no puzzle found"));
}

#[test]
fn a_message_names_the_option_that_would_help() {
    let ansi = [b"name,puzzle\nZo\xeb,", INKALA.as_bytes()].concat();
    let unnamed = run("solve", &ansi);
    assert_eq!((unnamed.status, unnamed.lines()), (0, vec![INKALA_SOLVED]));
    assert!(unnamed.stderr.contains("--encoding"));
    let named = run("convert --format json --encoding windows-1252", &ansi);
    assert!(named.objects()[0]["label"] == "Zoë" && named.stderr.is_empty());
    assert!(run("solve", format!("{:.<256}", "123456789ABCDEF")).stderr.contains("--alphabet"));
}

//! `canonical`, `dedupe`, `shuffle`, `minimize`, and the options that go with them.

use std::collections::HashSet;

use ninefold::Puzzle;
use serde_json::json;

use crate::*;

const KNIGHT: &str = ".Shape~4x4.AntiKnight.Thermo~R1C1~R1C2~R1C3~R1C4";

fn disguised(puzzle: &str) -> String {
    shuffled(puzzle, &mut ChaCha8Rng::seed_from_u64(1))
}

/// Runs in a folder that holds `known.txt`.
fn run_beside(known: &str, arguments: &str, input: &str) -> Run {
    let (folder, mut command) = (tempfile::tempdir().unwrap(), ninefold());
    std::fs::write(folder.path().join("known.txt"), known).unwrap();
    command.current_dir(&folder).args(arguments.split_whitespace());
    let run = finish(command, input);
    assert_eq!(std::fs::read_to_string(folder.path().join("known.txt")).unwrap(), known);
    run
}

fn is_solution(puzzle: &str, solution: &str) -> bool {
    puzzle.parse::<Puzzle>().unwrap().is_solved_by(solution.parse::<Puzzle>().unwrap().values())
}

#[test]
fn the_transformation_in_json_leads_to_the_form() {
    let objects =
        run("canonical --format json", format!("{INKALA}\n{}", disguised(INKALA))).objects();
    assert_eq!(objects[0]["canonical"], objects[1]["canonical"]);
    for object in objects {
        let (puzzle, way) =
            (object["puzzle"].as_str().unwrap().as_bytes(), &object["transformation"]);
        let at = |key: &str, nth: usize| way[key][nth].as_u64().unwrap() as usize;
        let cell = |index: usize| {
            let (row, column) = (at("rows", index / 9) - 1, at("columns", index % 9) - 1);
            match puzzle
                [if way["transposed"] == true { 9 * column + row } else { 9 * row + column }]
            {
                b'.' => ".".to_owned(),
                digit => at("digits", usize::from(digit - b'1')).to_string(),
            }
        };
        assert_eq!(object["canonical"], String::from_iter((0..81).map(cell)));
        assert_eq!(object["automorphisms"], 1);
    }
}

#[test]
fn a_variant_has_no_form_and_is_not_shuffled() {
    for command in ["canonical", "shuffle", "shuffle --format link"] {
        let run = run(command, KNIGHT);
        assert_eq!((run.status, run.stdout.as_str()), (1, "unsupported\n"));
        assert!(run.stderr.contains("would break the puzzle's"), "{}", run.stderr);
    }
}

#[test]
fn dedupe_keeps_the_first_of_each_class_with_its_columns() {
    let zeros = WINGED.replace('.', "0");
    let rows = [INKALA, &zeros, &disguised(INKALA), CLASHING, WINGED, &disguised(CLASHING)];
    let table = String::from_iter(rows.iter().zip(1..).map(|(it, id)| format!("{id},{it}\n")));
    let run = run("dedupe --format csv", format!("id,puzzle\n{table}"));
    let kept = [format!("1,{INKALA}"), format!("2,{zeros}"), format!("4,{CLASHING}")];
    assert_eq!((run.status, run.lines()[0]), (0, "id,puzzle"));
    assert_eq!(run.lines()[1..], kept);
    assert_eq!(run.stderr, "ninefold: dropped 3 of 6 puzzles\n");
}

#[test]
fn dedupe_gives_the_same_on_any_number_of_threads() {
    let puzzles = run("generate -n 3000 --level easy --seed 1", "").stdout;
    let twice = run("shuffle --copies 2 --seed 2", &puzzles).stdout;
    let firsts = Vec::from_iter(twice.lines().step_by(2));
    for threads in [1, 7] {
        assert_eq!(
            run(&format!("dedupe --threads {threads}"), format!("{twice}{puzzles}")).lines(),
            firsts
        );
    }
}

#[test]
fn a_dropped_record_names_the_one_that_it_repeats() {
    let (known, input) =
        (format!("{BLANK}\n{INKALA}\n"), format!("{WINGED}\n{}\n{WINGED}", disguised(INKALA)));
    assert_eq!(run_beside(&known, "dedupe --against known.txt", &input).lines(), [WINGED]);
    let run = run_beside(&known, "dedupe --against known.txt --dropped --format json", &input);
    let places = run
        .objects()
        .into_iter()
        .map(|it| json!([it["line"], it["repeats_input"], it["repeats_line"]]));
    assert_eq!(
        Vec::from_iter(places),
        [json!([2, "known.txt", 2]), json!([3, "standard input", 1])]
    );
    assert!(run.stderr.contains("dropped 2 of 3 puzzles, 1 of them found by --against"));
}

#[test]
fn dedupe_never_drops_a_different_puzzle_and_says_where_it_is_blind() {
    let prose = |ruleset: &str| {
        let grid = vec![vec![json!({}); 4]; 4];
        json!({"size": 4, "grid": grid, "ruleset": ruleset}).to_string()
    };
    let tall = json!({"puzzle": format!("{:.<36}", "1"), "boxes": "3x2"}).to_string();
    let inputs = [KNIGHT, KNIGHT, &format!("{KNIGHT}.AntiKing"), &tall, &format!("{:.<36}", "1")];
    let mut command = ninefold();
    command.args(["dedupe", "--format", "json"]).args(inputs);
    command.args([prose("Diagonalen zählen auch."), prose("Die Ecken sind gerade.")]);
    let run = finish(command, "");
    assert_eq!(run.lines().len(), 6, "{}", run.stderr);
    assert!(run.stderr.contains("3 could be compared only exactly"), "{}", run.stderr);
    assert!(run.stderr.contains("2 could not be compared"), "{}", run.stderr);
}

#[test]
fn a_fault_in_the_file_to_compare_with_is_never_passed_over() {
    let damaged =
        run_beside(&format!("{INKALA}\n{}\n", &WINGED[1..]), "dedupe --against known.txt", WINGED);
    assert!(damaged.status == 2 && damaged.stderr.contains("known.txt, line 2"));
    for arguments in [
        "dedupe --against missing.txt",
        "dedupe --against known.txt -o known.txt",
        "generate --exclude known.txt -o known.txt",
    ] {
        let run = run_beside(INKALA, arguments, WINGED);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{arguments}");
    }
}

#[test]
fn a_shuffle_follows_its_seed_and_is_equivalent() {
    let input = assorted(300);
    let one = run("shuffle --seed 5 --threads 1", &input).stdout;
    assert_eq!(run("shuffle --seed 5 --threads 4", &input).stdout, one);
    assert_ne!(run("shuffle --seed 6", &input).stdout, one);
    assert_eq!(run("canonical", &one).stdout, run("canonical", &input).stdout);
    let copies = run("shuffle --copies 50", format!("{INKALA}\n{INKALA}"));
    assert_eq!(HashSet::<&str>::from_iter(copies.lines()).len(), 100);
}

#[test]
fn every_grid_of_a_row_is_shuffled_with_its_puzzle() {
    let mask = INKALA.replace(|it| it != '.', "1").replace('.', "0");
    let table = format!(
        "id,puzzle,solution,guess,mask\n\"a,b\",{INKALA},{INKALA_SOLVED},{INKALA_SOLVED},{mask}"
    );
    let run = run("shuffle --copies 3 --seed 1 --format csv", table);
    assert_eq!(run.lines().len(), 4);
    for line in &run.lines()[1..] {
        let fields = Vec::from_iter(line.strip_prefix("\"a,b\",").unwrap().split(','));
        assert!(fields[0] != INKALA && is_solution(fields[0], fields[1]) && fields[1] == fields[2]);
        assert_eq!(fields[0].replace(|it| it != '.', "1").replace('.', "0"), fields[3]);
    }
}

#[test]
fn the_grids_of_an_object_are_shuffled_in_their_own_layout() {
    let rows =
        |text: &str| json!(Vec::from_iter(text.parse::<Puzzle>().unwrap().values().chunks(9)));
    let object = json!({"id": 7, "quiz": INKALA.replace('.', "0"), "answer": rows(INKALA_SOLVED)});
    let shuffled = run("shuffle --seed 1 --format json", object.to_string()).objects().remove(0);
    let [puzzle, solution] = ["puzzle", "solution"].map(|key| shuffled[key].as_str().unwrap());
    assert!(puzzle != INKALA && is_solution(puzzle, solution));
    assert_eq!(
        [&shuffled["id"], &shuffled["quiz"], &shuffled["answer"]],
        [&json!(7), &json!(puzzle.replace('.', "0")), &rows(solution)]
    );
}

#[test]
fn nested_grids_and_grids_among_words_are_shuffled_too() {
    let reply = format!("The answer is {INKALA_SOLVED}.");
    let object =
        json!({"puzzle": INKALA, "chat": [{"text": reply}], "repairs": [1], "level": "hard"});
    let shuffled = run("shuffle --format json", object.to_string()).objects().remove(0);
    let solution = run("solve", shuffled["puzzle"].as_str().unwrap()).stdout;
    assert_eq!(shuffled["chat"][0]["text"], format!("The answer is {}.", solution.trim()));
    assert_eq!([&shuffled["repairs"], &shuffled["level"]], [&json!(null), &json!("hard")]);
}

#[test]
fn a_minimized_row_keeps_its_solution_and_nothing_that_no_longer_holds() {
    let table =
        format!("puzzle,solution,clues,rating,name\n{INKALA_SOLVED},{INKALA_SOLVED},81,1.0,a");
    let run = run("minimize --format csv", table);
    let fields = Vec::from_iter(run.lines()[1].split(','));
    let clues = fields[0].replace('.', "").len();
    assert!(clues < 40);
    assert_eq!(fields[1..5], [INKALA_SOLVED, &clues.to_string(), "", "a"]);
}

#[test]
fn a_puzzle_of_pencil_marks_is_replaced_in_its_row() {
    let marks = format!("12.......{}", "123456789".repeat(80));
    let shuffled = run("shuffle --seed 1 --format csv", format!("id,puzzle\n1,{marks}")).stdout;
    assert_eq!(run("convert", shuffled).stdout, run("shuffle --seed 1", &marks).stdout);
}

#[test]
fn what_is_not_read_or_not_written_is_named() {
    let two_columns = format!("puzzle,harder\n{WINGED},{INKALA}\n");
    let run = run_beside(&two_columns, "dedupe --against known.txt", &format!("{INKALA} a label"));
    assert!(run.stderr.contains("known.txt: the field 'harder' holds another puzzle"));
    assert!(run.stderr.contains("lines hold the puzzles alone"));
}

#[test]
fn minimize_leaves_nothing_that_check_calls_redundant() {
    let input = [INKALA_SOLVED, AT_WING, BLANK, CLASHING].join("\n");
    let minimal = run("minimize --seed 3", &input);
    assert_eq!((minimal.status, &minimal.lines()[2..]), (1, &["multiple", "none"][..]));
    assert!(is_solution(minimal.lines()[0], INKALA_SOLVED));
    let checked = run("check --redundant", minimal.lines()[..2].join("\n"));
    assert_eq!(checked.lines(), ["unique - it is minimal: no given can be spared"; 2]);

    let with_one_more = run("check --redundant --format json", INKALA.replacen('.', "1", 1));
    assert!(with_one_more.objects()[0]["redundant"].as_array().unwrap().contains(&json!("r1c2")));
    assert!(!run("check --format csv", INKALA).stdout.contains("redundant"));
}

#[test]
fn a_minimized_variant_keeps_its_rules_and_loses_its_spare_givens() {
    let link = run("convert", format!("{KNIGHT}.Cage~7~R3C1~R3C2.~R1C1_1")).stdout;
    let minimal = run("minimize", link).stdout;
    assert_eq!(run("solve", &minimal).stdout, "1234432134122143\n");
    assert!(!run("convert --format iss", &minimal).stdout.contains("R1C1_1"));
}

#[test]
fn generate_passes_over_what_a_file_holds_in_disguise() {
    let first = run("generate -n 6 --seed 4", "").stdout;
    let known = String::from_iter(first.lines().take(3).map(|it| disguised(it) + "\n"));
    let second = run_beside(&known, "generate -n 3 --seed 4 --exclude known.txt", "");
    assert_eq!(second.lines(), Vec::from_iter(first.lines().skip(3)));
}

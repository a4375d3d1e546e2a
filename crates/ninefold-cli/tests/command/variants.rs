//! Variants, in every command that reads them.

use serde_json::json;

use crate::*;

/// As a plain 4x4 it would have 288 solutions.
const UNIQUE: &str = ".Shape~4x4.AntiKnight.Thermo~R1C1~R1C2~R1C3~R1C4";
const SOLVED: &str = "1234432134122143";
const JIGSAW: &str = ".Shape~4x4.NoBoxes.Jigsaw~aaabcabbccdbcddd.~R1C1_1";

/// `UNIQUE` as f-puzzles JSON, with these members too.
fn file(members: Value) -> String {
    let mut file = run("convert --format fpuzzles", UNIQUE).objects().remove(0);
    file.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    file.to_string()
}

#[test]
fn every_engine_obeys_the_rules() {
    let link = run("convert", UNIQUE).stdout;
    assert!(link.starts_with("https://www.f-puzzles.com/?load=N4Ig"));
    for options in ["", "--engine recursive", "--order fewest", "--size 4 --boxes 2x2"] {
        assert_eq!(run(&format!("solve {UNIQUE} {link} {options}"), "").lines(), [SOLVED; 2]);
    }
    assert_eq!(run("solve --trace", UNIQUE).lines().last(), Some(&&*format!("{SOLVED} #1")));
    assert_eq!(run("solve --all", UNIQUE).lines().len(), 1);
    for options in ["--size 9", "--boxes none"] {
        assert_eq!(run(&format!("solve {options}"), UNIQUE).lines(), ["unreadable"]);
    }
}

#[test]
fn variants_keep_their_rows_among_plain_puzzles() {
    let rows = run("solve --threads 2", format!("{INKALA}\n{UNIQUE}\n").repeat(40));
    assert_eq!(rows.lines(), [INKALA_SOLVED, SOLVED].repeat(40));
}

#[test]
fn a_count_that_is_split_keeps_the_rules() {
    // A 6x6 has 28,200,960 solutions, and one in 30 begins with a given two digits.
    let count = run("count --limit 0 --threads 2", ".Shape~6x6.Thermo~R1C1~R1C2.Cage~3~R1C1~R1C2");
    assert_eq!(count.lines(), ["940032"]);
}

#[test]
fn our_own_output_reads_back_as_the_same_variant() {
    let input = format!("{UNIQUE}\n{JIGSAW}\n.Shape~4x4.Sum~4~R1C1~R2C3~R3C2\n");
    let counts = run("count", &input).stdout;
    for command in [
        "solve --format json",
        "check --format csv",
        "count --spreadsheet",
        "rate",
        "convert",
        "convert --format iss",
        "convert --format csv",
        "convert --format json",
    ] {
        assert_eq!(run("count", run(command, &input).stdout).stdout, counts, "{command}");
    }
}

#[test]
fn a_format_that_cannot_hold_the_rules_is_an_error_that_keeps_the_row() {
    for format in ["line", "grid", "sdk", "pencil"] {
        let result = run(&format!("convert --format {format}"), format!("{UNIQUE}\n{INKALA}\n"));
        assert_eq!((result.status, result.lines()[0]), (2, "unwritable"));
        assert!(result.lines().len() > 1);
        assert!(result.stderr.contains("anti-knight rule; use --format link"), "{}", result.stderr);
    }
    let result = run("convert --format fpuzzles", ".Sum~4~R1C1~R5C5");
    assert_eq!(result.objects()[0]["status"], "unwritable");
    assert!(result.stderr.contains("sum; use --format iss"));
}

#[test]
fn an_unknown_rule_in_an_argument_is_named() {
    let result = run("solve .FullRank~C8~3~2", "");
    assert_eq!((result.status, result.lines()), (2, vec!["unreadable"]));
    assert!(result.stderr.contains("argument 1: this puzzle has the rule 'FullRank'"));
}

#[test]
fn the_grid_draws_a_jigsaw_and_names_the_other_rules() {
    let drawn = run("count --format grid", format!("{JIGSAW}.V~R1C1~R1C2.V~R2C1~R2C2")).stdout;
    let expected = "\
┌───────────┬───┐
│ 1   .   . │ . │
├───┐   ┌───┘   │
│ . │ . │ .   . │
│   └───┼───┐   │
│ .   . │ . │ . │
│   ┌───┘   └───┤
│ . │ .   .   . │
└───┴───────────┘
Not drawn: V (2).
";
    assert!(drawn.contains(expected), "{drawn}");
}

#[test]
fn candidates_are_the_digits_of_some_solution() {
    let input = format!("{AMBIGUOUS}\n{UNIQUE}\n11..............\n");
    let lines = run("solve --candidates", &input);
    let expected =
        ["12 12 3 4 3 4 1 2 12 12 4 3 4 3 2 1 multiple", "1 2 3 4 4 3 2 1 3 4 1 2 2 1 4 3", "none"];
    assert_eq!((lines.status, lines.lines()), (1, expected.to_vec()));

    let objects = run("solve --candidates --format json", &input).objects();
    assert_eq!(
        (&objects[0]["status"], &objects[0]["candidates"][0]),
        (&json!("multiple"), &json!([1, 2]))
    );
    assert_eq!(
        (&objects[1]["status"], &objects[1]["solution"]),
        (&json!("unique"), &json!(SOLVED))
    );
    assert_eq!(objects[2].get("candidates"), None);
    assert!(
        run("solve --candidates --format csv", &input).stdout.contains(",multiple,,12 12 3 4 ")
    );

    let blank = run("solve --candidates", ".".repeat(16));
    assert_eq!(blank.lines(), ["1234 ".repeat(16) + "multiple"]);

    let grid = run("solve --candidates --format grid", AMBIGUOUS);
    assert!(grid.status == 0 && grid.stdout.contains("│ 12  12 │[3][4]│"), "{}", grid.stdout);
}

#[test]
fn candidates_obey_the_time_out() {
    let result = run("solve --candidates --timeout 0.001", ". ".repeat(36 * 36));
    assert_eq!((result.status, result.lines()), (1, vec!["timeout"]));
}

#[test]
fn breaches_are_named() {
    let broken = ".Shape~4x4.AntiKnight.~R1C1_1~R2C3_1";
    let words = "r1c1 and r2c3 break the anti-knight rule";
    assert!(run("solve", broken).stderr.contains(words));
    assert!(run("check", broken).stdout.starts_with(&format!("none - {words}")));
    let breaches = json!([{"rule": "anti-knight rule", "cells": ["r1c1", "r2c3"]}]);
    assert_eq!(run("check --format json", broken).objects()[0]["breaches"], breaches);
    let impossible = run("check", ".Shape~4x4.Cage~2~R1C1~R1C2");
    assert_eq!(
        impossible.lines(),
        ["none - the killer cage on r1c1 r1c2 leaves no solution by itself"]
    );
}

#[test]
fn any_rule_gets_a_hint_an_explanation_and_a_level() {
    for command in ["hint", "explain", "rate"] {
        let result = run(&format!("{command} --format json"), UNIQUE);
        assert_eq!((result.status, &result.objects()[0]["status"]), (0, &json!("unique")));
    }
}

#[test]
fn a_killers_step_names_its_cage_and_marks_it_in_the_grid() {
    let killer = run("generate --variant killer --level easy --seed 1", "").stdout;
    let hint = run("hint --technique rule-of-45 --format json", &killer).objects().remove(0);
    assert!(hint["text"].as_str().unwrap().starts_with("Rule of 45: "), "{hint}");
    assert_eq!(hint["step"]["rules"][0]["rule"], "killer cage");
    let drawn = run("hint --technique rule-of-45 --format grid", &killer).stdout;
    assert!(drawn.contains("  + rule  <> placed") && drawn.contains("+."), "{drawn}");
}

#[test]
fn prose_or_drawings_that_may_hold_a_rule_withhold_every_verdict() {
    let prose = "Thermometers go \u{1b}[1mdown.";
    for members in [
        json!({"ruleset": prose}),
        json!({"ruleset": prose, "solution": "4321123421433412"}),
        json!({"circle": [{"cells": ["R1C1"]}]}),
    ] {
        let input = file(members);
        for command in [
            "solve",
            "solve --all",
            "solve --candidates",
            "count",
            "check",
            "hint",
            "explain",
            "rate",
        ] {
            let result = run(&format!("{command} --format json"), &input);
            let row = &result.objects()[0];
            assert_eq!((result.status, &row["status"]), (1, &json!("unsupported")), "{command}");
            assert!(
                row["error"].as_str().unwrap().contains("no rule")
                    && !result.stderr.contains('\u{1b}')
            );
            assert_eq!(run("solve", &result.stdout).lines(), ["unsupported"]);
        }
        assert_eq!(run("solve --ignore-prose", &input).lines(), [SOLVED]);
        for format in ["", "--format json", "--format csv", "--format sudokupad"] {
            assert_eq!(
                run("solve", run(&format!("convert {format}"), &input).stdout).lines(),
                ["unsupported"]
            );
        }
        assert_eq!(run("convert --format iss", &input).lines(), ["unwritable"]);
    }
    assert_eq!(run("solve", file(json!({"ruleset": prose, "solution": SOLVED}))).lines(), [SOLVED]);
}

#[test]
fn a_puzzle_without_a_verdict_keeps_its_neighbours_rows_in_place() {
    let classic =
        json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4], "ruleset": "Keine Zwillinge."});
    assert_eq!(
        run("count --size 4", format!("{classic}\n{AMBIGUOUS}\n")).lines(),
        ["unsupported", "2"]
    );
}

#[test]
fn prose_is_printed_and_such_a_puzzle_gets_no_answer() {
    let input = file(json!({"ruleset": "Corners match \u{1f600}."}));
    let print = |options| run(&format!("print --answers --format svg -o - {options}"), &input);
    let (withheld, answered) = (print(""), print("--ignore-prose"));
    assert_eq!((withheld.status, answered.status), (1, 0));
    assert!(withheld.stdout.contains("Corners match") && withheld.stdout.contains("Not checked"));
    assert!(answered.stdout.contains("Corners match") && !answered.stdout.contains("Not checked"));
}

#[test]
fn prose_that_is_accounted_for_is_shown_when_the_verdict_puts_it_in_doubt() {
    let result = run("solve", file(json!({"ruleset": "Normal rules apply.", "antiknight": false})));
    assert!(result.stderr.contains("several solutions") && result.stderr.contains("Normal rules"));
}

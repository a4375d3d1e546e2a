//! What a setter asks: spare clues, contradicting clues, and candidates that are cut short.

use serde_json::json;

use crate::*;

/// The thermometer and the anti-knight rule alone leave one solution.
const SOUND: &str = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~7~R3C1~R3C2.AntiKnight";
/// The cage holds 1 and 3, which no white dot joins. The rest has no part in that.
const BROKEN: &str = ".Cage~4~R1C1~R1C2.Thermo~R5C1~R5C2.WhiteDot~R1C1~R1C2.~R9C9_5";
/// It has run out when a search first polls the stop signal, which is at a fixed point.
const NO_TIME: &str = "--timeout 0.000001";

#[test]
fn spare_clues_are_named_in_every_format() {
    let line = run("check", SOUND);
    let words = "the killer cage on r3c1 r3c2";
    assert_eq!((line.status, line.stdout), (0, format!("unique - {words} can be spared\n")));

    let object = &run("check --format json", SOUND).objects()[0];
    let cage =
        json!({"kind": "rule", "name": "killer cage", "index": 1, "cells": ["r3c1", "r3c2"]});
    assert_eq!((&object["spare"], &object["unsettled"]), (&json!([cage]), &json!([])));
    assert_eq!((&object["passed"], object.get("redundant")), (&json!(true), None));
    assert!(run("check --format csv", SOUND).stdout.contains(&format!(",{words},")));

    let with_given = format!("{SOUND}.~R1C1_1");
    let grid = run("check --format grid", &with_given).stdout;
    assert!(
        grid.contains(&format!("can be spared:\n  {words}\n  the given 1 in r1c1\n")),
        "{grid}"
    );
    let object = &run("check --redundant --format json", &with_given).objects()[0];
    assert_eq!(object["redundant"], json!(["r1c1"]));
    assert_eq!(object["spare"][1]["digits"], json!([1]));
}

#[test]
fn a_cage_may_need_its_outline_and_not_its_total() {
    let killer = ".Shape~4x4.Cage~6~R1C2~R1C3~R4C4.~R1C3_3~R2C2_4~R3C1_2";
    let expected = "unique - the total of the killer cage on r1c2 r1c3 r4c4 can be spared";
    assert_eq!(run("check", killer).lines(), [expected]);
    assert_eq!(run("check --format json", killer).objects()[0]["spare"][0]["kind"], "total");
}

#[test]
fn restrictions_are_clues_and_givens_alone_are_left_to_redundant() {
    let restricted = ".Shape~4x4.~R1C4_3~R2C2_4~R3C3_2~R4C1_2~R1C1_1_3";
    assert!(run("check", restricted).stdout.contains("the restriction of r1c1 to 13"));
    assert_eq!(run("check", INKALA).lines(), ["unique"]);
    assert_eq!(run("check --redundant --format json", INKALA).objects()[0].get("spare"), None);
}

#[test]
fn clues_that_are_not_settled_are_listed_and_do_not_fail_the_check() {
    let checked = run(&format!("check {NO_TIME} --format json"), SOUND);
    let object = &checked.objects()[0];
    assert_eq!((checked.status, &object["status"]), (0, &json!("unique")));
    assert_eq!((&object["spare"], object["unsettled"].as_array().unwrap().len()), (&json!([]), 3));
    let line = run(&format!("check {NO_TIME}"), SOUND).stdout;
    assert!(line.starts_with("unique - the search ended before it was known whether these 3"));
}

#[test]
fn contradicting_clues_are_named_in_every_format() {
    let clues = "the killer cage on r1c1 r1c2 and the white dot on r1c1 r1c2";
    let line = run("check", BROKEN);
    let expected = format!("none - these 2 clues contradict each other: {clues}\n");
    assert_eq!((line.status, line.stdout), (1, expected));

    let object = &run("check --format json", BROKEN).objects()[0];
    let indices = object["contradicting"].as_array().unwrap().iter().map(|clue| &clue["index"]);
    assert_eq!(Vec::from_iter(indices), [0, 2]);
    assert_eq!((&object["irreducible"], &object["contradiction"]), (&json!(true), &json!([])));
    assert!(run("check --format csv", BROKEN).stdout.contains(&clues.replace(" and", ";")));

    let grid = run("check --format grid", BROKEN).stdout;
    assert!(grid.contains("│<.><.> . │") && grid.contains("\n  the white dot on"), "{grid}");
}

#[test]
fn candidates_that_are_cut_short_are_marked_and_read_back_as_no_puzzle() {
    let cut_short = |format| {
        run(&format!("solve --candidates {NO_TIME} --format {format}"), ".Shape~6x6.~R1C1_1")
    };
    let (line, grid) = (cut_short("line"), cut_short("grid"));
    assert!(line.status == 1 && line.stdout.starts_with("timeout - incomplete: 1~ "));
    assert!(grid.stdout.contains("[1]") && grid.stdout.contains("this is incomplete"));
    assert_eq!(line.stdout.matches('~').count(), 36);
    for text in [line.stdout, grid.stdout] {
        assert!(run("solve", text).lines().iter().all(|&status| status == "unreadable"));
    }

    let object = &cut_short("json").objects()[0];
    assert_eq!((&object["status"], object.get("candidates")), (&json!("timeout"), None));
    assert_eq!(object["incomplete_candidates"][0], json!([1]));
    let csv = cut_short("csv").stdout;
    assert!(csv.contains(",candidates,incomplete_candidates,") && csv.contains(",timeout,,,1~ "));
}

#[test]
fn rows_with_clues_or_incomplete_candidates_read_back_as_their_puzzle() {
    let restricted = ".Shape~4x4.~R1C1_1_2~R1C2_1_2~R1C3_1_2~R4C4_1_2";
    let cut_short = format!("solve --candidates {NO_TIME}");
    for (command, input) in [("check", restricted), (&cut_short, ".Shape~6x6.~R1C1_1")] {
        for format in ["json", "csv"] {
            let row = run(&format!("{command} --format {format}"), input).stdout;
            assert_eq!(run("count --limit 9", row).stdout, run("count --limit 9", input).stdout);
        }
    }
}

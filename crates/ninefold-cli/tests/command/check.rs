use serde_json::json;

use crate::*;

/// From a public bug report: the 5 in r6c3 was left out in copying.
const COPIED: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";

#[test]
fn a_sound_puzzle_passes() {
    let line = run("check", INKALA);
    assert_eq!((line.status, line.stdout.as_str()), (0, "unique\n"));
    let expected = json!({"puzzle": INKALA, "status": "unique", "passed": true, "count": 1, "exact": true, "clashes": [], "mistakes": [], "repairs": [], "line": 1});
    assert_eq!(run("check --format json", INKALA).objects(), [expected]);
}

#[test]
fn several_solutions_are_counted_and_the_missing_given_is_offered() {
    let checked = run("check --format json", COPIED);
    let object = &checked.objects()[0];
    assert_eq!(
        (checked.status, &object["status"], &object["count"]),
        (1, &json!("multiple"), &json!(26))
    );
    assert!(
        object["repairs"]
            .as_array()
            .unwrap()
            .contains(&json!({"edits": [{"cell": "r6c3", "from": 0, "to": 5}]}))
    );
    assert!(object["differences"].as_array().unwrap().len() >= 4);
    assert!(
        run("check", COPIED)
            .stdout
            .starts_with("multiple - there are 26 solutions, and two of them differ only in r")
    );
}

#[test]
fn a_clash_is_named_marked_and_repaired() {
    let slipped = INKALA.replacen("36", "66", 1);
    assert_eq!(
        run("check", &slipped).stdout,
        "none - two 6s in row 2: r2c3 and r2c4; likeliest repair: r2c3 should be 3, not 6\n"
    );
    assert_eq!(
        run("check --format json", &slipped).objects()[0]["clashes"],
        json!([["r2c3", "r2c4"]])
    );
    let grid = run("check --format grid", &slipped).stdout;
    assert!(
        grid.contains("│ .  . <6>│<6> .  . │") && grid.contains("\n  r2c3 should be 3, not 6\n"),
        "{grid}"
    );
}

#[test]
fn a_hidden_contradiction_is_listed() {
    let object = &run("check --format json", "12.. ..3. .... ..4.".replace(' ', "")).objects()[0];
    assert_eq!((&object["status"], &object["clashes"]), (&json!("none"), &json!([])));
    assert_eq!(object["contradiction"], json!(["r1c1", "r1c2", "r2c3"]));
}

#[test]
fn wrong_entries_and_wrong_solutions_are_mistakes() {
    let game = run("check", "u2 0 0 3\nu3 4 12 0\n0 0 2 0\n2 0 0 0");
    assert_eq!((game.status, game.stdout.as_str()), (1, "unique - the entry is wrong in r1c1\n"));
    let wrong = INKALA_SOLVED.replacen("12", "21", 1);
    let table = run(
        "check --format json",
        format!(
            "puzzle,solution\n{INKALA},{INKALA_SOLVED}\n{INKALA},{wrong}\n{INKALA},{}",
            &wrong[1..]
        ),
    );
    let objects = table.objects();
    assert_eq!(
        (table.status, &objects[0]["mistakes"], &objects[1]["mistakes"]),
        (1, &json!([]), &json!(["r1c2", "r1c3"]))
    );
    assert_eq!(
        objects[2]["error"],
        "the stated solution is unreadable: expected 81 cells, found 80"
    );
}

#[test]
fn one_key_says_whether_a_row_has_passed() {
    let wrong = INKALA_SOLVED.replacen("812", "821", 1);
    let table = format!(
        "puzzle,solution\n{INKALA},{INKALA_SOLVED}\n{INKALA},{wrong}\n{INKALA},N/A\n{CLASHING},\n"
    );
    let passed =
        run("check --format json", table).objects().into_iter().map(|row| row["passed"].clone());
    assert_eq!(Vec::from_iter(passed), [true, false, false, false]);
}

#[test]
fn every_column_of_answers_is_checked() {
    let wrong = INKALA_SOLVED.replacen("81", "18", 1);
    let rows = ["", INKALA, INKALA_SOLVED, &wrong, &INKALA_SOLVED[1..]];
    let table = |name: &str| {
        format!("question,answer,{name}\n")
            + &String::from_iter(rows.map(|it| format!("{INKALA},{INKALA_SOLVED},{it}\n")))
    };
    let lines = String::from_iter(rows.map(|it| {
        format!("{}\n", serde_json::json!({"puzzle": INKALA, "answer": INKALA_SOLVED, "mine": it}))
    }));
    for (input, name) in [
        (table("prediction"), "prediction"),
        (table("mine"), "mine"),
        (format!("[{}]", lines.trim().replace('\n', ",")), "mine"),
        (lines, "mine"),
    ] {
        let checked = run("check --format json", &input);
        let failed = Vec::from_iter(
            checked.objects().iter().map(|it| it["failed"][0] == name && it["passed"] == false),
        );
        assert_eq!((checked.status, failed), (1, vec![true, true, false, true, true]), "{input}");
        assert!(
            checked
                .stderr
                .ends_with(&format!("{name}: 1 of 5 grids right (20.0%), and 44.7% of cells\n")),
            "{}",
            checked.stderr
        );
        assert_eq!(run("check --answer-column answer", &input).status, 0);
    }
    let unnamed = run("check --answer-column nothing", table("mine"));
    assert!(unnamed.status == 2 && unnamed.stderr.contains("no column 'nothing'"));
    assert_eq!(run("check", format!("puzzle,modelAnswer\n{INKALA},I give up\n")).status, 1);
    assert_eq!(run("check", format!("puzzle,solution\n{INKALA},\n")).status, 1);
    assert_eq!(run("check", run("convert --format csv", INKALA).stdout).status, 0);
}

#[test]
fn a_long_search_for_repairs_gives_up_and_says_so() {
    let row = &run("check --format json", ".Shape~16x16.AntiKing").objects()[0];
    assert_eq!(row["status"], "multiple");
    assert!(row["error"].as_str().unwrap().contains("incomplete"));
}

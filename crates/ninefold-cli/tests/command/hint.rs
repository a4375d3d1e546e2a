use serde_json::json;

use crate::*;

/// `AT_WING` as a saved game, with this first row and these candidates struck.
fn game(first_row: &str, struck: &str) -> String {
    format!(":0000:x:{first_row}{}:{struck}:::\n", &AT_WING[9..])
}

#[test]
fn a_hint_is_one_line_at_each_depth() {
    let at = |depth| run(&format!("hint --depth {depth} {AT_WING}"), "").stdout;
    let cell = at(1).split(' ').nth(2).unwrap().to_owned();
    assert_eq!(at(1), format!("Look at {cell} and the cells that it sees.\n"));
    assert_eq!(at(2), format!("XY-wing: look at {cell} and the cells that it sees.\n"));
    assert!(at(3).starts_with("XY-wing: ") && at(3).contains(&format!("If {cell} is")));
    assert_eq!((at(3).lines().count(), at(3)), (1, run(&format!("hint {AT_WING}"), "").stdout));
    assert_eq!(run(&format!("hint --depth 4 {AT_WING}"), "").status, 2);
}

#[test]
fn json_has_the_step_as_data() {
    let run = run("hint --all --format json 1....2.44......3", "");
    let object = &run.objects()[0];
    assert_eq!((run.status, &object["status"]), (0, &json!("unique")));
    let step = &object["step"];
    assert_eq!((&step["technique"], &step["text"]), (&json!("hidden-single"), &object["text"]));
    assert_eq!(step["placements"], json!([{"cell": "r1c2", "digit": 4}]));
    assert_eq!((&step["eliminations"], &step["houses"]), (&json!([]), &json!(["box 1"])));
    assert_eq!(object["steps"], json!([step]));
}

#[test]
fn a_saved_game_is_the_players_position() {
    let solution = run(&format!("solve {AT_WING}"), "").stdout;
    let right = &solution[2..3];
    let hint = |game: String| run("hint --format json", game).objects().remove(0);

    let wrong = hint(game("39+2.7...8", ""));
    assert_eq!((&wrong["mistakes"], &wrong["step"]), (&json!(["r1c3"]), &Value::Null));
    assert_eq!(wrong["text"], "The 2 in r1c3 is wrong. Take it out first.");

    let struck = hint(game("39..7...8", &format!("{right}13")));
    assert_eq!(struck["struck"], json!([{"cell": "r1c3", "digit": right.parse::<u8>().unwrap()}]));

    let wing = hint(game("39..7...8", ""))["step"].take();
    let triple = |it: &Value| format!("{}{}", it["digit"], it["cell"].as_str().unwrap());
    let removed = Vec::from_iter(wing["eliminations"].as_array().unwrap().iter().map(triple));
    let next = hint(game("39..7...8", &removed.join(" ").replace(['r', 'c'], "")));
    assert_eq!(next["step"]["placements"].as_array().unwrap().len(), 1);
}

#[test]
fn the_pattern_is_highlighted_only_with_the_whole_reason() {
    let drawn = |depth: u8, has_colour: bool| {
        let mut command = ninefold();
        command.args(["hint", "--format", "grid", "--depth", &depth.to_string(), AT_WING]);
        command.envs(has_colour.then_some(("CLICOLOR_FORCE", "1")));
        finish(command, "").stdout.split('└').next().unwrap().to_owned()
    };
    assert_eq!(drawn(3, false).matches('*').count(), 3);
    assert!(drawn(3, false).contains('-') && !drawn(2, false).contains(['*', '-']));
    assert_eq!(drawn(3, true).matches("\x1b[32m").count(), 6);
    assert!(drawn(3, true).contains("\x1b[31m") && !drawn(2, true).contains("\x1b[31m"));
    let widths = Vec::from_iter(drawn(3, false).lines().map(|line| line.chars().count()));
    assert!(widths.iter().all(|&width| width == widths[0]));
}

#[test]
fn every_record_gets_one_row() {
    let run = run("hint --all", [AT_WING, BLANK, CLASHING, INKALA_SOLVED].join("\n"));
    assert_eq!(run.lines()[1..], ["multiple", "none", "The puzzle is solved."]);
    assert!(run.status == 1 && run.stderr.contains("two 6s in row 2"));
}

#[test]
fn one_technique_can_be_asked_for() {
    let text = |name| run(&format!("hint --technique {name} {AT_WING}"), "");
    assert_eq!(text("jellyfish").stdout, "That technique finds nothing here.\n");
    assert!(text("xy-chain").stdout.starts_with("XY-chain: "));
    assert!(text("xwing").status == 2 && text("xwing").stderr.contains("x-wing"));
}

#[test]
fn digits_are_spelled_as_the_input_spells_them() {
    let rows = (0..16).flat_map(|row| (0..16).map(move |it| (row * 4 + row / 4 + it) % 16));
    let grid = String::from_iter(rows.map(|digit| char::from(b'A' + digit)));
    assert!(run("hint", grid.replacen('P', ".", 1)).stdout.ends_with("So r1c16 is P.\n"));
}

#[test]
fn a_technique_that_is_not_looked_for_is_not_said_to_be_absent() {
    let run = run("hint --technique Pointing --boxes none 123421433412....", "");
    assert_eq!(run.stdout, "That technique is not looked for in a puzzle of this kind.\n");
}

#[test]
fn steps_that_stop_short_of_a_digit_say_so() {
    let run = run(&format!("hint --all --format json {INKALA}"), "");
    assert_eq!(run.objects()[0]["steps"].as_array().unwrap().len(), 1);
    assert!(run.status == 0 && run.stderr.contains("the next digit is too far off"));
}

#[test]
fn a_technique_has_its_usual_names_and_says_first_what_it_is() {
    let kite = "9...54..1.4.12..9515.39.42...487.1.989..1..74.174395...6..81.43481.63.5.3.954..1.";
    let hint = run("hint --technique Two-String-Kite", kite).stdout;
    assert!(
        hint.starts_with("Two-string kite: row 5 and column 8 each have just two places for 3.")
    );
    let wing = "2..8.5.978..4.923.9.63.25..387926..56195348725241879634.27913..1986537247..248..9";
    let hint = run("hint --technique w-wing", wing).stdout;
    assert!(hint.starts_with("W-wing: r1c5 and r2c9 have the same two candidates, 1 and 6."));
}

#[test]
fn each_single_can_be_a_step_of_its_own() {
    let steps = |options| {
        let explained = run(&format!("explain --format json {options}"), "...3.4....2.2...");
        explained.objects()[0]["steps"].as_array().unwrap().len()
    };
    assert_eq!([steps(""), steps("--each-single")], [1, 12]);
}

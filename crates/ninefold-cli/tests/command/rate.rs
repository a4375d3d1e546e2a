use serde_json::json;

use crate::*;

#[test]
fn a_line_is_the_puzzle_its_rating_and_its_level() {
    assert_eq!(run("rate 1....2.44......3", "").stdout, "1....2.44......3 - medium\n");
    let run = run("rate", [WINGED, BLANK, CLASHING, &BLANK[1..]].join("\n"));
    let expected = [
        &format!("{WINGED} 4.2 hard"),
        &format!("{BLANK} multiple"),
        &format!("{CLASHING} none"),
        "unreadable",
    ];
    assert_eq!((run.status, run.lines()), (2, expected.to_vec()));
}

#[test]
fn json_has_numbers_and_no_rating_for_an_unsound_puzzle() {
    let run = run(&format!("rate --format json {AT_WING} {BLANK}"), "");
    let [rated, multiple] = &run.objects()[..] else { panic!() };
    let expected = json!({"status": "unique", "rating": 4.2, "pearl": 4.2, "diamond": 4.2,
        "level": "hard", "technique": "xy-wing", "exact": true});
    assert!(expected.as_object().unwrap().iter().all(|(key, value)| rated[key] == *value));
    assert!((3.0..20.0).contains(&rated["effort"].as_f64().unwrap()));
    assert_eq!(*multiple, json!({"puzzle": BLANK, "status": "multiple", "line": 1}));
    assert_eq!(run.status, 1);
}

#[test]
fn a_time_out_gives_a_bound_and_marks_it() {
    let line = run(&format!("rate --timeout 0.000001 {INKALA}"), "");
    assert!(line.status == 1 && line.stdout.ends_with("+ extreme timeout\n"), "{}", line.stdout);
    let object =
        run(&format!("rate --timeout 0.000001 --format json {INKALA}"), "").objects().remove(0);
    assert_eq!((&object["status"], &object["exact"]), (&json!("timeout"), &json!(false)));
    assert!((7.5..=10.7).contains(&object["rating"].as_f64().unwrap()));
    assert_eq!(object["effort"], Value::Null);
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let input = String::from_iter((0..300).map(|_| shuffled(WINGED, &mut random) + "\n"));
    for command in ["rate", "hint", "explain"] {
        let on = |threads| run(&format!("{command} --format json --threads {threads}"), &input);
        assert!(on(1).lines().len() == 300 && on(1).stdout == on(4).stdout);
    }
}

#[test]
fn people_get_words() {
    let text = run(&format!("rate --format grid {AT_WING}"), "").stdout;
    let words =
        "Level    hard\nRating   4.2 (pearl 4.2, diamond 4.2)\nHardest  XY-wing\nEffort   about";
    assert!(text.contains(words), "{text}");
}

//! f-puzzles JSON, and the links that carry it.

use ninefold::{Cell, Diagonal, Digit, Direction, House, Outside, Puzzle, Rule, Shape};
use ninefold_formats::write::{self, Details};
use ninefold_formats::{Boxes, Cause, InputFormat};
use serde_json::{Value, json};

use crate::*;

/// A blank grid with these members too.
fn file(side: usize, members: Value) -> Value {
    let mut file = json!({"size": side, "grid": vec![vec![json!({}); side]; side]});
    file.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    file
}

fn with_regions(side: usize, region: impl Fn(usize, usize) -> Value) -> Puzzle {
    let row = |row| Vec::from_iter((0..side).map(|column| json!({"region": region(row, column)})));
    only(file(side, json!({"grid": Vec::from_iter((0..side).map(row))})).to_string())
        .puzzle()
        .unwrap()
        .clone()
}

fn rules(members: Value) -> Vec<Rule> {
    only(file(9, members).to_string()).puzzle().unwrap().rules().to_vec()
}

fn warnings(members: Value) -> Vec<String> {
    only(file(9, members).to_string()).warnings().to_vec()
}

fn packed(file: &Value) -> String {
    lz_str::compress_to_base64(&file.to_string()).trim_end_matches('=').to_owned()
}

fn sample() -> Value {
    let mut file = file(
        4,
        json!({
            "title": "Naïve \"one\" 😀", "author": "Zoë", "ruleset": "Cages sum.\nKnights differ.",
            "antiknight": true,
            "killercage": [{"cells": ["R1C1", "R1C2"], "value": "3", "outlineC": "#000000"}],
            "text": [{"cells": ["R2C2"], "value": "7", "size": 0.5, "angle": -90}],
            "solution": [1, 2, 3, 4, 4, 3, 2, 1, 3, 4, 1, 2, 2, 1, 4, 3],
        }),
    );
    file["grid"][0] = json!([
        {"value": 1, "given": true}, {"value": 2}, {"centerPencilMarks": [3, 4], "c": "#A8A8A8"},
        {"givenPencilMarks": [2, 4]},
    ]);
    file
}

#[test]
fn a_record_has_all_that_came_with_the_puzzle() {
    let record = only(sample().to_string());
    let (puzzle, markings) = (record.puzzle().unwrap(), record.markings().unwrap());
    assert_eq!(puzzle.to_string(), "1...............");
    assert_eq!(format!("{:?}", puzzle.allowed(Cell::new(0, 3))), "{2, 4}");
    assert_eq!(markings.entry(Cell::new(0, 1)), Digit::new(2));
    assert_eq!(format!("{:?}", markings.notes(Cell::new(0, 2))), "{3, 4}");
    assert_eq!(record.label(), Some("Naïve \"one\" 😀 by Zoë"));
    assert_eq!(record.prose(), Some("Cages sum.\nKnights differ."));
    assert_eq!(record.stated_solution().unwrap().unwrap()[..5], [1, 2, 3, 4, 4]);
}

#[test]
fn it_is_found_in_every_wrapping() {
    let (file, payload) = (sample(), packed(&sample()));
    let link = format!("https://www.f-puzzles.com/?load={payload}");
    assert!(payload.contains('+') && payload.contains('/'));
    let expected = only(file.to_string());
    for text in [
        serde_json::to_string_pretty(&file).unwrap(),
        file.to_string().replace("[{\"cells", "[\n{\"cells"),
        file.to_string().replace('ë', "\\u00eb").replace('😀', "\\ud83d\\ude00"),
        json!([file]).to_string(),
        json!({"daily": {"puzzle": file}}).to_string(),
        json!({"puzzle": file.to_string()}).to_string(),
        json!({"types": ["killer"], "iss": ".AntiKnight", "fpuzzles": file}).to_string(),
        json!({"puzzle": link, "variant": "killer"}).to_string(),
        format!("id,link\n7,{link}\n"),
        format!("id,puzzle\n7,\"{}\"\n", file.to_string().replace('"', "\"\"")),
        format!("Today:\n[play]({link}==)\n"),
        link.replace('+', " "),
        format!("f-puzzles.com/?load={}", payload.replace('+', "%2B").replace('/', "%2f")),
        format!("https://sudokupad.app/fpuz{payload}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{payload}"),
        format!("fpuz{payload}"),
        payload.clone(),
    ] {
        let record = only(&text);
        assert_eq!(record.puzzle(), expected.puzzle(), "{text}");
        assert_eq!((record.label(), record.prose()), (expected.label(), expected.prose()));
    }
    assert_eq!(records(format!("{file}\n{link}\n{A}\n{link}\n# {link}\n")).len(), 4);
    let as_line = records_with(file.to_string(), ReadOptions::new().format(InputFormat::Line));
    assert_eq!(as_line[0].puzzle(), expected.puzzle());
}

#[test]
fn written_again_it_loses_nothing() {
    let record = only(sample().to_string());
    let mut out = Vec::new();
    write::fpuzzles(&mut out, record.puzzle().unwrap(), &Details::of(&record)).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&out).unwrap(), sample());
}

#[test]
fn a_line_rule_is_written_with_its_twin_drawing() {
    let puzzle = Puzzle::blank(Shape::CLASSIC).with_rule(Rule::Renban(cells("11 12"))).unwrap();
    let mut out = Vec::new();
    write::fpuzzles(&mut out, &puzzle, &Details::new().label("Run")).unwrap();
    let file: Value = serde_json::from_slice(&out).unwrap();
    assert_eq!(file["line"][0]["lines"], file["renban"][0]["lines"]);
    assert_eq!(file["line"][0]["fromConstraint"], "Renban");
    let record = only(&out);
    assert_eq!((record.label(), record.prose(), record.warnings()), (Some("Run"), None, &[][..]));
}

#[test]
fn the_traps_of_the_format_are_avoided() {
    let pair = ["R1C1", "R1C2"];
    let [one, other] = [Cell::new(0, 0), Cell::new(0, 1)];
    let arrow = |shaft| Rule::Arrow { bulb: cells("11 12"), shaft: cells(shaft) };
    for (members, expected) in [
        (
            json!({"arrow": [{"cells": pair, "lines": [["R1C2", "R2C2"], ["R1C1", "R2C1", "R3C1"]]}]}),
            vec![arrow("22"), arrow("21 31")],
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C3", "value": "0"}, {"cell": "R2C0", "value": ""}]}),
            vec![Rule::Sandwich { line: House::Column(2), sum: 0 }],
        ),
        (
            json!({"littlekillersum": [{"cell": "R10C3", "direction": "UL", "value": 7}]}),
            vec![Rule::LittleKiller {
                start: Cell::new(8, 1),
                direction: Direction::UpLeft,
                sum: 7,
            }],
        ),
        (
            json!({"killercage": [{"cells": pair}]}),
            vec![Rule::Cage { cells: cells("11 12"), sum: None }],
        ),
        (
            json!({"xv": [{"cells": pair, "value": "v"}, {"cells": pair}]}),
            vec![Rule::V([one, other])],
        ),
        (
            json!({"whispers": [{"lines": [pair]}]}),
            vec![Rule::Whisper { line: cells("11 12"), gap: 5 }],
        ),
        (json!({"diagonal+": true, "diagonal-": false}), vec![Rule::Diagonal(Diagonal::Rising)]),
        (json!({"nonconsecutive": true}), vec![Rule::NonConsecutive]),
        (
            json!({"nonconsecutive": true, "ratio": [{"cells": pair}]}),
            vec![Rule::NegativeDifference, Rule::Ratio { cells: [one, other], ratio: 2 }],
        ),
        (json!({"successMessage": "Yes", "foglight": pair, "negative": ["foglight"]}), vec![]),
        (json!({"metadata": {"msgcorrect": "Yes", "antiknight": true}}), vec![Rule::AntiKnight]),
        (json!({"cage": [{"value": "antiking: true"}]}), vec![Rule::AntiKing]),
        (json!({"cage": [{"cells": pair, "value": "3"}], "clone": []}), vec![]),
    ] {
        assert_eq!(rules(members), expected);
    }
}

#[test]
fn a_cell_or_the_metadata_may_hold_what_usually_has_its_own_member() {
    let mut file = file(4, json!({"metadata": {"title": "T", "rules": ["One.", "Two."]}}));
    file["grid"][0][0] = json!({"extreme": "Maximum"});
    let record = only(file.to_string());
    assert_eq!(record.puzzle().unwrap().rules(), [Rule::Maximum(Cell::new(0, 0))]);
    assert_eq!((record.label(), record.prose()), (Some("T"), Some("One.\nTwo.")));
}

#[test]
fn only_a_solution_decides_whether_a_closed_region_sum_line_is_a_loop() {
    let read = |line: &str, solution: &str| {
        let line = Vec::from_iter(cells(line).iter().map(Cell::to_string));
        let members = json!({"regionsumline": [{"lines": [line]}], "solution": solution});
        only(file(4, members).to_string()).puzzle().map(|it| it.rules().to_vec())
    };
    let round = "12 13 23 22 12";
    for undecided in ["", "1234341221434321"] {
        assert_eq!(read(round, undecided).unwrap_err().cause(), Cause::Ambiguous);
    }
    // As a loop, 1 + 4 = 3 + 2.
    assert_eq!(read(round, "2134342112434312"), Ok(vec![Rule::RegionSum(cells(round))]));
    // With its ends apart, each of the three stretches totals 5.
    let apart = ["11 12 13 14", "13 14 12 11"].map(|it| Rule::RegionSum(cells(it)));
    assert_eq!(read("11 12 13 14 12 11", "1423324121344312"), Ok(apart.to_vec()));
    // Both readings agree where the line crosses a border at each end.
    assert!(read("12 13 23 12", "").is_ok());
}

#[test]
fn regions_become_the_plainest_shape() {
    let blank = |shape: Result<Shape, _>| Puzzle::blank(shape.unwrap());
    let tall_boxes = with_regions(6, |row, column| json!(5 - (row / 3 * 3 + column / 2)));
    assert_eq!(tall_boxes, blank(Shape::with_boxes(3, 2)));
    assert_eq!(with_regions(6, |row, _| json!(row)), blank(Shape::latin(6)));
    assert_eq!(with_regions(6, |_, _| Value::Null), blank(Shape::latin(6)));
    assert_eq!(with_regions(6, |_, _| json!(-1)), blank(Shape::latin(6)));
    let jigsaw = with_regions(6, |row, column| json!((row + column) % 6));
    assert_eq!(jigsaw.shape(), Shape::latin(6).unwrap());
    assert!(matches!(jigsaw.rules(), [Rule::Jigsaw(regions)] if regions.len() == 6));
    assert_eq!(only(file(9, json!({})).to_string()).puzzle(), Ok(&Puzzle::blank(Shape::CLASSIC)));
}

#[test]
fn what_is_not_understood_is_refused_with_its_cause() {
    let cage = |entry| file(4, json!({"killercage": [entry]})).to_string();
    let payload = packed(&sample());
    for (text, cause) in [
        (file(4, json!({"chess": [{"cells": []}]})).to_string(), "the rule 'chess'"),
        (file(4, json!({"clone": [{"cells": ["R1C1"]}]})).to_string(), "parts of different sizes"),
        (
            file(4, json!({"xsum": [{"cell": "R0C0", "value": 3}]})).to_string(),
            "beside a row or a column",
        ),
        (file(4, json!({"negative": ["foo"]})).to_string(), "the rule 'negative foo'"),
        (file(4, json!({"metadata": {"norowcol": true}})).to_string(), "the flag 'norowcol'"),
        (file(4, json!({"size": 5})).to_string(), "expected 5 rows, found 4"),
        (file(4, json!({})).to_string().replacen("{}", "{\"fog\":1}", 1), "in r1c1, 'fog'"),
        (file(4, json!({})).to_string().replacen("{}", "{\"value\":5}", 1), "from 1 to 4"),
        (
            cage(json!({"cells": ["R1C1"], "value": "<5"})),
            "in item 1 of 'killercage', expected a whole",
        ),
        (cage(json!({"cells": ["R1C5"]})), "r1c5 is outside a 4x4 grid"),
        (cage(json!({"cells": ["R1C1"], "unique": false})), "'unique' is not supported"),
        (format!("https://www.f-puzzles.com/?load={}", &payload[..200]), "cut short"),
        (format!("https://sudokupad.app/scl{payload}"), "(scl) is a drawing"),
        (json!({"grid": A, "odd": [{"cell": "R1C2"}]}).to_string(), "the rule 'odd'"),
        (format!("ctc{payload}"), "(ctc) is a drawing"),
        ("https://sudokupad.app/a1b2c3d4".into(), "only a key on that site"),
        ("https://www.f-puzzles.com/?id=a1b2c3".into(), "only a key on that site"),
    ] {
        let found = only(&text).puzzle().unwrap_err().to_string();
        assert!(found.contains(cause), "{found}");
    }
    for options in [ReadOptions::new().side(9), ReadOptions::new().boxes(Boxes::None)] {
        assert!(records_with(sample().to_string(), options)[0].puzzle().is_err());
    }
}

#[test]
fn only_what_no_rule_accounts_for_is_warned_of() {
    let lines = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let twin = json!([{"lines": [["R1C1", "R1C2"]], "fromConstraint": "Renban"}]);
    let prose = "Normal sudoku rules apply. Each purple line holds consecutive digits. Have fun!";
    for quiet in [
        json!({"renban": lines, "line": twin, "ruleset": prose}),
        json!({"renban": lines, "line": lines}),
        json!({"cage": [{"value": "title: Hidden"}]}),
        json!({"xv": [{"cells": ["R1C1", "R1C2"], "value": "X"}], "ruleset": "Digits by an X sum to 10."}),
    ] {
        assert_eq!(warnings(quiet), [""; 0]);
    }
    for (members, warning) in [
        (json!({"line": twin}), "drawings: 1 line"),
        (json!({"ruleset": prose}), "\"Each purple line holds consecutive digits.\""),
        (json!({"renban": lines, "ruleset": "Red lines are entropic."}), "entropic"),
        (json!({"ruleset": "Anti-knight."}), "Anti-knight"),
        (
            json!({"ratio": [{"cells": ["R1C1", "R1C2"]}], "ruleset": "All dots are given."}),
            "All dots",
        ),
    ] {
        let found = warnings(members);
        assert!(found.len() == 1 && found[0].contains(warning), "{found:?}");
    }
}

#[test]
fn a_twist_on_a_rule_that_is_there_is_not_accounted_for() {
    let (cage, lines) = (
        json!([{"cells": ["R1C1", "R1C2"], "value": "4"}]),
        json!([{"lines": [["R1C1", "R1C2"]]}]),
    );
    let warns = |prose: &str| {
        !warnings(
            json!({"killercage": cage, "difference": [{"cells": ["R2C1", "R2C2"]}], "thermometer": lines, "whispers": lines, "ruleset": prose}),
        )
        .is_empty()
    };
    for prose in [
        "Digits in a cage multiply to its clue.",
        "Digits may repeat in a cage.",
        "Cages do not sum to their totals.",
        "All cages have the same sum.",
        "Digits in cages increase.",
        "Digits decrease along thermometers.",
        "Digits on a whisper line differ by at least 3.",
        "Normal sudoku rules do not apply.",
        "Each 2x2 box contains 1 to 4.",
        "One clue is a lie.",
        "Cage totals do not repeat.",
        "Digits increase toward the bulb.",
        "Digits on the red cells are all the same.",
        "No digit may repeat in the same place in a box.",
        "Every possible dot is given.",
        "No other adjacent cells may be consecutive.",
        "A white dot shows a 1:2 ratio.",
        "It is a torus.",
        "Rules: https://example.org/rules",
        "Some rules apply, for example digits a knight's move apart differ.",
        "Les chiffres ne se répètent pas sur les diagonales.",
        "対角線にも同じ数字は入りません。",
    ] {
        assert!(warns(prose), "{prose}");
    }
    for prose in [
        "Standard killer and thermo rules apply.",
        "Sudoku by Jane Doe. Enjoy this one!",
        "Place 1 to 9 once in each row, column and 3x3 box.",
        "Digits in a cage can't repeat, and add up to the small number.",
        "Neighbouring digits on a green line differ by at least 5.",
        "Thank you to my testers! https://example.org/me",
    ] {
        assert!(!warns(prose), "{prose}");
    }
}

#[test]
fn the_rules_of_the_editors_extensions_are_read_with_their_drawings() {
    let (line, lines) = (cells("11 12 13"), json!([{"lines": [["R1C1", "R1C2", "R1C3"]]}]));
    for (members, expected) in [
        (json!({"modularline": lines}), Rule::Modular { line: line.clone(), modulus: 3 }),
        (json!({"lockout": lines}), Rule::Lockout { line: line.clone(), gap: 4 }),
        (json!({"slowthermometer": lines}), Rule::SlowThermometer(line)),
        (
            json!({"xsum": [{"cell": "R10C2", "value": "7"}]}),
            Rule::XSum { from: Outside::Bottom(1), sum: 7 },
        ),
        (
            json!({"skyscraper": [{"cell": "R3C10", "value": "2"}]}),
            Rule::Skyscraper { from: Outside::Right(2), count: 2 },
        ),
        (json!({"boxindexer": [{"cells": ["R1C2"]}]}), Rule::BoxIndex(Cell::new(0, 1))),
        (
            json!({"clone": [{"cells": ["R1C1"], "cloneCells": ["R5C5"]}]}),
            Rule::Clones([cells("11"), cells("55")]),
        ),
    ] {
        assert_eq!(rules(members), [expected]);
    }
    let diamond_on =
        |cell| json!({"lockout": lines, "rectangle": [{"cells": [cell], "angle": 45}]});
    assert_eq!([diamond_on("R1C3"), diamond_on("R1C2")].map(|it| warnings(it).len()), [0, 1]);
    let clue = json!([{"cell": "R0C1", "value": "5"}]);
    let text = |value| json!({"xsum": clue, "text": [{"cells": ["R0C1"], "value": value}]});
    assert_eq!([text("5"), text("6")].map(|it| warnings(it).len()), [0, 1]);
}

#[test]
fn prose_must_give_a_lines_own_groups_of_digits() {
    let lines = json!([{"lines": [["R1C1", "R1C2", "R1C3"]]}]);
    for (key, prose, is_accounted_for) in [
        (
            "entropicline",
            "Any 3 adjacent cells on a line have one digit from 123, one from 456 and one from 789.",
            true,
        ),
        (
            "entropicline",
            "Any 3 adjacent cells on a line have one digit from 147, one from 258 and one from 369.",
            false,
        ),
        (
            "modularline",
            "Any 3 adjacent cells on a line have a different remainder modulo 3.",
            true,
        ),
        (
            "modularline",
            "Any 4 adjacent cells on a line have a different remainder modulo 4.",
            false,
        ),
    ] {
        assert_eq!(
            warnings(json!({key: lines, "ruleset": prose})).is_empty(),
            is_accounted_for,
            "{prose}"
        );
    }
}

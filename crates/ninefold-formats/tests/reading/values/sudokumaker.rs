//! SudokuMaker's links and JSON.

use ninefold::Outside;

use super::*;

/// A 4x4 with boxes, one given, and these constraints too.
fn maker(constraints: Value) -> Value {
    let mut cells = vec![json!({}); 16];
    cells[..3].clone_from_slice(&[
        json!({"given": true, "value": 1}),
        json!({"value": 2}),
        json!({"candidates": 24}),
    ]);
    let boxes = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    let all = [&[json!({"type": 0}), boxes], &constraints.as_array().unwrap()[..]].concat();
    let puzzle = json!({"type": "sudoku", "size": 4, "cells": cells, "constraints": all});
    json!({"formatVersion": "1.5.0", "puzzle": puzzle})
}

fn maker_link(file: &Value) -> String {
    let packed = lz_str::compress_to_encoded_uri_component(&file.to_string());
    format!("https://sudokumaker.app/?puzzle={packed}")
}

#[test]
fn a_sudokumaker_record_has_all_that_came_with_the_puzzle() {
    let mut file = maker(json!([{"type": 13}, {"type": 2000, "lines": [[{"x": 0, "y": 0}]]}]));
    file["puzzle"]["name"] = "One".into();
    file["puzzle"]["comment"] = "Knights differ.".into();
    for text in [maker_link(&file), file.to_string(), serde_json::to_string_pretty(&file).unwrap()]
    {
        let record = only(&text);
        assert_eq!(record.puzzle(), Ok(&with(puzzle("2x2:1o"), [Rule::AntiKnight])));
        assert_eq!((record.label(), record.prose()), (Some("One"), Some("Knights differ.")));
        assert_eq!(record.warnings(), ["no rule accounts for these drawings: 1 line"]);
        let markings = record.markings().unwrap();
        assert_eq!(markings.entry(Cell::new(0, 1)), Digit::new(2));
        assert_eq!(format!("{:?}", markings.notes(Cell::new(0, 2))), "{3, 4}");
    }
    assert_refused(&maker_link(&file)[..200], Cause::Damaged, "SudokuMaker link is damaged");
    file["puzzle"]["minDigit"] = 0.into();
    assert_refused(&maker_link(&file), Cause::Unsupported, "the digits 0 to 4");
}

#[test]
fn sudokumakers_constraints_become_rules() {
    let pair = |text| cells(text).try_into().unwrap();
    let start = Cell::new(0, 1);
    for (constraint, expected) in [
        (json!({"type": 11}), vec![Rule::Diagonal(Diagonal::Rising)]),
        (json!({"type": 102, "cells": [1]}), vec![Rule::Maximum(start)]),
        (
            json!({"type": 200, "clues": [{"value": 1, "edge": 9}], "negative": [1]}),
            vec![
                Rule::Difference { cells: pair("21 22"), difference: 1 },
                Rule::NegativeDifference,
            ],
        ),
        (json!({"type": 202, "clues": [{"value": 5, "edge": 5}]}), vec![Rule::V(pair("12 22"))]),
        (json!({"type": 300, "thermometers": [[1, 4]]}), vec![Rule::Thermometer(cells("12 21"))]),
        (
            json!({"type": 301, "cages": [{"cells": [0, 1], "value": 0}]}),
            vec![Rule::Cage { cells: cells("11 12"), sum: None }],
        ),
        (
            json!({"type": 303, "clues": [{"corner": 7, "digits": [3]}]}),
            vec![Rule::Quadruple { top_left: start, digits: Vec::from_iter(Digit::new(3)) }],
        ),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [1], "arrows": [[1, 2, 3]]}]}),
            vec![Rule::Arrow { bulb: cells("12"), shaft: cells("13 14") }],
        ),
        (
            json!({"type": 500, "clues": [{"value": 3, "outerCell": 3, "diagonal": 1}]}),
            vec![Rule::LittleKiller { start, direction: Direction::DownLeft, sum: 3 }],
        ),
        (
            json!({"type": 501, "clues": [{"value": 0, "outerCell": 17}]}),
            vec![Rule::Sandwich { line: House::Row(1), sum: 0 }],
        ),
        (
            json!({"type": 300, "slow": true, "thermometers": [[0, 1]]}),
            vec![Rule::SlowThermometer(cells("11 12"))],
        ),
        (json!({"type": 302, "groups": [[0, 6]]}), vec![Rule::Clones([cells("11"), cells("23")])]),
        (
            json!({"type": 406, "lines": [[0, 1]], "groups": [2, 12, 16]}),
            vec![Rule::Entropic(cells("11 12"))],
        ),
        (
            json!({"type": 406, "lines": [[0, 1]], "groups": [10, 20]}),
            vec![Rule::Modular { line: cells("11 12"), modulus: 2 }],
        ),
        (json!({"type": 409, "lines": [[0, 1, 2]]}), vec![Rule::DoubleArrow(cells("11 12 13"))]),
        (
            json!({"type": 502, "clues": [{"value": 5, "outerCell": 17}]}),
            vec![Rule::XSum { from: Outside::Right(1), sum: 5 }],
        ),
        (
            json!({"type": 503, "clues": [{"value": 2, "outerCell": 1}]}),
            vec![Rule::Skyscraper { from: Outside::Top(0), count: 2 }],
        ),
        (
            json!({"type": 504, "clues": [{"value": 3, "outerCell": 34}]}),
            vec![Rule::NumberedRoom { from: Outside::Bottom(3), digit: 3 }],
        ),
        (json!({"type": 600, "cells": [1]}), vec![Rule::RowIndex(start)]),
        (json!({"type": 601, "cells": [1]}), vec![Rule::ColumnIndex(start)]),
        (json!({"type": 16, "groups": [6, 24], "disabled": true}), vec![]),
        (json!({"type": 503, "clues": []}), vec![]),
        (json!({"type": 4000, "cells": [0]}), vec![]),
    ] {
        let file = maker(json!([constraint]));
        assert_eq!(puzzle(&maker_link(&file)).rules(), expected);
        assert_eq!(only(file.to_string()).puzzle().unwrap().rules(), expected);
    }
    use Cause::*;
    for (constraint, cause, words) in [
        (json!({"type": 405, "lines": [[0, 1]]}), Unsupported, "'sequence lines'"),
        (
            json!({"type": 406, "lines": [[0, 1]], "groups": [6, 24]}),
            Unsupported,
            "neither entropic",
        ),
        (json!({"type": 407, "lines": [[0, 1]]}), Ambiguous, "least difference"),
        (json!({"type": 202, "clues": [], "negative": [5]}), Unsupported, "'negative XV'"),
        (json!({"type": 1000, "definition": {"name": "Ropes"}}), Unsupported, "'Ropes'"),
        (json!({"type": 777}), Unexplained, "type 777"),
        (json!({"type": 13, "wraps": true}), Unexplained, "'wraps'"),
        (json!({"type": 13, "solverIgnored": true}), Ambiguous, "'anti-knight'"),
        (json!({"type": 201, "clues": [{"edge": 0}]}), Damaged, "an edge between two cells"),
    ] {
        assert_refused(&maker_link(&maker(json!([constraint]))), cause, words);
    }
}

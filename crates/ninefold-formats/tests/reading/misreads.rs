//! Variants that would be other puzzles if a part of them were passed over.

use ninefold::{Puzzle, Rule, Shape};
use ninefold_formats::write;

use crate::*;

#[track_caller]
fn assert_refused(input: &str, cause: &str) {
    let found = read(input).pop().unwrap_or_default();
    assert!(found.contains(cause), "{input}: {found}");
}

fn fpuzzles(members: &str) -> String {
    format!(r#"{{"size":4,"grid":[{}],{members}}}"#, ["[{},{},{},{}]"; 4].join(","))
}

#[test]
fn a_puzzle_split_over_fields_is_refused() {
    for input in [
        format!("puzzle,rules\n{A},.AntiKnight"),
        format!("puzzle,rules\n{A},\n{B},\n{A},.AntiKnight"),
        format!("puzzle,rules\n{},.AntiKnight", &A[1..]),
        format!(r#"{{"puzzle":"{A_SOLVED}","iss":".AntiKnight"}}"#),
        format!("{A},.AntiKnight"),
        format!("{A},https://example.org/?q=.AntiKnight"),
        "puzzle,rules\n.~R1C1_1,.AntiKnight".to_owned(),
        format!(r#"{{"puzzle":"{A}","iss":".AntiKnight"}}"#),
        format!(r#"{{"puzzle":"{A}","rules":".X~R1C2~R1C3"}}"#),
        format!(r#"{{"puzzle":"{A}","extra":[".X~R1C2~R1C3"]}}"#),
        format!(r#"{{"puzzle":"1...............","fpuzzles":{}}}"#, fpuzzles(r#""antiking":true"#)),
    ] {
        assert_refused(&input, "another field");
    }
}

#[test]
fn its_own_givens_or_solution_may_stand_beside_a_variant() {
    let text = ".Shape~4x4.~R1C1_1.Thermo~R1C1~R1C2";
    for digits in ["1000000000000000", "1234341221434321"] {
        for input in [
            format!("puzzle,rules\n{digits},{text}"),
            format!(r#"{{"puzzle":"{digits}","iss":"{text}"}}"#),
        ] {
            assert_eq!(only(&input).puzzle(), only(text).puzzle(), "{input}");
        }
    }
}

#[test]
fn the_rest_of_iss_text_is_no_label() {
    for gap in [",", ";", "|", "\t", " ", ", "] {
        for (text, tail) in [
            (".Shape~4x4.Cage~3~R1C1", "R1C2"),
            (".Thermo~R1C1", "R1C2~R1C3"),
            (".~R1C1_1", "R1C2_2"),
            (".Quad~R1C1~1", "2"),
            ("https://example.org/?q=.Thermo~R1C1", "R1C2"),
        ] {
            assert_refused(&format!("{text}{gap}{tail}"), "belongs to no ISS item");
            assert_refused(&format!("puzzle,label\n{text}{gap}{tail},x"), "belongs to no ISS item");
        }
    }
    assert_refused(".Shape~4x4.Thermo~R1C1~R1C2, .AntiKnight", "remove the comma");
    let labelled = only(".AntiKnight,Race ~20min");
    assert_eq!((labelled.puzzle().is_ok(), labelled.label()), (true, Some("Race ~20min")));
}

#[test]
fn fpuzzles_members_that_would_be_lost_are_refused() {
    let twice = r#""thermometer":[{"lines":[["R1C1","R1C2"]]}],"thermometer":[]"#;
    for (members, cause) in [
        (r#""quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"value":"1"}]"#, "'value' is not"),
        (r#""killercage":[{"cells":["R1C1"],"values":[1]}]"#, "'values' is not"),
        (r#""sandwichsum":[{"cell":"R0C1","values":[2]}]"#, "'values' is not"),
        (r#""odd":[{"cell":"R1C1","cells":["R1C2"]}]"#, "'cells' is not"),
        (twice, "'thermometer' appears twice"),
        (r#""antiknight":"true""#, "found the text 'true'"),
        (r#""antiKnight":true"#, "did you mean 'antiknight'?"),
    ] {
        assert_refused(&fpuzzles(members), cause);
        assert_refused(&lz_str::compress_to_base64(&fpuzzles(members)), cause);
    }
    let sound = fpuzzles(r#""title":"\":{","odd":[{"cell":"R1C1","cells":[],"value":""}]"#);
    let list = records(format!("[{},{sound}]", fpuzzles(twice)));
    assert_eq!(Vec::from_iter(list.iter().map(|it| it.puzzle().is_ok())), [false, true]);
}

#[test]
fn a_slip_gets_advice() {
    assert_refused(".thermo~R1C1~R1C2", "did you mean 'Thermo'?");
    assert_refused(".antiknight", "did you mean 'AntiKnight'?");
    assert_refused("https://tinyurl.com/abc\n", "key on a server");
    assert_eq!(read(format!("https://tinyurl.com/abc\n{A}\n")), [A]);
}

#[test]
fn a_between_line_without_inner_cells_is_not_written_as_iss() {
    let puzzle = Puzzle::blank(Shape::CLASSIC).with_rule(Rule::Between(cells("11 12"))).unwrap();
    let mut out = Vec::new();
    write::iss(&mut out, &puzzle).unwrap();
    assert_eq!(out.trim_ascii_end(), b".Shape~9x9");
}

//! Inputs that would be other puzzles if a part of them were passed over.

use ninefold::{Puzzle, Rule, Shape};
use ninefold_formats::write::{self, Details};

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
    write::iss(&mut out, &puzzle, &Details::new()).unwrap();
    assert_eq!(out.trim_ascii_end(), b".Shape~9x9");
}

#[test]
fn a_broken_row_above_a_tables_first_keeps_its_place() {
    for header in ["puzzle,name\n", ""] {
        for tail in ["", ",b"] {
            let read = read(format!("{header}{}{tail}\n{B},c\n", &A[1..]));
            assert!(read.len() == 2 && read[0].contains("found 80") && read[1] == B, "{read:?}");
        }
    }
}

#[test]
fn values_may_follow_each_other_on_a_line() {
    for gap in [", ", "\t", "; "] {
        assert_eq!(read(format!("[\"{A}\"]{gap}[\"{B}\"]")), [A, B]);
        assert_eq!(read(format!("{{\"puzzle\":\"{A}\"}}{gap}{{\"puzzle\":\"{B}\"}}")), [A, B]);
    }
}

#[test]
fn a_rule_that_is_named_beside_plain_digits_is_not_dropped() {
    let regions = format!("\"regions\":\"{}\"", "111222333".repeat(9));
    for member in [&regions, "\"diagonal\":\"true\""] {
        assert_refused(&format!("{{\"puzzle\":\"{A}\",{member}}}"), "has the rule");
    }
    for query in ["variant=diagonal", "antiknight=1", "diagonal=True"] {
        assert_refused(&format!("https://example.com/play?bd={A}&{query}"), "has the rule");
    }
    let table =
        read(format!("puzzle,mode,variant\n{A},daily,classic\n{B},daily,diagonal\n{A},,\n"));
    assert!(table[0] == A && table[1].contains("'diagonal'") && table[2] == A, "{table:?}");
    for member in ["\"region\":\"Wales\"", "\"diagonal\":\"false\"", "\"diagonal\":0"] {
        assert_eq!(read(format!("{{\"puzzle\":\"{A}\",{member}}}")), [A]);
    }
}

#[test]
fn two_numbers_state_the_boxes() {
    let boxes = |stated: &str| {
        let record = only(format!("{{\"puzzle\":\"1{}\",\"boxes\":{stated}}}", ".".repeat(35)));
        record.puzzle().unwrap().shape().boxes()
    };
    assert_eq!(["\"3X2\"", "\"3 × 2\"", "[3,2]"].map(boxes), [Some((3, 2)); 3]);
    assert_eq!(["6", "\"standard\"", "\"\""].map(boxes), [Some((2, 3)); 3]);
    assert_eq!(boxes("\"None\""), None);
}

#[test]
fn ordinary_neighbours_of_a_puzzle_are_no_rule_and_no_record() {
    let members = [
        r#""region":"us-east-1""#,
        r#""regionSize":3"#,
        r#""hyperlink":"https://example.com/p/12""#,
        r#""type":"Magictour""#,
        r#""entries":[[0,2,4,1],[0,3,6,2],[1,1,7,3]]"#,
    ];
    for member in members {
        assert_eq!(read(format!("{{\"puzzle\":\"{A}\",{member}}}")), [A], "{member}");
    }
    for tail in ["#regions", "&antialias=1", "&region=1"] {
        assert_eq!(read(format!("https://example.com/?p={A}{tail}")), [A], "{tail}");
    }
    for title in ["Generated 2024-03-15T12:30:45.123Z", "Export 1710505845123", &"_".repeat(60)] {
        assert_eq!(read(format!("{title}\nid,puzzle\n1,{A}\n")), [A], "{title}");
    }
    assert_eq!(
        read(format!("{{\"puzzle\":\"{A}\"}}\t{{\"rating\":3}}\n[\"{B}\"];['easy']")),
        [A, B]
    );
}

#[test]
fn ragged_entries_and_solutions_are_not_passed_over() {
    let with = |key| {
        format!(
            "{{\"puzzle\":\"...3.4....2.2...\",\"{key}\":[[1,2,4,3],[3,4,1],[4,3,2,1],[2,1,3,4]]}}"
        )
    };
    assert_refused(&with("entries"), "in the entries, expected 4 cells in row 2, found 3");
    assert!(only(with("solution")).stated_solution().unwrap().is_err());
}

#[test]
fn a_line_of_another_size_says_so() {
    let read = read(format!("{A}\n...3.4....2.2...\n"));
    assert!(read[1].ends_with("found 16; an input holds one size, so give each size its own"));
}

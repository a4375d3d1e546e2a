//! The text of the Interactive Sudoku Solver.

use ninefold::{Cell, Direction, House, Rule, Shape};
use ninefold_formats::InputFormat;

use crate::*;

const TEXT: &str = ".Shape~4x4.~R1C1_1.Cage~5~R2C1~R2C2.AntiKnight";

fn rules(text: &str) -> Vec<Rule> {
    only(text).puzzle().unwrap().rules().to_vec()
}

#[test]
fn it_is_found_in_every_wrapping() {
    let expected = only(TEXT);
    assert_eq!(expected.puzzle().unwrap().to_string(), "1...............");
    for text in [
        " .Cage~5~r2c1~r2c2 .AntiKnight\t.~R1C1_1 .Shape~4x4 ".to_owned(),
        format!("Killers\n{TEXT}\n"),
        format!("name;rules\nfirst;{TEXT}\n"),
        format!("puzzle,iss\n1...............,{TEXT}\n"),
        format!("[\"{TEXT}\"]"),
        format!("{{\"iss\": \"{TEXT}\", \"fpuzzles\": null}}"),
        format!(
            "https://sigh.github.io/Interactive-Sudoku-Solver/?q={}&x=1",
            TEXT.replace('~', "%7E")
        ),
    ] {
        assert_eq!(only(&text).puzzle(), expected.puzzle(), "{text}");
    }
    assert_eq!(only(format!("{TEXT} - easy")).label(), Some("- easy"));
    assert_eq!(read(format!("{A}\n{TEXT}\nwhat?\n{B}\n")).len(), 4);
}

#[test]
fn the_traps_of_the_format_are_avoided() {
    let little_killer = |row, column, direction| {
        vec![Rule::LittleKiller { start: Cell::new(row, column), direction, sum: 9 }]
    };
    let sign = |pair| Rule::GreaterThan(cells(pair).try_into().unwrap());
    for (text, expected) in [
        (".LittleKiller~9~R1C1", little_killer(0, 0, Direction::DownRight)),
        (".LittleKiller~9~R1C9", little_killer(0, 8, Direction::DownLeft)),
        (".LittleKiller~9~R3C9", little_killer(2, 8, Direction::UpLeft)),
        (".LittleKiller~9~R9C3", little_killer(8, 2, Direction::UpRight)),
        (".GreaterThan~R2C2~R1C2~R2C1", vec![sign("22 12"), sign("22 21")]),
        (
            ".PillArrow~2~R1C2~R1C1~R2C1",
            vec![Rule::Arrow { bulb: cells("11 12"), shaft: cells("21") }],
        ),
        (".Cage~0~R1C1~R2C2", vec![Rule::Cage { cells: cells("11 22"), sum: None }]),
        (".Sum~4~R1C1~R5C5", vec![Rule::Sum { cells: cells("11 55"), sum: 4 }]),
        (".Shape~16x16.Thermo~RgCb", vec![Rule::Thermometer(vec![Cell::new(15, 10)])]),
        (".Shape~12x12.Sandwich~0~C11", vec![Rule::Sandwich { line: House::Column(10), sum: 0 }]),
        (".Shape~6x6.Windoku", vec![Rule::ExtraRegion(cells("22 23 24 32 33 34"))]),
        ("..Cage~3~R1C1", vec![Rule::Cage { cells: cells("11"), sum: Some(3) }]),
        (".Shape~4x4.Windoku", vec![Rule::ExtraRegion(cells("22 23 32 33"))]),
        (".StrictKropki", vec![Rule::NegativeDifference, Rule::NegativeRatio]),
    ] {
        assert_eq!(rules(text), expected, "{text}");
    }
    assert_eq!(rules(".Windoku").len(), 4);
}

#[test]
fn the_last_clue_in_a_place_counts() {
    for (first, last) in [
        (".Quad~R1C2~1", ".Quad~R1C2~2"),
        (".Sandwich~0~R1", ".Sandwich~5~R1"),
        (".LittleKiller~9~R3C1", ".LittleKiller~20~R3C1"),
    ] {
        assert_eq!(rules(&format!("{first}{last}")), rules(last));
    }
    assert_eq!(rules(".Sandwich~0~R1.Sandwich~5~C1").len(), 2);
}

#[test]
fn an_older_jigsaw_repeats_the_size() {
    let text = ".Shape~4x4.NoBoxes.Jigsaw~0000112211223333";
    assert_eq!(only(text.replace("Jigsaw", "Jigsaw~4x4")).puzzle(), only(text).puzzle());
    assert!(only(text.replace("Jigsaw", "Jigsaw~6x6")).puzzle().is_err());
}

#[test]
fn only_no_boxes_removes_the_boxes() {
    let shape = |text: &str| only(text).puzzle().unwrap().shape();
    let jigsaw = ".Shape~4x4.Jigsaw~aaabcabbccdbcddd";
    assert_eq!(shape(jigsaw), Shape::new(4).unwrap());
    assert_eq!(shape(&format!("{jigsaw}.NoBoxes")), Shape::latin(4).unwrap());
    assert_eq!(rules(".Shape~4x4.NoBoxes.Jigsaw~0000111122223333"), []);
}

#[test]
fn what_is_not_understood_is_refused_with_its_cause() {
    for (text, cause) in [
        (".AntiKnight.Skyscraper~C8~3~2", "the rule 'Skyscraper'"),
        (".Or.Cage~3~R1C1.Cage~4~R1C1.End", "the rule 'Or'"),
        (".Entropy", "the rule 'Entropy'"),
        (".Shape~9x9~0-8", "the argument '0-8' is not supported"),
        (".Shape~6x9", "square grid"),
        (".Cage~10~R1C1~R1C10", "in '.Cage~10~R1C1~R1C10', expected a cell"),
        (".Cage~10~R1C1 ~R1C2", "belongs to no ISS item"),
        (".Thermo~R1C1 R1C2", "belongs to no ISS item"),
        (".~R1C1_10", "a digit from 1 to 9"),
        (".WhiteDot~R1C1~R3C3", "shares no edge"),
        (".Shape~4x4.NoBoxes.Jigsaw~0000011122223333", "has 5 cells, not 4"),
    ] {
        let found = only(text).puzzle().unwrap_err().to_string();
        assert!(found.contains(cause), "{found}");
    }
    let beside_givens = read(format!("{A}\n{A}\n{A} .AntiKnight\n"));
    assert!(beside_givens[2].contains("one in two forms"), "{beside_givens:?}");
}

#[test]
fn a_puzzle_over_several_lines_is_not_split_silently() {
    let lines = ".Shape~4x4\n.~R1C1_1\n.Cage~5~R2C1~R2C2\n.AntiKnight\n";
    let setting = |record: &Record| record.puzzle().err().and_then(|it| it.setting());
    assert!(records(lines).iter().all(|it| setting(it) == Some(ninefold_formats::Setting::Format)));
    let apart = records_with(lines, ReadOptions::new().format(InputFormat::Line));
    assert!(apart.iter().all(|it| it.puzzle().is_ok()));
    assert!(records(format!("{TEXT}\n{TEXT}\n")).iter().all(|it| it.puzzle().is_ok()));

    let broken = lines.replace("~R2C2", "\n  ~R2C2 # a cage");
    let options = ReadOptions::new().format(InputFormat::Iss);
    assert!(records_with("................", options.clone())[0].puzzle().is_err());
    let joined = records_with(format!("# two\n{lines}\n{broken}"), options);
    assert_eq!(Vec::from_iter(joined.iter().map(Record::line)), [2, 7]);
    assert!(joined.iter().all(|record| record.puzzle() == only(TEXT).puzzle()));
}

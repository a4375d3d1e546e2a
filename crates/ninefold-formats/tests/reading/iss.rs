//! The text of the Interactive Sudoku Solver.

use ninefold::{Automaton, Cell, Direction, House, Puzzle, Rule, Shape};
use ninefold_formats::{InputFormat, to_text};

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

/// The counts are those of ISS itself.
#[test]
fn each_item_leaves_the_4x4_grids_that_it_does_in_iss() {
    let count = |text: &str| only(text).puzzle().unwrap().solutions().count();
    for (items, expected) in [
        (".Skyscraper~C2~3~2", 36),
        (".XSum~R1~5~.XSum~R1~6~", 48),
        (".NumberedRoom~R1~~2", 48),
        (".SameValues~2~R1C1~R1C2~R3C3~R3C4", 96),
        (".Indexing~R~R1C2~R2C2.Indexing~C~R3C1", 57),
        (".Modular~3~R1C1~R2C3~R3C2~R4C4", 4),
        (".Zipper~R1C1~R2C3~R3C2~R4C4", 176),
        (".Lockout~0~R1C1~R2C3", 144),
        (".Lockout~2~R1C1~R2C3~R3C2", 12),
        (".DoubleArrow~R1C1~R2C3~R1C1", 24),
        (".SumLine~4~R1C1~R2C3~R3C2~LOOP", 60),
        (".SumLine~4~R1C1~R2C3~R3C2~R1C1", 60),
        (".Lunchbox~2~R1C1~R2C3~R3C2", 12),
        (".CountingCircles~R1C1~R2C3~R3C2", 30),
        (".Cage~7~R1C1~R2C3~R1C1", 24),
        (".Pair~Oj~_Jo's%20(up)~R1C1~R2C3~_x~R3C2~R4C4~~R1C2~R1C3", 17),
        (".Pair~-_A~R1C1~R2C3~R3C2", 144),
        (".Binary~-_A~~R1C1~R2C3~R3C2", 153),
        (".PairX~MGD~_~R4C2~R1C4", 108),
        (".NFA~SMz5TnJzHIgA~_~R1C1~R2C3~R3C2", 12),
        (".NFA~RKUmYA~_~R1C1~R2C3", 48),
        (".NFA~SQz8pweTg44MQQA~_n~R1C1~R2C3~-~R3C2~R4C4", 46),
        (".NFA~BSY-M5lIlOmIpk8NamQlQDc2QA~_x~R1C2~R3C2~-~R4C1~R3C3~R1C4", 72),
        (".NFA~~_~R1C1", 0),
        (".Regex~MT8yKz8=~R1C1~R2C3", 48),
    ] {
        let text = format!(".Shape~4x4{items}");
        let written = to_text(only(&text).puzzle().unwrap()).unwrap();
        assert_eq!([count(&text), count(&written)], [expected; 2], "{text} as {written}");
    }
}

#[test]
fn a_pair_rule_keeps_its_name_unless_it_means_a_named_rule() {
    let text = ".Shape~4x4.Pair~Oj~_Jo's%20(up)%2E~R1C1~R2C3~~R3C2~R4C4";
    let [Rule::Pairs { relation, .. }, _] = &rules(text)[..] else { panic!() };
    assert_eq!(relation.name(), "Jo's (up).");
    let written = to_text(only(text).puzzle().unwrap()).unwrap();
    assert_eq!((written.matches(".Pair").count(), rules(&written)), (1, rules(text)));

    assert_eq!(rules(".Pair~_3_8H_wH8AHwAE~_~R1C1~R1C2"), [Rule::SlowThermometer(cells("11 12"))]);
    assert_eq!(rules(".PairX~8H_xf8H_xf8H_B~_~R1C1~R1C2"), [Rule::Nabner(cells("11 12"))]);
    assert_eq!(
        rules(".Shape~4x4.Regex~MjEuLnwuMi4ufC4zMi58LjQuMg~R1C1~R1C2~R2C1~R2C2"),
        [Rule::BoxIndex(Cell::new(0, 1))]
    );
    let triple = ".Pair~EAEBEAAQAAAAE~_~R1C1~R1C2";
    assert_eq!(
        rules(triple),
        [Rule::Ratio { cells: cells("11 12").try_into().unwrap(), ratio: 3 }]
    );
    assert!(matches!(rules(&format!("{triple}.StrictKropki"))[0], Rule::Pairs { .. }));
}

#[test]
fn many_large_automata_are_refused_before_all_are_built() {
    let record = only(".Regex~KC4_KXsyMDB9~R1C1~R1C2".repeat(2000));
    assert!(record.puzzle().unwrap_err().to_string().contains("2 million moves"));
}

#[test]
fn an_automaton_that_a_key_cannot_hold_is_not_written() {
    let next = |&state: &u32, _| 0..if state == 0 { 4000 } else { 0 };
    let automaton = Automaton::new(Shape::CLASSIC, [0], next, |_| true).unwrap();
    let puzzle =
        Puzzle::blank(Shape::CLASSIC).with_rule(Rule::Automaton { line: cells("11"), automaton });
    assert!(to_text(&puzzle.unwrap()).is_err());
}

#[test]
fn what_is_not_understood_is_refused_with_its_cause() {
    for (text, cause) in [
        (".AntiKnight.FullRank~C8~3~2", "the rule 'FullRank'"),
        (".~VA1_3.Var~A~x~2", "the rule 'Var'"),
        (".ChaosConstruction.NoBoxes", "the rule 'ChaosConstruction'"),
        (".SameValues~2~R1C1~R2C2~R3C3", "3 cells do not make 2 sets"),
        (".SameValues~0~R1C1", "do not make 0 sets"),
        (".Skyscrapers~R1~3", "did you mean 'Skyscraper'?"),
        (".Skyscraper~R1", "no number for either end"),
        (".Regex~1.*2~R1C1~R1C2", "not text in base64"),
        (".Indexing~B~R1C1", "expected R or C"),
        (".Skyscraper~R1~300~", "too large"),
        (".Shape~4x4.Pair~OjAAB~_~R1C1~R2C3", "for a larger grid"),
        (".Pair~O!j~_~R1C1~R2C3", "table of pairs is damaged"),
        (".Pair~Oj~_name", "there are no cells"),
        (".NFA~SMz5TnJz~_~R1C1", "automaton is damaged"),
        (".NFA~SMz5TnJzHIgA~_~R1C1~-", "a segment has no cells"),
        (".Regex~KDEy~R1C1", "cannot be read at character 1"),
        (".Regex~KC57OTl9KXs5OX0~R1C1", "4,096 states"),
        (".Or.Cage~3~R1C1.Cage~4~R1C1.End", "the rule 'Or'"),
        (".Entropy", "the rule 'Entropy'"),
        (".Shape~9x9~0-8", "other ranges are not supported"),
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

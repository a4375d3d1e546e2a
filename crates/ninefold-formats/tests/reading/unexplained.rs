//! What stands beside a puzzle is a part of it, or decoration, or is named in a message.

use ninefold::Status;
use ninefold_formats::{Cause, Setting};

use crate::*;

const JIGSAW: &str =
    "....65.2.765...93159.38164...947.51..7.....8..58.374...37816.54826...173.1.75....";
const MAP: &str =
    "001112233001122333004112233004112553044422553644475558647775588677777888666666888";
const BLANK: &str =
    ".................................................................................";

/// The header's names for a grid with a column for each cell.
fn names(prefix: &str) -> String {
    (0..81).map(|nth| format!("{prefix}{nth},")).collect()
}

fn fields(puzzle: &str) -> String {
    grid(puzzle, "#,", "0").replace('\n', "")
}

#[test]
fn a_map_of_regions_makes_a_jigsaw_wherever_it_stands() {
    let letters = String::from_iter(MAP.bytes().map(|it| char::from(it - b'0' + b'A')));
    let array = |text: &str| format!("[{}]", grid(text, "[#,#,#,#,#,#,#,#,#],", "0"));
    for text in [
        bare(JIGSAW) + &bare(MAP),
        format!("{}\n{}", bare(MAP), bare(JIGSAW)),
        format!("{}\nRegions:\n{}", bare(JIGSAW), bare(&letters)),
        format!("{JIGSAW}{MAP}"),
        format!("{JIGSAW} {letters}"),
        format!("{MAP} {JIGSAW}"),
        format!("{JIGSAW}\n{MAP}\n"),
        format!("puzzle,regions\n{JIGSAW},{MAP}"),
        format!("{}{}\n{}{}", names("region"), names("c"), fields(MAP), fields(JIGSAW))
            .replace(",\n", "\n")
            .trim_end_matches(',')
            .into(),
        format!("[Puzzle]\n{}[Layout]\n{}", bare(JIGSAW), bare(MAP)),
        format!("{{\"puzzle\": \"{JIGSAW}\", \"regions\": {}}}", array(MAP)),
        format!("board = {}\nareas = {}", array(JIGSAW), array(MAP)),
    ] {
        let record = only(&text);
        let puzzle = record.puzzle().unwrap();
        assert!(puzzle.is_variant() && puzzle.solve().status() == Status::Unique, "{text}");
    }
    let found = read(format!("{A}\n{JIGSAW}\n{MAP}\n{B}\n{MAP}"));
    assert!(found[..3] == [A, JIGSAW, B] && found[3].contains("map of regions"), "{found:?}");
}

#[test]
fn a_puzzle_that_may_lack_its_rules_gets_no_verdict() {
    let dots = grid(&"012000102".repeat(9), "# # # # # # # # #", "0");
    for rules in [
        "cage(9,[(1,1),(1,2),(1,3)]).\ncage(11,[(1,4),(1,5)]).\n",
        "9;0,0;0,1;0,2\n11;0,3;0,4\n16;0,5;0,6\n",
        "Cages:\n9 = r1c1 r1c2\n",
        "12 1 2 3 4\n7 5 6\n3 7 8\n",
        "Killer Sudoku\n",
        &dots,
    ] {
        for puzzle in [bare(BLANK), format!("{BLANK}\n")] {
            for text in [
                format!("{puzzle}{rules}"),
                format!("{puzzle}\n{rules}"),
                format!("{rules}\n{puzzle}"),
            ] {
                let records = records(&text);
                let causes =
                    Vec::from_iter(records.iter().map(|it| it.puzzle().err().map(|it| it.cause())));
                assert!(
                    causes.contains(&Some(Cause::Unexplained)) && !causes.contains(&None),
                    "{text}\n{:?}",
                    described(records)
                );
            }
        }
    }
    for text in [
        format!("{BLANK} 3:r1c1 r1c2 7:r1c3 r1c4"),
        format!("{{\"puzzle\": \"{BLANK}\", \"sums\": [[3,0,1],[7,2,3],[9,4,5],[8,6,7]]}}"),
        format!("puzzle,category\n{BLANK},Killer"),
        format!("title,puzzle\nKiller 12,{BLANK}"),
        format!("{{\"title\": \"Anti-knight\", \"puzzle\": \"{BLANK}\"}}"),
        format!("{{\"easy\": \"{BLANK}\", \"sums\": \"r1c1 r1c2 = 12; r1c3 r1c4 = 5\"}}"),
        format!("[Puzzle]\n{}[Notes]\ncage 12 = r1c1 r1c2\n", bare(BLANK)),
        format!(
            "{{\"puzzle\": \"{BLANK}\", \"rules\": \"Auf beiden Hauptschrägen kommt jede Ziffer einmal vor.\"}}"
        ),
    ] {
        assert_eq!(only(&text).puzzle().unwrap_err().cause(), Cause::Unexplained, "{text}");
    }
}

#[test]
fn a_sound_puzzle_keeps_its_verdict_and_the_rest_is_named() {
    let found = read(format!("{}\n9;0,0;0,1;0,2\n11;0,3;0,4\n16;0,5;0,6\n", bare(A)));
    assert!(found.len() == 2 && found[0] == A && found[1].starts_with("11: "), "{found:?}");
    assert_eq!(read(format!("Puzzle 12, 2024-03-01 12:30\n{}Rated 7.1\n", bare(BLANK))), [BLANK]);
}

#[test]
fn a_rule_that_is_named_is_refused_even_beside_a_sound_puzzle() {
    let prose = "Normal sudoku rules apply. Digits may not repeat on either diagonal.";
    for text in [
        format!("puzzle,cages\n{A},3:r1c1 r1c2"),
        format!("puzzle,cages\n{A},{}", "112233445".repeat(9)),
        format!("<opensudoku><game data='{A}' variant='killer'/></opensudoku>"),
        format!("puzzle,diagonal\n{B},0\n{A},true"),
        format!("{{\"puzzle\": \"{A}\", \"rules\": \"{prose}\"}}"),
        format!("{{\"puzzle\": \"{A}\", \"options\": {{\"antiKnight\": true}}}}"),
    ] {
        let fault = records(&text).pop().unwrap().puzzle().unwrap_err();
        assert_eq!(fault.cause(), Cause::Unsupported, "{text}");
    }
    assert_eq!(
        read(format!("puzzle,constraint_checks,region\n{A},1,Wales\n{B},1204,Kent")),
        [A, B]
    );
}

#[test]
fn a_second_puzzle_never_vanishes() {
    assert!(read(format!("{A} {B}"))[0].contains("more than one puzzle"));
    assert_eq!(
        only(format!("easy,hard\n{A},{B}")).puzzle().unwrap_err().setting(),
        Some(Setting::Column)
    );
    let named = records(format!("puzzle,next\n{A},\n{A},{B}\n{B},{A}\n"));
    assert_eq!(Vec::from_iter(named.iter().map(|it| it.notices().len())), [0, 1, 0]);
    let backup = only(format!(
        r#"{{"boards": [{{"initialBoard": "{A}", "solvedBoard": "{A_SOLVED}"}}], "saves": [{{"currentBoard": "{A}"}}]}}"#
    ));
    assert!(backup.stated_solution().is_some() && backup.notices().len() == 1);
}

#[test]
fn a_size_field_gives_each_record_its_own() {
    let (four, six) = ("...3.4....2.2...", "63.....5....2...6136...2....2.....15");
    assert_eq!(read(format!("size,puzzle\n4,{four}\n6x6,{six}\n81,{A}")), [four, six, A]);
    assert_eq!(
        read(format!("[{{\"size\":9,\"puzzle\":\"{A}\"}},{{\"size\":4,\"puzzle\":\"{four}\"}}]")),
        [A, four]
    );
}

#[test]
fn a_grid_waits_for_its_cages_across_reads() {
    let text = format!("{}\n9;0,0;0,1;0,2\n11;0,3;0,4\n16;0,5;0,6\n", bare(BLANK));
    let (first, rest) = text.as_bytes().split_at(bare(BLANK).len() + 4);
    let records =
        Reader::new(std::io::Read::chain(first, rest), ReadOptions::new()).read_to_end().unwrap();
    assert!(records.iter().all(|record| record.puzzle().is_err()));
}

#[test]
fn a_file_is_read_alike_wherever_its_reads_end() {
    let (first, rest) = (format!("{BLANK}\n"), "9;0,0;0,1;0,2\n11;0,3;0,4\n");
    let source = std::io::Read::chain(first.as_bytes(), rest.as_bytes());
    let mut reader = Reader::new(source, ReadOptions::new()).complete(true);
    assert!(reader.all(|record| record.unwrap().puzzle().is_err()));
}

#[test]
fn a_damaged_record_keeps_its_place() {
    let game = format!("game data='{A}'/>");
    for text in [
        format!("1,,easy\n2,{A},easy\n3,{B},hard\n"),
        format!("{{\"a\": \"{}\", \"b\": \"{A}\", \"c\": \"{B}\"}}", &A[..45]),
        format!("<opensudoku>{game}<{game}<game data='{B}'/></opensudoku>"),
    ] {
        let found = read(&text);
        assert!(found.len() == 3 && found[1..] == [A, B], "{text}: {found:?}");
    }
    assert_eq!(read(format!("[Puzzle]\n{}[Hard]\n{}", bare(A), bare(B))), [A, B]);
    let (a, b) = (fields(A), fields(B));
    assert_eq!(read(format!("{}note\n{a}x\n{a}\"oops\n{b}x\n", names("c"))), [A, A, B]);
    assert_eq!(
        read(format!("{}{}id\n{}{a}1\n", names("solution"), names("puzzle"), fields(A_SOLVED))),
        [A]
    );
}

#[test]
fn a_puzzle_that_is_passed_over_gets_a_notice() {
    for text in [
        format!("{A}\n#2 {B}\n"),
        format!("{{\"puzzle\": \"{B}\", \"puzzle\": \"{A}\"}}\n"),
        format!("{{\"easy\": \"{A}\", \"progress\": \"{B}\"}}\n"),
    ] {
        assert_eq!(only(&text).notices().len(), 1, "{text}");
    }
}

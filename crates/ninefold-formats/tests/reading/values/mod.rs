//! Links, ids and packed boards: the values that state their own form and size.

mod encoders;
mod sudokumaker;

use std::io::Read;

use ninefold::{Cell, Diagonal, Digit, Direction, House, Puzzle, Rule, Shape, Solver};
use ninefold_formats::{Boxes, Cause, InputFormat};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::*;

// Generated puzzles, and their solutions.
const SOLO_JIGSAW: &str = "\
    9j:d6_5a2a7_6_5c9_3_1_5_9a3_8_1_6_4c9_4_7a5_1b7e8b5_8a3_7_4c3_7_8_1_6a5_4_8_2_6c1_7_3a1a7_5d\
    ,ababaac_aab_a_a_baa_b_b__baadgffb_acacaa__a_bda____ccbfc";
const SOLO_KILLER: &str = "\
    3x3k:zzzc,_a__a_b_b__a__________b_a______b___a_a__a___a_ca__ba_c__a_a_________a_a_a__a_a____\
    _baa_a__aa_a__c_a_,3_6a5_6_16a13_8_30c13c24a15a8_15_5a10a1a6_12e24_12b3_17_6_2b15b3b28c15e20\
    a7_9b11c8a9a9a11b";
const SUMOCUE: &str = "\
    3x3::k:2304:2304:2304:2817:2817:4098:4098:5379:5379:7684:7684:7684:2817:4613:4613:4613:5379:\
    6150:7684:4103:4103:5128:3849:4613:4613:2570:6150:4103:4103:4619:5128:3849:2570:2570:2570:61\
    50:6156:4619:4619:5128:781:4366:2063:2063:6150:6156:3856:3856:3856:785:4366:2063:7186:7186:6\
    156:3856:6163:6163:785:4366:7186:7186:5140:6156:3861:6163:6163:6163:5142:5140:5140:5140:3861\
    :3861:2327:2327:5142:5142:2840:2840:2840:";
const WIKI_KILLER: &str = "\
    https://www.sudokuwiki.org/killersudoku.htm?bd=111221122333233321311313341112314441322321221\
    311131233312231331342223111441133222,0900001100160021003000000018000000240016002015000010000\
    00018000000000000240000000317080000001500000300002800000024000000000020001500000020000000000\
    009000000110000";
const WIKI_PACKED: &str = "\
    https://www.sudokuwiki.org/sudoku.htm?bd=S9B090401060000000802000600080100000000080000000900\
    00060300000000030004000800080400000002090005000900020000000001020000080000000900000000040200\
    0500040900000001080207";
const EXCHANGE: &str = "\
    https://sudokuexchange.com/play/?s=941a8CG8fcT6hDEI8Y2JFJg1Mcn4CF4d1827&d=1";
const SCF: &str = "\
    https://sudokupad.app/scfAIH651p07JJ5BD46732JiBDlJ47536JE2BG2p0758HGL";
const COACH: &str = "\
    SCv7_32_f2eaqja91q1j037shf7i0j90e445fuk3no02ikb415og1mi35fv5t9bk46kcfmli6kf8ufbnha9vhcus0aqq\
    t818qso9s96a699kmg031cr4lo8pqr0s2a6kq1menii14srcqdg10tmkrjc9loa3hdfdpgq1c305a10peeac7e1jvhub\
    k05s7k7lkcbtubp135osi99umkiuu4mp6rbnr6dnipvj4hvl27imti7vq3t007bjajhg";
const JIGSAW_SOLVED: &str =
    "341965728765248931592381647289473516174629385658137492937816254826594173413752869";
const KILLER_SOLVED: &str =
    "351269748687341295924875613196582437548736129732914586813627954479153862265498371";
const PLAIN_SOLVED: &str =
    "941673582263815974857294163672539418384167295519428736125786349738942651496351827";
const SCF_SOLVED: &str =
    "348972651165384279792516384673295418451638792829147536934721865216853947587469123";
const SAMPLES: [(&str, &str); 8] = [
    (SOLO_JIGSAW, JIGSAW_SOLVED),
    (SOLO_KILLER, KILLER_SOLVED),
    (SUMOCUE, KILLER_SOLVED),
    (WIKI_KILLER, KILLER_SOLVED),
    (WIKI_PACKED, PLAIN_SOLVED),
    (EXCHANGE, PLAIN_SOLVED),
    (SCF, SCF_SOLVED),
    (COACH, SCF_SOLVED),
];
const WIKI: &str = "https://www.sudokuwiki.org";
const DIAGONALS: [Rule; 2] = [Rule::Diagonal(Diagonal::Rising), Rule::Diagonal(Diagonal::Falling)];

fn as_line() -> ReadOptions {
    ReadOptions::new().format(InputFormat::Line)
}

fn value(text: &str) -> Record {
    let mut records = records_with(text, as_line());
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn puzzle(text: &str) -> Puzzle {
    value(text).puzzle().unwrap_or_else(|cause| panic!("{text}: {cause}")).clone()
}

fn assert_refused(text: &str, cause: Cause, words: &str) {
    let fault = value(text).puzzle().err().unwrap_or_else(|| panic!("{text} was read"));
    assert!(fault.cause() == cause && fault.to_string().contains(words), "{text}: {fault:?}");
}

fn with(puzzle: Puzzle, rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    rules.into_iter().try_fold(puzzle, Puzzle::with_rule).unwrap()
}

#[test]
fn each_sample_has_its_one_solution() {
    for (text, solved) in SAMPLES {
        let all = Solver::new().solutions(&puzzle(text)).take(2).map(|it| it.to_string());
        assert_eq!(Vec::from_iter(all), [solved], "{text}");
    }
    assert_eq!(puzzle(SUMOCUE), puzzle(WIKI_KILLER));
}

#[test]
fn a_value_is_the_same_in_every_wrapping() {
    for (text, solved) in SAMPLES {
        for (wrapped, label) in [
            (format!("{text}."), None),
            (format!("<{text}>"), None),
            (format!("[{text}]({text})"), None),
            (format!("[Monday]({text})."), Some("Monday")),
            (format!("Try {text} today"), Some("Try today")),
            (format!("{text},hard"), Some("hard")),
            (format!("{text} {solved} hard"), Some("hard")),
            (text.replace('_', "\\_").replace('&', "&amp;"), None),
            (text.replace(',', "%2C"), None),
        ] {
            let record = value(&wrapped);
            assert_eq!((record.puzzle(), record.label()), (Ok(&puzzle(text)), label), "{wrapped}");
            assert_eq!(record.stated_solution().is_some(), wrapped.contains(solved));
        }
        assert_eq!(only(json!({"puzzle": text}).to_string()).puzzle(), Ok(&puzzle(text)));
        assert_eq!(only(format!("id,puzzle\n7,\"{text}\"\n")).puzzle(), Ok(&puzzle(text)));
        for second in [A, text] {
            assert_refused(&format!("{text} {second}"), Cause::Unexplained, "two puzzles");
        }
    }
}

#[test]
fn a_value_that_is_cut_short_is_never_another_puzzle() {
    for (text, _) in SAMPLES {
        let whole = puzzle(text);
        for end in 1..text.len() {
            let read = Reader::new(&text.as_bytes()[..end], as_line()).read_to_end();
            for record in read.unwrap_or_default() {
                assert!(record.puzzle().ok().is_none_or(|it| *it == whole), "{}", &text[..end]);
            }
        }
    }
}

#[test]
fn no_damage_causes_a_panic() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let strays = ["z", "0", "9", "_", ",", ":", "%", "%ff", "é", "*", "=", "#", "?", "/", " ", ""];
    for round in 0..4000 {
        let mut text = SAMPLES[round % SAMPLES.len()].0.to_owned();
        let at = random.random_range(0..text.len());
        let end = at + usize::from(random.random::<bool>());
        text.replace_range(at..end, strays.choose(&mut random).unwrap());
        let _any_outcome = Reader::new(text.as_bytes(), as_line()).read_to_end();
    }
}

#[test]
fn a_long_line_of_near_misses_is_quick() {
    for unit in
        ["/scf", "/3x3", "=S9B", "3x3k:a,", "bd=1,", ";a=", "?q=", "/N4I", "#3x3::k:", "[]("]
    {
        let text = format!("https://sudokupad.app/?a=b{}", unit.repeat(200_000 / unit.len()));
        let start = std::time::Instant::now();
        assert!(value(&text).puzzle().is_err());
        assert!(start.elapsed().as_secs() < 10, "{unit}");
    }
}

#[test]
fn a_title_is_no_value() {
    for title in ["4x4:easy", "9x9:", "scf_convergence_test", "https://example.org/12"] {
        assert_eq!(read(format!("{title}\n{A}\n")), [A], "{title}");
    }
}

#[test]
fn plain_digits_take_the_callers_boxes_and_a_variant_keeps_its_own() {
    let latin = |text| records_with(text, as_line().boxes(Boxes::None)).remove(0);
    let plain = latin(COACH);
    assert_eq!(plain.puzzle().unwrap().shape(), Shape::latin(9).unwrap());
    assert_eq!(plain.markings().unwrap().shape(), Shape::latin(9).unwrap());
    assert!(latin(SUMOCUE).puzzle().is_err());
}

#[test]
fn a_links_digits_come_with_all_that_its_address_says() {
    let (plain, zeros) = (A.parse::<Puzzle>().unwrap(), A.replace('.', "0"));
    for site in ["example.org/play?p=".to_owned(), format!("{WIKI}/sudoku.htm?bd=")] {
        for text in [format!("{site}{A}"), format!("See {site}{A}."), format!("{site}{zeros}.")] {
            assert_eq!(puzzle(&text), plain, "{text}");
        }
        assert_eq!(puzzle(&format!("{A} {site}{zeros}")), plain);
        assert_refused(&format!("{site}{A}."), Cause::Damaged, "found 82");
        assert_refused(&format!("{site}{A}&thermo=r1c1r1c2"), Cause::Unsupported, "'thermo'");
        assert_refused(&format!("{site}{A}&m={}", "123".repeat(27)), Cause::Unexplained, "'m'");
    }
    let solved = value(&format!("https://example.org/?p={A}&solution={A_SOLVED}"));
    assert_eq!(solved.stated_solution().unwrap().unwrap()[..3], [8, 1, 2]);

    let page = |name: &str| format!("{WIKI}/{name}?bd={zeros}");
    assert_eq!(puzzle(&page("SudokuX.aspx")), with(plain.clone(), DIAGONALS));
    assert_eq!(puzzle(&page("Windoku.aspx")).rules(), puzzle(".Windoku").rules());
    assert_refused(&(page("jigsaw.aspx") + "&shape=3"), Cause::Unsupported, "stock shapes");
    assert_refused(&page("killersudoku.htm"), Cause::Damaged, "no sums");
    assert_refused(&page("kenken6x6.aspx"), Cause::Unsupported, "'kenken'");
    assert_refused(&page("Tridoku.aspx"), Cause::Unexplained, "'Tridoku.aspx'");
}

#[test]
fn what_is_not_understood_is_refused_with_its_cause() {
    use Cause::*;
    for (text, cause, words) in [
        ("3x3#123456789".to_owned(), Unsupported, "a Solo seed"),
        ("2x2q:a3d1b4d4a".into(), Unexplained, "the Solo flag 'q'"),
        (SOLO_KILLER.replace("3x3k", "3x3"), Unexplained, "do not account for its part"),
        (SOLO_KILLER.replace(",3_6a", ",3b"), Damaged, "has no sum"),
        (format!("7x7:{}", "1_2a".repeat(100)), TooLarge, "36"),
        (SUMOCUE.replacen("2304", "2560", 1), Damaged, "two sums, 10 and 9"),
        (SUMOCUE.replace("::k", ":w:k"), Unexplained, "flag 'w'"),
        (WIKI_PACKED.replace("S9B", "T9B"), Unsupported, "'Str8ts'"),
        (WIKI_PACKED.replace("S9B", "S9D"), Unsupported, "'S9D'"),
        (WIKI_PACKED.replace("S9B09", "S9Bzz"), Damaged, "r1c1 is out of range"),
        (format!("{SCF}*k"), Unexplained, "flag 'k'"),
        (COACH.replace("v7", "v6"), Unsupported, "begin SCv7_32_"),
        (":0000:1:".to_owned() + &A[1..], Damaged, "found 80"),
    ] {
        assert_refused(&text, cause, words);
    }
}

#[test]
fn an_scf_id_has_flags_and_a_title() {
    let plain = puzzle(SCF);
    for flags in ["x", "*x", "*tA*x", "x?setting-nogrid=1"] {
        assert_eq!(puzzle(&format!("{SCF}{flags}")), with(plain.clone(), DIAGONALS));
    }
    let record = value(&format!("{SCF}*wtTwo%20**%20wax*aZo%C3%AB"));
    assert_eq!(record.puzzle().unwrap().rules(), puzzle(".Windoku").rules());
    assert_eq!(record.label(), Some("Two * wax by Zoë"));
}

fn coach(state: Value) -> String {
    let (json, mut packed) = (state.to_string(), Vec::new());
    let level = flate2::Compression::default();
    flate2::read::ZlibEncoder::new(json.as_bytes(), level).read_to_end(&mut packed).unwrap();
    format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&packed))
}

#[test]
fn a_coach_state_has_a_size_regions_and_a_players_marks() {
    let givens = "1000000000000000";
    let state = |key: &str, value: Value| json!({"gridSize": 4, "givenDigits": givens, key: value});
    let with_map = |map: &str| {
        puzzle(&coach(state("regions", map.chars().filter_map(|it| it.to_digit(10)).collect())))
    };
    assert_eq!(with_map("").shape(), Shape::latin(4).unwrap());
    assert_eq!(with_map("1100110022332233"), puzzle("2x2:1o"));
    assert!(matches!(with_map("0001201122312333").rules(), [Rule::Jigsaw(_)]));

    let entered = state("userDigits", "1200000000000000".into());
    assert_eq!(only(entered.to_string()).markings().unwrap().entry(Cell::new(0, 1)), Digit::new(2));
    assert_eq!(format!("{:?}", value(COACH).markings().unwrap().notes(Cell::new(0, 0))), "{1, 2}");

    let knight = state("givenConstraints", json!([{"type": "antiKnight"}]));
    assert_refused(&coach(knight), Cause::Unsupported, "'antiKnight'");
    assert_refused(&coach(state("twist", true.into())), Cause::Unexplained, "'twist'");
    assert_refused(&coach(state("title", " ".repeat(2 << 20).into())), Cause::TooLarge, "1 MiB");
}

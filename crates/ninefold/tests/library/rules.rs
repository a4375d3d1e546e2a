//! What each rule means, on one typed grid, and which rules are malformed.

use ninefold::Rule::{self, *};
use ninefold::{Cell, Digit, Direction, House, Outside, Puzzle, Relation, Shape};

use crate::puzzle;

const GRID: &str = "123456 456123 231564 564231 312645 645312";

/// `11 12` is r1c1 and r1c2.
fn cells(text: &str) -> Vec<Cell> {
    text.split(' ')
        .map(|it| it.parse::<usize>().unwrap() - 11)
        .map(|it| Cell::new(it / 10, it % 10))
        .collect()
}

fn cell(text: &str) -> Cell {
    cells(text)[0]
}

fn pair(text: &str) -> [Cell; 2] {
    cells(text).try_into().unwrap()
}

fn holds(rules: &[Rule]) -> bool {
    let full = rules.iter().cloned().try_fold(puzzle(GRID), Puzzle::with_rule).unwrap();
    let holds = full.is_solved_by(full.values());
    assert_eq!(full.breaches().is_empty(), holds, "{rules:?}");
    assert_eq!(full.solve().count(), u64::from(holds), "{rules:?}");
    holds
}

#[test]
fn each_rule_tells_a_right_grid_from_a_wrong_one() {
    let cage = |text, sum| Cage { cells: cells(text), sum };
    let arrow = |bulb, shaft| Arrow { bulb: cells(bulb), shaft: cells(shaft) };
    let little = |sum| LittleKiller { start: cell("13"), direction: Direction::DownLeft, sum };
    let quadruple = |digits: &[u8]| Quadruple {
        top_left: cell("23"),
        digits: digits.iter().filter_map(|&it| Digit::new(it)).collect(),
    };
    let sum_line = |text, is_loop| SumLine { line: cells(text), sum: 5, is_loop };
    let shape = Shape::new(6).unwrap();
    let twice = Relation::new(shape, |digit, next| next == 2 * digit);
    let matching = |pattern, text| Automaton {
        line: cells(text),
        automaton: ninefold::Automaton::from_regex(shape, pattern).unwrap(),
    };
    let right_and_wrong = [
        (cage("11 12 21", Some(7)), cage("11 12 21", Some(8))),
        (cage("23 24", None), cage("24 33", None)),
        (Sum { cells: cells("24 33"), sum: 2 }, cage("24 33", Some(2))),
        (Thermometer(cells("11 12 22 23")), Thermometer(cells("24 33"))),
        (arrow("13", "12 11"), arrow("14", "12 11")),
        (arrow("11 12", "23 16"), arrow("12 11", "23 16")),
        (
            Difference { cells: pair("11 21"), difference: 3 },
            Difference { cells: pair("11 21"), difference: 1 },
        ),
        (Ratio { cells: pair("21 31"), ratio: 2 }, Ratio { cells: pair("12 13"), ratio: 2 }),
        (X(pair("35 36")), X(pair("12 13"))),
        (V(pair("12 13")), V(pair("35 36"))),
        (Whisper { line: cells("24 23 33"), gap: 5 }, Whisper { line: cells("24 23 32"), gap: 4 }),
        (Renban(cells("13 12 21 13")), Renban(cells("11 12 21"))),
        (ExtraRegion(cells("11 22 32")), ExtraRegion(cells("11 22 33"))),
        (Jigsaw(vec![cells("11 22")]), Jigsaw(vec![cells("12 13"), cells("11 33")])),
        (Odd(cell("11")), Odd(cell("12"))),
        (Even(cell("12")), Even(cell("11"))),
        (little(10), little(9)),
        (Palindrome(cells("11 22 33")), Palindrome(cells("11 22 32"))),
        (quadruple(&[1, 1, 6]), quadruple(&[1, 6, 6])),
        (RegionSum(cells("11 12 32")), RegionSum(cells("11 12 31"))),
        (RegionSum(cells("11 32 12 11")), RegionSum(cells("11 32 12"))),
        (Sandwich { line: House::Row(0), sum: 14 }, Sandwich { line: House::Column(0), sum: 0 }),
        (Sandwich { line: House::Row(1), sum: 0 }, Sandwich { line: House::Row(1), sum: 7 }),
        (Between(cells("23 13 12 11")), Between(cells("13 22 23 14"))),
        (Minimum(cell("11")), Minimum(cell("12"))),
        (Maximum(cell("23")), Maximum(cell("22"))),
        (GreaterThan(pair("12 11")), GreaterThan(pair("11 12"))),
        (SlowThermometer(cells("24 33 32")), SlowThermometer(cells("12 11"))),
        (
            Skyscraper { from: Outside::Left(1), count: 3 },
            Skyscraper { from: Outside::Right(1), count: 3 },
        ),
        (XSum { from: Outside::Left(2), sum: 5 }, XSum { from: Outside::Right(2), sum: 5 }),
        (
            NumberedRoom { from: Outside::Top(1), digit: 5 },
            NumberedRoom { from: Outside::Bottom(1), digit: 5 },
        ),
        (Clones([cells("11 12"), cells("24 25")]), Clones([cells("11 12"), cells("25 24")])),
        (
            SameDigits(vec![cells("11 12"), cells("25 24")]),
            SameDigits(vec![cells("11 24 12"), cells("33 25 31")]),
        ),
        (RowIndex(cell("11")), RowIndex(cell("12"))),
        (ColumnIndex(cell("21")), ColumnIndex(cell("31"))),
        (BoxIndex(cell("14")), BoxIndex(cell("31"))),
        (Entropic(cells("12 13 22 11")), Entropic(cells("11 12"))),
        (
            Modular { line: cells("11 12 13 14"), modulus: 3 },
            Modular { line: cells("11 12 21"), modulus: 3 },
        ),
        (Zipper(cells("11 12 22 13 14")), Zipper(cells("11 12 23 13 14"))),
        (Zipper(cells("11 12 13 14")), Zipper(cells("11 12 13 15"))),
        (
            Lockout { line: cells("12 11 23 22"), gap: 3 },
            Lockout { line: cells("12 11 23 22"), gap: 4 },
        ),
        (Lockout { line: cells("11 16 15"), gap: 4 }, Lockout { line: cells("11 22 15"), gap: 4 }),
        (DoubleArrow(cells("11 12 13 14")), DoubleArrow(cells("11 12 13"))),
        (Nabner(cells("11 13 15 11")), Nabner(cells("11 14 12"))),
        (sum_line("11 14 15 12 13", false), sum_line("14 15 11", false)),
        (sum_line("14 15 11", true), sum_line("14 12 11 13", true)),
        (
            Lunchbox { line: cells("13 11 14 15"), sum: 4 },
            Lunchbox { line: cells("13 11 14 15"), sum: 0 },
        ),
        (CountingCircles(cells("11 12 25")), CountingCircles(cells("11 12 24"))),
        (
            Pairs { line: cells("11 12 14"), relation: twice.clone() },
            Pairs { line: cells("12 11"), relation: twice.clone() },
        ),
        (
            AllPairs { cells: cells("11"), relation: twice.clone() },
            AllPairs { cells: cells("11 12"), relation: twice },
        ),
        (matching("1[2-4]+5?", "11 12 13 14"), matching("1[2-4]+", "11 12 13 15")),
        (DisjointGroups, Diagonal(ninefold::Diagonal::Falling)),
    ];
    for (right, wrong) in right_and_wrong {
        assert!(holds(std::slice::from_ref(&right)), "{right:?}");
        assert!(!holds(std::slice::from_ref(&wrong)), "{wrong:?}");
    }
    for wrong in
        [AntiKing, AntiKnight, NonConsecutive, NegativeDifference, NegativeRatio, NegativeXv]
    {
        assert!(!holds(&[wrong]));
    }
    assert!(holds(&[Minimum(cell("11")), Minimum(cell("12"))]));
}

#[test]
fn a_dot_of_either_colour_lifts_both_bans_but_not_the_plain_one() {
    let mut start = Puzzle::blank(Shape::CLASSIC);
    start.set_given(cell("11"), Digit::new(1)).unwrap();
    let allows_two = |rules: &[Rule]| {
        let puzzle = rules.iter().cloned().try_fold(start.clone(), Puzzle::with_rule).unwrap();
        puzzle.candidates(cell("12")).contains(Digit::new(2).unwrap())
    };
    let black = Ratio { cells: pair("12 11"), ratio: 2 };
    assert!(allows_two(&[black.clone(), NegativeDifference, NegativeRatio]));
    assert!(allows_two(&[Difference { cells: pair("11 12"), difference: 1 }, NegativeRatio]));
    assert!(allows_two(&[Ratio { cells: pair("55 56"), ratio: 3 }, NegativeRatio]));
    assert!(!allows_two(&[black, NonConsecutive]));
    assert!(!allows_two(&[NegativeRatio]));
}

#[test]
fn a_breach_names_its_cells_and_rule() {
    let puzzle = puzzle("1... ..1. .... ....").with_rule(AntiKnight).unwrap();
    assert_eq!(puzzle.breaches()[0].to_string(), "r1c1 and r2c3 break the anti-knight rule");
    assert!(puzzle.clashes().is_empty());

    let cage = Cage { cells: cells("11 12"), sum: Some(30) };
    let hopeless = Puzzle::blank(Shape::CLASSIC).with_rule(cage).unwrap().breaches();
    assert_eq!(hopeless[0].to_string(), "no digits fit the killer cage on r1c1 and r1c2");

    let sandwich = Sandwich { line: House::Row(0), sum: 0 };
    let puzzle = crate::puzzle("1243 .... .... ....").with_rule(sandwich).unwrap();
    assert_eq!(puzzle.breaches()[0].cells, cells("11 12 13"));
}

#[test]
fn a_breach_says_how_its_rule_is_broken() {
    let digits =
        |numbers: &[u8]| numbers.iter().filter_map(|&it| ninefold::Digit::new(it)).collect();
    let cage = |on, sum| Cage { cells: cells(on), sum: Some(sum) };
    for (rule, how) in [
        (cage("11 12", 10), "it totals 12, not 10"),
        (cage("11 12 21", 12), "it totals at least 13, not 12"),
        (cage("13 21", 15), "it totals at most 10, not 15"),
        (Cage { cells: cells("11 24"), sum: None }, "a digit is repeated"),
        (Thermometer(cells("12 13")), "7 and 1 do not rise from the bulb"),
        (Arrow { bulb: cells("11"), shaft: cells("12 13") }, "the shaft totals 8, and the bulb 5"),
        (
            Arrow { bulb: cells("21"), shaft: cells("11 12") },
            "the shaft totals 12, and the bulb at most 9",
        ),
        (Difference { cells: pair("11 12"), difference: 1 }, "5 and 7 do not differ by 1"),
        (Whisper { line: cells("11 12"), gap: 5 }, "5 and 7 differ by less than 5"),
        (Even(cell("11")), "it cannot be 5"),
        (Renban(cells("12 13 22")), "1 and 7 are too far apart for a run of 3"),
        (Between(cells("11 13 12")), "1 is not between 5 and 7"),
        (
            Quadruple { top_left: cell("11"), digits: digits(&[2, 3, 4, 5]) },
            "it has too little room left for its 2, 3 and 4",
        ),
        (Sandwich { line: House::Row(0), sum: 3 }, "the filling totals 4, not 3"),
        (
            Skyscraper { from: Outside::Left(0), count: 2 },
            "the number of buildings seen cannot be 2",
        ),
        (ColumnIndex(cell("11")), "it calls for the 1 in r1c5"),
        (DoubleArrow(cells("11 13 12")), "the line totals 1, and its two circles 12"),
        (Lunchbox { line: cells("13 14 15"), sum: 2 }, "the filling totals 4, not 2"),
        (CountingCircles(cells("11 13 21")), "these digits call for more circles than there are"),
    ] {
        let grid: Puzzle = format!("{:.<81}", "57149.......5").parse().unwrap();
        assert_eq!(grid.with_rule(rule).unwrap().breaches()[0].how, how);
    }
}

#[test]
fn peers_follow_the_rules() {
    let cage = Cage { cells: cells("12 23"), sum: None };
    let peers = puzzle(".... .... .... ....").with_rule(cage).unwrap().peers();
    assert_eq!(peers[0], cells("12 13 14 21 22 31 41"));
    assert_eq!(peers[1], cells("11 13 14 21 22 23 32 42"));
}

#[test]
fn malformed_rules_are_refused_with_their_cause() {
    let far = Cell::new(usize::MAX, usize::MAX);
    let refused = [
        (Cage { cells: cells("11 11"), sum: None }, "the killer cage names a cell twice"),
        (Thermometer(vec![]), "the thermometer has no cells"),
        (Odd(cell("17")), "r1c7 is outside a 6x6 grid"),
        (Quadruple { top_left: cell("66"), digits: vec![] }, "r6c7 is outside a 6x6 grid"),
        (Quadruple { top_left: far, digits: vec![] }, "is outside"),
        (LittleKiller { start: far, direction: Direction::UpLeft, sum: 1 }, "is outside"),
        (LittleKiller { start: cell("22"), direction: Direction::UpLeft, sum: 1 }, "at the edge"),
        (Sandwich { line: House::Box(0), sum: 1 }, "is not on a row or a column"),
        (Sandwich { line: House::Row(6), sum: 1 }, "is outside"),
        (Arrow { bulb: cells("11"), shaft: vec![] }, "has no shaft"),
        (Clones([cells("11"), cells("12 13")]), "the clone has parts of different sizes"),
        (SameDigits(vec![]), "has no cells"),
        (DoubleArrow(cells("11 12")), "has no cell between its two circles"),
        (Modular { line: cells("11"), modulus: 0 }, "has the modulus 0"),
        (XSum { from: Outside::Bottom(6), sum: 1 }, "is outside"),
        (
            Pairs { line: cells("11"), relation: Relation::new(Shape::CLASSIC, |_, _| true) },
            "another size",
        ),
        (SumLine { line: vec![cell("11"); 72], sum: u16::MAX, is_loop: true }, "20 million steps"),
        (Renban(vec![cell("11"); 73]), "is longer than twice the grid"),
    ];
    for (rule, cause) in refused {
        let error = puzzle(GRID).with_rule(rule).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let many = (0..).try_fold(puzzle(GRID), |it, _| it.with_rule(X(pair("11 12"))));
    assert!(many.unwrap_err().to_string().contains("10,000"));
    let long = Between(vec![cell("11"); 72]);
    assert!((0..1400).try_fold(puzzle(GRID), |it, _| it.with_rule(long.clone())).is_err());
    let mut unchanged = puzzle(GRID);
    assert!(unchanged.add_rule(Renban(vec![])).is_err() && unchanged == puzzle(GRID));
}

#[test]
fn totals_that_nothing_reaches_leave_no_solution() {
    for sum in [0, 300, u16::MAX] {
        let rules = [
            Cage { cells: cells("11 12"), sum: Some(sum) },
            Sum { cells: cells("11 45"), sum },
            Sandwich { line: House::Row(0), sum: sum.max(1) },
        ];
        for (rule, side) in rules.iter().flat_map(|rule| [9, 16, 25].map(|side| (rule, side))) {
            let puzzle = Puzzle::blank(Shape::new(side).unwrap()).with_rule(rule.clone()).unwrap();
            assert_eq!(puzzle.solve().count(), 0, "{rule:?} in {side}x{side}");
        }
    }
}

#[test]
fn a_repeated_rule_is_listed_once_but_counts_toward_the_limit() {
    let once = Puzzle::blank(Shape::CLASSIC).with_rule(Rule::AntiKing).unwrap();
    let mut often = once.clone();
    let accepted = (0..20_000).take_while(|_| often.add_rule(Rule::AntiKing).is_ok()).count();
    assert_eq!((accepted, often), (9_999, once));
}

//! A setter's own automata and regular expressions.

use itertools::Itertools;
use ninefold::{Automaton, Cell, Error, Puzzle, Rule, Shape};

/// Which strings of up to three digits, from 1 to 3, the expression matches.
fn matches(pattern: &str) -> String {
    let shape = Shape::new(4).unwrap();
    let automaton = Automaton::from_regex(shape, pattern).unwrap();
    let is_match = |digits: &Vec<u8>| {
        // No two of these cells see each other.
        let line = [Cell::new(0, 0), Cell::new(1, 2), Cell::new(2, 1)][..digits.len()].to_vec();
        let mut values = [0; 16];
        line.iter().zip(digits).for_each(|(&cell, &digit)| values[shape.index_of(cell)] = digit);
        let rule = Rule::Automaton { line, automaton: automaton.clone() };
        Puzzle::from_values(shape, &values).unwrap().with_rule(rule).unwrap().breaches().is_empty()
    };
    let strings =
        (1..=3).flat_map(|length| vec![1..=3; length].into_iter().multi_cartesian_product());
    strings.filter(is_match).map(|digits| digits.iter().join("")).join(" ")
}

#[test]
fn each_operator_of_a_regular_expression_matches_what_it_should() {
    for (pattern, expected) in [
        ("1|23", "1 23"),
        ("1 2 .", "121 122 123"),
        ("[^1]3?", "2 3 23 33"),
        ("[1-2]{2}", "11 12 21 22"),
        ("(12)*3", "3 123"),
        ("1{2,}|3{1,2}", "3 11 33 111"),
        ("12+?", "1 12 122"),
        ("(1|)(2*)*", "1 2 12 22 122 222"),
        ("", ""),
    ] {
        assert_eq!(matches(pattern), expected, "{pattern}");
    }
}

#[test]
fn a_malformed_expression_is_refused_with_its_place() {
    for (pattern, place) in [
        ("12(3", 3),
        ("1\\d", 2),
        ("^1", 1),
        ("17", 2),
        ("10", 2),
        ("[3-1]", 2),
        ("1#2", 2),
        ("1é", 2),
        ("(?i:1)", 1),
    ] {
        let error = Automaton::from_regex(Shape::new(6).unwrap(), pattern).unwrap_err();
        assert!(
            matches!(error, Error::MalformedPattern { position, .. } if position == place),
            "{pattern}: {error}"
        );
    }
    assert!(Automaton::from_regex(Shape::new(16).unwrap(), "[9-b]G").is_ok());
}

#[test]
fn an_automaton_past_a_limit_is_refused() {
    let shape = Shape::CLASSIC;
    let counting_to =
        |most: u32| Automaton::new(shape, [1], |&n, _| (n < most).then_some(n + 1), |_| true);
    assert_eq!(counting_to(4096).unwrap().state_count(), Automaton::MAX_STATES);
    let too_large = [
        counting_to(4097),
        Automaton::new(shape, 0_u64.., |_, _| None, |_| true),
        Automaton::new(shape, [0], |_, _| std::iter::repeat(0), |_| true),
        Automaton::from_regex(shape, "((1{1000}){1000}){1000}"),
        Automaton::from_regex(shape, "(){4000000000}"),
        Automaton::from_regex(shape, "(.?){2000}"),
    ];
    for result in too_large {
        assert!(result.unwrap_err().to_string().contains("4,096 states"));
    }
    let long =
        Rule::Automaton { line: shape.cells().collect(), automaton: counting_to(4096).unwrap() };
    let many = (0..100).try_fold(Puzzle::blank(shape), |it, _| it.with_rule(long.clone()));
    assert!(many.unwrap_err().to_string().contains("20 million steps"));
}

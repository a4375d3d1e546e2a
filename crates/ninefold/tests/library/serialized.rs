//! The feature `serde`.

use ninefold::{Automaton, Cell, Puzzle, Relation, Rule, Shape};
use serde_json::json;

#[test]
fn a_puzzle_keeps_its_boxes_restrictions_and_rules() {
    let written = json!({
        "boxes": [3, 2],
        "givens": ([[4].as_slice(), &[0; 35]].concat()),
        "restrictions": {"r1c2": [1, 3]},
        "rules": ["anti-king", {"diagonal": "rising"}, {"cage": {"cells": ["r2c1"], "sum": 5}}],
    });
    let puzzle: Puzzle = serde_json::from_value(written.clone()).unwrap();
    assert_eq!((puzzle.shape().boxes(), puzzle.rules().len()), (Some((3, 2)), 3));
    assert_eq!(serde_json::to_value(&puzzle).unwrap(), written);

    let outside = json!([{"odd": "r7c1"}]);
    for (key, wrong) in [("givens", json!([1])), ("boxes", json!([0, 9])), ("rules", outside)] {
        let mut damaged = written.clone();
        damaged[key] = wrong;
        assert!(serde_json::from_value::<Puzzle>(damaged).is_err(), "{key}");
    }
}

#[test]
fn a_setters_own_rules_are_kept() {
    let (shape, line) = (Shape::new(4).unwrap(), vec![Cell::new(0, 0), Cell::new(0, 1)]);
    let rising =
        Automaton::new(shape, [0], |&last, digit| (digit > last).then_some(digit), |_| true);
    let automata = [rising.unwrap().named("Up"), Automaton::from_regex(shape, "1.").unwrap()];
    let rules = automata.map(|automaton| Rule::Automaton { line: line.clone(), automaton });
    let pairs = Rule::Pairs { line, relation: Relation::new(shape, |a, b| a < b).named("Less") };
    let puzzle =
        rules.into_iter().chain([pairs]).try_fold(Puzzle::blank(shape), Puzzle::with_rule).unwrap();
    assert_eq!(
        serde_json::from_value::<Puzzle>(serde_json::to_value(&puzzle).unwrap()).unwrap(),
        puzzle
    );
}

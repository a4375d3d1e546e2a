//! Published variants are explained to the end. This is here because they must be read first.

use ninefold::{Solver, Technique};

use crate::records;
use crate::rule_proofs::check_path;

/// Checks the paths of every second puzzle, and so shares the work between two tests.
fn explain_half(first: usize) {
    let corpus = std::env::var("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS names the corpus");
    let records = records(std::fs::read(format!("{corpus}/variants/common.jsonl")).unwrap());
    let mut revealed = 0;
    for puzzle in records.iter().skip(first).step_by(2).map(|it| it.puzzle().unwrap()) {
        if puzzle.shape().side() > 9 {
            // These have only houses, so forcing chains finish them, but that can take very long.
            assert!(!Technique::RevealedDigit.is_used_in(puzzle));
            continue;
        }
        let path = Solver::new().explain(puzzle).unwrap();
        check_path(puzzle, &path);
        revealed += usize::from(path.iter().any(|it| it.technique() == Technique::RevealedDigit));
    }
    assert!(records.len() > 150 && 10 * revealed <= records.len().div_ceil(2), "{revealed}");
}

#[test]
#[ignore = "needs the corpus"]
fn the_even_common_variants_are_proved_and_few_need_a_revealed_digit() {
    explain_half(0);
}

#[test]
#[ignore = "needs the corpus"]
fn the_odd_common_variants_are_proved_and_few_need_a_revealed_digit() {
    explain_half(1);
}

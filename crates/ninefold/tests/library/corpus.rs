//! Public puzzle sets, which are not part of the project. `.ci/run` sets `NINEFOLD_CORPUS` to their
//! folder and runs these with `--ignored`.

use ninefold::{Puzzle, Shape, Solver};

use crate::puzzle;
use crate::replay::check_path;

fn corpus(name: &str) -> String {
    let folder = std::env::var("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS names the corpus folder");
    std::fs::read_to_string(std::path::Path::new(&folder).join(name)).unwrap()
}

/// Each puzzle, with those of its rating, pearl and diamond that were published.
fn rated(name: &str) -> Vec<(Puzzle, [Option<f64>; 3])> {
    let read = |line: &str| {
        let mut fields = line.split(' ');
        (puzzle(fields.next().unwrap()), [(); 3].map(|()| fields.next()?.parse().ok()))
    };
    corpus(name).lines().map(read).collect()
}

fn check_rating((puzzle, published): &(Puzzle, [Option<f64>; 3])) {
    let difficulty = Solver::new().rate(puzzle).unwrap();
    let ours = [difficulty.rating(), difficulty.pearl(), difficulty.diamond()];
    let agree = ours.iter().zip(published).all(|(ours, theirs)| theirs.is_none() || ours == theirs);
    assert!(agree && difficulty.is_exact(), "{puzzle}: {ours:?}, not {published:?}");
}

#[test]
#[ignore = "needs the corpus"]
fn ratings_up_to_9_0_are_the_published_ones() {
    let all = rated("rated/explainer.txt");
    all.iter().filter(|(_, published)| published[0] <= Some(9.0)).for_each(check_rating);
    rated("rated/explainer-natural.txt").iter().step_by(5).for_each(check_rating);
}

#[test]
#[ignore = "needs the corpus"]
fn a_sample_of_higher_ratings_are_the_published_ones() {
    let all = rated("rated/explainer.txt");
    for (low, high, every) in [(9.1, 9.8, 4), (9.9, 10.7, 40)] {
        let band = all.iter().filter(|it| (Some(low)..=Some(high)).contains(&it.1[0]));
        band.step_by(every).for_each(check_rating);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn puzzles_of_every_rating_are_explained() {
    let all = rated("rated/explainer.txt");
    let (usual, hardest): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.1[0] <= Some(8.5));
    for (puzzle, _) in usual.into_iter().chain(hardest.into_iter().step_by(25)) {
        check_path(puzzle, &Solver::new().explain(puzzle).unwrap());
    }
}

#[test]
#[ignore = "needs the corpus"]
fn other_sizes_are_explained() {
    for (side, count) in [(6, 300), (12, 20), (16, 3)] {
        for line in corpus(&format!("large/minimal-{side}x{side}.txt")).lines().take(count) {
            let values = Vec::from_iter(line.split(' ').map(|value| value.parse().unwrap()));
            let puzzle = Puzzle::from_values(Shape::new(side).unwrap(), &values).unwrap();
            check_path(&puzzle, &Solver::new().explain(&puzzle).unwrap());
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn large_grids_are_solved_and_the_published_ones_are_unique() {
    let published = ["published-16x16", "published-25x25", "published-36x36"].map(|it| (it, 2));
    let random = ["random-25x25-fill40", "random-25x25-fill45"].map(|it| (it, 1));
    for (name, limit) in published.into_iter().chain(random) {
        for puzzle in corpus(&format!("large/{name}.txt")).lines().map(puzzle) {
            let answer = Solver::new().limit(limit).solve(&puzzle);
            assert!(
                answer.count() == 1 && puzzle.is_solved_by(answer.solution().unwrap().values())
            );
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_17_clue_puzzles_have_different_forms_that_shuffling_keeps() {
    let shuffles = ninefold::Transformation::random(Shape::CLASSIC, 1);
    let mut forms = std::collections::HashSet::new();
    for (published, shuffle) in corpus("classic/17-clue.txt").lines().map(puzzle).zip(shuffles) {
        let form = published.canonical().unwrap().puzzle().clone();
        assert_eq!(shuffle.apply(&published).unwrap().canonical().unwrap().puzzle(), &form);
        // Not all of them are published in their least form.
        assert!(form.values() <= published.values() && forms.insert(form), "{published}");
    }
}
